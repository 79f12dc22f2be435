// What a model is asked to do: which prompt it gets, and what its answer is held to.

import { InputError } from "@donut/core";
import {
  type Constraint,
  categoryOf,
  constrain,
  constrainNesting,
  END,
  inferSchema,
  PROMPT_NAMES,
  READING,
  type Schema,
  SEPARATOR,
  type Task,
  taskPrompt,
} from "@donut/sequence";
import { encodeTargets, type Tokenizer } from "@donut/tokenizer";
import type { Checkpoint, Skill } from "../checkpoint/checkpoint.ts";

export interface TaskOptions {
  /** By default `vqa` if there is a question, and otherwise what the model learnt last. */
  task?: Task;
  /** Asked of each image that has no question of its own. */
  question?: string | readonly string[];
  /** What the decoder is given, in place of the task's token. */
  prompt?: string;
  /** In place of the schema that the model was trained with. */
  schema?: Schema;
  /** Plain greedy decoding: nothing is banned or forced, and only the end token or the length limit stops it. */
  raw?: boolean;
}

export interface Prompt {
  ids: number[];
  /** How many of the ids name the task, and so are no part of the JSON. */
  lead: number;
  /** What may follow the prompt. Without one, anything may. */
  constraint?: Constraint;
}

export interface Plan {
  task: Task;
  schema?: Schema;
  prompt(question?: string): Promise<Prompt>;
}

type Model = Pick<Checkpoint, "config" | "tokenizer" | "skills">;

const TASKS = Object.keys(PROMPT_NAMES) as Task[];
const OPEN_TAG = /<s_([^<>]*)>/g;
const LEAD = /^(?:<s>)?(?:<s_([^<>]*)>)?/;

/** A model from elsewhere shows its tasks by tags that open and never close. The one added last comes first. */
function skillsInVocabulary({ tokenizer: { added }, config }: Model): Skill[] {
  const taskOf = (name: string): Task => {
    const known = name === "iitcdip" ? "read" : TASKS.find((task) => PROMPT_NAMES[task] === name);
    return known ?? (added.has("<s_answer>") ? "vqa" : added.has("<s_class>") ? "classify" : "parse");
  };
  return [...added]
    .filter(([, id]) => id < config.decoder.vocabulary)
    .sort(([, a], [, b]) => b - a)
    .flatMap(([token]) => LEAD.exec(token)?.[1] ?? [])
    .filter((name) => !added.has(`</s_${name}>`))
    .map((name) => ({ name, task: taskOf(name) }));
}

function chooseSkill(model: Model, options: TaskOptions): Skill {
  const { prompt, question, task = question === undefined ? undefined : "vqa" } = options;
  if (task && !TASKS.includes(task)) throw new InputError(`--task must be one of ${TASKS.join(", ")}`);
  const known = [...model.skills, ...skillsInVocabulary(model)];
  const fitting = known.filter((skill) => !task || skill.task === task);
  if (prompt !== undefined) {
    const name = LEAD.exec(prompt)?.[1] ?? "";
    return fitting.find((skill) => skill.name === name) ?? { task: task ?? "parse", name };
  }
  if (fitting.length > 0) return fitting[0];
  const tasks = [...new Set(known.map((skill) => skill.task))];
  throw new InputError(
    `the model has no token for ${task ? `the task ${task}` : "any task"}. ` +
      (tasks.length > 0 ? `It can do: ${tasks.join(", ")}. ` : "") +
      `Train it with "donut finetune", or give its prompt with --prompt.`,
  );
}

/** Reading and answering have one form in every model. */
function usualSchema(task: Task, { added }: Tokenizer): Schema | undefined {
  if (task === "read") return inferSchema([{ [READING]: "" }]);
  if (task !== "vqa") return undefined;
  const categories = [...added.keys()].flatMap((token) => categoryOf(token) ?? []);
  return inferSchema([{ question: "", answer: "" }], { categories });
}

const knownTexts = new WeakMap<Tokenizer, string[]>();

/** The text of each id, with none for those that can never be right. */
function writablePieces({ tokenizer, config }: Model, schema: Schema | undefined): string[] {
  const texts = [...knownTexts.getOrInsertComputed(tokenizer, () => tokenizer.texts())];
  for (const [role, id] of Object.entries(tokenizer.special)) texts[id] = role === "eos" ? END : "";
  for (const [token, id] of tokenizer.added) {
    const category = categoryOf(token);
    if (schema && category !== undefined && !schema.categories.includes(category)) texts[id] = "";
  }
  const pieces = Array.from({ length: config.decoder.vocabulary }, (_, id) => texts[id] ?? "");
  // Every schema counts the separator among its tokens, but a model that only reads need not have it.
  if (!pieces.includes(SEPARATOR)) pieces.push(SEPARATOR);
  return pieces;
}

export function planTask(model: Model, options: TaskOptions): Plan {
  const { tokenizer, config } = model;
  if (options.raw && options.schema) throw new InputError("--raw forces nothing, so it cannot take --schema");
  if (options.prompt === "") throw new InputError("--prompt is empty");
  const skill = chooseSkill(model, options);
  const { task, name } = skill;
  const opening = options.prompt ?? taskPrompt(task, { name });
  const schema = options.schema ?? skill.schema ?? usualSchema(task, tokenizer);
  let start: Constraint | undefined;
  if (!options.raw) {
    const missing = opening.match(OPEN_TAG)?.find((tag) => tokenizer.idOf(tag) === undefined);
    if (missing) throw new InputError(`the model has no token ${missing}`);
    const pieces = writablePieces(model, schema);
    start = schema ? constrain(schema, pieces) : constrainNesting(pieces);
  }

  async function encode(question?: string): Promise<Prompt> {
    const asked = taskPrompt(task, { name: "", question }).replace(LEAD, "");
    const [ids, { length: lead }] = await encodeTargets(tokenizer, [opening + asked, LEAD.exec(opening)?.[0] ?? ""]);
    const { maxLength, vocabulary } = config.decoder;
    const what = question === undefined ? "the prompt" : "the question";
    if (ids.length >= maxLength) throw new InputError(`${what} takes ${ids.length} tokens of the model's ${maxLength}`);
    const unknown = ids.find((id) => id >= vocabulary);
    if (unknown !== undefined) {
      throw new InputError(
        `${what} needs ${tokenizer.pieces[unknown]}, which is id ${unknown} in the tokenizer, but the model has ` +
          `only ${vocabulary} ids. "donut convert --tokenizer" adds the rest, which then need training.`,
      );
    }
    let constraint = start;
    for (const id of ids.slice(lead)) {
      if (!constraint || id === tokenizer.special.unk) continue;
      constraint = constraint.next(id);
      if (constraint && !constraint.isFinished) continue;
      throw new InputError(`the prompt cannot have ${tokenizer.pieces[id]} where it does. With --raw it can.`);
    }
    return { ids, lead, constraint };
  }

  let plain: Promise<Prompt> | undefined;
  return {
    task,
    schema,
    prompt(question) {
      if (question !== undefined) return encode(question);
      plain ??= encode();
      return plain;
    },
  };
}

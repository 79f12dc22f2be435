// The tokenizer and the skill for a run, from everything that its sources can say.

import { type JsonObject, type Notify, naming } from "@donut/core";
import type { Checkpoint, Skill } from "@donut/model";
import { createSchemaBuilder, fieldTokens, PROMPT_NAMES, type Task, taskPrompt } from "@donut/sequence";
import type { Size, Survey } from "@donut/synthdog";
import {
  auditTokenizer,
  extendTokenizer,
  type Finding,
  type Origin,
  type Tokenizer,
  trainTokenizer,
} from "@donut/tokenizer";
import { labelsOf } from "./dataset.ts";
import { openGenerator } from "./pages.ts";
import type { Source } from "./source.ts";

const SHOWN_CHARACTERS = 12;

export interface VocabularyOptions {
  task: Task;
  /** The `NAME` of the prompt `<s_NAME>`. The default is the checkpoint's for this task, or the original's. */
  name?: string;
  /** The model to go on from. Its ids are kept. */
  from?: Pick<Checkpoint, "tokenizer" | "skills">;
  /** For a new tokenizer, its number of ids in place of one a character. With `from`, the most longer pieces to add. */
  pieces?: number;
  /** The model's input size, of the last stage. Pages of that size show which fields there are. */
  size?: Size;
  signal?: AbortSignal;
  notify?: Notify;
}

export interface Vocabulary {
  tokenizer: Tokenizer;
  skill: Skill;
  /** The ids that `from` lacked. */
  added: Origin[];
}

function listed(findings: Finding[]): string {
  const shown = findings.slice(0, SHOWN_CHARACTERS).map(({ text }) => JSON.stringify(text));
  return `${findings.length} of the data's characters (${shown.join(" ")}${findings.length > shown.length ? " …" : ""})`;
}

/** Give it the sources of every stage. The skill's `pages` are those of the last source of generated pages. */
export async function prepareVocabulary(sources: readonly Source[], options: VocabularyOptions): Promise<Vocabulary> {
  const { task, from, pieces, size, signal, notify = console.error } = options;
  const name = options.name ?? from?.skills.find((skill) => skill.task === task)?.name ?? PROMPT_NAMES[task];
  const generated = sources.flatMap((source) => ("pages" in source ? [source] : []));
  const surveys: Survey[] = [];
  for (const { pages, cropped } of new Map(
    generated.map((source) => [JSON.stringify(source.pages), source]),
  ).values()) {
    const generator = await openGenerator(pages, "train", { task, size: cropped ? undefined : size, notify });
    surveys.push(await generator.survey(signal));
  }
  const datasets = new Set(sources.flatMap((source) => ("dataset" in source ? [source.dataset] : [])));

  function* labels(): Generator<{ where: string; parse: JsonObject }> {
    for (const { gt_parse, gt_parses } of surveys.flatMap(({ targets }) => targets)) {
      for (const parse of gt_parses ?? [gt_parse]) yield { where: "a generated page", parse: parse as JsonObject };
    }
    for (const { splits } of datasets) yield* labelsOf(splits.train);
  }

  const skill: Skill = { task, name };
  if (task !== "read") {
    const builder = createSchemaBuilder({ categorical: task === "classify" ? ["class"] : [] });
    for (const { where, parse } of labels()) naming(where, () => builder.add(parse));
    skill.schema = builder.schema();
  }
  const recorded = generated.findLast(({ cropped }) => !cropped);
  if (recorded) skill.pages = JSON.parse(JSON.stringify(recorded.pages));

  // A model that only names classes writes none of the pages' text.
  const written = task === "classify" ? [] : surveys;
  // Spaces keep the list from being learnt as pieces.
  const characters = [" ", ...written.map(({ characters }) => characters.join(" ").trim())];
  function* examples() {
    yield* characters;
    for (const { texts } of written) yield* texts;
    for (const { where, parse } of labels()) yield { where, json: parse, task };
  }
  const tokens = [taskPrompt(task, { name }), ...(skill.schema ? fieldTokens(skill.schema) : [])];
  const reading = { name, tokens, categories: skill.schema?.categories ?? [], signal };
  if (!from)
    return {
      tokenizer: await trainTokenizer(examples(), { ...reading, size: pieces ?? "characters" }),
      skill,
      added: [],
    };

  const { tokenizer, added } = await extendTokenizer(from.tokenizer, examples(), { ...reading, pieces });
  if (added.length > 0) notify(`The vocabulary grows from ${from.tokenizer.size} to ${tokenizer.size} ids`);
  if (tokenizer.data.definition.normalizer) {
    const { changed } = await auditTokenizer(tokenizer, examples(), reading);
    if (changed.length > 0)
      notify(`This tokenizer normalises ${listed(changed)}, so the model cannot write them as they are`);
  }
  return { tokenizer, skill, added };
}

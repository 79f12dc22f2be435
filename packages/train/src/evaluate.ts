// Runs a model on items and scores what it says, as `donut score` would.

import { isJsonObject, type Json, type JsonObject } from "@donut/core";
import { createScorer, type Score, type ScoreOptions, type Scorer } from "@donut/metrics";
import {
  type Checkpoint,
  createPredictor,
  type EngineOptions,
  type PredictOptions,
  type Predictor,
} from "@donut/model";
import type { Task } from "@donut/sequence";
import type { Item } from "./data/item.ts";

const SAMPLES = 3;
/** The field that holds all that a task says. */
const FIELDS = { read: "text_sequence", classify: "class", vqa: "answer", parse: undefined };

/** A row as `donut score` reads it. */
export interface Outcome {
  where: string;
  lang?: string;
  question?: string;
  pred: Json;
  /** `vqa` has `answers` in its place. */
  gt?: Json;
  answers?: Json[];
  /** Why the model was not asked. `pred` is then empty, and is scored. */
  error?: string;
}

export interface EvaluateOptions
  extends ScoreOptions,
    EngineOptions,
    Pick<PredictOptions, "batchSize" | "maxNewTokens" | "prompt" | "raw" | "signal"> {
  /** How many of the first outcomes to keep. */
  samples?: number;
  onOutcome?(outcome: Outcome): unknown;
}

export type Evaluation<T extends Task = Task> = Score<T> & {
  /** The count and the main figures for each language, where items have one. */
  languages: Record<string, Record<string, number>>;
  /** Items whose image or question could not be used. */
  errors: number;
  /** Outputs that were stopped by a loop or by the length limit. */
  unfinished: number;
  samples: Outcome[];
};

function outcomeOf({ where, lang, parses }: Item, task: Task, said: Json, error?: string): Outcome {
  const field = FIELDS[task];
  const gist = (json: Json): Json => (!field ? json : ((isJsonObject(json) ? json[field] : json) ?? ""));
  const truth = task === "vqa" ? { question: questionOf(parses), answers: parses.map(gist) } : { gt: gist(parses[0]) };
  // A parse of bare text has no fields.
  const pred = field || typeof said === "object" ? gist(said) : {};
  return { where, ...(lang && { lang }), ...truth, pred, ...(error && { error }) };
}

const questionOf = ([{ question }]: JsonObject[]): string => question as string;

/** A predictor that is given stays open. */
export async function evaluate<T extends Task>(
  model: string | Checkpoint | Predictor,
  items: Iterable<Item> | AsyncIterable<Item>,
  task: T,
  options: EvaluateOptions = {},
): Promise<Evaluation<T>> {
  const { ignoreCase, ignoreSpaces, worst, backend, precision, threads, batchSize, maxNewTokens, prompt, raw, signal } =
    options;
  const whole = createScorer(task, { ignoreCase, ignoreSpaces, worst });
  const byLanguage = new Map<string, Scorer<T>>();
  const tally = { errors: 0, unfinished: 0, samples: [] as Outcome[] };
  const waiting: Item[] = [];
  async function* inputs() {
    for await (const item of items) {
      waiting.push(item);
      const image = typeof item.image === "function" ? await item.image() : item.image;
      yield { image, question: task === "vqa" ? questionOf(item.parses) : undefined };
    }
  }

  const isOpen = typeof model === "object" && "predict" in model;
  const predictor = isOpen ? model : await createPredictor(model, { backend, precision, threads });
  try {
    for await (const result of predictor.predict(inputs(), { task, batchSize, maxNewTokens, prompt, raw, signal })) {
      // A label is of a file's first page, as it is in training.
      if ((result.page ?? 1) > 1) continue;
      const item = waiting.shift() as Item;
      const outcome =
        "error" in result
          ? outcomeOf(item, task, {}, result.error)
          : outcomeOf(item, task, task === "read" ? result.text : result.json);
      if ("error" in result) tally.errors++;
      else if (result.stop !== "end") tally.unfinished++;
      whole.add({ ...outcome }, item.where);
      if (item.lang) {
        const scorer = byLanguage.get(item.lang) ?? createScorer(task, { ignoreCase, ignoreSpaces, worst: 0 });
        byLanguage.set(item.lang, scorer);
        scorer.add({ ...outcome });
      }
      if (tally.samples.length < (options.samples ?? SAMPLES)) tally.samples.push(outcome);
      await options.onOutcome?.(outcome);
    }
  } finally {
    if (!isOpen) await predictor.close();
  }
  const figuresOf = (scorer: Scorer<T>) =>
    Object.fromEntries(Object.entries(scorer.result()).filter(([, value]) => typeof value === "number"));
  const languages = Object.fromEntries(
    [...byLanguage.keys()].sort().map((lang) => [lang, figuresOf(byLanguage.get(lang) as Scorer<T>)]),
  );
  return Object.assign(whole.result(), { languages }, tally) as Evaluation<T>;
}

// A user's dataset, read and checked once, and then open to be read in any order.

import { InputError, isJsonObject, type JsonObject, Random } from "@donut/core";
import type { Task } from "@donut/sequence";
import type { RowLabel } from "@donut/shards";
import type { Split } from "@donut/synthdog";
import { encodeParses, type Trainee } from "./encode.ts";
import { openRows } from "./formats/index.ts";
import type { Row } from "./formats/rows.ts";
import { type Item, inChunks } from "./item.ts";
import { placesOfLines } from "./quads.ts";
import { Shelf } from "./shelf.ts";

/** Of the training images, where there is no validation split. */
const HELD_OUT = 0.1;
const CHECKED_AT_ONCE = 512;

export interface Dataset {
  path: string;
  /** The splits that its files name. */
  stored: Split[];
  /** A split that was not asked for is empty. */
  splits: Record<Split, Shelf>;
  close(): void;
}

export interface DatasetOptions {
  task: Task;
  /** Those to read, given those that are stored. The default is `train` and `validation`. */
  splits?: (stored: Split[]) => Split[];
  signal?: AbortSignal;
}

const isText = (value: unknown): boolean =>
  value !== undefined && value !== null && !Array.isArray(value) && !isJsonObject(value);

/** For each item of a row, its parses. A string says what the row lacks. */
const PARSES: Record<Task, (label: RowLabel, text?: string) => JsonObject[][] | string> = {
  read({ gt_parse }, text) {
    const text_sequence = gt_parse?.text_sequence ?? text;
    return typeof text_sequence === "string" ? [[{ text_sequence }]] : 'text in "gt_parse.text_sequence"';
  },
  parse: ({ gt_parse }) => (gt_parse && !("text_sequence" in gt_parse) ? [[gt_parse]] : 'fields in "gt_parse"'),
  classify: ({ gt_parse }) =>
    gt_parse && isText(gt_parse.class) ? [[{ class: gt_parse.class }]] : 'a name in "gt_parse.class"',
  vqa({ gt_parse = {}, gt_parses }) {
    const byQuestion = new Map<string, JsonObject[]>();
    for (const { question, answer } of gt_parses ?? [gt_parse]) {
      if (typeof question !== "string" || !isText(answer)) return 'a "question" and its answer, as text';
      byQuestion.set(question, [...(byQuestion.get(question) ?? []), { question, answer }]);
    }
    return [...byQuestion.values()];
  },
};

function itemsOfRow({ where, label }: Row, task: Task): Omit<Item, "image">[] {
  const places = task === "classify" ? undefined : placesOfLines(label.lines);
  const found = PARSES[task](label, places?.text);
  if (typeof found === "string") throw new InputError(`${where}: the task ${task} needs ${found}`);
  const lang = isJsonObject(label.meta) && typeof label.meta.lang === "string" ? label.meta.lang : undefined;
  return found.map((parses) => ({ where, lang, parses, places }));
}

/** Refuses a broken row or a missing image, naming its place. Close it when you have done. */
export async function openDataset(path: string, { task, splits: choose, signal }: DatasetOptions): Promise<Dataset> {
  const rows = await openRows(path, task);
  const stored = rows.splits;
  if (stored.length === 0) throw new InputError(`${path} has no rows`);
  const wanted = choose?.(stored) ?? ["train", "validation"];
  const holdsOut = !stored.includes("validation");
  const splits = { train: new Shelf(), validation: new Shelf(), test: new Shelf() };
  const close = (): void => {
    for (const shelf of Object.values(splits)) shelf.close();
  };
  try {
    for (const from of stored) {
      const isDivided = holdsOut && from === "train";
      if (!wanted.includes(from) && !(isDivided && wanted.includes("validation"))) continue;
      for await (const row of rows.of(from)) {
        signal?.throwIfAborted();
        const isHeld =
          isDivided && new Random("held out", row.key.replaceAll("\\", "/").normalize("NFC")).chance(HELD_OUT);
        const split = isHeld ? "validation" : from;
        if (!wanted.includes(split)) continue;
        const { image } = row;
        splits[split].add(
          itemsOfRow(row, task),
          rows.isSequential && typeof image === "function" ? await image() : image,
        );
      }
    }
  } catch (error) {
    close();
    throw error;
  }
  return { path, stored, splits, close };
}

export function* labelsOf(items: Iterable<Item>): Generator<{ where: string; parse: JsonObject }> {
  for (const { where, parses } of items) for (const parse of parses) yield { where, parse };
}

/** The limits that each dataset has passed, so that a curriculum checks it once. */
const passed = new WeakMap<Dataset, Pick<Trainee, "tokenizer" | "skill"> & { maxLength: number }>();

/** Refuses a dataset with any training target that the trainee cannot write whole. */
export async function checkDataset(dataset: Dataset, trainee: Trainee, signal?: AbortSignal): Promise<void> {
  const { tokenizer, skill } = trainee;
  const { maxLength } = trainee.config.decoder;
  const last = passed.get(dataset);
  if (last?.tokenizer === tokenizer && last.skill === skill && last.maxLength <= maxLength) return;
  if (dataset.splits.train.count === 0) throw new InputError(`${dataset.path} has no rows to train on`);
  let [count, longest, message] = [0, 0, ""];
  for await (const labels of inChunks(labelsOf(dataset.splits.train), CHECKED_AT_ONCE)) {
    signal?.throwIfAborted();
    for (const [i, { refusal }] of (await encodeParses(labels, trainee)).entries()) {
      if (!refusal) continue;
      if (!refusal.length) throw new InputError(`${labels[i].where}: ${refusal.problem}`);
      count++;
      if (refusal.length > longest) [longest, message] = [refusal.length, `${labels[i].where}: ${refusal.problem}`];
    }
  }
  if (count > 0)
    throw new InputError(count > 1 ? `${message}. It is the longest of ${count} that are too long.` : message);
  passed.set(dataset, { tokenizer, skill, maxLength });
}

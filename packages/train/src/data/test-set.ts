// What a trained model is tested on: a dataset, or pages like those that it learnt from.

import { checkCount, InputError, type Notify } from "@donut/core";
import type { Checkpoint } from "@donut/model";
import type { Task } from "@donut/sequence";
import { findLanguage, type Split } from "@donut/synthdog";
import { openDataset } from "./dataset.ts";
import { GENERATED_ITEMS, type HeldOutOptions, heldOutItems, sampleOf } from "./held-out.ts";
import type { Item } from "./item.ts";
import type { PageOptions } from "./pages.ts";

const MODULE = /\.m?[jt]s$/i;

export interface TestOptions extends Omit<HeldOutOptions, "size" | "split"> {
  /** The default is `test`. For a dataset without one it is `validation`, or else every row. */
  split?: Split;
  /** A dataset, in place of generated pages. */
  data?: string;
  /** These override the options that the model's skill records. */
  pages?: PageOptions;
}

export interface TestSet {
  /** They can be read once. */
  items: Iterable<Item> | AsyncIterable<Item>;
  count: number;
  close(): void;
}

/** The skill's options with the given ones over them, less those that they make meaningless. */
export function pagesFor({ skills }: Pick<Checkpoint, "skills">, task: Task, given: PageOptions = {}): PageOptions {
  const recorded: PageOptions = { ...skills.find((skill) => skill.task === task)?.pages };
  const module = given.template ? undefined : [recorded.template].flat().find((name) => MODULE.test(`${name}`));
  if (module) {
    throw new InputError(
      `The model names the template ${module}, which is code. If you trust it, give it with --template.`,
    );
  }
  if (given.lang && given.lang.length < 2) delete recorded.mix;
  if (given.lang && typeof recorded.corpus === "object") {
    const names = given.lang.map((tag) => findLanguage(tag, "--lang")).flatMap(({ tag, code }) => [tag, code]);
    const isUsed = (key: string): boolean => key === "*" || names.includes(findLanguage(key, "--corpus").tag);
    recorded.corpus = Object.fromEntries(Object.entries(recorded.corpus).filter(([key]) => isUsed(key)));
  }
  return { ...recorded, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}

function splitsToTest(stored: Split[], path: string, notify: Notify): Split[] {
  if (stored.includes("test")) return ["test"];
  const hasValidation = stored.includes("validation");
  notify(`${path} has no test split, so ${hasValidation ? "its validation split is used" : "all its rows are used"}`);
  return hasValidation ? ["validation"] : ["train", "validation"];
}

export async function openTestSet(
  model: Pick<Checkpoint, "config" | "skills">,
  options: TestOptions,
): Promise<TestSet> {
  const { task, data, pages = {}, split, count, signal, notify = console.error } = options;
  checkCount("--count", count);
  if (data === undefined) {
    const source = { pages: pagesFor(model, task, pages) };
    const items = heldOutItems(source, { ...options, split: split ?? "test", size: model.config.image });
    return { items, count: count ?? GENERATED_ITEMS, close() {} };
  }
  const [name] = Object.entries(pages).find(([, value]) => value !== undefined) ?? [];
  if (name) throw new InputError(`--${name} is for generated pages, so it cannot be used with --data`);
  const choose = (stored: Split[]): Split[] => (split ? [split] : splitsToTest(stored, data, notify));
  const { splits, close } = await openDataset(data, { task, signal, splits: choose });
  const shelves = Object.values(splits);
  const rows = shelves.reduce((sum, shelf) => sum + shelf.count, 0);
  if (rows > 0) return { items: sampleOf(shelves, count), count: Math.min(rows, count ?? rows), close };
  close();
  throw new InputError(`${data} has no rows in ${split ? `a ${split} split` : "the split to test"}`);
}

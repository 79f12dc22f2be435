// Generated pages as items.

import { InputError, type JsonObject, type Notify } from "@donut/core";
import type { Task } from "@donut/sequence";
import {
  createGenerator,
  type Generator,
  type GeneratorOptions,
  type GroundTruth,
  type Page,
  type Size,
  SPLITS,
  type Split,
} from "@donut/synthdog";
import type { Item } from "./item.ts";

/** The generator's options. The task comes from the model, and so does the size unless it is given. */
export type PageOptions = Omit<GeneratorOptions, "task" | "notify">;

export interface PageSetting {
  task: Task;
  /** The model's input size. */
  size?: Size;
  notify?: Notify;
}

/** Refuses options that leave `split` without pages. */
export async function openGenerator(
  pages: PageOptions,
  split: Split,
  { task, size, notify }: PageSetting,
): Promise<Generator> {
  const generator = await createGenerator({ ...pages, size: pages.size ?? size, task, notify });
  // The generator counts shares in millionths.
  if (generator.recipe.settings.split[SPLITS.indexOf(split)] >= 1e-6) return generator;
  throw new InputError(`--split: the ${split} split has no share of the pages`);
}

/** One item, or one for each question. */
export function itemsOfPage(
  { index, lang, image: pixels, width, height, groundTruth, places }: Page,
  task: Task,
): Item[] {
  const about = { where: `page ${index}`, lang, image: { pixels, width, height } };
  // Most of a label is boxes, which are slow to parse and are not needed.
  if (places && task === "read")
    return [{ ...about, parses: [{ text_sequence: places.text }], places: { ...places, starts: undefined } }];
  const parsesOf = (target?: Partial<GroundTruth>) => (target?.gt_parses ?? [target?.gt_parse]) as JsonObject[];
  const starts = parsesOf(places?.starts);
  return parsesOf(JSON.parse(groundTruth)).map((parse, i) => ({
    ...about,
    parses: [parse],
    places: places && { ...places, starts: starts[i] },
  }));
}

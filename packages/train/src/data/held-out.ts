// Items that training never sees. The same options give the same items.

import { checkCount, InputError } from "@donut/core";
import type { Size, Split } from "@donut/synthdog";
import { cropsOf } from "./crops.ts";
import type { Item } from "./item.ts";
import { itemsOfPage, openGenerator, type PageSetting } from "./pages.ts";
import type { Shelf } from "./shelf.ts";
import type { PageSource, Source } from "./source.ts";

export const GENERATED_ITEMS = 200;

export interface HeldOutOptions extends PageSetting {
  /** The default is `validation`. */
  split?: Split;
  /** The default is all of a dataset's split, or 200 generated items. */
  count?: number;
  workers?: number;
  signal?: AbortSignal;
}

async function* generatedItems(
  { pages, cropped, wear }: PageSource,
  split: Split,
  options: HeldOutOptions,
): AsyncGenerator<Item> {
  const { task, size, count = GENERATED_ITEMS, workers = 1, signal } = options;
  const generator = await openGenerator(pages, split, { ...options, size: cropped ? undefined : size });
  function* indices(): Generator<number> {
    for (let index = 0, found = 0; found < count; index++) {
      if (generator.splitOf(index) !== split) continue;
      found++;
      yield index;
    }
  }
  for await (const page of generator.pages({
    indices: indices(),
    encoding: "raw",
    places: task !== "classify",
    workers,
    signal,
  })) {
    // A page's questions are in random order, and one from each of many pages says more than many from a few.
    const item = cropped ? cropsOf(page, { image: size as Size, count: 1, wear })[0] : itemsOfPage(page, task)[0];
    if (item) yield item;
  }
}

/** Up to `count` of the shelves' items, drawn from all over them, since files are often sorted by class. */
export function* sampleOf(shelves: readonly Shelf[], count = Infinity): Generator<Item> {
  let rest = shelves.reduce((sum, shelf) => sum + shelf.count, 0);
  for (const shelf of shelves.filter((shelf) => shelf.count > 0)) {
    const chosen = shelf.shuffled("sample").slice(0, Math.round((count * shelf.count) / rest));
    [count, rest] = [count - chosen.length, rest - shelf.count];
    for (const index of chosen.sort((a, b) => a - b)) yield shelf.at(index);
  }
}

/** Languages have equal shares, whatever the source's weights. */
export async function* heldOutItems(source: Source, options: HeldOutOptions): AsyncGenerator<Item> {
  const { split = "validation", count } = options;
  checkCount("--count", count);
  if ("pages" in source) return yield* generatedItems(source, split, options);
  const { path, splits } = source.dataset;
  if (splits[split].count === 0) throw new InputError(`${path} has no rows for a ${split} split`);
  yield* sampleOf([splits[split]], count);
}

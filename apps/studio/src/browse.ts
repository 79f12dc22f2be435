// A dataset's rows, a screenful at a time.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@donut/core";
import {
  type DatasetSample,
  MANIFEST_NAME,
  type OpenDataset,
  openDataset,
  type RowLabel,
  sampleDataset,
} from "@donut/shards";
import type { Fence } from "./fence.ts";
import { forBrowser, type Picture } from "./pictures.ts";

const ROWS_SHOWN = 12;

export type DatasetOutline = Pick<OpenDataset, "format" | "files" | "end" | "splits">;

export type Row = { place: number; end: number } & (
  | { where: string; split: string; label: RowLabel }
  | { error: string }
);

export interface Rows {
  rows: Row[];
  hasMore: boolean;
}

/** Listing a thousand shards again for each image would take longer than the image. */
const latest = new WeakMap<Fence, { path: string; dataset: OpenDataset }>();

async function open(fence: Fence, path: string): Promise<OpenDataset> {
  fence.check(path);
  const known = latest.get(fence);
  if (known?.path === path) return known.dataset;
  const dataset = await openDataset(path, { check: fence.check });
  latest.set(fence, { path, dataset });
  return dataset;
}

/** Looks at the files afresh, since the dataset may have grown. */
export async function describeDataset(fence: Fence, path: string): Promise<DatasetOutline> {
  latest.delete(fence);
  const { format, files, end, splits } = await open(fence, path);
  return { format, files, end, splits };
}

export async function sampleOf(fence: Fence, path: string): Promise<DatasetSample> {
  const dataset = await open(fence, path);
  const manifest = join(dataset.root, MANIFEST_NAME);
  if (existsSync(manifest)) fence.check(manifest);
  return sampleDataset(dataset);
}

/** The rows from a place on, or those before it. Past either end, the rows at that end. */
export async function rowsNear(fence: Fence, path: string, place: number, isBefore: boolean): Promise<Rows> {
  const { end, rowsFrom, rowsBefore } = await open(fence, path);
  const before = isBefore ? await rowsBefore(Math.min(place, end), ROWS_SHOWN) : [];
  const after = await rowsFrom(isBefore ? (before[0]?.place ?? 0) : place, ROWS_SHOWN + 1);
  const shown = after.length > 0 ? after.slice(0, ROWS_SHOWN) : await rowsBefore(end, ROWS_SHOWN);
  const rows = shown.map((row): Row => {
    if ("error" in row) return row;
    return { place: row.place, end: row.end, where: row.where, split: row.split, label: row.groundTruth };
  });
  return { rows, hasMore: after.length > ROWS_SHOWN };
}

export async function imageAt(fence: Fence, path: string, place: number): Promise<Picture> {
  const [row] = await (await open(fence, path)).rowsFrom(place, 1);
  // If the dataset has changed, the next row's image must not be shown under this one's label.
  if (row?.place !== place) throw new InputError(`${path} has no row there`);
  if ("error" in row) throw new InputError(row.error);
  return forBrowser(await row.readImage(), row.where);
}

// Rows from anywhere in a dataset, without reading those before them. Numbering rows would take a pass over them all,
// so a row is known by its place: where it starts, in bytes, with the dataset's files laid end to end.

import { InputError, statInput } from "@donut/core";
import { SPLITS, type Split } from "@donut/synthdog";
import { splitOfFile, splitOfImage } from "./dataset.ts";
import { type DatasetFile, datasetFiles, rootOf } from "./find.ts";
import { folderSlots } from "./folder.ts";
import { checkLabel, type DatasetRow, type Slot } from "./row.ts";

/** How far back the search for earlier rows begins. It doubles until it has enough. */
const FIRST_STEP_BYTES = 1 << 16;

/** A row that cannot be read has its `error` instead, and so has the rest of a damaged file. */
export type PlacedRow = { place: number; end: number } & (DatasetRow | { error: string });

export interface OpenOptions {
  /** Is given each file before it is read, and throws an `InputError` to refuse it. */
  check?(path: string): void;
}

export interface OpenDataset {
  root: string;
  format: DatasetFile["format"];
  files: number;
  /** The place after the last row. */
  end: number;
  /** The splits that have files of their own, in the order of their places. */
  splits: { split: Split; start: number; end: number }[];
  /** The first `count` rows that start at `place` or later. */
  rowsFrom(place: number, count: number): Promise<PlacedRow[]>;
  /** The last `count` rows that start before `place`. */
  rowsBefore(place: number, count: number): Promise<PlacedRow[]>;
}

async function seekerFor(format: DatasetFile["format"], root: string) {
  if (format === "parquet") return (await import("./parquet.ts")).parquetSlots;
  if (format === "webdataset") return (await import("./tar.ts")).tarSlots;
  return (path: string, from: number): AsyncIterable<Slot> => folderSlots(path, from, root);
}

function failure(error: unknown): { error: string } {
  if (error instanceof InputError) return { error: error.message };
  throw error;
}

/** Reads the names and sizes of the dataset's metadata files or shards, and nothing that is in them. */
export async function openDataset(path: string, { check }: OpenOptions = {}): Promise<OpenDataset> {
  const root = rootOf(path);
  const rank = (file: DatasetFile): number => SPLITS.indexOf(splitOfFile(file) as Split);
  let end = 0;
  const files = datasetFiles(path)
    .sort((a, b) => rank(a) - rank(b))
    .map((file) => {
      const start = end;
      end += statInput(file.path, "dataset").size;
      return { path: file.path, format: file.format, split: splitOfFile(file), start, end };
    });
  const slotsOf = await seekerFor(files[0].format, root);

  async function rowIn(slot: Slot, split?: Split): Promise<DatasetRow> {
    const row = await slot.read();
    if (row.imagePath) check?.(row.imagePath);
    return { ...row, split: split ?? splitOfImage(row, root), groundTruth: checkLabel(row.groundTruth, row.where) };
  }

  async function* rowsAt(from: number): AsyncGenerator<PlacedRow> {
    for (const file of files.filter(({ end }) => end > from)) {
      let reached = file.start;
      try {
        check?.(file.path);
        for await (const slot of slotsOf(file.path, Math.max(0, from - file.start))) {
          reached = Math.min(file.start + slot.end, file.end);
          yield { place: file.start + slot.start, end: reached, ...(await rowIn(slot, file.split).catch(failure)) };
        }
      } catch (error) {
        yield { place: Math.max(from, reached), end: file.end, ...failure(error) };
      }
    }
  }

  async function rowsFrom(place: number, count: number, before = Infinity): Promise<PlacedRow[]> {
    const rows: PlacedRow[] = [];
    for await (const row of rowsAt(place)) if (row.place >= before || rows.push(row) >= count) break;
    return rows;
  }

  async function rowsBefore(place: number, count: number): Promise<PlacedRow[]> {
    for (let step = FIRST_STEP_BYTES; ; step *= 2) {
      const rows = await rowsFrom(Math.max(0, place - step), Infinity, place);
      if (rows.length >= count || step >= place) return rows.slice(-count);
    }
  }

  const splits = SPLITS.flatMap((split) => {
    const own = files.filter((file) => file.split === split);
    return own.length > 0 ? { split, start: own[0].start, end: own[own.length - 1].end } : [];
  });
  return { root, format: files[0].format, files: files.length, end, splits, rowsFrom, rowsBefore };
}

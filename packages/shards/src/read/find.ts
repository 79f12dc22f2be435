// Finds a dataset's files, and tells their splits from their names as Python's `datasets` does.

import { type Dirent, existsSync, opendirSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { InputError, readInput, statInput } from "@donut/core";
import type { Split } from "@donut/synthdog";
import { METADATA_NAME } from "../imagefolder/layout.ts";

const WHAT = "dataset";
/** In a fuller folder with a metadata file, the usual names are tried instead. */
const MOST_LISTED = 10_000;
/** Pictures for the dataset's card. */
const SAMPLES_FOLDER = "samples";
const SPLIT_WORDS = new Map<string, Split>([
  ...["train", "training"].map((word) => [word, "train"] as const),
  ...["validation", "valid", "val", "dev"].map((word) => [word, "validation"] as const),
  ...["test", "testing", "eval", "evaluation"].map((word) => [word, "test"] as const),
]);
const FORMAT_NAMES = { imagefolder: /^metadata\.jsonl$/i, parquet: /\.parquet$/i, webdataset: /\.tar$/i };

export interface DatasetFile {
  path: string;
  format: keyof typeof FORMAT_NAMES;
  /** Absent if neither its name nor its folders' say. */
  split?: Split;
}

/** The outermost folder or the file that has a split's word in its name decides. */
export function splitNamedBy(relativePath: string): Split | undefined {
  const words = relativePath.toLowerCase().split(/[-._ 0-9/\\]+/);
  return SPLIT_WORDS.get(words.find((word) => SPLIT_WORDS.has(word)) ?? "");
}

export function formatOf(name: string): DatasetFile["format"] | undefined {
  return (Object.keys(FORMAT_NAMES) as DatasetFile["format"][]).find((format) => FORMAT_NAMES[format].test(name));
}

/** A folder's entries, or undefined if it has more than `most`. Listing a million takes seconds. */
export function entriesUpTo(folder: string, most: number): Dirent[] | undefined {
  const listing = opendirSync(folder, { bufferSize: 1024 });
  const entries: Dirent[] = [];
  try {
    for (let entry = listing.readSync(); entry; entry = listing.readSync()) {
      if (entries.push(entry) > most) return undefined;
    }
    return entries;
  } finally {
    listing.closeSync();
  }
}

function filesIn(root: string): string[] {
  const seen = new Set<string>();
  const visit = (folder: string): string[] => {
    const real = realpathSync(folder);
    if (seen.has(real)) return [];
    seen.add(real);
    const few = readInput(folder, WHAT, () => entriesUpTo(folder, MOST_LISTED));
    if (!few && existsSync(join(folder, METADATA_NAME))) {
      const splits = [...SPLIT_WORDS.keys()].map((word) => join(folder, word)).filter((path) => existsSync(path));
      return [join(folder, METADATA_NAME), ...splits.sort().flatMap(visit)];
    }
    const entries = (few ?? readdirSync(folder, { withFileTypes: true }))
      .filter(({ name }) => !name.startsWith(".") && !(folder === root && name === SAMPLES_FOLDER))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    // What lies beside a metadata file is its images, which can be millions, unless it is named for a split.
    const hasMetadata = entries.some(({ name }) => formatOf(name) === "imagefolder");
    return entries.flatMap((entry) => {
      const [path, format] = [join(folder, entry.name), formatOf(entry.name)];
      if (hasMetadata && format !== "imagefolder" && !SPLIT_WORDS.has(entry.name.toLowerCase())) return [];
      if ((entry.isSymbolicLink() ? statInput(path, WHAT) : entry).isDirectory()) return visit(path);
      return format ? [path] : [];
    });
  };
  return visit(root);
}

/** The folder of the dataset at `path`, which may be one of its files. */
export function rootOf(path: string): string {
  return statInput(path, WHAT).isDirectory() ? path : dirname(path);
}

/** The metadata files or the shards of a dataset, in the order of their paths. */
export function datasetFiles(path: string): DatasetFile[] {
  const root = rootOf(path);
  const ofRoot = SPLIT_WORDS.get(basename(resolve(root)).toLowerCase());
  const files = (root === path ? filesIn(root) : [path]).flatMap((file) => {
    const format = formatOf(basename(file));
    return format ? [{ path: file, format, split: splitNamedBy(relative(root, file)) ?? ofRoot }] : [];
  });
  if (files.length === 0) throw new InputError(`${path} is not a dataset: it has no metadata.jsonl, .parquet or .tar`);
  const other = files.find(({ format }) => format !== files[0].format);
  if (!other) return files;
  throw new InputError(`${path} holds two formats (${files[0].path} and ${other.path}). Name the folder of one.`);
}

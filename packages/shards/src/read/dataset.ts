import { dirname, relative } from "node:path";
import { InputError } from "@donut/core";
import { SPLITS, type Split } from "@donut/synthdog";
import { type DatasetFile, datasetFiles, rootOf, splitNamedBy } from "./find.ts";
import { folderRows } from "./folder.ts";
import { checkLabel, type DatasetRow, type StoredRow } from "./row.ts";

export interface ReadOptions {
  /** The default is all of them, file by file. */
  split?: Split;
  signal?: AbortSignal;
}

/** Imports a format's libraries only when a dataset has that format. */
async function readerFor(format: DatasetFile["format"], root: string) {
  if (format === "parquet") return (await import("./parquet.ts")).parquetReader();
  if (format === "webdataset") return (await import("./tar.ts")).tarRows;
  return (path: string): AsyncIterable<StoredRow> => folderRows(path, root);
}

/** Undefined for a metadata file that may list the images of all splits, each split's in a folder. */
export function splitOfFile({ split, format }: DatasetFile): Split | undefined {
  return split ?? (format === "imagefolder" ? undefined : "train");
}

export function splitOfImage({ imagePath }: StoredRow, root: string): Split {
  return splitNamedBy(relative(root, dirname(imagePath as string))) ?? "train";
}

async function* rowsOf(path: string, { split: wanted, signal }: ReadOptions): AsyncGenerator<DatasetRow> {
  const [files, root] = [datasetFiles(path), rootOf(path)];
  const read = await readerFor(files[0].format, root);
  for (const file of files) {
    const named = splitOfFile(file);
    if (wanted && named && named !== wanted) continue;
    for await (const row of read(file.path)) {
      signal?.throwIfAborted();
      const split = named ?? splitOfImage(row, root);
      if (!wanted || split === wanted) yield { ...row, split, groundTruth: checkLabel(row.groundTruth, row.where) };
    }
  }
}

/** The rows of the Donut dataset in a folder, or of one of its files. Having none to give is an error. */
export async function* readDataset(path: string, options: ReadOptions = {}): AsyncGenerator<DatasetRow> {
  const { split } = options;
  if (split && !SPLITS.includes(split)) throw new InputError(`split: "${split}" is not one of ${SPLITS.join(", ")}`);
  let isEmpty = true;
  for await (const row of rowsOf(path, options)) {
    isEmpty = false;
    yield row;
  }
  if (isEmpty) throw new InputError(`${path} has no rows${split ? ` in its ${split} split` : ""}`);
}

/** The splits that have a row. */
export async function datasetSplits(path: string): Promise<Split[]> {
  const splits: Split[] = [];
  for (const split of SPLITS) {
    const rows = rowsOf(path, { split });
    if (!(await rows.next()).done) splits.push(split);
    await rows.return(undefined);
  }
  return splits;
}

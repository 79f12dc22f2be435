import { createReadStream, existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { errorCode, InputError, type JsonLine, linesOf, parseJsonLine, readJsonLines, statInput } from "@donut/core";
import { type Slot, type StoredRow, withExactTargets } from "./row.ts";

const LONGEST_BLANK = 1024;

/** A dataset that has been through macOS may have its accents composed one way in its rows, and another on disk. */
function pathOf(folder: string, name: string): string {
  const forms = [...new Set([name, name.normalize("NFC"), name.normalize("NFD")])].map((form) => join(folder, form));
  return (forms.length > 1 && forms.find((path) => existsSync(path))) || forms[0];
}

/** Its image must lie in `root`, so that a stranger's dataset cannot name any file. */
function rowOf({ row, where, text }: JsonLine, folder: string, root: string): StoredRow {
  if (typeof row.file_name !== "string") throw new InputError(`${where}: the row has no "file_name"`);
  const imagePath = pathOf(folder, row.file_name.replaceAll("\\", "/"));
  if (relative(root, imagePath).split(sep)[0] === "..") {
    throw new InputError(`${where}: ${imagePath} is outside ${root}. Name a folder that holds the images too.`);
  }
  if (!statInput(imagePath, where).isFile()) throw new InputError(`${where}: ${imagePath} is not a file`);
  const readImage = (): Promise<Buffer> =>
    readFile(imagePath).catch((error) => {
      throw new InputError(`${where}: ${imagePath} cannot be read (${errorCode(error)})`);
    });
  return { where, groundTruth: withExactTargets(row, text).ground_truth, imagePath, readImage };
}

/** The rows of a `metadata.jsonl`. */
export async function* folderRows(path: string, root: string): AsyncGenerator<StoredRow> {
  const folder = dirname(path);
  for await (const line of readJsonLines(path)) yield rowOf(line, folder, root);
}

/** The lines that start at byte `from` or later. Their numbers are unknown, so messages give their first byte. */
export async function* folderSlots(path: string, from: number, root: string): AsyncGenerator<Slot> {
  // From one byte earlier, the first line is always the rest of one that started too soon.
  let end = Math.max(0, Math.ceil(from) - 1);
  for await (const lines of linesOf(path, createReadStream(path, { start: end }))) {
    for (const line of lines) {
      const start = end;
      end += line.length + 1;
      if (start < from || line.toString("utf8", 0, LONGEST_BLANK).trim() === "") continue;
      const read = async () => rowOf(parseJsonLine(line, `${path}:byte ${start}`) as JsonLine, dirname(path), root);
      yield { start, end, read };
    }
  }
}

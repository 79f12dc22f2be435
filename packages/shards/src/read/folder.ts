import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { errorCode, InputError, readJsonLines, statInput } from "@donut/core";
import { type StoredRow, withExactTargets } from "./row.ts";

/** A dataset that has been through macOS may have its accents composed one way in its rows, and another on disk. */
function pathOf(folder: string, name: string): string {
  const forms = [...new Set([name, name.normalize("NFC"), name.normalize("NFD")])].map((form) => join(folder, form));
  return (forms.length > 1 && forms.find((path) => existsSync(path))) || forms[0];
}

/** The rows of a `metadata.jsonl`. Its images must lie in `root`, so that a stranger's dataset cannot name any file. */
export async function* folderRows(path: string, root: string): AsyncGenerator<StoredRow> {
  const folder = dirname(path);
  for await (const { row, where, text } of readJsonLines(path)) {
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
    yield { where, groundTruth: withExactTargets(row, text).ground_truth, imagePath, readImage };
  }
}

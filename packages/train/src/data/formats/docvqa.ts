// DocVQA's files: {"data": [{"question", "answers", "image"}]}, one for each split.

import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve } from "node:path";
import { InputError, isJsonObject, type Json, listFiles, readInput, statInput } from "@donut/core";
import { IMAGE_EXTENSIONS } from "@donut/model";
import { splitNamedBy } from "@donut/shards";
import { SPLITS } from "@donut/synthdog";
import type { Row, Rows } from "./rows.ts";

const isJsonFile = (file: string): boolean => extname(file).toLowerCase() === ".json";
/** macOS takes accents apart in the names of files. */
const nameOf = (file: string): string => basename(file).normalize("NFC");
const stemOf = (file: string): string => basename(file, extname(file));

function readQuestions(file: string): Json | undefined {
  const bytes = readInput(file, "--data", () => readFileSync(file));
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes))?.data;
  } catch (error) {
    throw new InputError(`${file} is not ${error instanceof SyntaxError ? `JSON (${error.message})` : "UTF-8 text"}`);
  }
}

export function docvqaRows(path: string): Rows {
  const isFolder = statInput(path, "--data").isDirectory();
  const root = isFolder ? path : dirname(path);
  const all = listFiles(root, [".json", ...IMAGE_EXTENSIONS], "--data");
  const images = all.filter((file) => !isJsonFile(file));
  const byName = new Map<string, string | undefined>();
  for (const image of images) byName.set(nameOf(image), byName.has(nameOf(image)) ? undefined : image);
  // Each image comes with a file of OCR results under the same name.
  const stems = new Set(images.map(stemOf));
  const files = (isFolder ? all.filter((file) => isJsonFile(file) && !stems.has(stemOf(file))) : [path]).flatMap(
    (file) => {
      const data = readQuestions(file);
      return Array.isArray(data) ? [{ file, data, split: splitNamedBy(relative(root, file)) ?? "train" }] : [];
    },
  );
  if (files.length === 0) {
    throw new InputError(
      `${path} is not a dataset: it has no metadata.jsonl, .parquet, .tar or JSON file with a list "data"`,
    );
  }
  const known = new Set(images.map((image) => resolve(image)));

  function rowOf(entry: Json, file: string, where: string): Row {
    const { question, answers, image, image_local_name } = isJsonObject(entry) ? entry : ({} as Record<string, Json>);
    const name = image ?? image_local_name;
    if (typeof name !== "string") throw new InputError(`${where}: it has no "image"`);
    if (!Array.isArray(answers) || answers.length === 0) throw new InputError(`${where}: it has no list of "answers"`);
    const beside = join(dirname(file), name.replaceAll("\\", "/"));
    // The images are also shared apart from the questions, in a folder of another name.
    const found = known.has(resolve(beside)) ? beside : byName.get(nameOf(beside));
    if (!found)
      throw new InputError(
        `${where}: ${beside} ${existsSync(beside) ? `is not an image in ${root}` : "does not exist"}`,
      );
    return {
      where,
      key: basename(found),
      label: { gt_parses: answers.map((answer) => ({ question, answer })) },
      image: found,
    };
  }

  return {
    splits: SPLITS.filter((split) => files.some((file) => file.split === split)),
    *of(split) {
      for (const { file, data } of files.filter((file) => file.split === split)) {
        for (const [i, entry] of data.entries()) yield rowOf(entry, file, `${file}:question ${i + 1}`);
      }
    },
  };
}

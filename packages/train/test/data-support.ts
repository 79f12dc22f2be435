// Small datasets whose images tell which row they are.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { InputError } from "@donut/core";
import { expect } from "vitest";
import { temporaryFolder } from "../../../test/support.ts";
import { openDataset, prepareVocabulary } from "../dist/index.js";

export const IMAGE = { width: 32, height: 16, alignLongAxis: false, thumbnail: "bilinear" };

/** A PNG file of one grey. */
export function png(level, { width, height } = IMAGE) {
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return [word(body.length - 4), body, word(crc32(body))];
  };
  const rows = Buffer.from(Array.from({ length: height * (width + 1) }, (_, i) => (i % (width + 1) ? level : 0)));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...chunk("IHDR", word(width), word(height), Buffer.of(8, 0, 0, 0, 0)),
    ...chunk("IDAT", deflateSync(rows)),
    ...chunk("IEND"),
  ]);
}

export function folderWith(files, root = temporaryFolder()) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

/** Donut's files for these labels. Row n has an image of grey n. */
export function donutFiles(labels, folder = "", size = IMAGE) {
  const rows = labels.map((label, n) => JSON.stringify({ file_name: `${n}.png`, ground_truth: JSON.stringify(label) }));
  const images = labels.map((_, n) => [join(folder, `${n}.png`), png(n, size)]);
  return { ...Object.fromEntries(images), [join(folder, "metadata.jsonl")]: rows.join("\n") };
}

export const reading = (text_sequence) => ({ gt_parse: { text_sequence } });

/** All the labels are training rows. */
export function datasetOf(labels, task = "read", { size, more } = {}) {
  const files = { ...donutFiles(labels, "train", size), ...donutFiles(labels.slice(0, 1), "validation"), ...more };
  return openDataset(folderWith(files), { task });
}

export async function traineeOf(sources, { task = "read", image = IMAGE, maxLength = 500, ...options } = {}) {
  const vocabulary = await prepareVocabulary(sources, { task, size: image, notify() {}, ...options });
  return { ...vocabulary, config: { image, decoder: { maxLength } } };
}

export async function refusal(promise) {
  const error = await promise.catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

export async function collect(values) {
  const all = [];
  for await (const value of values) all.push(value);
  return all;
}

/** The next batches of a stream, which is then closed. */
export async function take(opening, count) {
  const stream = await opening;
  const batches = [];
  try {
    while (batches.length < count) batches.push(await stream.next());
  } finally {
    await stream.close();
  }
  return Object.assign(batches, { leftOut: stream.leftOut });
}

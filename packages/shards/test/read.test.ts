import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, stringifyExactJson } from "@donut/core";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { SHARED, temporaryFolder, withProgram, withShared } from "../../../test/support.ts";
import { saved } from "../../corpus/test/support.ts";
import { datasetSplits, datasetStats, generateDataset, readDataset } from "../dist/index.js";

const PYTHON = process.env.DONUT_PYTHON ?? "python3";
const SPLITS = ["test", "train", "validation"];
const png = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: "#fff" } })
    .png()
    .toBuffer();
const ROWS = await Promise.all(
  Array.from({ length: 36 }, async (_, i) => ({
    split: SPLITS[Math.floor(i / 12)],
    groundTruth: { gt_parse: { menu: [{ name: `茶 ${i}` }] } },
    image: await png(10 + i, 20),
  })),
);

/** Images are read after the loop has ended, and last first. */
async function contents(path, options) {
  const rows = [];
  for await (const row of readDataset(path, options)) rows.push(row);
  const read = [];
  for (const { split, groundTruth, readImage } of rows.reverse()) {
    read.unshift({ split, groundTruth, image: await readImage() });
  }
  return read;
}

async function expectRefusal(path, ...parts) {
  const error = await contents(path).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  for (const part of parts) expect(error.message).toContain(part);
}

const line = (file_name, label) => JSON.stringify({ file_name, ground_truth: JSON.stringify(label) });

/** `place` gives a row's metadata folder and its image's name in it. */
function folderOf(rows, place = ({ split }, i) => [split, `${i}.png`], textOf = (lines) => lines.join("\n")) {
  const [root, files] = [temporaryFolder(), new Map()];
  rows.forEach((row, i) => {
    const [folder, name] = place(row, i);
    saved(row.image, join(folder, name), root);
    files.set(folder, [...(files.get(folder) ?? []), line(name, row.groundTruth)]);
  });
  for (const [folder, lines] of files) saved(textOf(lines), join(folder, "metadata.jsonl"), root);
  return root;
}

describe("metadata.jsonl", () => {
  test("in split folders, saved on Windows, among things that are not data", async () => {
    const root = folderOf(ROWS, undefined, (lines) => `\ufeff${lines.join("\r\n\r\n")}\r\n`);
    for (const name of ["samples/metadata.jsonl", ".cache/a.parquet", "README.md"]) saved("?", name, root);
    expect(await contents(root)).toEqual(ROWS);
    expect(await contents(root, { split: "validation" })).toEqual(ROWS.slice(24));
    expect(await contents(join(root, "test"))).toEqual(ROWS.slice(0, 12));
  });

  test("above split folders", async () => {
    const root = folderOf(ROWS, ({ split }, i) => ["", `${split.replace("validation", "Dev")}/${i}.png`]);
    expect(await contents(root)).toEqual(ROWS);
    expect(await datasetSplits(root)).toEqual(["train", "validation", "test"]);
  });

  test.for([
    ["NFC", "NFD"],
    ["NFD", "NFC"],
  ])("with names in %s on disk and in %s in the rows", async ([onDisk, inRows]) => {
    const place = ({ split }, i) => [split, `reçus/영수증-${i}.png`.normalize(onDisk)];
    const root = folderOf(ROWS, place, (lines) => lines.join("\n").normalize(inRows));
    expect(await contents(root)).toEqual(ROWS);
  });

  test("with no split is train", async () => {
    const root = folderOf(ROWS, (_, i) => ["", `test_${i}.png`]);
    expect(await datasetSplits(root)).toEqual(["train"]);
    await expect(contents(root, { split: "test" })).rejects.toThrow("no rows in its test split");
  });

  test.each([
    ["{", "one JSON object a line"],
    ['{"ground_truth": "{}"}', 'no "file_name"'],
    ['{"file_name": "0.png"}', 'no "ground_truth"'],
    ['{"file_name": "0.png", "ground_truth": "{\'a\': 1}"}', "is not JSON"],
    [line("0.png", { gt_parse: "tea" }), '"gt_parse", an object'],
    [line("0.png", { gt_parses: [] }), '"gt_parses", a list'],
    [line("gone.png", { gt_parse: {} }), "gone.png does not exist"],
    [line("../../0.png", { gt_parse: {} }), "is outside"],
  ])("with the row %s is refused by its line", async (bad, cause) => {
    const root = folderOf(ROWS.slice(0, 2), undefined, (lines) => [...lines, bad].join("\n"));
    await expectRefusal(root, `${join(root, "test/metadata.jsonl")}:3: `, cause);
  });

  test("of scanned receipts", async (context) => {
    withShared(context);
    const [first] = await contents(join(SHARED, "receipts/pages"));
    expect(first.groundTruth.gt_parse.total).toBe("80.90");
    expect(first.image.equals(readFileSync(join(SHARED, "receipts/pages/003.jpg")))).toBe(true);
  });
});

test("a folder of no dataset, or of two formats, is refused", async () => {
  await expectRefusal(temporaryFolder(), "is not a dataset");
  const root = folderOf(ROWS.slice(0, 1));
  saved("", "backup.tar", root);
  await expectRefusal(root, "two formats", "backup.tar");
});

describe("written by Python", () => {
  let folder = "";
  function written(context, name) {
    if (!folder) {
      withProgram(context, "Python's datasets and webdataset", [PYTHON, "-c", "import datasets, webdataset"]);
      folder = temporaryFolder();
      const rows = ROWS.map(({ split, groundTruth, image }) => ({
        split,
        ground_truth: JSON.stringify(groundTruth),
        image: image.toString("base64"),
      }));
      const options = { input: JSON.stringify(rows), stdio: "pipe" };
      execFileSync(PYTHON, [join(import.meta.dirname, "foreign.py"), folder], options);
    }
    return join(folder, name);
  }

  test.for(["hub", "zstd", "v2", "ustar", "pax", "gnu"])("%s", async (name, context) => {
    const root = written(context, name);
    expect(await contents(root)).toEqual(ROWS);
    expect(await contents(root, { split: "train" })).toEqual(ROWS.slice(12, 24));
    expect((await datasetStats(root)).width).toMatchObject({ min: 10, max: 45 });
  });

  test.for([
    ["no-label.parquet", ':row 2: the row has no "ground_truth"'],
    ["no-image.parquet", ":row 2: the row holds no image"],
    ["other.parquet", ': a Donut dataset needs the columns "image" and "ground_truth", but these are "text"'],
    ["alone.tar", ":7.png: there is no 7.json"],
  ])("%s is refused", async ([name, cause], context) => {
    const path = written(context, `bad/${name}`);
    await expectRefusal(path, path + cause);
  });

  test.for(["zstd/train/0.parquet", "ustar/train-000.tar"])("%s is refused if it is damaged", async (name, context) => {
    const bytes = readFileSync(written(context, name));
    const spoilt = [0, 5, 1024, 2048].map((length) => bytes.subarray(0, length));
    for (const content of [...spoilt, Buffer.from(bytes).fill(255, 4, 200)]) {
      const path = saved(content, name);
      await expectRefusal(path, `${path} is damaged`);
    }
  });
});

test("our own formats give the same rows", async () => {
  const read = [];
  for (const format of ["imagefolder", "parquet", "webdataset"]) {
    const out = temporaryFolder();
    const size = { width: 240, height: 320 };
    await generateDataset({ out, format, count: 20, size, effects: "none", workers: 1, notify() {} });
    const rows = (await contents(out)).map((row) => ({ ...row, image: row.image.toString("base64") }));
    read.push(rows.sort((a, b) => a.groundTruth.meta.index - b.groundTruth.meta.index));
    expect(await datasetStats(out)).toMatchObject({ pages: 20, languages: { en: 20 }, templates: { grid: 20 } });
  }
  expect(read[0].map(({ groundTruth }) => groundTruth.meta.index)).toEqual([...Array(20).keys()]);
  for (const rows of read.slice(1)) expect(rows).toEqual(read[0]);
});

test("stats count every task's targets, and read no image whose size is stated", async () => {
  const notAnImage = Buffer.from("?");
  const rows = [
    ["train", { gt_parse: { text_sequence: "aaaaa b" }, meta: { lang: "en", width: 1, height: 9 }, lines: [1, 2] }],
    ["train", { gt_parse: { menu: [{ n: "a" }, { n: 12, x: null }] }, meta: { image_size: { width: 2, height: 9 } } }],
    ["validation", { gt_parses: [{ question: "a?", answer: "𠮷𠮷" }, { question: "b" }] }, await png(3, 9)],
    ["test", { gt_parse: { class: "ab" } }, await png(4, 9)],
  ].map(([split, groundTruth, image = notAnImage]) => ({ split, groundTruth, image }));
  expect(await datasetStats(folderOf(rows))).toEqual({
    pages: 4,
    splits: { train: 2, validation: 1, test: 1 },
    tasks: { read: 1, parse: 1, vqa: 1, classify: 1 },
    languages: { en: 1 },
    templates: {},
    classes: { ab: 1 },
    width: { min: 1, p5: 1, p50: 2, p95: 4, p99: 4, max: 4, mean: 2.5 },
    height: expect.objectContaining({ min: 9, max: 9 }),
    length: { min: 1, p5: 1, p50: 3, p95: 7, p99: 7, max: 7, mean: 3.4 },
    lines: expect.objectContaining({ mean: 2 }),
    characters: {
      total: 17,
      distinct: 7,
      scripts: [
        { script: "Latn", total: 11, distinct: 2, rare: 1 },
        { script: "Zyyy", total: 4, distinct: 4, rare: 4 },
        { script: "Hani", total: 2, distinct: 1, rare: 1 },
      ],
      rareBelow: 5,
      rare: [..." 12?𠮷b"],
      notInTrain: { validation: ["𠮷", "?"], test: [] },
    },
  });
  const unsized = folderOf([{ ...rows[3], image: notAnImage }]);
  await expect(datasetStats(unsized)).rejects.toThrow("metadata.jsonl:1: the image is damaged");
});

test("targets keep their numbers' spelling, and the rest of a label has plain numbers", async () => {
  const labels = ['{"gt_parse":{"a":[1.0]},"x":2.0}', '{"gt_parses":[{"a":12345678901234567890}],"x":2.0}'];
  const stored = labels.flatMap((label) => [label, JSON.stringify(label)]);
  const root = temporaryFolder();
  saved(ROWS[0].image, "0.png", root);
  saved(stored.map((label) => `{"file_name":"0.png","ground_truth":${label}}`).join("\n"), "metadata.jsonl", root);
  expect((await contents(root)).map(({ groundTruth }) => stringifyExactJson(groundTruth))).toEqual(
    labels.flatMap((label) => Array(2).fill(label.replace("2.0", "2"))),
  );
});

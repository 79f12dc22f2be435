import { basename, join } from "node:path";
import { decodeTarget, loadTokenizer } from "@donut/tokenizer";
import { expect, test } from "vitest";
import { SHARED, withShared } from "../../../test/support.ts";
import { checkDataset, heldOutItems, makeExamples, openDataset } from "../dist/index.js";
import { collect, datasetOf, donutFiles, folderWith, png, reading, refusal, traineeOf } from "./data-support.ts";

const parsesOf = (shelf) => [...shelf].map(({ parses }) => parses);
const numbered = (count) => Array.from({ length: count }, (_, n) => reading(`${n}`));
const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

async function pointsOf(label, task, size) {
  const dataset = await datasetOf([label], task, { size });
  const trainee = await traineeOf([{ dataset }], { task });
  const [{ ids, points }] = await makeExamples(dataset.splits.train, trainee);
  const tokens = [...ids].map((id, i) => [trainee.tokenizer.pieces[id], points[2 * i], points[2 * i + 1]]);
  return tokens.filter(([, x]) => !Number.isNaN(x));
}

test("a share of the images is held out, and stays so when the folder moves and grows", async () => {
  const open = (count) => openDataset(folderWith(donutFiles(numbered(count))), { task: "read" });
  const [small, large] = [await open(100), await open(150)];
  const held = parsesOf(small.splits.validation);
  expect(held.length).toBeGreaterThan(3);
  expect(held.length + small.splits.train.count).toBe(100);
  expect(parsesOf(large.splits.validation).slice(0, held.length)).toEqual(held);
  const sample = () => collect(heldOutItems({ dataset: small }, { task: "read", count: 3 }));
  expect(await sample()).toHaveLength(3);
  expect(await sample()).toEqual(await sample());
});

test("folders are classes, with or without splits above them", async () => {
  const classesIn = async (names) => {
    const folder = folderWith(Object.fromEntries(names.map((name) => [name, png(0)])));
    const { splits, stored } = await openDataset(folder, {
      task: "classify",
      splits: () => ["train", "validation", "test"],
    });
    return [
      stored,
      Object.values(splits)
        .flatMap(parsesOf)
        .map(([parse]) => parse.class)
        .sort(),
    ];
  };
  expect(await classesIn(["memo/a.PNG", "train ticket/x/b.png", "memo/.hidden.png"])).toEqual([
    ["train"],
    ["memo", "train ticket"],
  ]);
  expect(await classesIn(["Train/memo/a.png", "val/form/b.png"])).toEqual([
    ["train", "validation"],
    ["form", "memo"],
  ]);
  expect(await refusal(classesIn(["memo/a.png", "b.png"]))).toMatch(/b\.png has no class/);
});

test("DocVQA's files are read wherever the images lie, and a test split needs no answers", async () => {
  const file = (...data) => `\ufeff${JSON.stringify({ data })}`;
  const asked = { question: "Who?", image: "documents/a.png", answers: ["Ann", "A. Lee"] };
  const files = {
    "qas/train_v1.0.json": file(asked),
    "qas/val_v1.0.json": file({ ...asked, answers: [12] }),
    "qas/test_v1.0.json": file({ ...asked, answers: undefined }),
    "images/a.png": png(0),
    "ocr/a.json": "not read",
  };
  const { splits } = await openDataset(folderWith(files), { task: "vqa" });
  expect(parsesOf(splits.train)).toEqual([asked.answers.map((answer) => ({ question: "Who?", answer }))]);
  expect(basename(splits.validation.at(0).image)).toBe("a.png");
  const broken = folderWith({ ...files, "qas/val_v1.0.json": file(asked, { ...asked, image: "b.png" }) });
  expect(await refusal(openDataset(broken, { task: "vqa" }))).toMatch(
    /val_v1.0.json:question 2: .*b\.png does not exist/,
  );
});

test("each question of a row is an item, with all its answers", async () => {
  const pairs = ["a1", "b2", "a3"].map(([question, answer]) => ({ question, answer }));
  const { splits } = await datasetOf([{ gt_parses: pairs }], "vqa");
  expect(parsesOf(splits.train)).toEqual([[pairs[0], pairs[2]], [pairs[1]]]);
});

test("a broken row, a missing image and an overlong target are refused with their lines", async () => {
  const files = donutFiles(numbered(2));
  const open = (files) => refusal(openDataset(folderWith(files), { task: "read" }));
  expect(await open({ ...files, "metadata.jsonl": `${files["metadata.jsonl"]}\n{` })).toMatch(/metadata.jsonl:3: /);
  expect(await open({ "0.png": png(0), "metadata.jsonl": files["metadata.jsonl"] })).toMatch(
    /:2: .*1\.png does not exist/,
  );
  expect(await open(donutFiles([reading("a"), { gt_parse: { total: "1" } }]))).toMatch(/:2: the task read needs/);

  const dataset = await datasetOf(["a", "b".repeat(9), "c".repeat(30), "d".repeat(8)].map(reading));
  expect(await refusal(checkDataset(dataset, await traineeOf([{ dataset }], { maxLength: 10 })))).toMatch(
    /metadata.jsonl:3: the target needs 32 tokens, and the decoder takes 10. It is the longest of 2 /,
  );
});

test("fields, classes and prompts come from the data, and numbers keep their spelling", async () => {
  const row = String.raw`{"file_name": "0.png", "ground_truth": "{\"gt_parse\": {\"items\": [{\"n\": 1.0}], \"a\": \"</s_a>\"}}"}`;
  const dataset = await datasetOf([reading("")], "parse", {
    more: { "train/metadata.jsonl": row, "validation/metadata.jsonl": row },
  });
  const trainee = await traineeOf([{ dataset }], { task: "parse", name: "bills" });
  const [{ ids, promptLength }] = await makeExamples(dataset.splits.train, trainee);
  expect(decodeTarget(trainee.tokenizer, ids)).toBe(
    String.raw`<s_bills><s_items><s_n>1.0</s_n></s_items><s_a><\/s_a></s_a></s>`,
  );
  expect([promptLength, trainee.skill.schema.root.fields.items.listed]).toEqual([1, ["object"]]);

  const classes = await datasetOf([{ gt_parse: { class: "memo" } }], "classify");
  const more = await traineeOf([{ dataset: classes }], {
    task: "classify",
    from: { ...trainee, skills: [trainee.skill] },
  });
  expect(more.tokenizer.pieces.slice(0, trainee.tokenizer.size)).toEqual(trainee.tokenizer.pieces);
  expect(more.added.map(({ piece }) => piece)).toEqual(["<s_rvlcdip>", "<s_class>", "</s_class>", "<memo/>"]);
  expect(await refusal(checkDataset(dataset, { ...more, skill: { ...more.skill, name: "other" } }))).toMatch(
    /:1: the vocabulary lacks "<s_other>"/,
  );
});

test("characters are spread along stored quads, and follow the image into the input", async () => {
  const words = [
    { text: "ab", quad: box(0, 0, 16, 8) },
    { text: "אב", quad: box(32, 0, 48, 8) },
  ];
  const lines = [
    { text: "ab אב", quad: box(0, 0, 48, 8), words },
    { text: "縦書", quad: box(56, 0, 64, 16) },
  ];
  // Half the size, and 4 pixels down.
  expect(await pointsOf({ ...reading("ab אב 縦書"), lines }, "read", { width: 64, height: 16 })).toEqual([
    ["a", 2, 6],
    ["b", 6, 6],
    [" ", 9, 6],
    ["א", 22, 6],
    ["ב", 18, 6],
    [" ", 15, 6],
    ["縦", 30, 6],
    ["書", 30, 10],
  ]);
  expect(await pointsOf(reading("ab"), "read")).toEqual([]);
});

test("a stored value has places only if its text is on the page once, and a question has none", async () => {
  const lines = [{ text: "7 <s> 7", quad: box(0, 0, 28, 8) }];
  const tag = [
    ["<", 10, 4],
    ["s", 14, 4],
    [">", 18, 4],
  ];
  expect(await pointsOf({ gt_parse: { n: "7", tag: "<s>" }, lines }, "parse")).toEqual(tag);
  expect(await pointsOf({ gt_parses: [{ question: "s", answer: "<s>" }], lines }, "vqa")).toEqual(tag);
});

test("a checkpoint's vocabulary is extended until real receipts need no <unk>", async (context) => {
  withShared(context);
  const tokenizer = await loadTokenizer(join(SHARED, "reference/tokenizer"));
  const dataset = await openDataset(join(SHARED, "receipts/lines"), { task: "read" });
  const trainee = await traineeOf([{ dataset }], { from: { tokenizer, skills: [] } });
  expect(await refusal(checkDataset(dataset, { ...trainee, tokenizer }))).toMatch(
    /metadata.jsonl:\d+: the vocabulary lacks/,
  );
  await checkDataset(dataset, trainee);
  expect(trainee.tokenizer.pieces.slice(0, tokenizer.size)).toEqual(tokenizer.pieces);
});

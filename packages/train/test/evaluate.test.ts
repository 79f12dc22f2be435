import { scoreRows } from "@donut/metrics";
import { expect, test } from "vitest";
import { grey, RECEIPT, scriptedModel } from "../../model/test/scripted.ts";
import { evaluate, openTestSet } from "../dist/index.js";
import { collect, donutFiles, folderWith, IMAGE, reading, refusal } from "./data-support.ts";

/** Says the nth text for an image of grey n. */
const saying = (...texts) => ({ predict: scriptedModel((level) => texts[level]).stream });
const item = (level, parses, lang) => ({ where: `item ${level}`, lang, parses: [parses].flat(), image: grey(level) });
const MODEL = { config: { image: IMAGE }, skills: [] };

test("reading is scored as a whole and by language, and an unreadable image counts as all wrong", async () => {
  const items = [
    item(0, { text_sequence: "ab cd" }, "en"),
    { ...item(1, { text_sequence: "xy" }, "fr"), image: async () => Buffer.from("no image") },
    item(2, { text_sequence: "efgh" }, "fr"),
  ];
  const outcomes = [];
  const options = { ignoreCase: true, ignoreSpaces: true };
  const result = await evaluate(saying("ABcd", "", "efgx"), items, "read", {
    ...options,
    onOutcome: (row) => outcomes.push(row),
  });
  expect(result).toMatchObject({
    count: 3,
    cer: 0.3,
    errors: 1,
    languages: { en: { cer: 0 }, fr: { count: 2, cer: 0.5 } },
  });
  expect(result.samples[2]).toEqual({ where: "item 2", lang: "fr", gt: "efgh", pred: "efgx" });
  expect(scoreRows("read", outcomes, options)).toMatchObject({ cer: result.cer, wer: result.wer });
});

test("parses, classes and answers are scored", async () => {
  const parser = saying("<s_total>9</s_total>", "just text");
  expect(await evaluate(parser, [item(0, { total: "9" }), item(1, RECEIPT)], "parse")).toMatchObject({
    ted_accuracy: 0.5,
  });
  const memos = [item(0, { class: "memo" }), item(0, { class: "form" })];
  expect(await evaluate(saying("<s_class><memo/></s_class>"), memos, "classify")).toMatchObject({ accuracy: 0.5 });
  const asked = item(
    0,
    ["ten", "10"].map((answer) => ({ question: "How many?", answer })),
  );
  expect(await evaluate(saying("10</s_answer>"), [asked], "vqa")).toMatchObject({
    anls: 1,
    samples: [{ question: "How many?" }],
  });
});

test("a dataset is tested on its test split, or else on validation, or else on every row", async () => {
  const textsIn = async (...splits) => {
    const files = splits.map((split) => donutFiles(Array(30).fill(reading(split)), split));
    const { items, count, close } = await openTestSet(MODEL, {
      task: "read",
      data: folderWith(Object.assign({}, ...files)),
      notify() {},
    });
    const texts = (await collect(items)).map(({ parses }) => parses[0].text_sequence);
    close();
    return [count, texts.length, ...new Set(texts)];
  };
  expect(await textsIn("train", "val", "test")).toEqual([30, 30, "test"]);
  expect(await textsIn("train", "val")).toEqual([30, 30, "val"]);
  expect(await textsIn("")).toEqual([30, 30, ""]);
});

test("a model cannot have its own template's code run, and a dataset takes no page options", async () => {
  const skills = [{ task: "read", name: "a", pages: { template: ["mine.js"] } }];
  expect(await refusal(openTestSet({ ...MODEL, skills }, { task: "read" }))).toMatch(/mine.js, which is code/);
  expect(await refusal(openTestSet(MODEL, { task: "read", data: ".", pages: { lang: ["en"] } }))).toMatch(
    /--lang is for generated/,
  );
});

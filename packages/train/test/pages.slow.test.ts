import { join } from "node:path";
import { generateDataset } from "@donut/shards";
import { createGenerator } from "@donut/synthdog";
import { decodeTarget } from "@donut/tokenizer";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support.ts";
import { heldOutItems, makeExamples, openDataset, openStream } from "../dist/index.js";
import { collect, IMAGE, refusal, take, traineeOf } from "./data-support.ts";

const STRIP = { width: 256, height: 64 };
const image = { ...IMAGE, ...STRIP };
const source = { pages: { lang: ["en", "th"], template: ["line"], effects: "none" } };
const trainee = await traineeOf([source], { image });
const limited = (maxLength) => ({ ...trainee, config: { image, decoder: { maxLength } } });

const examplesOf = (batches) => batches.flatMap(({ examples }) => examples);
const textOf = ({ ids, promptLength }) => decodeTarget(trainee.tokenizer, ids.slice(promptLength, -1));
const digest = (example) =>
  [textOf(example), Buffer.from(example.pixels).toString("base64"), example.points.join()].join();

test("a stream has the training split's first pages, with a token and a place for each character", async () => {
  const examples = examplesOf(await take(openStream([source], trainee, { batchSize: 4, pool: 5 }), 10));
  const texts = [];
  const generator = await createGenerator({ ...source.pages, size: STRIP });
  for await (const { split, groundTruth } of generator.pages({ indices: Array(50).keys(), workers: 1 })) {
    if (split === "train") texts.push(JSON.parse(groundTruth).gt_parse.text_sequence);
  }
  expect(examples.map(textOf).sort()).toEqual(texts.sort());
  for (const example of examples) {
    const placed = example.points.filter((value) => value > 0 && value < STRIP.width);
    expect([example.ids.length - 2, placed.length / 2]).toEqual(Array(2).fill(textOf(example).length));
  }
  expect(trainee.skill).toEqual({ task: "read", name: "synthdog", pages: source.pages });
});

test("ranks and positions agree although long pages are left out, and a later stage has new pages", async () => {
  const open = (options) => openStream([source], limited(60), { batchSize: 8, pool: 4, ...options });
  const whole = await take(open(), 12);
  expect(whole.leftOut["too long"]).toBeGreaterThan(0);
  const from = whole[1].position;
  for (const rank of [0, 1]) {
    const half = await take(open({ from, rank, ranks: 2, batchSize: 4 }), 10);
    const wanted = whole.slice(2).flatMap(({ examples }) => examples.slice(4 * rank, 4 * rank + 4));
    expect(examplesOf(half).map(digest)).toEqual(wanted.map(digest));
  }
  const seen = new Set(examplesOf(whole).map(digest));
  const later = await take(open({ from: whole[9].position, batchSize: 3 }), 8);
  expect(examplesOf(later).filter((example) => seen.has(digest(example)))).toHaveLength(0);
});

test("too many long pages are an error that gives the length needed", async () => {
  const stream = openStream([source], limited(12), { batchSize: 8, pool: 4 });
  expect(await refusal(take(stream, 1))).toMatch(
    /of 32 line pages of 256x64 .* needs \d\d+ tokens, and the decoder takes 12/,
  );
});

test.for(["parquet", "webdataset"])(
  "rows in %s come in any order, with places near the generator's",
  async (format) => {
    const out = join(temporaryFolder(), "data");
    const pages = { ...source.pages, lang: ["en"] };
    await generateDataset({ ...pages, size: STRIP, count: 30, format, out, workers: 1, notify() {} });
    const dataset = await openDataset(out, { task: "read" });
    expect(
      new Set(examplesOf(await take(openStream([{ dataset }], trainee, { batchSize: 4, pool: 6 }), 6)).map(digest))
        .size,
    ).toBe(24);
    const [stored, made] = await Promise.all(
      [{ dataset }, { pages }].map((from) =>
        makeExamples(heldOutItems(from, { task: "read", size: STRIP, count: 3 }), trainee),
      ),
    );
    expect(stored.map(textOf)).toEqual(made.map(textOf));
    const misses = stored
      .flatMap(({ points }, i) => [...points].map((value, at) => Math.abs(value - made[i].points[at])))
      .filter((miss) => miss >= 0);
    expect(misses.reduce((a, b) => a + b) / misses.length).toBeLessThan(3);
  },
);

test.for(["parse", "vqa"])(
  "the values of generated pages have places for %s, and tags and questions have none",
  async (task) => {
    const receipts = { pages: { template: ["receipt"], effects: "none", size: { width: 320, height: 480 } } };
    const small = await traineeOf([receipts], { task, image: { ...IMAGE, width: 160, height: 240 }, maxLength: 2000 });
    const examples = await makeExamples(await collect(heldOutItems(receipts, { task, count: 4 })), small);
    expect(examples).toHaveLength(4);
    for (const { ids, points, promptLength } of examples) {
      const isValue = (id, i) => i >= promptLength && !small.tokenizer.added.has(small.tokenizer.pieces[id]);
      expect([...ids].map((_, i) => points[2 * i] <= 160 && points[2 * i + 1] <= 240)).toEqual([...ids].map(isValue));
    }
  },
);

test("a page is streamed with all of its questions that fit, each with the places of its own answer", async () => {
  const tickets = { pages: { template: ["ticket"], effects: "none" } };
  const asked = await traineeOf([tickets], {
    task: "vqa",
    image: { ...IMAGE, width: 256, height: 320 },
    maxLength: 200,
  });
  const textsFor = async (maxLength) => {
    const limit = { ...asked, config: { ...asked.config, decoder: { maxLength } } };
    const [{ examples }] = await take(openStream([tickets], limit, { batchSize: 1, pool: 1 }), 1);
    return [examples[0], ...examples[0].others];
  };
  const texts = await textsFor(200);
  const generator = await createGenerator({ ...tickets.pages, task: "vqa", size: { width: 256, height: 320 } });
  const pages = await collect(generator.pages({ indices: Array(10).keys(), workers: 1 }));
  const { gt_parses } = JSON.parse(pages.find(({ split }) => split === "train").groundTruth);
  expect(texts.map(({ ids, promptLength }) => decodeTarget(asked.tokenizer, ids.slice(promptLength, -2)))).toEqual(
    gt_parses.map(({ answer }) => answer),
  );
  const starts = texts.map(({ points, promptLength }) => points.slice(2 * promptLength, 2 * promptLength + 2).join());
  expect(new Set(starts).size).toBeGreaterThanOrEqual(new Set(gt_parses.map(({ answer }) => answer)).size);

  const fitting = texts.filter(({ ids }) => ids.length <= texts[0].ids.length);
  expect(fitting.length).toBeLessThan(texts.length);
  expect((await textsFor(texts[0].ids.length)).map(({ ids }) => ids)).toEqual(fitting.map(({ ids }) => ids));
});

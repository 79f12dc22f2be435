import { expect, test } from "vitest";
import { openStream } from "../dist/index.js";
import { datasetOf, reading, refusal, take, traineeOf } from "./data-support.ts";

const ROWS = 40;
const labels = (letter) => Array.from({ length: ROWS }, (_, n) => reading(letter.repeat(1 + n)));
const [first, second] = [
  { dataset: await datasetOf(labels("a")) },
  { dataset: await datasetOf(labels("b")), weight: 3 },
];
const trainee = await traineeOf([first, second]);

const open = (sources, options) => openStream(sources, trainee, { batchSize: 4, pool: 5, ...options });
const nameOf = ({ ids, pixels }) => trainee.tokenizer.pieces[ids[1]] + pixels[0];
const namesOf = (batches) => batches.map(({ examples }) => examples.map(nameOf));

test("each epoch has every row once, with its own image, in a new order", async () => {
  const batches = await take(open([first]), 20);
  const [one, two] = [batches.slice(0, 10), batches.slice(10)].map((epoch) => namesOf(epoch).flat());
  expect([new Set(one).size, new Set(two).size]).toEqual([ROWS, ROWS]);
  expect(new Set(one.slice(0, 20))).not.toEqual(new Set(two.slice(0, 20)));
  for (const { ids, pixels } of batches.flatMap(({ examples }) => examples)) expect(ids.length).toBe(pixels[0] + 3);
});

test("sources are mixed by weight, within batches", async () => {
  const batches = await take(open([first, second], { pool: 50 }), 50);
  const share =
    namesOf(batches)
      .flat()
      .filter((name) => name[0] === "b").length / 200;
  expect(Math.abs(share - 0.75)).toBeLessThan(0.1);
  expect(namesOf(batches).filter((names) => new Set(names.map((name) => name[0])).size === 2).length).toBeGreaterThan(
    20,
  );
});

test("a position gives the same later batches, inside a pool and at its end, on any number of ranks", async () => {
  const whole = await take(open([first, second]), 14);
  for (const after of [2, 5, 8]) {
    const from = JSON.parse(JSON.stringify(whole[after - 1].position));
    const halves = [0, 1].map((rank) => take(open([first, second], { from, rank, ranks: 2, batchSize: 2 }), 6));
    const [left, right] = await Promise.all(halves);
    const joined = left.map(({ examples, position }, i) => ({
      examples: [...examples, ...right[i].examples],
      position,
    }));
    expect(joined).toEqual(whole.slice(after, after + 6));
  }
});

test("an unreadable image is replaced, counted and named once, and many are an error", async () => {
  const messages = [];
  const dataset = await datasetOf(labels("a"), "read", { more: { "train/7.png": "no image" } });
  const batches = await take(open([{ dataset }], { notify: (message) => messages.push(message) }), 20);
  expect(namesOf(batches).flat()).toHaveLength(80);
  expect(batches.leftOut.unreadable).toBeGreaterThanOrEqual(2);
  expect(messages).toEqual([expect.stringMatching(/metadata.jsonl:8: .*7\.png cannot be read as an image/)]);

  const ruined = await datasetOf([reading("a")], "read", { more: { "train/0.png": "" } });
  expect(await refusal(take(open([{ dataset: ruined }], { notify() {} }), 1))).toMatch(/cannot be trained on/);
});

test.for([
  [{ batchSize: 0 }, /batchSize/],
  [{ rank: 2, ranks: 2 }, /no rank 2/],
  [{ from: { version: 2 } }, /version 2/],
])("%j is refused", async ([options, message]) => {
  expect(await refusal(open([first], options))).toMatch(message);
});

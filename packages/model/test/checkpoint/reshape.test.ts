import { extendTokenizer, Tokenizer, trainTokenizer } from "@donut/tokenizer";
import { expect, test } from "vitest";
import { loadCheckpoint, loadDecoder, loadEncoder, randomWeights, reshapeCheckpoint } from "../../dist/index.js";
import { digestOf, EMBEDDING, HEAD, POSITIONS, refusal, rowOf, saved, smallModel } from "./support.ts";

test("another size changes no weight, and another length keeps the old positions", () => {
  const old = smallModel();
  const larger = reshapeCheckpoint(old, { size: { width: 300, height: 200 } });
  expect([larger.config.image.width, old.config.image.width, digestOf(larger)]).toEqual([300, 112, digestOf(old)]);
  const [before, shorter, longer] = [32, 8, 80].map((maxLength) =>
    reshapeCheckpoint(old, { maxLength }).weights(POSITIONS),
  );
  expect(before).toEqual(old.weights(POSITIONS));
  expect(shorter.data).toEqual(before.data.slice(0, 10 * 24));
  expect(longer.data.slice(0, 34 * 24)).toEqual(before.data);
  expect([longer.shape, rowOf(longer, 2 + 69)]).toEqual([[82, 24], rowOf(before, 2 + 5)]);
});

test("new tokens start from their origins, even in spare rows, and old ids keep theirs", async () => {
  const { size } = smallModel().tokenizer;
  const old = smallModel(0, { tiedHead: false, vocabulary: size + 1 });
  const { tokenizer: extended } = await extendTokenizer(old.tokenizer, ["ไทย"]);
  const origins = [
    { id: size, parts: [5, 6] },
    { id: size + 1, parts: [size, 7] },
  ];
  const tokenizer = new Tokenizer({ ...extended.data, origins });
  const next = await loadCheckpoint(await saved(reshapeCheckpoint(old, { tokenizer })));
  expect(next.config.decoder.vocabulary).toBe(size + 3);
  for (const name of [EMBEDDING, HEAD]) {
    const [before, after] = [old.weights(name), next.weights(name)];
    expect(after.data.slice(0, size * 24)).toEqual(before.data.slice(0, size * 24));
    for (const { id, parts } of origins) {
      const [first, second] = parts.map((part) => rowOf(after, part));
      expect(rowOf(after, id)).toEqual(first.map((value, at) => expect.closeTo((value + second[at]) / 2, 7)));
    }
    const share = Math.hypot(...rowOf(after, size + 2)) / Math.hypot(...rowOf(before, 5));
    expect(share > 0.1 && share < 0.6).toBe(true);
  }
});

test("a change that cannot keep the weights is refused", async () => {
  const tokenizer = await trainTokenizer(["другой"], { size: "characters" });
  const cases = [
    [{ tokenizer }, /--tokenizer: id \d+ is not/],
    [{ window: 5 }, /smaller than the encoder's last window/],
    [{ window: 0 }, /--window/],
    [{ maxLength: 1e9 }, /--max-length/],
    [{ size: { width: 1e6, height: 64 } }, /--size/],
  ];
  for (const [change, message] of cases) {
    await expect(async () => reshapeCheckpoint(smallModel(), change)).rejects.toMatchObject(refusal(message));
  }
});

test("a half of a Donut starts a deeper model, and says what stays random", async () => {
  const source = smallModel(1);
  const folder = await saved(source);
  const config = smallModel(0, { layers: 3, activation: "gelu" }).config;
  config.encoder.depths = [1, 3];
  const encoder = await loadEncoder(folder, config);
  const decoder = await loadDecoder(folder, encoder.config);
  expect(encoder.summary).toMatch(/start at random: layers.1.blocks.2.$/);
  expect(decoder.summary).toMatch(/start at random: layers.2.$/);
  expect(decoder.config.decoder).toEqual({ ...config.decoder, activation: "relu" });
  const random = randomWeights(decoder.config, 2);
  const weights = decoder.over(encoder.over(random));
  expect(
    digestOf({
      config: smallModel().config,
      weights: (name) => ([...encoder.taken, ...decoder.taken].includes(name) ? weights : source.weights)(name),
    }),
  ).toBe(digestOf(source));
  for (const name of [...encoder.random, ...decoder.random]) expect(weights(name)).toEqual(random(name));

  const wider = { ...config, encoder: { ...config.encoder, width: 16 } };
  await expect(loadEncoder(folder, wider)).rejects.toMatchObject(refusal(/projection.weight has the shape/));
  await expect(loadDecoder(folder, smallModel(0, { heads: 2 }).config)).rejects.toMatchObject(refusal(/heads 3/));
});

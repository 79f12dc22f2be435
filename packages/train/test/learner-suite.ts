// What training must do on every back end.

import { join } from "node:path";
import { Random } from "@donut/core";
import {
  hasFixedAttention,
  isEncoderQuery,
  PRESETS,
  parameterShapes,
  randomWeights,
  readSafetensors,
  withFixedAttention,
  zeros,
} from "@donut/model";
import { learnerOn } from "@donut/train";
import { expect } from "vitest";
import { SHARED } from "../../../test/support.ts";
import { largestDifference, rowsOf, testOn } from "../../model/test/backend-suite.ts";

/** Its windows are padded and shifted, its merge is odd, and its decoder has another width than its encoder. */
export const SMALLEST = {
  encoder: { ...PRESETS.base.encoder, width: 8, depths: [2, 2], heads: [1, 2], window: 2, activation: "relu" },
  decoder: { ...PRESETS.base.decoder, width: 12, layers: 1, heads: 2, feedForward: 24, vocabulary: 20, maxLength: 16 },
  image: { ...PRESETS.base.image, width: 36, height: 22 },
};
export const MUON = { name: "muon", beta1: 0.9, beta2: 0.99, epsilon: 1e-8, weightDecay: 0.01, clip: 1 };
export const GUIDED = {
  config: SMALLEST,
  start: randomWeights(SMALLEST, 1),
  optimizer: MUON,
  guidance: { look: 0.5, see: 1 },
  threads: 1,
};

export function randomExamples(count, { image, decoder } = SMALLEST) {
  const random = new Random(3);
  return Array.from({ length: count }, () => {
    const length = random.integer([3, 9]);
    return {
      pixels: Uint8Array.from({ length: image.width * image.height * 3 }, () => random.integer([0, 255])),
      ids: Int32Array.from({ length }, () => random.integer([0, decoder.vocabulary - 1])),
      promptLength: 1,
      points: Float32Array.from({ length: 2 * length }, (_, at) =>
        at >> 1 === 2 ? Number.NaN : random.uniform([0, at % 2 ? image.height : image.width]),
      ),
    };
  });
}

/** One stage with fixed attention, whose windows and squares both overhang the grid. */
const FINE = withFixedAttention({
  ...SMALLEST,
  encoder: { ...SMALLEST.encoder, depths: [2], heads: [2], window: 3 },
  image: { ...SMALLEST.image, width: 52, height: 28 },
});
export const SKIPPING = { ...GUIDED, config: FINE, start: randomWeights(FINE, 1), skipBlanks: true };

/** Grey, but for noise in the cell of each token that has a place. */
export function sparseExamples(count, config = FINE) {
  const { image, encoder } = config;
  const cellOf = (x, y) => `${Math.floor(x / encoder.patch)} ${Math.floor(y / encoder.patch)}`;
  return randomExamples(count, config).map(({ pixels, points, ...rest }) => {
    const inked = new Set(Array.from(rest.ids, (_, token) => cellOf(points[2 * token], points[2 * token + 1])));
    const isInk = (pixel) => inked.has(cellOf(pixel % image.width, Math.floor(pixel / image.width)));
    return { ...rest, points, pixels: pixels.map((level, at) => (isInk(Math.floor(at / 3)) ? level : 200)) };
  });
}

export async function train(backend, options, steps, examples = randomExamples(4), rate = 0.01) {
  // The back end outlives the learner here.
  const learner = await learnerOn({ ...backend, close: async () => {} }, options);
  const results = [];
  for (let step = 0; step < steps; step++) results.push(await learner.step(examples, rate));
  const [state, weights] = [await learner.state(), await learner.weights()];
  await learner.close();
  return { results, state, weights };
}

export function expectAlike(actual, expected) {
  for (const [step, { losses, gradientNorm }] of expected.entries()) {
    expect(actual[step].gradientNorm / gradientNorm).toBeCloseTo(1, 2);
    for (const name of Object.keys(losses)) expect(actual[step].losses[name], name).toBeCloseTo(losses[name], 2);
  }
}

function referenceExamples({ pixels, ids, labels, shares }) {
  const [rows, length] = ids.shape;
  return Array.from({ length: rows }, (_, row) => {
    const own = ({ data }) => data.subarray((row * data.length) / rows, ((row + 1) * data.length) / rows);
    const last = own(shares).findLastIndex((share) => share > 0);
    const sequence = Int32Array.of(...own(ids).subarray(0, last + 1), own(labels)[last]);
    const promptLength = own(shares).findIndex((share) => share > 0) + 1;
    return {
      pixels: own(pixels),
      ids: sequence,
      promptLength,
      points: new Float32Array(2 * length + 2).fill(Number.NaN),
    };
  });
}

export function testLearner(open) {
  const test = testOn(open);

  test("three AdamW steps match PyTorch", async ({ backend, reference }) => {
    const { model, batch, expected, tensor, embedRows } = reference;
    const { lr, beta1, beta2, eps, weight_decay, steps } = expected.adamw;
    const optimizer = { name: "adamw", beta1, beta2, epsilon: eps, weightDecay: weight_decay, clip: 0 };
    const options = { config: model.config, start: model.weights, optimizer, threads: 1 };
    const examples = referenceExamples(batch);
    const { results, state, weights } = await train(backend, options, steps, examples, lr);
    results.push(...(await train(backend, { ...options, start: state }, 1, examples, lr)).results);
    expect(
      largestDifference(
        results.map(({ losses }) => losses.text),
        tensor("adamw_losses").data,
      ),
    ).toBeLessThan(1e-3);

    const { shapes } = readSafetensors(join(SHARED, "reference", "model", "expected.safetensors"));
    const stored = [...shapes.keys()].filter((key) => key.startsWith("adamw3"));
    expect(stored.length).toBeGreaterThan(5);
    for (const key of stored) {
      const parameter = weights(key.slice(key.indexOf(".") + 1));
      const actual = key.startsWith("adamw3_rows.") ? rowsOf(parameter, embedRows) : parameter.data;
      expect(largestDifference(actual, tensor(key).data), key).toBeLessThan(5e-5);
    }
  });

  test("Muon lowers every loss, and takes the same steps with accumulation and recomputation", async ({ backend }) => {
    const { results, weights } = await train(backend, GUIDED, 30);
    for (const [name, first] of Object.entries(results[0].losses))
      expect(results.at(-1).losses[name], name).toBeLessThan(first);
    for (const name of parameterShapes(SMALLEST).keys())
      expect(weights(name).data, name).not.toEqual(GUIDED.start(name).data);
    expectAlike((await train(backend, { ...GUIDED, microBatch: 1 }, 3)).results, results.slice(0, 3));
    expectAlike((await train(backend, { ...GUIDED, recompute: true }, 3)).results, results.slice(0, 3));
  });

  test("questions that share a page take the steps that they take apart", async ({ backend }) => {
    const texts = randomExamples(6).map((text, at) => ({ ...text, promptLength: 1 + (at % 2) }));
    const pages = [texts.slice(0, 4), texts.slice(4)];
    const apart = pages.flatMap((page) => page.map((text) => ({ ...text, pixels: page[0].pixels })));
    const together = pages.map(([first, ...others]) => ({ ...first, others }));
    const [actual, expected] = [await train(backend, GUIDED, 3, together), await train(backend, GUIDED, 3, apart)];
    expect(actual.results[0].tokens).toBe(expected.results[0].tokens);
    expectAlike(actual.results, expected.results);
  });

  test("a blank cell's stand-in changes nothing where blank cells are alike", async ({ backend }) => {
    // One block whose windows are the squares, and which prefers no neighbour, leaves blank cells of a square equal.
    const config = {
      ...FINE,
      encoder: { ...FINE.encoder, depths: [1], window: 4 },
      image: { ...FINE.image, width: 48, height: 32 },
    };
    const options = { ...GUIDED, config, start: randomWeights(config, 1) };
    const start = (name) => (name.endsWith("bias_table") ? zeros(options.start(name).shape) : options.start(name));
    const examples = sparseExamples(3, config);
    const [whole] = (await train(backend, { ...options, start }, 1, examples)).results;
    const [sampled] = (await train(backend, { ...options, start, skipBlanks: true }, 1, examples)).results;
    for (const [name, loss] of Object.entries(whole.losses))
      if (name !== "look") expect(sampled.losses[name], name).toBeCloseTo(loss, 4);
  });

  test("skipping blank cells takes the same steps in any micro-batches", async ({ backend }) => {
    const examples = sparseExamples(5);
    const { results } = await train(backend, SKIPPING, 3, examples);
    expectAlike((await train(backend, { ...SKIPPING, microBatch: 2 }, 3, examples)).results, results);
    const whole = await train(backend, { ...SKIPPING, skipBlanks: false }, 3, examples);
    expect(results[0].losses).not.toEqual(whole.results[0].losses);
  });

  test("fixed attention gives the losses and steps of ordinary attention with no queries", async ({ backend }) => {
    const random = new Random(4);
    const drawn = new Map(
      [...parameterShapes(SMALLEST)].map(([name, shape]) => {
        const { data } = zeros(shape);
        return [name, { shape, data: isEncoderQuery(name) ? data : data.map(() => 0.5 * random.normal()) }];
      }),
    );
    const ordinary = { ...GUIDED, start: (name) => drawn.get(name), optimizer: { ...MUON, clip: 0 } };
    const fixed = { ...ordinary, config: withFixedAttention(SMALLEST) };
    const expected = await train(backend, ordinary, 1);
    expect(hasFixedAttention(SMALLEST, expected.weights)).toBe(false);
    for (const recompute of [false, true]) {
      const { results, weights } = await train(backend, { ...fixed, recompute }, 1);
      for (const [name, loss] of Object.entries(expected.results[0].losses))
        expect(results[0].losses[name], name).toBeCloseTo(loss, 3);
      expect(hasFixedAttention(SMALLEST, weights)).toBe(true);
      for (const name of [...drawn.keys()].filter((name) => /value|patch_embeddings/.test(name)))
        expect(largestDifference(weights(name).data, expected.weights(name).data), name).toBeLessThan(1e-3);
    }
  });
}

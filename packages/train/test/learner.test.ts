import { Random } from "@donut/core";
import { openBackend, randomWeights } from "@donut/model";
import { expect, test } from "vitest";
import {
  expectAlike,
  GUIDED,
  MUON,
  randomExamples,
  SKIPPING,
  SMALLEST,
  sparseExamples,
  testLearner,
  train,
} from "./learner-suite.ts";

testLearner(() => openBackend({ threads: 1 }));

const backend = await openBackend({ threads: 1 });

test("threads that share a batch take the steps that one thread takes", async () => {
  const examples = randomExamples(7);
  const { results } = await train(backend, { ...GUIDED, threads: 2, microBatch: 2 }, 3, examples);
  expectAlike(results, (await train(backend, GUIDED, 3, examples)).results);
});

const WORDY = { ...SMALLEST, decoder: { ...SMALLEST.decoder, vocabulary: 3000 } };

test("with a large vocabulary, see chooses among the tokens of the step, over all processes", async () => {
  const options = { ...GUIDED, config: WORDY, start: randomWeights(WORDY, 1) };
  const examples = randomExamples(6, WORDY);
  const { results } = await train(backend, options, 3, examples);
  const used = new Set(examples.flatMap(({ ids }) => [...ids])).size;
  expect(results[0].losses.text).toBeCloseTo(Math.log(3000), 0);
  expect(results[0].losses.see).toBeLessThan(1.5 * Math.log(used));

  let waiting = null;
  function allReduce(vector) {
    if (!waiting) return new Promise((resolve) => (waiting = { vector, resolve }));
    const other = waiting;
    waiting = null;
    other.vector.set(vector.map((value, at) => value + other.vector[at]));
    vector.set(other.vector);
    other.resolve();
  }
  const halves = [examples.slice(0, 3), examples.slice(3)];
  for (const half of await Promise.all(halves.map((own) => train(backend, { ...options, allReduce }, 3, own))))
    expectAlike(half.results, results);
});

test("a learner restored from its state goes on exactly", async () => {
  const { state } = await train(backend, GUIDED, 2);
  const { results } = await train(backend, { ...GUIDED, start: state }, 2);
  expect(results).toEqual((await train(backend, GUIDED, 4)).results.slice(2));
});

test("a step that is not finite changes nothing", async () => {
  const { state } = await train(backend, GUIDED, 1);
  state.vectors.get("parameters").data.fill(Number.NaN, 0, 1);
  const after = await train(backend, { ...GUIDED, start: state }, 1);
  expect(after.results[0].finite).toBe(false);
  expect(after.state).toEqual(state);
});

test.each([
  ["whole images", GUIDED, randomExamples(4)],
  ["sampled cells", SKIPPING, sparseExamples(4)],
])("on %s, the gradient of the guided loss is its slope", async (_, given, examples) => {
  // With no momentum and no step, the optimizer's mean is the gradient.
  const config = { ...given.config, encoder: { ...given.config.encoder, activation: "gelu" } };
  const options = { ...given, config, optimizer: { ...MUON, name: "adamw", beta1: 0, clip: 0 } };
  const { state: start } = await train(backend, options, 10, examples);
  const { vectors } = (await train(backend, { ...options, start }, 1, examples, 0)).state;
  const gradient = new Float32Array(vectors.get("parameters").data.length);
  // Frozen parameters have no mean, and come after the others.
  gradient.set(vectors.get("mean.0").data);
  const random = new Random(4);
  const direction = gradient.map((slope) => (random.chance(0.5) ? 1e-4 * Math.sign(slope) : 0));
  async function lossAt(distance) {
    const { shape, data } = start.vectors.get("parameters");
    const moved = new Map(start.vectors).set("parameters", {
      shape,
      data: data.map((value, at) => value + distance * direction[at]),
    });
    const [{ losses }] = (await train(backend, { ...options, start: { ...start, vectors: moved } }, 1, examples))
      .results;
    return losses.text + options.guidance.look * losses.look + options.guidance.see * losses.see;
  }
  const slope = gradient.reduce((sum, value, at) => sum + value * direction[at], 0);
  expect(((await lossAt(1)) - (await lossAt(-1))) / 2 / slope).toBeCloseTo(1, 2);
});

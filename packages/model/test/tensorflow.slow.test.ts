import { engineOn, openBackend } from "@donut/model";
import * as tf from "@tensorflow/tfjs-core";
import { expect } from "vitest";
import { testBackend, testOn } from "./backend-suite.ts";
import { withTensorFlow } from "./devices.ts";

const test = testOn(withTensorFlow);

testBackend(withTensorFlow);

test("no tensor is left after many steps, in tfjs or in TensorFlow", async ({ backend, reference }) => {
  const count = () => [tf.memory().numTensors, tf.backend().numDataIds(), tf.backend().getNumOfTFTensors()];
  const before = count();
  const engine = await engineOn(backend, reference.model);
  const { width, height } = reference.model.config.image;
  const counts = [];
  for (let page = 0; page < 3; page++) {
    const decoding = await engine.encode([new Uint8Array(width * height * 3)]);
    for (let step = 0; step < 40; step++) await decoding.step([step]);
    await decoding.keep([0, 0]);
    decoding.close();
    counts.push(count());
  }
  expect(counts).toEqual([counts[0], counts[0], counts[0]]);
  await engine.close();
  expect(count()).toEqual(before);
});

test("another count of threads is refused, since TensorFlow would ignore it", async ({ backend: _ }) => {
  await expect(openBackend({ backend: "tensorflow", threads: 2 })).rejects.toThrow("threads set to 1");
});

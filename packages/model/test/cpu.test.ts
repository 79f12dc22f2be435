import { Random } from "@donut/core";
import { openBackend, openEngine, PRESETS, randomWeights } from "@donut/model";
import { affine } from "@donut/model/network";
import { expect, test } from "vitest";
import { largestDifference, testBackend } from "./backend-suite.ts";

testBackend(() => openBackend({ threads: 2 }));

async function multiply(x, weight, precision) {
  const backend = await openBackend({ threads: 1 });
  const routine = {
    inputs: { x: { type: "float32", shape: ["rows", x.shape[1]] } },
    weights: new Map([["weight", weight.shape]]),
    results: ["y"],
    run: ({ x }, parameter) => ({ y: affine(x, parameter("weight")) }),
  };
  const program = await backend.compile(routine, { weights: () => weight, precision });
  return (await program.run({ x }).finally(program.close)).y.data;
}

test("int8 keeps each row to within a few percent of its own size, however loud the others are", async () => {
  const random = new Random(1);
  const loudness = [1, 1e4, 1e-4, 0];
  const x = {
    shape: [4, 96],
    data: Float32Array.from({ length: 4 * 96 }, (_, at) => random.normal() * loudness[Math.floor(at / 96)]),
  };
  const weight = {
    shape: [40, 96],
    data: Float32Array.from({ length: 40 * 96 }, () => random.normal() / Math.sqrt(96)),
  };
  const [exact, bytes] = [await multiply(x, weight, "fp32"), await multiply(x, weight, "int8")];
  expect(bytes).not.toEqual(exact);
  for (const [row, size] of loudness.entries()) {
    const [a, b] = [exact, bytes].map((y) => y.subarray(40 * row, 40 * row + 40));
    expect(largestDifference(a, b)).toBeLessThanOrEqual(0.06 * size);
  }
});

test("int8 does not overflow where every factor is at its limit", async () => {
  const ones = (shape) => ({ shape, data: new Float32Array(shape[0] * shape[1]).fill(1) });
  for (const value of await multiply(ones([3, 512]), ones([16, 512]), "int8")) expect(value).toBeCloseTo(512, 2);
});

test.for(["fp32", "int8"])("in %s an image's logits do not depend on its batch", async (precision) => {
  const config = PRESETS.tiny;
  const random = new Random(2);
  const image = () =>
    Uint8Array.from({ length: config.image.width * config.image.height * 3 }, () => random.integer([0, 255]));
  const images = [image(), image().fill(255), image()];
  const engine = await openEngine({ config, weights: randomWeights(config, 0) }, { precision, threads: 1 });
  const alone = (await (await engine.encode([images[0]])).step([7])).logits;
  const together = (await (await engine.encode(images)).step([7, 8, 9])).logits;
  await engine.close();
  expect(largestDifference(alone, together.subarray(0, alone.length))).toBeLessThan(precision === "fp32" ? 1e-5 : 2e-2);
});

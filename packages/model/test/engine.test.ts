import { Random } from "@donut/core";
import { openBackend, openEngine, parameterShapes, randomWeights } from "@donut/model";
import { encode } from "@donut/model/network";
import { expect, test } from "vitest";
import { largestDifference } from "./backend-suite.ts";
import { refusal, smallModel } from "./checkpoint/support.ts";

test("a precision that does not exist is refused, and not taken for fp32", async () => {
  await expect(openEngine(smallModel(), { precision: "fp16" })).rejects.toMatchObject(refusal("fp32, int8"));
});

test("pieces do not change the encoding, even where a third of the windows is the tracer's 4,099", async () => {
  const { config } = smallModel();
  Object.assign(config.encoder, { patch: 1, width: 4, depths: [2], heads: [1], window: 2 });
  const shape = [1, 2 * 106, 2 * 116, 3];
  const random = new Random(0);
  const data = Uint8Array.from({ length: shape[1] * shape[2] * 3 }, () => random.integer([0, 255]));
  const routine = {
    inputs: { pixels: { type: "uint8", shape: ["rows", ...shape.slice(1)] } },
    weights: parameterShapes(config),
    results: ["whole", "thirds"],
    run: ({ pixels }, parameter) => ({
      whole: encode(config, pixels, parameter),
      thirds: encode(config, pixels, parameter, 70_000),
    }),
  };
  const backend = await openBackend({ threads: 1 });
  const program = await backend.compile(routine, { weights: randomWeights(config, 0) });
  const { whole, thirds } = await program.run({ pixels: { shape, data } }).finally(program.close);
  expect(largestDifference(whole.data, thirds.data)).toBeLessThan(1e-5);
});

// Sums the gradients of a step's examples, a few examples at a time.

import type { Backend, Value } from "@donut/model";
import * as tf from "@tensorflow/tfjs-core";
import { type Chosen, collate } from "./batch.ts";
import { type Gradient, type Objective, openWhole } from "./gradient.ts";
import { openRecomputing } from "./recompute.ts";

export interface Accumulator {
  /** Each part, of which there is at least one, goes through the model as one batch. */
  run(parameters: Value, parts: readonly (readonly Chosen[])[]): Promise<Gradient>;
  close(): Promise<void>;
}

export const addTo = (total: Float32Array, more: Float32Array): void => {
  for (let at = 0; at < total.length; at++) total[at] += more[at];
};

export async function openAccumulator(
  backend: Backend,
  objective: Objective,
  recompute: boolean,
): Promise<Accumulator> {
  const differentiator = await (recompute ? openRecomputing : openWhole)(backend, objective);
  const vector = { type: "float32", shape: [objective.layout.length] } as const;
  const add = await backend.compile(
    { inputs: { a: vector, b: vector }, results: [], run: ({ a, b }) => ({ sum: tf.add(a, b) }) },
    { frugal: recompute },
  );
  const batchOf = (part: readonly Chosen[]) => collate(objective.config, part, objective.guidance?.noise);
  return {
    async run(parameters, [first, ...others]) {
      const total = await differentiator.run(parameters, batchOf(first));
      for (const part of others) {
        const { losses, gradient } = await differentiator.run(parameters, batchOf(part));
        addTo(total.losses, losses);
        const { sum } = await add.run({ a: total.gradient, b: gradient });
        for (const value of [total.gradient, gradient]) backend.release(value);
        total.gradient = sum;
      }
      return total;
    },
    async close() {
      await differentiator.close();
      await add.close();
    },
  };
}

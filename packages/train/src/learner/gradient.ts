// The gradient of one batch, in one graph that holds every activation.

import { type Backend, type ModelConfig, type NdArray, parameterShapes, type Value } from "@donut/model";
import { differentiate, encode, encodeCells, type Tensors } from "@donut/model/network";
import * as tf from "@tensorflow/tfjs-core";
import { batchPorts } from "./batch.ts";
import { joinTensors, type Layout, splitTensor } from "./layout.ts";
import { type Guidance, guideShapes, losses } from "./loss.ts";

/** What a gradient is a function of, beside parameters and a batch. It is plain data, so that threads can have it. */
export interface Objective {
  config: ModelConfig;
  guidance?: Guidance;
  layout: Layout;
  /** Whether each example says which of its cells to keep. */
  skips: boolean;
}

export interface Gradient {
  /** In the order of `LOSSES`. */
  losses: Float32Array;
  /** The caller's to release. */
  gradient: Value;
}

export interface Differentiator {
  run(parameters: Value, batch: Record<string, NdArray>): Promise<Gradient>;
  close(): Promise<void>;
}

export const trainedShapes = (config: ModelConfig, guidance?: Guidance): Map<string, number[]> =>
  new Map([...parameterShapes(config), ...(guidance ? guideShapes(config) : [])]);

/** tfjs gives no gradient for a parameter that was not used. */
export const orZeros = (gradient: tf.Tensor | undefined, { shape }: tf.Tensor): tf.Tensor =>
  gradient ?? tf.fill(shape, 0);

/** The losses, and the gradient of their total for each of `variables`. `encoded` gives the encoder's output. */
export function differentiateLosses(
  { config, guidance }: Objective,
  variables: Tensors,
  batch: Tensors,
  encoded: () => tf.Tensor,
): { losses: tf.Tensor; gradients: Tensors } {
  let each: tf.Tensor[] = [];
  const { grads } = differentiate(() => {
    const result = losses(config, guidance, encoded(), batch, (name) => variables[name]);
    // tfjs frees all that a differentiated function made but its value.
    each = result.each.map((loss) => tf.keep(tf.reshape(loss, [1])));
    return result.total;
  }, Object.values(variables));
  const joined = tf.concat(each);
  tf.dispose(each);
  return {
    losses: joined,
    gradients: Object.fromEntries(
      Object.entries(variables).map(([name, variable], at) => [name, orZeros(grads[at], variable)]),
    ),
  };
}

export async function openWhole(backend: Backend, objective: Objective): Promise<Differentiator> {
  const { config, layout, skips } = objective;
  const program = await backend.compile({
    inputs: { parameters: { type: "float32", shape: [layout.length] }, ...batchPorts(config, skips) },
    results: ["losses"],
    run: ({ parameters, ...batch }) => {
      const variables = splitTensor(layout, parameters);
      const parameter = (name: string): tf.Tensor => variables[name];
      const encoded = (): tf.Tensor =>
        skips ? encodeCells(config, batch.pixels, batch, parameter) : encode(config, batch.pixels, parameter);
      const { losses, gradients } = differentiateLosses(objective, variables, batch, encoded);
      return { losses, gradient: joinTensors(layout, gradients) };
    },
  });
  return {
    async run(parameters, batch) {
      const { losses, gradient } = await program.run({ parameters, ...batch });
      return { losses: (losses as NdArray<Float32Array>).data, gradient };
    },
    close: program.close,
  };
}

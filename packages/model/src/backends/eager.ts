// Runs routines as they are written, one kernel at a time, on a back end of tfjs's own.

import { InputError } from "@donut/core";
import * as tf from "@tensorflow/tfjs-core";
import type { NdArray } from "../array.ts";
import type { Weights } from "../parameters.ts";
import type { Tensors } from "../routine.ts";
import type { Backend, Value, Values } from "./backend.ts";

const tensorOf = ({ shape, data }: NdArray): tf.Tensor =>
  data instanceof Float32Array ? tf.tensor(data, shape) : tf.tensor(Int32Array.from(data), shape, "int32");
const arrayOf = async (tensor: tf.Tensor): Promise<NdArray> => ({ shape: tensor.shape, data: await tensor.data() });
const resident = (tensor: tf.Tensor): Value => ({ shape: tensor.shape, handle: tensor });

/** @param name A back end that is registered with tfjs. */
export async function openEager(name: string): Promise<Backend> {
  await tf.setBackend(name);
  return {
    async compile({ inputs: ports, results, run }, { weights, precision } = {}) {
      if (precision === "int8") throw new InputError(`the ${name} back end has no int8. Use --precision fp32.`);
      const frozen: Tensors = {};
      const parameter = (key: string): tf.Tensor => {
        frozen[key] ??= tf.keep(tensorOf((weights as Weights)(key)));
        return frozen[key];
      };
      return {
        async run(inputs) {
          await tf.setBackend(name);
          const tensors = tf.tidy(() => {
            const given = Object.keys(ports).map((key) => {
              const value = inputs[key];
              return [key, "handle" in value ? value.handle : tensorOf(value)];
            });
            // Clones, so that each output can be released without the input or other output that it may be.
            const made = Object.entries(run(Object.fromEntries(given), parameter));
            return Object.fromEntries(made.map(([key, tensor]) => [key, tf.clone(tensor)]));
          });
          const outputs: Values = {};
          for (const [key, tensor] of Object.entries(tensors)) {
            outputs[key] = results.includes(key) ? await arrayOf(tensor) : resident(tensor);
          }
          tf.dispose(results.map((key) => tensors[key]));
          return outputs;
        },
        close: async () => tf.dispose(frozen),
      };
    },
    upload: async (array) => resident(tensorOf(array)),
    download: async (value) => ("handle" in value ? arrayOf(value.handle as tf.Tensor) : value),
    release(value) {
      if ("handle" in value) (value.handle as tf.Tensor).dispose();
    },
    async close() {},
  };
}

import type * as tf from "@tensorflow/tfjs-core";
import type { Port } from "./graph/graph.ts";

export type Tensors = Record<string, tf.Tensor>;

/** Gives a parameter by name. */
export type Parameters = (name: string) => tf.Tensor;

/** A tfjs function with the types of its inputs, which is all that a back end needs to run it. */
export interface Routine {
  inputs: Record<string, Port>;
  /** The shapes of the frozen weights that it may ask for. */
  weights?: ReadonlyMap<string, readonly number[]>;
  /** The outputs that are read on the host. The others stay on the device. */
  results: readonly string[];
  run(inputs: Tensors, frozen: Parameters): Tensors;
}

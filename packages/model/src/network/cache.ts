// The routines of decoding, and the key-value cache that they pass on.
//
// A graph cannot write into its input, and copying the whole cache for each token would cost more than reading it. So
// the cache has two parts: the last few tokens, which each step shifts by one, and the past, which grows by that many
// at a time. Masks hide the slots that are empty, or that the past already holds.

import * as tf from "@tensorflow/tfjs-core";
import { type ModelConfig, outputGrid } from "../config.ts";
import type { Port } from "../graph/graph.ts";
import { parameterShapes } from "../parameters.ts";
import type { Routine, Tensors } from "../routine.ts";
import { decode, type KeysAndValues, remember, type SelfAttention } from "./bart.ts";
import { encode } from "./swin.ts";

/** The square root balances what is copied at every step with what is copied when the past grows. */
export const recentLength = ({ decoder }: ModelConfig): number => Math.ceil(Math.sqrt(decoder.maxLength) / 2);

export type Part = "memory" | "past" | "recent";
/** A routine that replaces a tensor of the cache gives the new one under this prefix. */
export const NEXT = "next.";

export const namesOf = ({ decoder }: ModelConfig, part: Part): string[] =>
  Array.from({ length: decoder.layers }, (_, layer) => [`${part}.${layer}.keys`, `${part}.${layer}.values`]).flat();

const read = (tensors: Tensors, part: Part, layer: number): KeysAndValues => ({
  keys: tensors[`${part}.${layer}.keys`],
  values: tensors[`${part}.${layer}.values`],
});

const named = (part: Part, layer: number, { keys, values }: KeysAndValues): Tensors => ({
  [`${NEXT}${part}.${layer}.keys`]: keys,
  [`${NEXT}${part}.${layer}.values`]: values,
});

function ports(config: ModelConfig, ...parts: Part[]): Record<string, Port> {
  const { heads, width } = config.decoder;
  const { rows, columns } = outputGrid(config);
  const lengths = { memory: rows * columns, past: "past", recent: recentLength(config) };
  const port = (part: Part): Port => ({ type: "float32", shape: ["rows", heads, lengths[part], width / heads] });
  return Object.fromEntries(parts.flatMap((part) => namesOf(config, part).map((name) => [name, port(part)])));
}

/** Images → the memory of them. */
export const encodeRoutine = (config: ModelConfig): Routine => ({
  inputs: { pixels: { type: "uint8", shape: ["rows", config.image.height, config.image.width, 3] } },
  weights: parameterShapes(config),
  results: [],
  run: ({ pixels }, parameter) =>
    Object.assign(
      {},
      ...remember(config, encode(config, pixels, parameter), parameter).map((each, layer) =>
        named("memory", layer, each),
      ),
    ),
});

/** One token for each row → the logits of the next, where the model looked, and the recent part with this token. */
export const stepRoutine = (config: ModelConfig): Routine => ({
  inputs: {
    ids: { type: "int32", shape: ["rows", 1] },
    positions: { type: "int32", shape: [1] },
    pastMask: { type: "float32", shape: ["past"] },
    recentMask: { type: "float32", shape: [recentLength(config)] },
    ...ports(config, "memory", "past", "recent"),
  },
  weights: parameterShapes(config),
  results: ["logits", "attention"],
  run: (inputs, parameter) => {
    const next: Tensors = {};
    const shiftIn = (old: tf.Tensor, token: tf.Tensor): tf.Tensor => tf.concat([tf.slice(old, [0, 0, 1]), token], 2);
    const attendToSelf: SelfAttention = (queries, own, layer) => {
      const past = read(inputs, "past", layer);
      const before = read(inputs, "recent", layer);
      const recent = { keys: shiftIn(before.keys, own.keys), values: shiftIn(before.values, own.values) };
      Object.assign(next, named("recent", layer, recent));
      const score = ({ keys }: KeysAndValues, mask: tf.Tensor): tf.Tensor =>
        tf.add(tf.matMul(queries, keys, false, true), mask);
      const weights = tf.softmax(tf.concat([score(past, inputs.pastMask), score(recent, inputs.recentMask)], 3));
      const boundary = inputs.pastMask.size;
      return tf.add(
        tf.matMul(tf.slice(weights, 0, [-1, -1, -1, boundary]), past.values),
        tf.matMul(tf.slice(weights, [0, 0, 0, boundary]), recent.values),
      );
    };
    const memory = Array.from({ length: config.decoder.layers }, (_, layer) => read(inputs, "memory", layer));
    const { logits, attention } = decode(
      config,
      { ids: inputs.ids, positions: inputs.positions, memory, attendToSelf },
      parameter,
    );
    // Squaring lets the heads that look at one place outweigh those that look everywhere.
    const looks = tf.concat(attention, 1);
    return { logits, attention: tf.sum(tf.mul(looks, looks), 1), ...next };
  },
});

/** Adds the recent part to the past. */
export const settleRoutine = (config: ModelConfig): Routine => ({
  inputs: ports(config, "past", "recent"),
  results: [],
  run: (inputs) => {
    const recent = namesOf(config, "recent");
    return Object.fromEntries(
      namesOf(config, "past").map((name, at) => [NEXT + name, tf.concat([inputs[name], inputs[recent[at]]], 2)]),
    );
  },
});

/** Takes some rows of the whole cache. */
export const keepRoutine = (config: ModelConfig): Routine => ({
  inputs: { kept: { type: "int32", shape: ["kept"] }, ...ports(config, "memory", "past", "recent") },
  results: [],
  run: ({ kept, ...cache }) =>
    Object.fromEntries(Object.entries(cache).map(([name, x]) => [NEXT + name, tf.gather(x, kept)])),
});

// One update of every parameter: AdamW, and optionally Muon (Jordan et al., 2024) for the matrices inside the model.
// Muon makes its step orthogonal, and is scaled to AdamW's size so that one learning rate serves both.

import type { NdArray } from "@donut/model";
import { POSITION_EMBEDDING, type Port, type Routine, ramp, TOKEN_EMBEDDING, UNTIED_HEAD } from "@donut/model/network";
import * as tf from "@tensorflow/tfjs-core";
import type { Layout } from "./layout.ts";

export interface OptimizerConfig {
  /** `adamw` is PyTorch's, with one rate and decay for every parameter. */
  name: "adamw" | "muon";
  beta1: number;
  beta2: number;
  epsilon: number;
  weightDecay: number;
  /** The largest norm of a gradient, or 0 for any. */
  clip: number;
}

/** How a group of parameters is updated. */
export interface Rule {
  /** Muon's, for matrices of this shape. */
  matrix?: number[];
  decays: boolean;
  /** Times the learning rate. */
  pace: number;
}

/** For parameters that stay as they are. The optimizer keeps nothing for them. */
export const FROZEN: Rule = { decays: false, pace: 0 };

/** Attention's position biases must grow to several units, which takes too long at the common rate. */
const BIAS_TABLE_PACE = 10;
/** The encoder learns fastest at a rate that would unsettle the decoder's attention. */
const ENCODER_PACE = 1.75;
const EMBEDDINGS = [TOKEN_EMBEDDING, POSITION_EMBEDDING, UNTIED_HEAD];

export function ruleOf(optimizer: OptimizerConfig, name: string, shape: number[]): Rule {
  if (optimizer.name === "adamw") return { decays: true, pace: 1 };
  if (name.endsWith("bias_table")) return { decays: false, pace: BIAS_TABLE_PACE };
  if (EMBEDDINGS.includes(name)) return { decays: true, pace: 1 };
  if (shape.length !== 2 || name.startsWith("guide.")) return { decays: shape.length > 1, pace: 1 };
  return { matrix: shape, decays: true, pace: name.startsWith("encoder.") ? ENCODER_PACE : 1 };
}

const MUON_MOMENTUM = 0.9;
/** The root mean square of a typical AdamW step. */
const ADAMW_STEP_SIZE = 0.2;
/**
 * Each Newton-Schulz step takes a singular value s to a·s + b·s³ + c·s⁵. These three bring any from 0.005 to 1 within
 * a few times each other, which trains as well as the usual five. The first is steep, as in Amsel et al. (2025).
 */
const NEWTON_SCHULZ = [
  { a: 8.2, b: -23.5, c: 17.3 },
  { a: 4.1, b: -2.9, c: 0.53 },
  { a: 3.3, b: -2.4, c: 0.46 },
];

const withNorm = (matrices: tf.Tensor, norm: number): tf.Tensor =>
  tf.mul(matrices, tf.div(norm, tf.add(tf.sqrt(tf.sum(tf.mul(matrices, matrices), [1, 2], true)), 1e-12)));

/** @param matrices [count, rows, columns] */
function orthogonalize(matrices: tf.Tensor): tf.Tensor {
  const [, rows, columns] = matrices.shape;
  const side = Math.min(rows, columns);
  let x = withNorm(matrices, 1);
  for (const { a, b, c } of NEWTON_SCHULZ) {
    const diagonal = Float32Array.from({ length: side * side }, (_, at) => (at % (side + 1) ? 0 : a));
    // The Gram matrix of the shorter side.
    const gram = tf.matMul(x, x, rows > columns, rows <= columns);
    const factor = tf.add(
      tf.add(tf.mul(tf.matMul(gram, gram), c), tf.mul(gram, b)),
      tf.tensor2d(diagonal, [side, side]),
    );
    x = rows > columns ? tf.matMul(x, factor) : tf.matMul(factor, x);
  }
  return withNorm(x, ADAMW_STEP_SIZE * Math.sqrt(rows * columns));
}

const decayAndAdd = (old: tf.Tensor, kept: number, fresh: tf.Tensor): tf.Tensor => tf.add(tf.mul(old, kept), fresh);

/** The names and lengths of the vectors that the optimizer keeps between steps. */
export function stateLengths({ groups }: Layout<Rule>): Map<string, number> {
  const moments = ({ matrix, pace }: Rule): string[] => (pace === 0 ? [] : matrix ? ["mean"] : ["mean", "square"]);
  return new Map(
    groups.flatMap(({ kind, length }, group) => moments(kind).map((moment) => [`${moment}.${group}`, length])),
  );
}

/** @param step Counted from 1. */
export function updateScalars(
  { beta1, beta2 }: OptimizerConfig,
  step: number,
  rate: number,
  tokens: number,
): Record<string, NdArray> {
  const [meanBias, rootBias] = [1 - beta1 ** step, Math.sqrt(1 - beta2 ** step)];
  const scalars = { rate, perToken: 1 / tokens, meanBias, rootBias };
  return Object.fromEntries(
    Object.entries(scalars).map(([name, value]) => [name, { shape: [1], data: Float32Array.of(value) }]),
  );
}

/** Takes a gradient that is summed over tokens. Gives its `norm`, and the parameters and state with `next.` in front. */
export function updateRoutine(layout: Layout<Rule>, optimizer: OptimizerConfig): Routine {
  const { beta1, beta2, epsilon, weightDecay, clip } = optimizer;
  const lengths = {
    parameters: layout.length,
    gradient: layout.length,
    ...Object.fromEntries(stateLengths(layout)),
    rate: 1,
    perToken: 1,
    meanBias: 1,
    rootBias: 1,
  };
  return {
    inputs: Object.fromEntries(
      Object.entries(lengths).map(([name, length]): [string, Port] => [name, { type: "float32", shape: [length] }]),
    ),
    results: ["norm"],
    // Scalars are combined before they meet a vector, since each pass over one is a trip to memory.
    run: (inputs) => {
      const { rate, perToken, meanBias, rootBias } = inputs;
      const squares = tf.mul(inputs.gradient, inputs.gradient);
      const norm = tf.mul(tf.sqrt(tf.sum(squares)), perToken);
      const scale = clip ? tf.mul(ramp(tf.div(clip, tf.add(norm, 1e-6)), 1, 0), perToken) : perToken;
      const state: Record<string, tf.Tensor> = {};

      const updated = layout.groups.map(({ kind: { matrix, decays, pace }, start, length }, group) => {
        const old = tf.slice(inputs.parameters, start, length);
        if (pace === 0) return old;
        const momentum = matrix ? MUON_MOMENTUM : beta1;
        const fresh = tf.mul(tf.slice(inputs.gradient, start, length), tf.mul(scale, 1 - momentum));
        const mean = decayAndAdd(inputs[`mean.${group}`], momentum, fresh);
        state[`next.mean.${group}`] = mean;
        let stride = tf.mul(rate, pace);
        let direction: tf.Tensor;
        if (matrix) {
          const ahead = tf.reshape(decayAndAdd(mean, momentum, fresh), [-1, ...matrix]);
          direction = tf.reshape(orthogonalize(ahead), [-1]);
        } else {
          const freshSquare = tf.mul(tf.slice(squares, start, length), tf.mul(scale, tf.mul(scale, 1 - beta2)));
          const square = decayAndAdd(inputs[`square.${group}`], beta2, freshSquare);
          state[`next.square.${group}`] = square;
          direction = tf.div(mean, tf.add(tf.sqrt(square), tf.mul(rootBias, epsilon)));
          stride = tf.mul(stride, tf.div(rootBias, meanBias));
        }
        const kept = decays ? tf.mul(old, tf.sub(1, tf.mul(rate, weightDecay))) : old;
        return tf.sub(kept, tf.mul(direction, stride));
      });
      return { norm, "next.parameters": tf.concat(updated), ...state };
    },
  };
}

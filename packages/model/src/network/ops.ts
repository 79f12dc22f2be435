// The operations that the layers are made of, beyond tfjs's own. Activations are matrices with a row for each token.
// Each gradient is written out, because on a CPU every pass over an activation costs about as much as a small matmul.

import * as tf from "@tensorflow/tfjs-core";
import type { Activation } from "../config.ts";
import type { Parameters, Tensors } from "../routine.ts";

/** Runs one kernel where the back end has it, and otherwise the tfjs operations that define it. */
function fused<T>(kernel: string, inputs: Tensors, attributes: tf.NamedAttrMap, define: () => T): T {
  return tf.getKernel(kernel, tf.getBackend()) ? (tf.engine().runKernel(kernel, inputs, attributes) as T) : define();
}

interface Differentiated {
  value: tf.Tensor;
  /** What the gradient reads. Anything else that the forward pass made is freed. */
  saved: tf.Tensor[];
  gradient(dy: tf.Tensor, saved: tf.Tensor[]): tf.Tensor[];
}

function withGradient(inputs: tf.Tensor[], forward: () => Differentiated): tf.Tensor {
  return tf.customGrad((...all) => {
    const { value, saved, gradient } = forward();
    (all.at(-1) as tf.GradSaveFunc)(saved);
    return { value, gradFunc: gradient };
  })(...inputs);
}

/** `x · weightᵀ + bias` */
export function affine(x: tf.Tensor, weight: tf.Tensor, bias?: tf.Tensor): tf.Tensor {
  const inputs: Tensors = bias ? { x, weight, bias } : { x, weight };
  return withGradient(Object.values(inputs), () => ({
    value: fused("Linear", inputs, {}, () => {
      const product = tf.matMul(x, weight, false, true);
      return bias ? tf.add(product, bias) : product;
    }),
    saved: [x, weight],
    gradient: (dy, [x, weight]) => [
      tf.matMul(dy, weight),
      tf.matMul(dy, x, true, false),
      ...(bias ? [tf.sum(dy, 0)] : []),
    ],
  }));
}

export const linear = (x: tf.Tensor, parameter: Parameters, name: string): tf.Tensor =>
  affine(x, parameter(`${name}.weight`), parameter(`${name}.bias`));

export function layerNorm(x: tf.Tensor, parameter: Parameters, name: string, epsilon: number): tf.Tensor {
  const weight = parameter(`${name}.weight`);
  const bias = parameter(`${name}.bias`);
  return withGradient([x, weight, bias], () => {
    const [value, mean, inverseDeviation] = fused("LayerNorm", { x, weight, bias }, { epsilon }, () => {
      const { mean, variance } = tf.moments(x, 1, true);
      const inverseDeviation = tf.rsqrt(tf.add(variance, epsilon));
      return [tf.add(tf.mul(tf.mul(tf.sub(x, mean), inverseDeviation), weight), bias), mean, inverseDeviation];
    });
    return {
      value,
      saved: [x, weight, mean, inverseDeviation],
      gradient: (dy, [x, weight, mean, inverseDeviation]) => {
        const normal = tf.mul(tf.sub(x, mean), inverseDeviation);
        const weighted = tf.mul(dy, normal);
        const averaging = tf.reshape(tf.div(weight, weight.size), [-1, 1]);
        const drift = tf.add(tf.mul(normal, tf.matMul(weighted, averaging)), tf.matMul(dy, averaging));
        return [tf.mul(tf.sub(tf.mul(dy, weight), drift), inverseDeviation), tf.sum(weighted, 0), tf.sum(dy, 0)];
      },
    };
  });
}

/** `slope · x + offset`, held between 0 and 1. */
export const ramp = (x: tf.Tensor, slope: number, offset: number): tf.Tensor =>
  fused("Ramp", { x }, { slope, offset }, () => tf.clipByValue(tf.add(tf.mul(x, slope), offset), 0, 1));

const normalCdf = (scaled: tf.Tensor): tf.Tensor => ramp(tf.erf(scaled), 0.5, 0.5);
const LOG_DENSITY_AT_ZERO = -0.5 * Math.log(2 * Math.PI);
/** Makes a ramp a step. */
const STEEP = 1e30;

export const ACTIVATE: Record<Activation, (x: tf.Tensor) => tf.Tensor> = {
  gelu: (x) =>
    withGradient([x], () => ({
      value: fused("Gelu", { x }, {}, () => tf.mul(x, normalCdf(tf.mul(x, Math.SQRT1_2)))),
      saved: [x],
      gradient: (dy, [x]) => {
        const scaled = tf.mul(x, Math.SQRT1_2);
        const density = tf.exp(tf.sub(LOG_DENSITY_AT_ZERO, tf.mul(scaled, scaled)));
        return [tf.mul(tf.add(tf.mul(density, x), normalCdf(scaled)), dy)];
      },
    })),
  relu: (x) =>
    withGradient([x], () => {
      const value = tf.relu(x);
      return { value, saved: [value], gradient: (dy, [y]) => [tf.mul(ramp(y, STEEP, 0), dy)] };
    }),
};

/** The rows of a table that a list of indices names. */
export const lookUp = (table: tf.Tensor, indices: tf.Tensor): tf.Tensor =>
  withGradient([table], () => ({
    value: tf.gather(table, indices),
    saved: [indices],
    gradient: (dy, [indices]) => [tf.unsortedSegmentSum(dy, indices as tf.Tensor1D, table.shape[0])],
  }));

/** For each new token, the old one that it is, or `PADDING` for zeros. No old token is taken twice. */
export type Order = Int32Array;
export const PADDING = -1;

export function inverse(order: Order, count: number): Order {
  const back = new Int32Array(count).fill(PADDING);
  for (const [to, from] of order.entries()) if (from !== PADDING) back[from] = to;
  return back;
}

/** Reorders the `count` tokens of each image. It does the work of padding, rolling and cutting into windows at once. */
export function rearrange(x: tf.Tensor, count: number, order: Order): tf.Tensor {
  return withGradient([x], () => {
    const width = x.shape[1] as number;
    let images = tf.reshape(x, [-1, count, width]);
    if (order.includes(PADDING)) images = tf.concat([images, tf.fill([images.shape[0], 1, width], 0)], 1);
    const indices = tf.tensor1d(
      order.map((from) => (from === PADDING ? count : from)),
      "int32",
    );
    return {
      value: tf.reshape(tf.gather(images, indices, 1), [-1, width]),
      saved: [],
      gradient: (dy) => [rearrange(dy, order.length, inverse(order, count))],
    };
  });
}

/** Between a matrix's rows and a greater number of seats. In each table, the index after the last means none. */
export interface Route {
  /** Each seat's own row, and each row's own seat. */
  sources: tf.Tensor;
  seats: tf.Tensor;
  /** Where a row also fills a group of seats that have none of their own. */
  loans?: {
    /** The row that fills each seat, whether or not it is its own. */
    lenders: tf.Tensor;
    /** [most in a group, …groups] */
    borrowers: tf.Tensor;
    /** Of each row. */
    groups: tf.Tensor;
  };
}

const rowsOrZeros = (x: tf.Tensor, indices: tf.Tensor): tf.Tensor =>
  tf.gather(tf.concat([x, tf.fill([1, x.shape[1] as number], 0)]), tf.reshape(indices, [-1]));

/** Puts each row in its seats, and zeros in the others. Its gradient only gathers, which is far faster than scattering. */
export const seat = (x: tf.Tensor, route: Route): tf.Tensor =>
  withGradient([x], () => ({
    value: rowsOrZeros(x, route.loans?.lenders ?? route.sources),
    saved: [],
    gradient: (dy) => {
      if (!route.loans) return [unseat(dy, route)];
      const { borrowers, groups } = route.loans;
      const owed = tf.sum(tf.reshape(rowsOrZeros(dy, borrowers), [borrowers.shape[0], -1]), 0);
      return [tf.add(unseat(dy, route), rowsOrZeros(tf.reshape(owed, [-1, x.shape[1] as number]), groups))];
    },
  }));

/** Takes each row from its own seat. */
export const unseat = (x: tf.Tensor, { seats, sources }: Route): tf.Tensor =>
  withGradient([x], () => ({
    value: tf.gather(x, tf.reshape(seats, [-1])),
    saved: [],
    gradient: (dy) => [rowsOrZeros(dy, sources)],
  }));

/** An image's tokens are `units` of `length` tokens, such as windows. `work` gets those of every image from one unit up to another. */
export function inPieces(
  x: tf.Tensor,
  { units, length, pieces }: { units: number; length: number; pieces: number },
  work: (piece: tf.Tensor, from: number, to: number) => tf.Tensor,
): tf.Tensor {
  if (pieces === 1) return work(x, 0, units);
  const width = x.shape[1] as number;
  const images = tf.reshape(x, [-1, units * length, width]);
  const done: tf.Tensor[] = [];
  for (let from = 0, to = 0; from < units; from = to) {
    to = Math.min(from + Math.ceil(units / pieces), units);
    const shape = [-1, (to - from) * length, width];
    const piece = (): tf.Tensor => tf.reshape(tf.slice(images, [0, from * length, 0], shape), [-1, width]);
    done.push(tf.tidy(() => tf.reshape(work(piece(), from, to), shape)));
  }
  return tf.reshape(tf.concat(done, 1), [-1, width]);
}

/** Keeps the logarithm of a probability finite. */
const LEAST_PROBABILITY = 1e-30;

/** The sum over rows of each row's weight times the negative log probability of its label. */
export function crossEntropy(logits: tf.Tensor, labels: tf.Tensor, rowWeights: tf.Tensor): tf.Tensor {
  const columns = tf.reshape(labels, [-1, 1]);
  const weights = tf.reshape(rowWeights, [-1, 1]);
  const marks = (columns: tf.Tensor): tf.Tensor =>
    tf.oneHot(tf.reshape(columns, [-1]), logits.shape[1] as number, 1, 0, "float32");
  return withGradient([logits], () => {
    const x = tf.softmax(logits);
    const right = fused("Pick", { x, columns }, {}, () => tf.sum(tf.mul(x, marks(columns)), 1, true));
    return {
      value: tf.mul(tf.sum(tf.mul(tf.log(tf.add(right, LEAST_PROBABILITY)), weights)), -1),
      saved: [x, columns, weights],
      gradient: (dy, [probabilities, columns, weights]) => {
        const scales = tf.mul(weights, dy);
        const x = tf.mul(probabilities, scales);
        const values = tf.mul(scales, -1);
        return [fused("AddAt", { x, columns, values }, {}, () => tf.add(x, tf.mul(marks(columns), values)))];
      },
    };
  });
}

/** [sequences · length, width] → [sequences, heads, length, width ÷ heads] */
export const splitHeads = (x: tf.Tensor, length: number, heads: number): tf.Tensor =>
  tf.transpose(tf.reshape(x, [-1, length, heads, (x.shape[1] as number) / heads]), [0, 2, 1, 3]);

export function joinHeads(x: tf.Tensor): tf.Tensor {
  const [, heads, , headWidth] = x.shape;
  return tf.reshape(tf.transpose(x, [0, 2, 1, 3]), [-1, heads * headWidth]);
}

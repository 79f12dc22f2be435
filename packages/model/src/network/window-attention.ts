// How the tokens of a Swin block see each other, up to its output projection.

import * as tf from "@tensorflow/tfjs-core";
import { type ModelConfig, stageGrid } from "../config.ts";
import type { Parameters } from "../routine.ts";
import {
  affine,
  inPieces,
  inverse,
  joinHeads,
  linear,
  lookUp,
  type Order,
  type Route,
  rearrange,
  seat,
  splitHeads,
  unseat,
} from "./ops.ts";
import { headOrder, relativeOffsets, shiftMasks, windowCounts, windowOrder } from "./windows.ts";

export interface Block {
  config: ModelConfig;
  stage: number;
  shift: number;
  /** How many parts the tokens are worked through in. */
  pieces: number;
  /** To the windows, if the tokens are only some of the cells. */
  route?: Route;
}

/** What is added to the scores in a window, [kinds, heads · pairs], and which kind each window is. */
function windowBiases(
  { config, stage, shift }: Block,
  parameter: Parameters,
): { biases: tf.Tensor; kinds: Int32Array } {
  const { window, heads } = config.encoder;
  const offsets = tf.tensor1d(relativeOffsets(window), "int32");
  const table = parameter("attention.self.relative_position_bias_table");
  const bias = tf.reshape(tf.transpose(lookUp(table, offsets)), [1, heads[stage], -1]);
  const { masks, kinds } = shiftMasks(stageGrid(config, stage), window, shift);
  if (shift === 0) return { biases: tf.reshape(bias, [1, -1]), kinds: kinds.fill(0) };
  return { biases: tf.reshape(tf.add(bias, tf.tensor3d(masks, [4, 1, offsets.size])), [4, -1]), kinds };
}

/** Self-attention within each window, with a learned bias for each offset between two tokens. */
export function attendInWindows(block: Block, x: tf.Tensor, parameter: Parameters): tf.Tensor {
  const { config, stage, shift, pieces } = block;
  const { window } = config.encoder;
  const heads = config.encoder.heads[stage];
  const grid = stageGrid(config, stage);
  const count = grid.rows * grid.columns;
  const length = window * window;
  const order = windowOrder(grid, window, shift);
  const { biases, kinds } = windowBiases(block, parameter);

  // Pieces are whole rows of windows. Any other count might be one of the tracer's stand-ins for a varying length.
  const [down, across] = windowCounts(grid, window);
  const division = { units: down, length: across * length, pieces };
  const mixed = inPieces(rearrange(x, count, order), division, (windows, from, to) => {
    const [query, key, value] = ["query", "key", "value"].map((name) =>
      splitHeads(linear(windows, parameter, `attention.self.${name}`), length, heads),
    );
    const scores = tf.mul(tf.matMul(query, key, false, true), (query.shape[3] as number) ** -0.5);
    const own = kinds.slice(from * across, to * across);
    const added = tf.reshape(shift > 0 ? lookUp(biases, tf.tensor1d(own, "int32")) : biases, [1, -1]);
    const weights = tf.softmax(tf.reshape(tf.add(tf.reshape(scores, [-1, added.size]), added), scores.shape));
    return joinHeads(tf.matMul(weights, value));
  });
  return rearrange(mixed, order.length, inverse(order, count));
}

/** `work` gets each image's `count` rows in another order, with the images side by side. */
function inOrder(x: tf.Tensor, count: number, order: Order, work: (seated: tf.Tensor) => tf.Tensor): tf.Tensor {
  const width = x.shape[1] as number;
  const rows = tf.reshape(tf.transpose(tf.reshape(x, [-1, count, width]), [1, 0, 2]), [count, -1]);
  const back = rearrange(work(rearrange(rows, count, order)), order.length, inverse(order, count));
  return tf.transpose(tf.reshape(back, [count, -1, width]), [1, 0, 2]);
}

/** Attention where the queries are zero. The weights are then those of every image, and no key is needed. */
export function mixInWindows(block: Block, x: tf.Tensor, parameter: Parameters): tf.Tensor {
  const { config, stage, shift, route } = block;
  const { window } = config.encoder;
  const heads = config.encoder.heads[stage];
  const grid = stageGrid(config, stage);
  const count = grid.rows * grid.columns;
  const length = window * window;
  const width = x.shape[1] as number;
  const order = windowOrder(grid, window, shift);
  const { biases, kinds } = windowBiases(block, parameter);

  // The gradient of a product is far cheaper than that of a gather.
  const [sorts] = biases.shape;
  const choices = Float32Array.from({ length: kinds.length * sorts }, (_, at) =>
    Number(kinds[Math.floor(at / sorts)] === at % sorts),
  );
  const shares = tf.reshape(tf.softmax(tf.reshape(biases, [-1, length])), [sorts, -1]);
  const weights = tf.reshape(tf.matMul(tf.tensor2d(choices, [kinds.length, sorts]), shares), [-1, length, length]);

  // The bias can wait, since weights add up to 1.
  const values = tf.reshape(affine(x, parameter("attention.self.value.weight")), [-1, width / heads]);
  const mix = (seated: tf.Tensor): tf.Tensor =>
    tf.reshape(tf.matMul(weights, tf.reshape(seated, [kinds.length * heads, length, -1])), seated.shape);
  const mixed = route
    ? unseat(mix(seat(values, route)), route)
    : inOrder(values, count * heads, headOrder(order, length, heads), mix);
  return tf.add(tf.reshape(mixed, [-1, width]), parameter("attention.self.value.bias"));
}

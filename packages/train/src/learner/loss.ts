// What training minimises. The paper's loss is the cross-entropy of the next token. Alone, it lets a small model learn
// the language and ignore the image for a long time. Two more use the places of the glyphs, and leave nothing behind:
//   look: half of the cross-attention heads should look at the token that is to be written;
//   see:  the encoder's output at a token's place should tell which token it is, and which came before.
// Each is a sum over tokens, so that batches add up.

import { Random } from "@donut/core";
import { type ModelConfig, type NdArray, outputGrid, zeros } from "@donut/model";
import {
  affine,
  causal,
  crossEntropy,
  decode,
  layerNorm,
  linear,
  lookUp,
  outputWidth,
  type Parameters,
  type Port,
  remember,
  type Tensors,
  TOKEN_EMBEDDING,
} from "@donut/model/network";
import * as tf from "@tensorflow/tfjs-core";
import type { Example } from "../data/example.ts";

/** How much each guiding loss counts beside the paper's. */
export interface Guidance {
  look: number;
  see: number;
  /** The share of wrong tokens in what the decoder is given, so that one misreading does not lose it its place. */
  noise?: number;
}

export const LOSSES = ["text", "look", "see"] as const;

/** A cell may hold several characters, so `see` has a head for each part of it, in these pixels. */
const PART = { height: 8, width: 4 };
const MOST_PARTS_A_SIDE = 4;
/** How much the token before counts in `see`. The decoder finds the next place by it. */
const BEFORE_WEIGHT = 0.5;
/** The deviation of the Gaussian around a token's place is the larger of these. */
const SPREAD = { pixels: 4.8, cells: 0.4 };
const LEAST_MASS = 1e-6;

function partsOf(config: ModelConfig): { down: number; across: number } {
  const count = (side: number): number => Math.min(Math.ceil(outputGrid(config).stride / side), MOST_PARTS_A_SIDE);
  return { down: count(PART.height), across: count(PART.width) };
}

/** The parameters that exist only in training. */
export function guideShapes(config: ModelConfig): Map<string, number[]> {
  const width = outputWidth(config.encoder);
  const { down, across } = partsOf(config);
  const outputs = down * across * config.decoder.width;
  return new Map([
    ["guide.norm.weight", [width]],
    ["guide.norm.bias", [width]],
    ["guide.here.weight", [outputs, width]],
    ["guide.here.bias", [outputs]],
    ["guide.before.weight", [outputs, width]],
    ["guide.before.bias", [outputs]],
  ]);
}

export function batchPorts(config: ModelConfig): Record<string, Port> {
  const perToken = (type: Port["type"]): Port => ({ type, shape: ["rows", "length"] });
  return {
    pixels: { type: "uint8", shape: ["rows", config.image.height, config.image.width, 3] },
    positions: { type: "int32", shape: ["length"] },
    ids: perToken("int32"),
    /** The ids as the decoder is given them. */
    fed: perToken("int32"),
    labels: perToken("int32"),
    /** 1 where the label is learned, and where it also has a place. */
    counted: perToken("float32"),
    placed: perToken("float32"),
    /** The label's place, in cells, and the row and part of the encoder's output that it falls in. */
    x: perToken("float32"),
    y: perToken("float32"),
    cells: perToken("int32"),
    parts: perToken("int32"),
  };
}

/** Some of the tokens that have a place, swapped for others of the text. They depend on the example alone. */
function misread({ ids, points, pixels }: Example, share: number): Int32Array {
  const random = new Random(pixels[pixels.length >> 1], ids.join());
  const hasPlace = (_: number, token: number): boolean => !Number.isNaN(points[2 * token]);
  const text = [...ids.filter(hasPlace)];
  return ids.map((id, token) => (hasPlace(id, token) && random.chance(share) ? random.pick(text) : id));
}

/** Pads examples to one length, as `batchPorts` describes. */
export function collate(config: ModelConfig, examples: readonly Example[], noise = 0): Record<string, NdArray> {
  const { rows, columns, stride } = outputGrid(config);
  const split = partsOf(config);
  const length = Math.max(...examples.map(({ ids }) => ids.length)) - 1;
  const shape = [examples.length, length];
  const integers = (): NdArray<Int32Array> => ({ shape, data: new Int32Array(examples.length * length) });
  const [ids, fed, labels, cells, parts] = [integers(), integers(), integers(), integers(), integers()];
  const [counted, placed, x, y] = [zeros(shape), zeros(shape), zeros(shape), zeros(shape)];
  const pixels = new Uint8Array(examples.length * examples[0].pixels.length);

  for (const [row, example] of examples.entries()) {
    pixels.set(example.pixels, row * example.pixels.length);
    ids.data.set(example.ids.subarray(0, -1), row * length);
    fed.data.set(misread(example, noise).subarray(0, -1), row * length);
    labels.data.set(example.ids.subarray(1), row * length);
    for (let token = example.promptLength; token < example.ids.length; token++) {
      const at = row * length + token - 1;
      counted.data[at] = 1;
      if (Number.isNaN(example.points[2 * token])) continue;
      const inside = (pixel: number, count: number): number => Math.min(Math.max(pixel / stride, 0), count - 1e-3);
      const [across, down] = [inside(example.points[2 * token], columns), inside(example.points[2 * token + 1], rows)];
      placed.data[at] = 1;
      x.data[at] = across;
      y.data[at] = down;
      cells.data[at] = (row * rows + Math.floor(down)) * columns + Math.floor(across);
      const partRow = at * split.down + Math.floor((down % 1) * split.down);
      parts.data[at] = partRow * split.across + Math.floor((across % 1) * split.across);
    }
  }
  return {
    pixels: { shape: [examples.length, config.image.height, config.image.width, 3], data: pixels },
    positions: { shape: [length], data: Int32Array.from({ length }, (_, at) => at) },
    ...{ ids, fed, labels, counted, placed, x, y, cells, parts },
  };
}

/** The negative log of how much of each guided head's attention falls near the label's place. */
function lookLoss(config: ModelConfig, attention: tf.Tensor[], { x, y, placed }: Tensors): tf.Tensor {
  const { rows, columns, stride } = outputGrid(config);
  const spread = Math.max(SPREAD.pixels / stride, SPREAD.cells);
  const { heads } = config.decoder;
  const [sequences, length] = placed.shape;
  const nearness = (place: tf.Tensor, count: number): tf.Tensor => {
    const distance = tf.sub(
      tf.reshape(place, [-1, 1]),
      tf.tensor1d(Float32Array.from({ length: count }, (_, at) => at + 0.5)),
    );
    return tf.exp(tf.mul(tf.mul(distance, distance), -0.5 / spread ** 2));
  };
  const plane = tf.mul(
    tf.reshape(nearness(y, rows), [-1, rows, 1]),
    tf.reshape(nearness(x, columns), [-1, 1, columns]),
  );
  const near = tf.reshape(plane, [sequences, 1, length, rows * columns]);

  const guided = Math.ceil(heads / 2);
  const shares = Float32Array.from({ length: heads }, (_, head) =>
    head < guided ? -1 / (guided * attention.length) : 0,
  );
  const weights = tf.mul(tf.reshape(placed, [sequences, 1, length]), tf.tensor2d(shares, [heads, 1]));
  return attention
    .map((looks) => tf.sum(tf.mul(tf.log(tf.add(tf.sum(tf.mul(looks, near), 3), LEAST_MASS)), weights)))
    .reduce((total, loss) => tf.add(total, loss));
}

/** It predicts through the token embedding, so that a glyph and its token are learned as one. */
function seeLoss(config: ModelConfig, encoded: tf.Tensor, batch: Tensors, parameter: Parameters): tf.Tensor {
  const there = layerNorm(lookUp(encoded, tf.reshape(batch.cells, [-1])), parameter, "guide.norm", 1e-5);
  const tell = (head: string, labels: tf.Tensor): tf.Tensor => {
    const parts = tf.reshape(linear(there, parameter, head), [-1, config.decoder.width]);
    const logits = affine(lookUp(parts, tf.reshape(batch.parts, [-1])), parameter(TOKEN_EMBEDDING));
    return crossEntropy(logits, labels, batch.placed);
  };
  return tf.add(tell("guide.here", batch.labels), tf.mul(tell("guide.before", batch.ids), BEFORE_WEIGHT));
}

/** The weighted sum of the losses, and each of them in the order of `LOSSES`. */
export function losses(
  config: ModelConfig,
  guidance: Guidance | undefined,
  encoded: tf.Tensor,
  batch: Tensors,
  parameter: Parameters,
): { total: tf.Tensor; each: tf.Tensor[] } {
  const { fed: ids, positions, labels, counted } = batch;
  const memory = remember(config, encoded, parameter);
  const { logits, attention } = decode(config, { ids, positions, memory, attendToSelf: causal(positions) }, parameter);
  const text = crossEntropy(logits, labels, counted);
  if (!guidance) return { total: text, each: [text, tf.scalar(0), tf.scalar(0)] };
  const look = lookLoss(config, attention, batch);
  const see = seeLoss(config, encoded, batch, parameter);
  return {
    total: tf.add(text, tf.add(tf.mul(look, guidance.look), tf.mul(see, guidance.see))),
    each: [text, look, see],
  };
}

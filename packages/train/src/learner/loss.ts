// What training minimises. The paper's loss is the cross-entropy of the next token. Alone, it lets a small model learn
// the language and ignore the image for a long time. Two more use the places of the glyphs, and leave nothing behind:
//   look: half of the cross-attention heads should look at the token that is to be written;
//   see:  the encoder's output at a token's place should tell which token it is, and which came before.
// Each is a sum over tokens, so that batches add up.

import { type ModelConfig, outputGrid } from "@donut/model";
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
  remember,
  seat,
  type Tensors,
  TOKEN_EMBEDDING,
} from "@donut/model/network";
import * as tf from "@tensorflow/tfjs-core";
import { partsOf } from "./batch.ts";

/** How much each guiding loss counts beside the paper's. */
export interface Guidance {
  look: number;
  see: number;
  /** The share of wrong tokens in what the decoder is given, so that one misreading does not lose it its place. */
  noise?: number;
}

export const LOSSES = ["text", "look", "see"] as const;

/** How much the token before counts in `see`. The decoder finds the next place by it. */
const BEFORE_WEIGHT = 0.5;
/** The deviation of the Gaussian around a token's place is the larger of these. */
const SPREAD = { pixels: 4.8, cells: 0.4 };
const LEAST_MASS = 1e-6;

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

const perSeat = (x: tf.Tensor): tf.Tensor => tf.reshape(x, [x.shape[0], 1, 1, x.shape[1] as number]);

/** The negative log of how much of each guided head's attention falls near the label's place. */
function lookLoss(config: ModelConfig, attention: tf.Tensor[], { x, y, seatX, seatY, placed }: Tensors): tf.Tensor {
  const spread = Math.max(SPREAD.pixels / outputGrid(config).stride, SPREAD.cells);
  const { heads } = config.decoder;
  const [sequences, length] = placed.shape;
  const squared = (place: tf.Tensor, centres: tf.Tensor): tf.Tensor => {
    const distance = tf.sub(tf.reshape(place, [sequences, 1, length, 1]), perSeat(centres));
    return tf.mul(distance, distance);
  };
  const near = tf.exp(tf.mul(tf.add(squared(x, seatX), squared(y, seatY)), -0.5 / spread ** 2));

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
  const rivals = lookUp(parameter(TOKEN_EMBEDDING), batch.rivals);
  const tell = (head: string, labels: tf.Tensor): tf.Tensor => {
    const parts = tf.reshape(linear(there, parameter, head), [-1, config.decoder.width]);
    const logits = affine(lookUp(parts, tf.reshape(batch.parts, [-1])), rivals);
    return crossEntropy(logits, labels, batch.placed);
  };
  return tf.add(tell("guide.here", batch.here), tf.mul(tell("guide.before", batch.before), BEFORE_WEIGHT));
}

/** The weighted sum of the losses, and each of them in the order of `LOSSES`. */
export function losses(
  config: ModelConfig,
  guidance: Guidance | undefined,
  encoded: tf.Tensor,
  batch: Tensors,
  parameter: Parameters,
): { total: tf.Tensor; each: tf.Tensor[] } {
  const { fed: ids, texts, positions, labels, sources, seats } = batch;
  const seated = sources ? seat(encoded, { sources, seats }) : encoded;
  const memory = remember(config, seated, parameter, batch.seatX.shape[1]);
  const input = {
    ids,
    positions,
    memory,
    bias: sources && perSeat(batch.bias),
    attendToSelf: causal(positions, texts),
    scored: { seats: batch.labelSeats, sources: batch.labelSources },
  };
  const { logits, attention } = decode(config, input, parameter);
  const text = crossEntropy(logits, labels, tf.fill(labels.shape, 1));
  if (!guidance) return { total: text, each: [text, tf.scalar(0), tf.scalar(0)] };
  const look = lookLoss(config, attention, batch);
  const see = seeLoss(config, encoded, batch, parameter);
  return {
    total: tf.add(text, tf.add(tf.mul(look, guidance.look), tf.mul(see, guidance.see))),
    each: [text, look, see],
  };
}

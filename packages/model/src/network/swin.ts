// The encoder: a Swin Transformer (Liu et al., 2021), without its final norm and head, as Donut uses it.
// Tokens are the rows of one matrix: image by image, and within an image row by row.

import * as tf from "@tensorflow/tfjs-core";
import { type ModelConfig, stageGrid, stageWidth } from "../config.ts";
import type { Size } from "../image/picture.ts";
import type { Parameters, Tensors } from "../routine.ts";
import { ACTIVATE, affine, inPieces, layerNorm, linear, rearrange } from "./ops.ts";
import { routeOf } from "./routes.ts";
import { attendInWindows, type Block, mixInWindows } from "./window-attention.ts";
import { mergeOrder } from "./windows.ts";

/** `transformers` gives the configured epsilon only to the norms inside blocks. */
const EPSILON = 1e-5;
/** A block makes many tensors of several times its input's size. So a large image goes through in pieces of this many numbers. */
const PIECE_SIZE = 2_500_000;
/** Each piece adds to the graph, and to the time that it takes to open. */
const MOST_PIECES = 8;

/** RGB bytes, [images, height, width, 3], as the encoder sees them. */
export function normalize({ image: { width, height, mean, std } }: ModelConfig, pixels: tf.Tensor): tf.Tensor {
  // A whole line at a time, because broadcasting over three channels is slow.
  const line = (value: (channel: number) => number): tf.Tensor =>
    tf.tensor1d(Float32Array.from({ length: 3 * width }, (_, at) => value(at % 3)));
  const lines = tf.reshape(tf.cast(pixels, "float32"), [-1, 3 * width]);
  const scaled = tf.mul(
    lines,
    line((channel) => 1 / (255 * std[channel])),
  );
  return tf.reshape(
    tf.sub(
      scaled,
      line((channel) => mean[channel] / std[channel]),
    ),
    [-1, height, width, 3],
  );
}

function embedPatches(config: ModelConfig, pixels: tf.Tensor, parameter: Parameters): tf.Tensor {
  const { rows, columns, stride } = stageGrid(config, 0);
  const below = rows * stride - config.image.height;
  const beside = columns * stride - config.image.width;
  let image = normalize(config, pixels);
  if (below || beside)
    image = tf.pad(image, [
      [0, 0],
      [0, below],
      [0, beside],
      [0, 0],
    ]);
  const patchLength = stride * stride * 3;
  const patches = tf.reshape(tf.transpose(tf.reshape(image, [-1, stride, columns, stride * 3]), [0, 2, 1, 3]), [
    -1,
    patchLength,
  ]);
  const kernel = tf.reshape(tf.transpose(parameter("patch_embeddings.projection.weight"), [0, 2, 3, 1]), [
    -1,
    patchLength,
  ]);
  return layerNorm(affine(patches, kernel, parameter("patch_embeddings.projection.bias")), parameter, "norm", EPSILON);
}

function runBlock(block: Block, input: tf.Tensor, parameter: Parameters): tf.Tensor {
  const { activation, layerNormEpsilon, fixedAttention } = block.config.encoder;
  const { rows, columns } = stageGrid(block.config, block.stage);
  const norm = (x: tf.Tensor, name: string): tf.Tensor => layerNorm(x, parameter, name, layerNormEpsilon);
  const attend = fixedAttention ? mixInWindows : attendInWindows;
  const mixed = attend(block, norm(input, "layernorm_before"), parameter);
  const attended = tf.add(linear(mixed, parameter, "attention.output.dense"), input);
  return inPieces(attended, { units: rows, length: columns, pieces: block.pieces }, (x) => {
    const hidden = ACTIVATE[activation](linear(norm(x, "layernorm_after"), parameter, "intermediate.dense"));
    return tf.add(linear(hidden, parameter, "output.dense"), x);
  });
}

/** Joins each square of four tokens into one of twice the width. */
function mergePatches(config: ModelConfig, stage: number, x: tf.Tensor, parameter: Parameters): tf.Tensor {
  const grid = stageGrid(config, stage);
  const squares = tf.reshape(rearrange(x, grid.rows * grid.columns, mergeOrder(grid)), [
    -1,
    4 * (x.shape[1] as number),
  ]);
  return affine(layerNorm(squares, parameter, "norm", EPSILON), parameter("reduction.weight"));
}

export interface EncoderLayer {
  /** What the names of its parameters start with. `run` asks for them without it. */
  prefix: string;
  /** Layers of one kind differ only in their parameters. */
  kind: string;
  /** The stage whose grid and width its output has. */
  stage: number;
  run(x: tf.Tensor, parameter: Parameters): tf.Tensor;
}

/**
 * The input may have another size than the model's own. A stage that does not shift at the model's size then keeps to
 * that, as it does in the original, and in `transformers` once it has run at that size.
 */
export function encoderLayers(
  model: ModelConfig,
  { width, height }: Size = model.image,
  pieceSize = PIECE_SIZE,
  routes?: Tensors,
): EncoderLayer[] {
  const config = { ...model, image: { ...model.image, width, height } };
  const { depths, window, patch } = config.encoder;
  const source = routes ? { ...config, image: { ...config.image, width: patch, height: patch } } : config;
  const layers: EncoderLayer[] = [
    { prefix: "encoder.embeddings.", kind: "patches", stage: 0, run: (x, own) => embedPatches(source, x, own) },
  ];
  for (const [stage, depth] of depths.entries()) {
    const grid = stageGrid(config, stage);
    const sides = [stageGrid(model, stage), grid].flatMap(({ rows, columns }) => [rows, columns]);
    const size = grid.rows * grid.columns * stageWidth(config.encoder, stage);
    const pieces = Math.min(Math.ceil(size / pieceSize) || 1, MOST_PIECES);
    for (let at = 0; at < depth; at++) {
      // Every other block shifts its windows, unless one window spans the grid's shorter side.
      const shift = at % 2 === 1 && Math.min(...sides) > window ? Math.floor(window / 2) : 0;
      const prefix = `encoder.encoder.layers.${stage}.blocks.${at}.`;
      layers.push({
        prefix,
        kind: `block ${stage} ${shift}`,
        stage,
        run: (x, own) => runBlock({ config, stage, shift, pieces, route: routes && routeOf(routes, shift) }, x, own),
      });
    }
    if (stage === depths.length - 1) break;
    const prefix = `encoder.encoder.layers.${stage}.downsample.`;
    layers.push({
      prefix,
      kind: `merge ${stage}`,
      stage: stage + 1,
      run: (x, own) => mergePatches(config, stage, x, own),
    });
  }
  return layers;
}

const runLayers = (layers: EncoderLayer[], pixels: tf.Tensor, parameter: Parameters): tf.Tensor =>
  layers.reduce((x, { prefix, run }) => tf.tidy(() => run(x, (name) => parameter(prefix + name))), pixels);

/** RGB bytes, [images, height, width, 3] → [images · cells of the output grid, width] */
export function encode(config: ModelConfig, pixels: tf.Tensor, parameter: Parameters, pieceSize?: number): tf.Tensor {
  const [, height, width] = pixels.shape;
  return runLayers(encoderLayers(config, { width, height }, pieceSize), pixels, parameter);
}

/** Only some cells, as routes.ts describes: [cells, patch, patch, 3] → [cells, width] */
export const encodeCells = (
  config: ModelConfig,
  patches: tf.Tensor,
  routes: Tensors,
  parameter: Parameters,
): tf.Tensor => runLayers(encoderLayers(config, config.image, Infinity, routes), patches, parameter);

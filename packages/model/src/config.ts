// The shape of a model, and of the image that it takes.

import { InputError } from "@donut/core";

export const ACTIVATIONS = ["gelu", "relu"] as const;
export type Activation = (typeof ACTIVATIONS)[number];

export interface EncoderConfig {
  /** The side of a patch, in pixels. */
  patch: number;
  /** Channels in the first stage. Each later stage has twice as many, and a quarter of the tokens. */
  width: number;
  /** Blocks in each stage. */
  depths: number[];
  heads: number[];
  /** The side of an attention window, in tokens. */
  window: number;
  mlpRatio: number;
  activation: Activation;
  layerNormEpsilon: number;
  /**
   * A promise that every query is zero, so that tokens attend by place alone and far less need be computed. It is
   * never stored: `hasFixedAttention` tells it from the weights.
   */
  fixedAttention?: boolean;
}

export interface DecoderConfig {
  width: number;
  layers: number;
  heads: number;
  feedForward: number;
  activation: Activation;
  vocabulary: number;
  /** The most tokens in a sequence, with its prompt and end token. */
  maxLength: number;
  /** Whether token embeddings are multiplied by the square root of the width. */
  scaleEmbedding: boolean;
  /** Whether the output head is the token embedding. */
  tiedHead: boolean;
}

/** How a picture becomes the encoder's input. */
export interface ImageConfig {
  width: number;
  height: number;
  /** Whether a picture is turned so that its long side lies along the input's. */
  alignLongAxis: boolean;
  /** The filter of the second, shrinking resize: `transformers` and the original differ. */
  thumbnail: "bilinear" | "bicubic";
  /** Of red, green and blue, on a scale of 0 to 1. */
  mean: number[];
  std: number[];
}

export interface ModelConfig {
  encoder: EncoderConfig;
  decoder: DecoderConfig;
  image: ImageConfig;
}

/** The tokens of one stage of the encoder. Each stands for a square of `stride` pixels. */
export interface Grid {
  rows: number;
  columns: number;
  stride: number;
}

export function stageGrid({ encoder, image }: ModelConfig, stage: number): Grid {
  const stride = encoder.patch * 2 ** stage;
  return { rows: Math.ceil(image.height / stride), columns: Math.ceil(image.width / stride), stride };
}

/** The tokens that the decoder looks at. */
export const outputGrid = (config: ModelConfig): Grid => stageGrid(config, config.encoder.depths.length - 1);

/** The numbers in the encoder's first stage, which is a measure of an image's activations. */
export function activationsOf(config: ModelConfig): number {
  const { rows, columns } = stageGrid(config, 0);
  return rows * columns * config.encoder.width;
}

export const stageWidth = ({ width }: EncoderConfig, stage: number): number => width * 2 ** stage;

export const outputWidth = (encoder: EncoderConfig): number => stageWidth(encoder, encoder.depths.length - 1);

/** Refuses a shape that cannot run, here or in `transformers`. */
export function checkConfig(config: ModelConfig): void {
  const { encoder, decoder, image } = config;
  if (encoder.heads.length !== encoder.depths.length) {
    throw new InputError(`the encoder has ${encoder.depths.length} stages, but heads for ${encoder.heads.length}`);
  }
  const widths = [...encoder.depths.map((_, stage) => stageWidth(encoder, stage)), decoder.width];
  for (const [at, heads] of [...encoder.heads, decoder.heads].entries()) {
    if (widths[at] % heads) throw new InputError(`a width of ${widths[at]} cannot be divided among ${heads} heads`);
  }
  const { rows, columns, stride } = outputGrid(config);
  if (Math.min(rows, columns) < encoder.window) {
    throw new InputError(
      `an input of ${image.width}x${image.height} is smaller than the encoder's last window. ` +
        `Make each side at least ${(encoder.window - 1) * stride + 1} pixels.`,
    );
  }
}

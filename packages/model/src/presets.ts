import type { DecoderConfig, EncoderConfig, ImageConfig, ModelConfig } from "./config.ts";

const SWIN = { patch: 4, mlpRatio: 4, activation: "gelu", layerNormEpsilon: 1e-5 } satisfies Partial<EncoderConfig>;
const BART = { activation: "gelu", scaleEmbedding: true, tiedHead: true } satisfies Partial<DecoderConfig>;
const IMAGE = {
  alignLongAxis: false,
  thumbnail: "bilinear",
  mean: [0.5, 0.5, 0.5],
  std: [0.5, 0.5, 0.5],
} satisfies Partial<ImageConfig>;

// The small presets have the same layers, so a reader of strips can go on to pages. They have one stage, with a token
// for about each character. Such a model learns to read sooner than one that merges patches, and ReLU's gradient costs
// a fraction of GELU's.
const FINE = {
  ...SWIN,
  patch: 8,
  width: 96,
  depths: [6],
  heads: [6],
  window: 7,
  mlpRatio: 2,
  activation: "relu",
} satisfies EncoderConfig;
const LIGHT = {
  ...BART,
  width: 96,
  layers: 3,
  heads: 3,
  feedForward: 192,
  activation: "relu",
  scaleEmbedding: false,
  vocabulary: 256,
} satisfies Partial<DecoderConfig>;
/** With every pixel above zero, the norm after the patches divides by their brightness, which takes out shadows. */
const POSITIVE = { ...IMAGE, mean: [-0.1, -0.1, -0.1] };

/** Training replaces each vocabulary size with its tokenizer's. */
export const PRESETS = {
  tiny: {
    encoder: FINE,
    decoder: { ...LIGHT, maxLength: 256 },
    image: { ...POSITIVE, width: 256, height: 64 },
  },
  small: {
    encoder: FINE,
    decoder: { ...LIGHT, maxLength: 768 },
    image: { ...POSITIVE, width: 256, height: 320 },
  },
  base: {
    encoder: { ...SWIN, width: 128, depths: [2, 2, 14, 2], heads: [4, 8, 16, 32], window: 10 },
    decoder: { ...BART, width: 1024, layers: 4, heads: 16, feedForward: 4096, vocabulary: 57_525, maxLength: 1536 },
    image: { ...IMAGE, width: 1920, height: 2560 },
  },
} satisfies Record<string, ModelConfig>;

export type Preset = keyof typeof PRESETS;

import type { DecoderConfig, EncoderConfig, ImageConfig, ModelConfig } from "./config.ts";

const SWIN = { patch: 4, mlpRatio: 4, activation: "gelu", layerNormEpsilon: 1e-5 } satisfies Partial<EncoderConfig>;
const BART = { activation: "gelu", scaleEmbedding: true, tiedHead: true } satisfies Partial<DecoderConfig>;
const IMAGE = {
  alignLongAxis: false,
  thumbnail: "bilinear",
  mean: [0.5, 0.5, 0.5],
  std: [0.5, 0.5, 0.5],
} satisfies Partial<ImageConfig>;

/** Training replaces each vocabulary size with its tokenizer's. */
export const PRESETS = {
  tiny: {
    encoder: { ...SWIN, width: 32, depths: [2, 2, 2], heads: [1, 2, 4], window: 4 },
    decoder: { ...BART, width: 128, layers: 2, heads: 4, feedForward: 512, vocabulary: 256, maxLength: 256 },
    image: { ...IMAGE, width: 256, height: 64 },
  },
  small: {
    encoder: { ...SWIN, width: 48, depths: [2, 2, 4], heads: [2, 3, 6], window: 4 },
    decoder: { ...BART, width: 192, layers: 3, heads: 6, feedForward: 768, vocabulary: 256, maxLength: 768 },
    image: { ...IMAGE, width: 256, height: 320 },
  },
  base: {
    encoder: { ...SWIN, width: 128, depths: [2, 2, 14, 2], heads: [4, 8, 16, 32], window: 10 },
    decoder: { ...BART, width: 1024, layers: 4, heads: 16, feedForward: 4096, vocabulary: 57_525, maxLength: 1536 },
    image: { ...IMAGE, width: 1920, height: 2560 },
  },
} satisfies Record<string, ModelConfig>;

export type Preset = keyof typeof PRESETS;

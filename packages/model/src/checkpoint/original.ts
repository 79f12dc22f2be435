// The layout of the original Donut's `DonutModel`: a timm Swin and an mBART, with their widths left out of the config.

import type { ModelConfig } from "../config.ts";
import { DECODER, TOKEN_EMBEDDING } from "../parameters.ts";
import { PATCH_PROJECTION } from "./names.ts";
import { LIMITS, type Settings } from "./settings.ts";
import { expectTensor, type Tensors } from "./stored.ts";

export const ORIGINAL_TYPE = "donut";
const IMAGENET = { mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] };
const DECODER_HEADS = 16;

/** `tensors` already have our names. */
export function originalConfig(settings: Settings, tensors: Tensors, where: string): ModelConfig {
  const shapeOf = (name: string): number[] => expectTensor(tensors, name, where).shape;
  const depths = settings.counts("encoder_layer", [2, 2, 14, 2], LIMITS.layers);
  const [height, width] = settings.sides("input_size", [2560, 1920]);
  const [vocabulary, decoderWidth] = shapeOf(TOKEN_EMBEDDING);
  const tableOf = (stage: number) =>
    `encoder.encoder.layers.${stage}.blocks.0.attention.self.relative_position_bias_table`;
  return {
    encoder: {
      patch: 4,
      width: shapeOf(PATCH_PROJECTION)[0],
      depths,
      heads: depths.map((_, stage) => shapeOf(tableOf(stage))[1]),
      window: settings.count("window_size", 10, LIMITS.window),
      mlpRatio: 4,
      activation: "gelu",
      layerNormEpsilon: 1e-5,
    },
    decoder: {
      width: decoderWidth,
      layers: settings.count("decoder_layer", 4, LIMITS.layers),
      heads: DECODER_HEADS,
      feedForward: shapeOf(`${DECODER}.layers.0.fc1.weight`)[0],
      activation: "gelu",
      vocabulary,
      maxLength: settings.count("max_position_embeddings", settings.count("max_length", 1536)),
      scaleEmbedding: true,
      tiedHead: true,
    },
    image: {
      width,
      height,
      alignLongAxis: settings.flag("align_long_axis", false),
      thumbnail: "bicubic",
      ...structuredClone(IMAGENET),
    },
  };
}

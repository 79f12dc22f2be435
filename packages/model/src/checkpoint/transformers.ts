// The config files of a `VisionEncoderDecoderModel`, as written from 2022 to today. Absent settings take its defaults.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { JsonObject } from "@donut/core";
import type { Tokenizer } from "@donut/tokenizer";
import {
  ACTIVATIONS,
  type DecoderConfig,
  type EncoderConfig,
  type ImageConfig,
  type ModelConfig,
  outputWidth,
} from "../config.ts";
import { FILES } from "./folder.ts";
import { LIMITS, readSettings, type Settings } from "./settings.ts";

export const MODEL_TYPE = "vision-encoder-decoder";
export const ENCODER_TYPE = "donut-swin";
const PILLOW_BILINEAR = 2;

const SWIN = { num_channels: 3, qkv_bias: true, use_absolute_embeddings: false };
const PREPROCESSOR = {
  do_resize: true,
  do_thumbnail: true,
  do_pad: true,
  do_rescale: true,
  do_normalize: true,
  resample: PILLOW_BILINEAR,
  rescale_factor: 1 / 255,
};

export function encoderOf(swin: Settings): EncoderConfig {
  swin.expect(SWIN);
  return {
    patch: swin.count("patch_size", 4),
    width: swin.count("embed_dim", 96),
    depths: swin.counts("depths", [2, 2, 6, 2], LIMITS.layers),
    heads: swin.counts("num_heads", [3, 6, 12, 24]),
    window: swin.count("window_size", 7, LIMITS.window),
    mlpRatio: swin.positive("mlp_ratio", 4),
    activation: swin.choice("hidden_act", ACTIVATIONS, "gelu"),
    layerNormEpsilon: swin.positive("layer_norm_eps", 1e-5),
  };
}

/** mBART always ends with a LayerNorm, whatever `add_final_layer_norm` says. */
export function decoderOf(mbart: Settings): DecoderConfig {
  mbart.choice("model_type", ["mbart"]);
  return {
    width: mbart.count("d_model", 1024),
    layers: mbart.count("decoder_layers", 12, LIMITS.layers),
    heads: mbart.count("decoder_attention_heads", 16),
    feedForward: mbart.count("decoder_ffn_dim", 4096),
    activation: mbart.choice("activation_function", ACTIVATIONS, "gelu"),
    vocabulary: mbart.count("vocab_size", 50_265),
    maxLength: mbart.count("max_position_embeddings", 1024, LIMITS.length),
    scaleEmbedding: mbart.flag("scale_embedding", false),
    tiedHead: mbart.flag("tie_word_embeddings", true),
  };
}

/** Version 5 keeps a processor's image settings inside processor_config.json, and looks there first. */
function readPreprocessor(folder: string): Settings {
  const path = join(folder, FILES.processor);
  const processor = existsSync(path) ? readSettings(path) : undefined;
  if (processor?.values.image_processor) return processor.section("image_processor");
  return readSettings(join(folder, FILES.preprocessor));
}

function inputSize(preprocessor: Settings): number[] {
  const { size } = preprocessor.values;
  if (Array.isArray(size)) return preprocessor.sides("size");
  if (typeof size === "number") return [preprocessor.count("size", undefined, LIMITS.side), size];
  return ["width", "height"].map((side) => preprocessor.section("size").count(side, undefined, LIMITS.side));
}

function imageOf(preprocessor: Settings): ImageConfig {
  preprocessor.expect(PREPROCESSOR);
  const kind = preprocessor.values.image_processor_type ? "image_processor_type" : "feature_extractor_type";
  preprocessor.take(kind, "one of Donut's", (type) => typeof type === "string" && type.startsWith("Donut"), "Donut");
  const channels = (key: string, wanted: string, above: number): number[] => {
    const spread = (value: unknown) => (Array.isArray(value) ? value : [value, value, value]);
    const fits = (value: unknown) =>
      spread(value).length === 3 && spread(value).every((item) => Number.isFinite(item) && item > above);
    return spread(preprocessor.take(key, wanted, fits, 0.5));
  };
  const [width, height] = inputSize(preprocessor);
  return {
    width,
    height,
    alignLongAxis: preprocessor.flag("do_align_long_axis", false),
    thumbnail: "bilinear",
    mean: channels("image_mean", "three numbers", Number.NEGATIVE_INFINITY),
    std: channels("image_std", "three numbers above 0", 0),
  };
}

/** The input size is the preprocessor's. The encoder's `image_size` changes nothing, and is often out of date. */
export function transformersConfig(settings: Settings, folder: string): ModelConfig {
  const [swin, mbart] = [settings.section("encoder"), settings.section("decoder")];
  swin.choice("model_type", [ENCODER_TYPE]);
  const decoder = decoderOf(mbart);
  mbart.expect({ cross_attention_hidden_size: decoder.width });
  return { encoder: encoderOf(swin), decoder, image: imageOf(readPreprocessor(folder)) };
}

/** The contents of the config files, by file name. `start` is the id that generation begins with, given no prompt. */
export function transformersFiles(
  { encoder, decoder, image }: ModelConfig,
  { special }: Tokenizer,
  start?: number,
): Record<string, JsonObject> {
  const ids = {
    bos_token_id: special.bos ?? null,
    eos_token_id: special.eos ?? null,
    pad_token_id: special.pad ?? null,
    decoder_start_token_id: start ?? special.bos ?? null,
  };
  return {
    [FILES.config]: {
      architectures: ["VisionEncoderDecoderModel"],
      model_type: MODEL_TYPE,
      is_encoder_decoder: true,
      tie_word_embeddings: false,
      // What to compute in. Few processors are quick in fp16, however the weights are stored.
      dtype: "float32",
      ...ids,
      encoder: {
        model_type: ENCODER_TYPE,
        ...SWIN,
        image_size: [image.height, image.width],
        patch_size: encoder.patch,
        embed_dim: encoder.width,
        hidden_size: outputWidth(encoder),
        num_layers: encoder.depths.length,
        depths: encoder.depths,
        num_heads: encoder.heads,
        window_size: encoder.window,
        mlp_ratio: encoder.mlpRatio,
        hidden_act: encoder.activation,
        layer_norm_eps: encoder.layerNormEpsilon,
      },
      decoder: {
        model_type: "mbart",
        is_decoder: true,
        is_encoder_decoder: false,
        add_cross_attention: true,
        add_final_layer_norm: true,
        ...ids,
        forced_eos_token_id: null,
        d_model: decoder.width,
        decoder_layers: decoder.layers,
        decoder_attention_heads: decoder.heads,
        decoder_ffn_dim: decoder.feedForward,
        activation_function: decoder.activation,
        vocab_size: decoder.vocabulary,
        max_position_embeddings: decoder.maxLength,
        scale_embedding: decoder.scaleEmbedding,
        tie_word_embeddings: decoder.tiedHead,
      },
    },
    [FILES.generation]: { ...ids, max_length: decoder.maxLength },
    [FILES.preprocessor]: {
      image_processor_type: "DonutImageProcessor",
      processor_class: "DonutProcessor",
      ...PREPROCESSOR,
      size: { height: image.height, width: image.width },
      do_align_long_axis: image.alignLongAxis,
      image_mean: image.mean,
      image_std: image.std,
    },
  };
}

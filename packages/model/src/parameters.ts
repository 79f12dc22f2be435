// A model's parameters, by the names and in the shapes that `transformers` stores them.

import { Random } from "@donut/core";
import { type Floats, zeros } from "./array.ts";
import { type ModelConfig, outputWidth, stageWidth } from "./config.ts";

/** Gives a parameter by name. It may read a file at each call, so a model need never be in memory twice. */
export interface Weights {
  (name: string): Floats;
  /** Reads it on another thread, if it is in a file. */
  aside?(name: string): Promise<Floats>;
}

export const DECODER = "decoder.model.decoder";
export const TOKEN_EMBEDDING = `${DECODER}.embed_tokens.weight`;
export const POSITION_EMBEDDING = `${DECODER}.embed_positions.weight`;
export const UNTIED_HEAD = "decoder.lm_head.weight";
/** BART never uses the first two rows of its position table. */
export const POSITION_OFFSET = 2;

export function parameterShapes({ encoder, decoder }: ModelConfig): Map<string, number[]> {
  const shapes = new Map<string, number[]>();
  const norm = (name: string, width: number): void => {
    shapes.set(`${name}.weight`, [width]).set(`${name}.bias`, [width]);
  };
  const linear = (name: string, inputs: number, outputs: number): void => {
    shapes.set(`${name}.weight`, [outputs, inputs]).set(`${name}.bias`, [outputs]);
  };

  shapes.set("encoder.embeddings.patch_embeddings.projection.weight", [encoder.width, 3, encoder.patch, encoder.patch]);
  shapes.set("encoder.embeddings.patch_embeddings.projection.bias", [encoder.width]);
  norm("encoder.embeddings.norm", encoder.width);
  for (const [stage, depth] of encoder.depths.entries()) {
    const width = stageWidth(encoder, stage);
    const hidden = Math.floor(width * encoder.mlpRatio);
    for (let block = 0; block < depth; block++) {
      const name = `encoder.encoder.layers.${stage}.blocks.${block}`;
      norm(`${name}.layernorm_before`, width);
      const offsets = (2 * encoder.window - 1) ** 2;
      shapes.set(`${name}.attention.self.relative_position_bias_table`, [offsets, encoder.heads[stage]]);
      for (const part of ["self.query", "self.key", "self.value", "output.dense"]) {
        linear(`${name}.attention.${part}`, width, width);
      }
      norm(`${name}.layernorm_after`, width);
      linear(`${name}.intermediate.dense`, width, hidden);
      linear(`${name}.output.dense`, hidden, width);
    }
    if (stage === encoder.depths.length - 1) break;
    norm(`encoder.encoder.layers.${stage}.downsample.norm`, 4 * width);
    shapes.set(`encoder.encoder.layers.${stage}.downsample.reduction.weight`, [2 * width, 4 * width]);
  }

  const { width } = decoder;
  if (outputWidth(encoder) !== width) linear("enc_to_dec_proj", outputWidth(encoder), width);
  shapes.set(TOKEN_EMBEDDING, [decoder.vocabulary, width]);
  shapes.set(POSITION_EMBEDDING, [decoder.maxLength + POSITION_OFFSET, width]);
  norm(`${DECODER}.layernorm_embedding`, width);
  for (let layer = 0; layer < decoder.layers; layer++) {
    const name = `${DECODER}.layers.${layer}`;
    for (const attention of ["self_attn", "encoder_attn"]) {
      norm(`${name}.${attention}_layer_norm`, width);
      for (const part of ["q", "k", "v", "out"]) linear(`${name}.${attention}.${part}_proj`, width, width);
    }
    norm(`${name}.final_layer_norm`, width);
    linear(`${name}.fc1`, width, decoder.feedForward);
    linear(`${name}.fc2`, decoder.feedForward, width);
  }
  norm(`${DECODER}.layer_norm`, width);
  if (!decoder.tiedHead) shapes.set(UNTIED_HEAD, [decoder.vocabulary, width]);
  return shapes;
}

export const INITIAL_DEVIATION = 0.02;

/** The weights of an untrained model. Each is a function of the seed and its name. */
export function randomWeights(config: ModelConfig, seed: number, shapes = parameterShapes(config)): Weights {
  return (name) => {
    const parameter = zeros(shapes.get(name) as number[]);
    const { shape, data } = parameter;
    if (shape.length === 1) data.fill(name.endsWith(".weight") ? 1 : 0);
    else {
      const random = new Random(seed, name);
      const bound = INITIAL_DEVIATION * Math.sqrt(3);
      for (let at = 0; at < data.length; at++) data[at] = (2 * random.next() - 1) * bound;
    }
    return parameter;
  };
}

export const isEncoderQuery = (name: string): boolean => name.includes(".attention.self.query.");

export const hasFixedAttention = (config: ModelConfig, weights: Weights): boolean =>
  [...parameterShapes(config).keys()]
    .filter(isEncoderQuery)
    .every((name) => weights(name).data.every((value) => value === 0));

/** The same model, to be computed without its encoder's queries and keys. */
export const withFixedAttention = (config: ModelConfig, fixedAttention = true): ModelConfig => ({
  ...config,
  encoder: { ...config.encoder, fixedAttention },
});

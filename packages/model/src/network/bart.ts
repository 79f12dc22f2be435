// The decoder: mBART's (Liu et al., 2020), which norms before each sublayer. One function serves whole sequences, in
// training, and single tokens, in decoding. They differ only in how a token attends to earlier ones.

import * as tf from "@tensorflow/tfjs-core";
import { type ModelConfig, outputGrid, outputWidth } from "../config.ts";
import { DECODER, POSITION_EMBEDDING, POSITION_OFFSET, TOKEN_EMBEDDING, UNTIED_HEAD } from "../parameters.ts";
import type { Parameters } from "../routine.ts";
import { ACTIVATE, affine, joinHeads, layerNorm, linear, lookUp, type Route, ramp, splitHeads, unseat } from "./ops.ts";

const EPSILON = 1e-5;
/** Added to the score of a token that may not be seen. */
export const UNSEEN = -1e9;

/** Each is [sequences, heads, length, width ÷ heads]. */
export interface KeysAndValues {
  keys: tf.Tensor;
  values: tf.Tensor;
}

/** Mixes values for queries that are already scaled. */
export type SelfAttention = (queries: tf.Tensor, own: KeysAndValues, layer: number) => tf.Tensor;

function project(
  config: ModelConfig,
  x: tf.Tensor,
  length: number,
  parameter: Parameters,
  name: string,
): KeysAndValues {
  const [keys, values] = ["k", "v"].map((part) =>
    splitHeads(linear(x, parameter, `${name}.${part}_proj`), length, config.decoder.heads),
  );
  return { keys, values };
}

/** What each layer's cross-attention reads of the encoder's output. It is computed once a page. */
export function remember(
  config: ModelConfig,
  encoded: tf.Tensor,
  parameter: Parameters,
  cells?: number,
): KeysAndValues[] {
  const { rows, columns } = outputGrid(config);
  const x =
    outputWidth(config.encoder) === config.decoder.width ? encoded : linear(encoded, parameter, "enc_to_dec_proj");
  return Array.from({ length: config.decoder.layers }, (_, layer) =>
    project(config, x, cells ?? rows * columns, parameter, `${DECODER}.layers.${layer}.encoder_attn`),
  );
}

/** For each token of a sequence, how much greater each other token's value is: [sequences, 1, length, length]. */
function differences(values: tf.Tensor): tf.Tensor {
  const length = values.shape.at(-1) as number;
  const floats = tf.cast(values, "float32");
  return tf.sub(tf.reshape(floats, [-1, 1, 1, length]), tf.reshape(floats, [-1, 1, length, 1]));
}

/** Each token sees itself and those before it. Where a sequence is several `texts`, it sees only its own. */
export function causal(positions: tf.Tensor, texts?: tf.Tensor): SelfAttention {
  const isLater = ramp(differences(positions), 1, 0);
  const apart = texts && differences(texts);
  const mask = tf.mul(apart ? tf.add(isLater, tf.mul(apart, apart)) : isLater, UNSEEN);
  return (queries, { keys, values }) =>
    tf.matMul(tf.softmax(tf.add(tf.matMul(queries, keys, false, true), mask)), values);
}

export interface DecoderInput {
  /** [sequences, length] */
  ids: tf.Tensor;
  /** Counted from 0: [length], or [sequences, length] where they differ. */
  positions: tf.Tensor;
  memory: KeysAndValues[];
  /** Added to the scores for the memory: [sequences, 1, 1, cells]. */
  bias?: tf.Tensor;
  attendToSelf: SelfAttention;
  /** The tokens that get logits, if not all. Each is a row, and the sequences' places are their seats. */
  scored?: Route;
}

export interface DecoderOutput {
  /** [sequences · length, vocabulary], or a row for each that is `scored`. */
  logits: tf.Tensor;
  /** Each layer's cross-attention, [sequences, heads, length, cells]. */
  attention: tf.Tensor[];
}

export function decode(config: ModelConfig, input: DecoderInput, parameter: Parameters): DecoderOutput {
  const { width, heads, activation, scaleEmbedding, tiedHead } = config.decoder;
  const length = input.ids.shape[1] as number;
  const norm = (x: tf.Tensor, name: string): tf.Tensor => layerNorm(x, parameter, name, EPSILON);
  const queriesOf = (x: tf.Tensor, name: string): tf.Tensor =>
    splitHeads(tf.mul(linear(x, parameter, `${name}.q_proj`), (width / heads) ** -0.5), length, heads);

  const tokens = tf.mul(
    lookUp(parameter(TOKEN_EMBEDDING), tf.reshape(input.ids, [-1])),
    scaleEmbedding ? Math.sqrt(width) : 1,
  );
  const rows = tf.add(tf.reshape(input.positions, [-1]), tf.scalar(POSITION_OFFSET, "int32"));
  const places = tf.reshape(lookUp(parameter(POSITION_EMBEDDING), rows), [-1, length, width]);
  let x = norm(
    tf.reshape(tf.add(tf.reshape(tokens, [-1, length, width]), places), [-1, width]),
    `${DECODER}.layernorm_embedding`,
  );

  const attention = input.memory.map(({ keys, values }, layer) => {
    const name = `${DECODER}.layers.${layer}`;

    const text = norm(x, `${name}.self_attn_layer_norm`);
    const own = project(config, text, length, parameter, `${name}.self_attn`);
    const written = input.attendToSelf(queriesOf(text, `${name}.self_attn`), own, layer);
    x = tf.add(linear(joinHeads(written), parameter, `${name}.self_attn.out_proj`), x);

    const queries = queriesOf(norm(x, `${name}.encoder_attn_layer_norm`), `${name}.encoder_attn`);
    const scores = tf.matMul(queries, keys, false, true);
    const looks = tf.softmax(input.bias ? tf.add(scores, input.bias) : scores);
    x = tf.add(linear(joinHeads(tf.matMul(looks, values)), parameter, `${name}.encoder_attn.out_proj`), x);

    const hidden = ACTIVATE[activation](linear(norm(x, `${name}.final_layer_norm`), parameter, `${name}.fc1`));
    x = tf.add(linear(hidden, parameter, `${name}.fc2`), x);
    return looks;
  });

  const head = parameter(tiedHead ? TOKEN_EMBEDDING : UNTIED_HEAD);
  return { logits: affine(norm(input.scored ? unseat(x, input.scored) : x, `${DECODER}.layer_norm`), head), attention };
}

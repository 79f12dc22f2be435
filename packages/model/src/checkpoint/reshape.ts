import { InputError } from "@donut/core";
import type { Tokenizer } from "@donut/tokenizer";
import { checkConfig, type ModelConfig } from "../config.ts";
import { POSITION_EMBEDDING, TOKEN_EMBEDDING, UNTIED_HEAD, type Weights } from "../parameters.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { BIAS_TABLE, formerRows, resizeBiasTable, resizePositions, resizeTokens } from "./resize.ts";
import { LIMITS } from "./settings.ts";

export interface Reshape {
  size?: { width: number; height: number };
  window?: number;
  maxLength?: number;
  /** It must give every old piece its old id, as one from `extendTokenizer` does. */
  tokenizer?: Tokenizer;
}

/** Resizes the tables of `weights` to suit `config`, as each is read. `tokens` gives each id's former row. */
export function fitWeights(
  weights: Weights,
  { encoder, decoder }: ModelConfig,
  tokens?: { former: (number | undefined)[]; tokenizer: Tokenizer },
): Weights {
  return (name) => {
    const old = weights(name);
    if (name.endsWith(BIAS_TABLE)) return resizeBiasTable(old, encoder.window);
    if (name === POSITION_EMBEDDING) return resizePositions(old, decoder.maxLength);
    const isByToken = name === TOKEN_EMBEDDING || name === UNTIED_HEAD;
    return tokens && isByToken ? resizeTokens(old, tokens.former, tokens.tokenizer) : old;
  };
}

function within(value: number, what: string, most: number): number {
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new InputError(`${what}: expected a whole number from 1 to ${most}, but got ${value}`);
}

function checkExtends(old: Tokenizer, next: Tokenizer): void {
  const moved = old.pieces.findIndex((piece, id) => next.pieces[id] !== piece);
  if (moved < 0) return;
  throw new InputError(
    `--tokenizer: id ${moved} is not ${JSON.stringify(old.pieces[moved])}, as it is in the model, so the weights ` +
      'would not match. "donut tokenizer extend" adds to the model\'s tokenizer and keeps its ids.',
  );
}

/** The same model for another input size, window, length or vocabulary. Its weights stay lazy. */
export function reshapeCheckpoint(checkpoint: Checkpoint, { size, window, maxLength, tokenizer }: Reshape): Checkpoint {
  const config = structuredClone(checkpoint.config);
  const { encoder, decoder, image } = config;
  if (size) {
    image.width = within(size.width, "--size", LIMITS.side);
    image.height = within(size.height, "--size", LIMITS.side);
  }
  if (window !== undefined) encoder.window = within(window, "--window", LIMITS.window);
  if (maxLength !== undefined) decoder.maxLength = within(maxLength, "--max-length", LIMITS.length);
  checkConfig(config);
  if (tokenizer) checkExtends(checkpoint.tokenizer, tokenizer);
  const tokens = tokenizer && { tokenizer, former: formerRows(checkpoint.tokenizer, decoder.vocabulary, tokenizer) };
  if (tokenizer) decoder.vocabulary = tokenizer.size;
  return {
    config,
    weights: fitWeights(checkpoint.weights, config, tokens),
    tokenizer: tokenizer ?? checkpoint.tokenizer,
    skills: checkpoint.skills,
  };
}

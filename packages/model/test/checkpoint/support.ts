import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@donut/core";
import { trainTokenizer } from "@donut/tokenizer";
import { expect } from "vitest";
import { SHARED, temporaryFolder } from "../../../../test/support.ts";
import { parameterShapes, randomWeights, saveCheckpoint } from "../../dist/index.js";

export const REFERENCE = join(SHARED, "reference");
export const EMBEDDING = "decoder.model.decoder.embed_tokens.weight";
export const POSITIONS = "decoder.model.decoder.embed_positions.weight";
export const HEAD = "decoder.lm_head.weight";

const tokenizer = await trainTokenizer(["the quick brown fox jumps over a lazy dog"], {
  size: "characters",
  tokens: ["<s_synthdog>"],
});

/** Unlike the paper's model in every setting, and with `enc_to_dec_proj`. */
export function smallModel(seed = 0, decoder = {}) {
  const config = {
    encoder: {
      patch: 8,
      width: 8,
      depths: [2, 2],
      heads: [1, 2],
      window: 3,
      mlpRatio: 2,
      activation: "relu",
      layerNormEpsilon: 1e-6,
    },
    decoder: {
      width: 24,
      layers: 2,
      heads: 3,
      feedForward: 40,
      activation: "relu",
      vocabulary: tokenizer.size,
      maxLength: 32,
      scaleEmbedding: false,
      tiedHead: true,
      ...decoder,
    },
    image: {
      width: 112,
      height: 64,
      alignLongAxis: true,
      thumbnail: "bicubic",
      mean: [0.4, 0.5, 0.6],
      std: [0.2, 0.3, 0.4],
    },
  };
  return { config, weights: randomWeights(config, seed), tokenizer, skills: [{ task: "read", name: "synthdog" }] };
}

export async function saved(checkpoint = smallModel(), options = {}) {
  const folder = join(temporaryFolder(), "model");
  await saveCheckpoint(folder, checkpoint, options);
  return folder;
}

export function digestOf({ config, weights }) {
  return sha256(
    Buffer.concat([...parameterShapes(config).keys()].map((name) => Buffer.from(weights(name).data.buffer))),
  );
}

export function edit(folder, name, change) {
  const content = JSON.parse(readFileSync(join(folder, name), "utf8"));
  change(content);
  writeFileSync(join(folder, name), JSON.stringify(content));
}

export const refusal = (pattern) => ({ name: "InputError", message: expect.stringMatching(pattern) });

export const rowOf = ({ shape, data }, at) => [...data.subarray(at * shape[1], (at + 1) * shape[1])];

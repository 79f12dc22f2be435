// Other programs' names for Swin's and mBART's tensors, turned into those of a Donut in `transformers`.

import { DECODER, TOKEN_EMBEDDING, UNTIED_HEAD } from "../parameters.ts";
import { areCopies, rowsOf, type Tensors } from "./stored.ts";

export const PATCH_PROJECTION = "encoder.embeddings.patch_embeddings.projection.weight";

/** What comes before these depends on which class was saved. */
const SWIN_PART = /(?:^|\.)((?:embeddings|patch_embed)\..+|absolute_pos_embed|layers\.\d+\.(?:blocks|downsample)\..+)$/;
const MBART_PART = /(?:^|\.)decoder\.((?:embed_\w+|layernorm_embedding|layer_norm|layers)\..+)$/;

const SWIN_RENAMES: [string | RegExp, string][] = [
  // timm
  ["patch_embed.proj.", "embeddings.patch_embeddings.projection."],
  ["patch_embed.norm.", "embeddings.norm."],
  ["absolute_pos_embed", "embeddings.position_embeddings"],
  [".norm1.", ".layernorm_before."],
  [".norm2.", ".layernorm_after."],
  [".attn.proj.", ".attention.output.dense."],
  [".attn.", ".attention.self."],
  [".mlp.fc1.", ".intermediate.dense."],
  [".mlp.fc2.", ".output.dense."],
  // A `state_dict()` of transformers 5
  [".attention.q_proj.", ".attention.self.query."],
  [".attention.k_proj.", ".attention.self.key."],
  [".attention.v_proj.", ".attention.self.value."],
  [".attention.o_proj.", ".attention.output.dense."],
  [".attention.relative_position_bias.", ".attention.self."],
  [/^layers\./, "encoder.layers."],
];

export function swinTensors(source: Tensors): Tensors {
  // From version 0.9, timm merges patches at the start of a stage, not at the end of the one before.
  const mergesFirst = ![...source.keys()].some((name) => name.includes("layers.0.downsample."));
  const tensors: Tensors = new Map();
  for (const [name, stored] of source) {
    let part = SWIN_PART.exec(name)?.[1];
    if (!part) continue;
    for (const [theirs, ours] of SWIN_RENAMES) part = part.replace(theirs, ours);
    if (mergesFirst) part = part.replace(/\d+(?=\.downsample\.)/, (stage) => `${Number(stage) - 1}`);
    if (!part.includes(".qkv.")) tensors.set(`encoder.${part}`, stored);
    else {
      const rows = stored.shape[0] / 3;
      for (const [at, third] of ["query", "key", "value"].entries()) {
        tensors.set(`encoder.${part.replace("qkv", third)}`, rowsOf(stored, name, at * rows, rows));
      }
    }
  }
  return tensors;
}

export function mbartTensors(source: Tensors): Tensors {
  const tensors: Tensors = new Map();
  for (const [name, stored] of source) {
    const part = MBART_PART.exec(name)?.[1];
    if (part) tensors.set(`${DECODER}.${part}`, stored);
    else if (/(^|\.)lm_head\.weight$/.test(name)) tensors.set(UNTIED_HEAD, stored);
    else if (/(^|\.)shared\.weight$/.test(name) && !tensors.has(TOKEN_EMBEDDING)) tensors.set(TOKEN_EMBEDDING, stored);
  }
  return tensors;
}

/**
 * Whether a head that the config calls tied really is: `transformers` uses a stored one that differs. Of two tied
 * tensors a file may keep either, so the embedding is filled in.
 */
export function tieHead(tensors: Tensors): boolean {
  const [head, embedding] = [tensors.get(UNTIED_HEAD), tensors.get(TOKEN_EMBEDDING)];
  if (head && !embedding) tensors.set(TOKEN_EMBEDDING, head);
  return !head || !embedding || areCopies(head, embedding);
}

// The parts of Hugging Face's tokenizer.json that this package reads or changes. All else passes through untouched.

import { isUtf8 } from "node:buffer";

/** A normaliser, pre-tokenizer, post-processor or decoder. */
export type Step = { type: string; [setting: string]: unknown };

export interface AddedToken {
  id: number;
  content: string;
  single_word: boolean;
  lstrip: boolean;
  rstrip: boolean;
  /** Whether it is looked for after normalising, so that `＜sep/＞` is `<sep/>`. */
  normalized: boolean;
  special: boolean;
}

export type Merge = [left: string, right: string];

export interface Unigram {
  type: "Unigram";
  vocab: [piece: string, score: number][];
  unk_id: number | null;
  byte_fallback?: boolean;
}

export interface Bpe {
  type: "BPE";
  vocab: Record<string, number>;
  merges: Merge[];
  unk_token?: string | null;
  byte_fallback?: boolean;
  dropout?: number | null;
  continuing_subword_prefix?: string | null;
  end_of_word_suffix?: string | null;
}

export interface Definition {
  added_tokens?: AddedToken[];
  normalizer?: Step | null;
  pre_tokenizer?: Step | null;
  post_processor?: Step | null;
  decoder?: Step | null;
  model: Unigram | Bpe | { type: "WordPiece" | "WordLevel"; vocab: Record<string, number> };
}

/** The first four ids, in XLM-RoBERTa's order. */
export const SPECIAL_TOKENS = { bos: "<s>", pad: "<pad>", eos: "</s>", unk: "<unk>" };

export type Role = keyof typeof SPECIAL_TOKENS;

export const BYTE_PIECE = /^<0x[\dA-F]{2}>$/;

export function bytePiece(byte: number): string {
  return `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`;
}

/** The library aborts the process on a table of SentencePiece's that it cannot parse: a length, a trie, then UTF-8. */
export function checkCharsmaps(normalizer: Step | null | undefined): void {
  if (Array.isArray(normalizer?.normalizers)) normalizer.normalizers.forEach(checkCharsmaps);
  if (normalizer?.type !== "Precompiled") return;
  const table = Buffer.from(`${normalizer.precompiled_charsmap}`, "base64");
  const trieEnd = table.length > 4 ? 4 + table.readUInt32LE() : 0;
  const isWhole = table.toString("base64") === normalizer.precompiled_charsmap && 4 < trieEnd && trieEnd < table.length;
  if (!isWhole || !isUtf8(table.subarray(trieEnd)) || table.at(-1) !== 0) throw new Error("its charsmap is damaged");
}

export function addedToken(id: number, content: string, special = false): AddedToken {
  return { id, content, single_word: false, lstrip: false, rstrip: false, normalized: false, special };
}

export function replacing(pattern: { String: string } | { Regex: string }, content: string): Step {
  return { type: "Replace", pattern, content };
}

/** Has `transformers` put `<s>` and `</s>` around a text, as it does for Donut. */
export const BETWEEN_BOS_AND_EOS: Step = {
  type: "RobertaProcessing",
  cls: [SPECIAL_TOKENS.bos, 0],
  sep: [SPECIAL_TOKENS.eos, 2],
  trim_offsets: false,
  add_prefix_space: false,
};

/**
 * The same tokenizer, but one that spells `</s>` or `<sep/>` out like any other text. Unigram also lists such tokens
 * among its pieces, where it would find them again, so there they get names that no text has.
 */
export function withoutAddedTokens(definition: Definition): Definition {
  const { model, added_tokens = [] } = definition;
  if (model.type !== "Unigram") return { ...definition, added_tokens: [] };
  const vocab = [...model.vocab];
  for (const { id, content } of added_tokens) {
    if (id < vocab.length && [...content].length > 1) vocab[id] = [`\u{10ffff}${id}\u{10ffff}`, vocab[id][1]];
  }
  return { ...definition, added_tokens: [], model: { ...model, vocab } };
}

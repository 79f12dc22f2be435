// The released weights are not needed to time a model: any numbers of the same shape cost the same.

import { Random } from "@donut/core";
import { type ModelConfig, PRESETS, randomWeights, saveCheckpoint } from "@donut/model";
import { Tokenizer } from "@donut/tokenizer";

const SPECIAL = ["<s>", "<pad>", "</s>", "<unk>"];
const ADDED = ["<sep/>", "<s_iitcdip>", "<s_synthdog>"];
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const LONGEST_PIECE = 8;

/** A Unigram vocabulary of made-up words, laid out as the released models' is. */
function randomTokenizer(size: number): Tokenizer {
  const random = new Random(0, "vocabulary");
  const below = (limit: number): number => Math.floor(random.next() * limit);
  const ascii = Array.from({ length: 94 }, (_, at) => String.fromCharCode(33 + at));
  const pieces = new Set([...SPECIAL, "▁", ...ascii]);
  while (pieces.size < size - ADDED.length) {
    const letters = Array.from({ length: 1 + below(LONGEST_PIECE) }, () => LETTERS[below(LETTERS.length)]);
    pieces.add((below(2) ? "▁" : "") + letters.join(""));
  }
  const all = [...pieces, ...ADDED];
  const spaces = { type: "Metaspace", replacement: "▁", prepend_scheme: "always" };
  const plain = { single_word: false, lstrip: false, rstrip: false, normalized: false, special: true };
  return new Tokenizer({
    definition: {
      added_tokens: [...SPECIAL, ...ADDED].map((content) => ({ id: all.indexOf(content), content, ...plain })),
      pre_tokenizer: spaces,
      decoder: spaces,
      model: {
        type: "Unigram",
        vocab: [...pieces].map((piece, id) => [piece, -Math.log(id + 2)]),
        unk_id: SPECIAL.indexOf("<unk>"),
      },
    },
  });
}

/** Writes an untrained checkpoint that has the prompt `<s_synthdog>`. */
export function writeRandomModel(folder: string, config: ModelConfig = PRESETS.base): Promise<void> {
  const tokenizer = randomTokenizer(config.decoder.vocabulary);
  const weights = randomWeights(config, 0);
  return saveCheckpoint(folder, { config, weights, tokenizer, skills: [{ task: "read", name: "synthdog" }] });
}

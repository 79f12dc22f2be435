// A longer piece is added only if it holds a foreign character, one that is in no old piece. Text without such
// characters can match no new piece, so it keeps its ids, and the model what it has learnt.

import { InputError } from "@donut/core";
import { JOINERS, normalForm } from "./characters.ts";
import {
  addedToken,
  type Bpe,
  BYTE_PIECE,
  type Definition,
  type Merge,
  replacing,
  type Step,
  type Unigram,
} from "./definition.ts";
import type { Examples } from "./examples.ts";
import { applyMerges, learnMerges, WORDS } from "./merges.ts";
import { compile } from "./native.ts";
import { checkCount, type Survey, type SurveyOptions, survey } from "./survey.ts";
import { type Origin, Tokenizer } from "./tokenizer.ts";

export interface ExtendOptions extends SurveyOptions {
  /** The most pieces of several characters to add. A vocabulary of characters gets none unless this is given. */
  pieces?: number;
  /** Also adds pieces made of known characters, for a language in a known script. Old texts may get other ids. */
  overlap?: boolean;
  /** Shields from the normaliser whatever it would change in the examples. Old texts may get other ids. */
  exact?: boolean;
}

export interface Extension {
  tokenizer: Tokenizer;
  /** In the order of their ids, which follow the old ones. */
  added: Origin[];
  /** The characters that the normaliser changed, and now leaves as they are. */
  shielded: string[];
}

const DEFAULT_PIECES = 2000;
/** Each costs the normaliser two passes over a text. */
const MOST_SHIELDED = 100;
const PRIVATE_USE = 0x10f000;
/** By this much, the library scores `<unk>` below the rarest piece. */
const UNKNOWN_PENALTY = 10;
/** So low that any other spelling wins. */
const NEVER = -1000;

/** The pieces that spell text, by id. */
function spellingPieces(tokenizer: Tokenizer): [id: number, piece: string][] {
  return [...tokenizer.pieces.entries()].filter(([, piece]) => !tokenizer.added.has(piece) && !BYTE_PIECE.test(piece));
}

/** By default, those whose old spelling was of no use: it was foreign, or a space or nothing in place of a joiner. */
function chooseShielded(old: Tokenizer, found: Survey, isForeign: (text: string) => boolean, exact = false): string[] {
  const isHarmed = (character: string): boolean => {
    const normal = normalForm(old, character);
    if (normal === character || " ▁".includes(character)) return false;
    return exact || JOINERS.includes(character) || isForeign(normal.replaceAll(" ", ""));
  };
  return found.characters.filter(isHarmed).slice(0, MOST_SHIELDED);
}

/** The characters pass the normaliser disguised as private-use ones, other than those of earlier extensions. */
function shield(definition: Definition, characters: readonly string[]): Definition {
  const { normalizer } = definition;
  if (!normalizer || characters.length === 0) return definition;
  const steps = normalizer.type === "Sequence" ? (normalizer.normalizers as Step[]) : [normalizer];
  const disguise = (i: number): string => String.fromCodePoint(PRIVATE_USE + steps.length + i);
  const normalizers = [
    ...characters.map((character, i) => replacing({ String: character }, disguise(i))),
    ...steps,
    ...characters.map((character, i) => replacing({ String: disguise(i) }, character)),
  ];
  return { ...definition, normalizer: { type: "Sequence", normalizers } };
}

/** Gives text in the characters of pieces, where a space may be `▁`. */
function speller({ data: { definition } }: Tokenizer): (text: string) => string {
  const model: Bpe = { type: "BPE", vocab: {}, merges: [] };
  const cutter = compile({ pre_tokenizer: definition.pre_tokenizer, model }).getPreTokenizer();
  const words = (text: string): string[] => cutter?.preTokenizeString(text).map(([word]) => word) ?? [text];
  const opening = words("0").join("").length;
  return (text) => words(`0${text}`).join("").slice(opening);
}

function withUnigramPieces(old: Tokenizer, model: Unigram, pieces: string[], isRare: (p: string) => boolean): Unigram {
  const scores = spellingPieces(old).map(([id]) => model.vocab[id][1]);
  scores.sort((a, b) => a - b);
  // With one score for all, the spelling with the fewest new pieces wins. A character that old pieces hold, such as
  // a bare 1, scores as `<unk>` did, and so takes its place and no other.
  const scoreOf = (piece: string): number => (isRare(piece) ? scores[0] - UNKNOWN_PENALTY : scores[scores.length >> 1]);
  const vocab = [
    ...model.vocab,
    ...old.pieces.slice(model.vocab.length).map((token): [string, number] => [token, NEVER]),
    ...pieces.map((piece): [string, number] => [piece, scoreOf(piece)]),
  ];
  return { ...model, vocab };
}

/** Added tokens are numbered after the model's pieces, so they become pieces too, or new pieces would move them. */
function withPieces(old: Tokenizer, pieces: string[], merges: Merge[], isRare: (piece: string) => boolean) {
  const { model } = old.data.definition;
  if (pieces.length === 0) return model;
  if (model.type === "Unigram") return withUnigramPieces(old, model, pieces, isRare);
  if (model.type !== "BPE" || model.continuing_subword_prefix || model.end_of_word_suffix) {
    throw new InputError("Pieces can be added only to Unigram, and to BPE that has no prefix or suffix in its pieces");
  }
  const vocab = Object.fromEntries([...old.pieces, ...pieces].map((piece, id) => [piece, id]));
  return { ...model, vocab, merges: [...model.merges, ...merges] };
}

async function originsOf(old: Tokenizer, pieces: string[], tokens: string[], shielded: string[]): Promise<Origin[]> {
  const spell = speller(old);
  const formerly = new Map(shielded.map((character) => [character, spell(normalForm(old, character))]));
  const spellings = pieces.map((piece) => Array.from(piece, (each) => formerly.get(each) ?? each).join(""));
  const model = new Tokenizer({ definition: { ...old.data.definition, normalizer: null, pre_tokenizer: null } });
  const tags = tokens.map((token) => spell(normalForm(old, token)));
  const parts = await model.encodeBatch([...spellings, ...tags], { literal: true });
  return [...pieces, ...tokens].map((piece, i) => {
    return { id: old.size + i, piece, parts: parts[i].filter((id) => id !== old.special.unk) };
  });
}

/** Adds every character of the examples that has no id, their most useful pieces, and their field tokens. */
export async function extendTokenizer(
  old: Tokenizer,
  examples: Examples,
  options: ExtendOptions = {},
): Promise<Extension> {
  const spelling = spellingPieces(old).map(([, piece]) => piece);
  const { overlap, pieces: count = spelling.every((piece) => [...piece].length === 1) ? 0 : DEFAULT_PIECES } = options;
  checkCount("--pieces", count, 0);
  const found = await survey(examples, options);
  if (found.characters.length + found.tokens.length === 0) throw new InputError("There is no text or token to add");
  const spell = speller(old);
  const known = new Set(spelling.join(""));
  const isForeign = (piece: string): boolean => [...piece].some((character) => !known.has(character));

  const shielded = chooseShielded(old, found, (text) => isForeign(spell(text)), options.exact);
  const definition = shield(old.data.definition, shielded);
  const normalizing = shielded.length > 0 ? new Tokenizer({ definition }) : old;
  const normalForms = [...found.characters, ...found.clusters].map((each) => normalForm(normalizing, each));
  // What normalises to a bracket may have to be escaped in a target.
  if (found.characters.some((character, i) => character !== "<" && normalForms[i] === "<")) normalForms.push("\\");
  const alphabet = normalForms.map(spell);
  const vocabulary = new Set([...old.pieces, ...alphabet.join("")]);

  let merges: Merge[] = [];
  if (count > 0 && (overlap || alphabet.some(isForeign))) {
    const pre_tokenizer = { type: "Sequence", pretokenizers: [definition.pre_tokenizer ?? [], WORDS].flat() };
    const steps = { normalizer: definition.normalizer, pre_tokenizer };
    const learnt = await learnMerges(found.sample, steps, options.signal);
    const isWanted = (piece: string): boolean => (overlap ? old.idOf(piece) === undefined : isForeign(piece));
    const wanted = learnt.filter(([left, right]) => isWanted(left + right));
    merges = applyMerges(wanted, vocabulary, count);
  }

  const pieces = [...vocabulary].filter((piece) => old.idOf(piece) === undefined);
  const tokens = found.tokens.filter((token) => !vocabulary.has(token));
  const added = await originsOf(old, pieces, tokens, shielded);
  const model = withPieces(old, pieces, merges, (piece) => known.has(piece));
  const added_tokens = [
    ...(definition.added_tokens ?? []),
    ...added.slice(pieces.length).map(({ id, piece }) => addedToken(id, piece)),
  ];
  const origins = [...old.data.origins, ...added];
  const tokenizer = new Tokenizer({ ...old.data, definition: { ...definition, model, added_tokens }, origins });
  return { tokenizer, added, shielded };
}

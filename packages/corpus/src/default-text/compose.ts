/** Shuffles real sentences with made-up ones, then adds words until every character of the vocabulary recurs. */
import { type Notify, Random } from "@donut/core";
import { createWriter, type Grammar, listedWords, split, type Word } from "./grammar.ts";
import { OBSCENITIES, obsceneWords, type Source, UDHR, udhrParagraphs } from "./sources.ts";

export interface Recipe {
  /** Raise it with any change to the language's text, changes to shared code included. */
  revision: number;
  /** The name of the language's translation in the `udhr` package. */
  udhr: string;
  /** Sentences of the translation that match this are left out. */
  misprint?: RegExp;
  /** What stands between sentences. */
  space: " " | "";
  widening: Widening;
}

export interface Material {
  words: Word[];
  paragraphs?: string[];
  /** Puts the grammar and the banned words into the spelling of these words. */
  respell?(text: string): string;
}

export interface Widening {
  sources: Source[];
  load(notify?: Notify): Promise<Material>;
  grammar: Grammar;
  /** How many sentences to make by each of the grammar's two rules, before those that bring in rare characters. */
  sentences: { plain: number; figures: number };
  /** A file of the obscenity package, and what it lacks as a regular expression's alternatives, separated by spaces. */
  banned: { file: string; more: string };
}

/** Enough that a training split all but surely has each character. */
const MIN_OCCURRENCES = 12;
/** Rare characters appear in up to this many of their commonest words. */
const WORDS_PER_RARE_CHARACTER = 3;
const MAX_ATTEMPTS = 200_000;
const SENTENCES_PER_PARAGRAPH = [2, 7] as const;
const SENTENCE_BREAK = /(?<=[.!?]["”]?)(?<!\b(?:Mrs?|Ms|Dr|St|Lt|Sgt|Gen|Jr|[A-Z])\.) (?!\p{Ll})|(?<=[。！？])/u;

export function sourcesOf({ widening }: Recipe): Source[] {
  return [UDHR, ...widening.sources, OBSCENITIES];
}

export async function compose(recipe: Recipe, notify?: Notify): Promise<string> {
  const random = new Random("default text", recipe.udhr);
  const declaration = sentencesOf(await udhrParagraphs(recipe.udhr, notify)).filter(
    (sentence) => !recipe.misprint?.test(sentence),
  );
  return shuffledText([...declaration, ...(await widen(recipe.widening, random, notify))], recipe.space, random);
}

/** Each sentence once, in paragraphs of a line each. */
export function shuffledText(all: readonly string[], space: string, random: Random): string {
  const sentences = random.shuffled([...new Set(all)]);
  let text = "";
  while (sentences.length > 0) {
    text += `${sentences.splice(-random.integer(SENTENCES_PER_PARAGRAPH)).join(space)}\n`;
  }
  return text;
}

function sentencesOf(paragraphs: readonly string[]): string[] {
  const sentences = paragraphs.flatMap((paragraph) => paragraph.replace(/\s+/g, " ").split(SENTENCE_BREAK));
  return sentences.map((sentence) => sentence.trim()).filter(Boolean);
}

async function widen(widening: Widening, random: Random, notify?: Notify): Promise<string[]> {
  const { sentences: wanted, banned } = widening;
  const [{ respell, ...loaded }, obscenities] = await Promise.all([
    widening.load(notify),
    obsceneWords(banned.file, notify),
  ]);
  const grammar: Grammar = respell ? JSON.parse(respell(JSON.stringify(widening.grammar))) : widening.grammar;
  const patterns = [...obscenities, ...split(banned.more)];
  const isClean = obscenityFilter(respell ? [...patterns, ...patterns.map(respell)] : patterns);
  const listed = [...listedWords(grammar.lists, 1), ...listedWords(grammar.rare ?? {}, 0)];
  const words = [...loaded.words.filter(({ text }) => isClean(text)), ...listed];
  const writer = createWriter(grammar, words, random);
  const sentences = sentencesOf(loaded.paragraphs ?? []);
  const [rules, counts] = [Object.keys(wanted), Object.values(wanted)];
  for (const [rule, count] of Object.entries(wanted)) {
    for (let i = 0; i < count; i++) sentences.push(writer.sentence(rule));
  }
  for (const word of random.shuffled(wordsForRareCharacters(sentences, words))) writer.owe(word);
  for (let i = 0, debt = writer.debt(); debt > 0; i++, debt = writer.debt()) {
    if (i > MAX_ATTEMPTS) throw new Error("A word class with rare characters is in too few patterns");
    const sentence = writer.sentence(rules[random.weighted(counts)]);
    if (writer.debt() < debt) sentences.push(sentence);
  }
  // Clean words can join into one that is not.
  return sentences.filter(isClean);
}

function obscenityFilter(patterns: readonly string[]): (text: string) => boolean {
  // Latin entries are whole words. A lone character is banned only alone, as harmless words hold it too.
  const latin = patterns.filter((pattern) => /^[a-z]/.test(pattern));
  const other = patterns.filter((pattern) => !/^[a-z]/.test(pattern) && [...pattern].length > 1);
  const banned = new RegExp([...other, `\\b(?:${latin.join("|") || "(?!)"})\\b`].join("|"), "i");
  const entries = new Set(patterns);
  return (text) => !entries.has(text) && !banned.test(text);
}

function wordsForRareCharacters(sentences: readonly string[], words: readonly Word[]): Word[] {
  const counts = new Map<string, number>();
  for (const sentence of sentences) {
    for (const character of sentence) counts.set(character, (counts.get(character) ?? 0) + 1);
  }
  const shortfall = (character: string): number => MIN_OCCURRENCES - (counts.get(character) ?? 0);
  const holders = new Map<string, Word[]>();
  for (const word of words) {
    for (const character of word.text) {
      if (shortfall(character) <= 0) continue;
      holders.getOrInsert(character, []).push(word);
    }
  }
  return [...holders].flatMap(([character, all]) => {
    const commonest = all.sort((a, b) => b.weight - a.weight).slice(0, WORDS_PER_RARE_CHARACTER);
    return Array.from({ length: shortfall(character) }, (_, i) => commonest[i % commonest.length]);
  });
}

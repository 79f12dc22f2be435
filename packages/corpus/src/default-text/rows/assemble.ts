/**
 * Makes a row's text: the Declaration, once, among sentences of words drawn one by one. These have the language's
 * spelling, punctuation and figures but no grammar. So there is no phrase to learn by heart, or to leak between splits.
 */
import { type Notify, Random } from "@donut/core";
import { cleanText } from "../../clean.ts";
import { directionOf } from "../../scripts.ts";
import { shuffledText } from "../compose.ts";
import { createWriter, type Word } from "../grammar.ts";
import { type Source, UDHR, udhrParagraphs } from "../sources.ts";
import { cldrSources, type LocaleData, localeData } from "./cldr.ts";
import { figuresGrammar } from "./figures.ts";
import { WORD_LISTS } from "./lists.ts";
import { styleOf } from "./styles.ts";
import { ROWS, type Row } from "./table.ts";
import { soundSentences, vocabulary } from "./vocabulary.ts";

/** Raise it with any change to the code that changes a row's text. */
export const REVISION = 3;

const CLAUSES = [1, 3] as const;
const WORDS_PER_CLAUSE = [2, 7] as const;
/** Each class of words is drawn in proportion to this, among the classes that the language has. */
const SHARES: Record<string, number> = { prose: 6, keyword: 7, listed: 10, name: 0.7 };
/** For each clause. */
const CHANCES = { figure: 0.2, latin: 0.025, latinInRightToLeft: 0.05, quoted: 0.05, bracketed: 0.03, shouted: 0.02 };
/** For each sentence, where the language has digits of its own. */
const NATIVE_DIGITS_CHANCE = 0.4;
/** Languages in which the capital of i is İ. */
const DOTTED_I = ["az", "crh", "gag", "tr"];

/** In characters. More text from the same words would only repeat them. */
export function lengthOf({ list, cldrWords }: Row): number {
  if (list) return 1_000_000;
  return cldrWords.includes("keywords") ? 300_000 : 50_000;
}

export function rowSources(row: Row): Source[] {
  return [...(row.udhr ? [UDHR] : []), ...cldrSources(row), ...(row.list ? WORD_LISTS[row.list].sources : [])];
}

function sentenceMaker(row: Row, words: readonly Word[], locale: LocaleData, random: Random): () => string {
  const { joint, pauses, ends, space, capitals } = styleOf(row);
  const grammars = locale.numerals.map((numerals) => figuresGrammar(row.code, locale, numerals));
  const acronyms = grammars[0].lists.acronym.split(" ").map((text) => ({ text, slot: "acronym", weight: 1 }));
  const writer = createWriter(grammars[0], [...words, ...acronyms], random);
  const figureWriters = grammars.map((grammar) => createWriter(grammar, [], random));
  const slots = [...new Set(words.map(({ slot }) => slot))];
  const shares = slots.map((slot) => SHARES[slot]);
  const latinChance = directionOf(row.script) === "rtl" ? CHANCES.latinInRightToLeft : CHANCES.latin;
  const upper = (text: string): string => text.toLocaleUpperCase(DOTTED_I.includes(row.code) ? "tr" : row.code);

  // Greek drops accents from words in capitals, but not from an initial.
  const initial = (letter: string): string => (row.script === "Grek" ? letter.toUpperCase() : upper(letter));

  const figure = (system: number): string =>
    figureWriters[system].sentence("figures").replace(/[0-9]/g, (digit) => locale.numerals[system].digits[+digit]);

  const clause = (system: number): string => {
    const some = (count: number): string =>
      Array.from({ length: count }, () => writer.word(slots[random.weighted(shares)])).join(joint);
    const count = random.integer(WORDS_PER_CLAUSE);
    const inserted = random.chance(CHANCES.figure)
      ? figure(system)
      : random.chance(latinChance) && writer.sentence("latin");
    if (!inserted) return capitals && random.chance(CHANCES.shouted) ? upper(some(count)) : some(count);
    const before = random.integer([1, count]);
    return [some(before), inserted, some(count - before)].filter(Boolean).join(space);
  };

  // Keyboards give straight quotes in every language.
  const quotes = [...locale.quotes, locale.quotes[0], ['"', '"'], ["'", "'"]];
  const enclosed = (text: string): string => {
    if (random.chance(CHANCES.quoted)) return random.pick(quotes).join(text);
    return random.chance(CHANCES.bracketed) ? `(${text})` : text;
  };

  return () => {
    const system = grammars.length > 1 && random.chance(NATIVE_DIGITS_CHANCE) ? 1 : 0;
    let text = enclosed(clause(system));
    for (let i = random.integer(CLAUSES); i > 1; i--) text += random.pick(pauses) + enclosed(clause(system));
    const end = random.pick(ends);
    const opening = row.code === "es" ? ({ "?": "¿", "!": "¡" }[end] ?? "") : "";
    const body = capitals ? text.replace(/\p{L}/u, initial) : text;
    return opening + (body.endsWith(end) ? body : body + end);
  };
}

export async function assemble(row: Row, notify?: Notify): Promise<string> {
  const translations = ROWS.map(({ udhr }) => udhr).filter(Boolean);
  const [paragraphs, locale, list] = await Promise.all([
    row.udhr ? udhrParagraphs(row.udhr, notify, translations) : [],
    localeData(row, notify),
    row.list ? WORD_LISTS[row.list].load(notify) : new Map<string, number>(),
  ]);
  const style = styleOf(row);
  const random = new Random("default text", row.code, row.script);
  const sentences = soundSentences(paragraphs, row.script);
  const makeSentence = sentenceMaker(row, vocabulary(row.script, style, sentences, locale, list), locale, random);
  for (let length = sentences.join("").length; length < lengthOf(row);) {
    const sentence = makeSentence();
    sentences.push(sentence);
    length += sentence.length + style.space.length;
  }
  return shuffledText(sentences, style.space, random).split("\n").map(cleanText).join("\n");
}

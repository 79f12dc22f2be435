/** Takes a language's sound sentences and words from its sources, and leaves out notes, debris and foreign words. */
import { cleanText, VIRAMA } from "../../clean.ts";
import { PassageCutter } from "../../passages.ts";
import { scriptPattern } from "../../scripts.ts";
import type { Word } from "../grammar.ts";
import type { LocaleData } from "./cldr.ts";
import type { Style } from "./styles.ts";

/** Editors' notes, and what legacy encodings leave: symbols, private use, and marks on no letter. */
const DEBRIS = /[[\]{}@#*_\\&\p{S}\p{Co}\p{Cn}]|\bmissing\b|[^\p{L}\p{M}\u200c\u200d]\p{M}/u;
/** Pairs of Chakma vowels that no syllable has. */
const CLASHING_VOWELS = /[\u{11127}-\u{11130}][\u{1112a}\u{11131}]/u;
const WORD = /['’]?\p{L}(?:[\p{L}\p{M}\p{No}\u200c\u200d]|[-'’·־"״](?=\p{L}))*['’׳]?/gu;
/** Up to three syllables, which stand in for a word where neither spaces nor a dictionary mark words. */
const SYLLABLES = new RegExp(String.raw`(?:\p{L}(?:${VIRAMA}\p{L}|\p{M})*){1,3}`, "gu");
/** Slips in the sources, by script. A shaper shows the impossible ones with a dotted circle. */
const MISTYPED: Record<string, RegExp> = {
  // Forms from outside Hong Kong's and Taiwan's standards.
  Hant: /[别横髪㵴]/,
  Khmr: /(\p{M}{1,2})\1/u,
  Mymr: /\u1037\u1036/,
  Sinh: /[\u0dcf-\u0ddf]\p{M}(?<![\u0d82\u0d83])/u,
  // Two syllables that have lost the dot between them, as a second vowel or a fifth letter shows.
  Tibt: /[\u0f72-\u0f7d][^\u0f0b]*[^\u0f60\u0f71][\u0f72-\u0f7d]|(?:[\u0f40-\u0f6c]\p{M}*){5}/u,
};
/** In UTF-16 units. Anything longer is a phrase that has lost its spaces. */
const LONGEST_WORD = 40;
/** A word with a letter that is rarer than this in edited text is foreign, or was decoded wrongly. */
const LEAST_LETTER_COUNT = 2;

/** Spellings that look the same as the standard ones, such as a Chakma vowel typed twice, and the Ethiopic word divider, which modern print omits. */
function standardised(text: string): string {
  return text
    .replace(/\u0e4d([\u0e48-\u0e4b]?)\u0e32/g, "$1\u0e33")
    .replace(/\u0ecd([\u0ec8-\u0ecb]?)\u0eb2/g, "$1\u0eb3")
    .replace(/([\u{11127}-\u{11132}])\1/gu, "$1")
    .replace(/\u{11127}\u{11131}/gu, "\u{1112e}")
    .replace(/\u0f0c/g, "\u0f0b")
    .replace(/\u2024/g, ".")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/(?<=[።፣፤])|፡/g, " ");
}

/** Whether text is free of debris and of other scripts' letters. */
function soundness(script: string): (text: string) => boolean {
  const own = scriptPattern(script)?.source;
  const foreign = new RegExp(String.raw`(?!${own}|\p{sc=Common}|\p{sc=Inherited})[\p{L}\p{M}]`, "u");
  return (text) => !DEBRIS.test(text) && !CLASHING_VOWELS.test(text) && !foreign.test(text);
}

export function soundSentences(paragraphs: readonly string[], script: string): string[] {
  const cutter = new PassageCutter();
  // A control character stands where a letter was lost, and cleaning would hide that.
  const intact = paragraphs.filter((paragraph) => !/[\x80-\x9f]/.test(paragraph));
  const text = intact.map((paragraph) => standardised(paragraph).replace(/\s+/g, " ")).join("\n");
  const isSound = soundness(script);
  return [...cutter.push(text), ...cutter.end()].map((passage) => passage.trim()).filter(isSound);
}

function tally(items: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The words of a dictionary that make up unspaced text, taking the longest at each place. */
function* knownWords(text: string, dictionary: ReadonlySet<string>): Generator<string> {
  for (let at = 0; at < text.length;) {
    let length = Math.min(LONGEST_WORD, text.length - at);
    while (length > 1 && !dictionary.has(text.slice(at, at + length))) length--;
    if (length > 1) yield text.slice(at, at + length);
    at += length;
  }
}

/** Words in the classes `prose` (the Declaration's), `keyword`, `name` and `listed`. A class may be empty. */
export function vocabulary(
  script: string,
  { joint }: Style,
  sentences: readonly string[],
  { keywords, names }: LocaleData,
  list: ReadonlyMap<string, number>,
): Word[] {
  const isSound = soundness(script);
  const isWord = (text: string): boolean =>
    text.length <= LONGEST_WORD && isSound(text) && !MISTYPED[script]?.test(text);
  const wordsIn = (texts: readonly string[]): string[] => cleanText(standardised(texts.join(" "))).match(WORD) ?? [];
  const counts = { keyword: tally(wordsIn(keywords)), name: tally(wordsIn(names)), prose: tally(wordsIn(sentences)) };

  const letters = tally(Object.values(counts).flatMap((words) => [...[...words.keys()].join("")]));
  const isUsual = (letter: string): boolean => (letters.get(letter) ?? 0) >= LEAST_LETTER_COUNT;
  const listed = [...list]
    .map(([text, weight]) => ({ text: cleanText(standardised(text)), slot: "listed", weight }))
    // Lone letters are mostly the stumps of words, and a tatweel only stretches one.
    .filter(({ text }) => /^(?!.*ـ)\p{L}[\p{L}\p{M}\u200c]+$/u.test(text))
    .filter(({ text }) => joint === "" || [...text].every(isUsual));

  if (joint === "") {
    const dictionary = new Set([...counts.keyword.keys(), ...listed.map(({ text }) => text)]);
    const prose = sentences.join(" ");
    counts.prose = tally(dictionary.size > 0 ? knownWords(prose, dictionary) : (prose.match(SYLLABLES) ?? []));
  }
  // The root keeps the commonest words common, without letting them swamp the rest.
  const counted = Object.entries(counts).flatMap(([slot, words]) =>
    [...words].map(([text, count]) => ({ text, slot, weight: Math.sqrt(count) })),
  );
  return [...counted, ...listed].filter(({ text }) => isWord(text));
}

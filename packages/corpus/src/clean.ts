// A label may hold only what its picture shows, so an invisible character stays only where it changes a shape.

import { stripVTControlCharacters } from "node:util";
import { characterFinder } from "./finder.ts";

const anyOf = (scripts: string): string => `[${scripts.replace(/(\w+)\s*/g, "\\p{scx=$1}")}]`;
const letterOf = (scripts: string): string => `(?:(?=\\p{L})${anyOf(scripts)})`;

/** Signs that take the vowel from a consonant, and so tie it to the next. */
export const VIRAMA =
  "[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0bcd\u0c4d\u0ccd\u0d4d\u0dca\u1039\u17d2\u1a60\u1b44\u1baa\ua806\ua8c4\ua9c0" +
  "\uabed\u{11046}\u{110b9}\u{11133}\u{11134}\u{111c0}\u{1134d}\u{11442}\u{114c2}\u{1163f}\u{116b6}]";
const BRAHMIC = letterOf(`Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Lana Bali Sund Sylo Saur Java Mtei
  Brah Kthi Cakm Shrd Gran Newa Tirh Modi Takr`);
const CURSIVE = letterOf("Arab Syrc Nkoo Mand Mong Phag Adlm Rohg");
const MONGOLIAN = letterOf("Mong");
/** Arabic letters that never join the next one: alef, dal, reh, waw and their kin. */
const UNJOINING =
  "[\u0621-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb\u06cd\u06cf\u06d2\u06d3\u06d5]";

const [ZWNJ, ZWJ, VOWEL_SEPARATOR, VARIATION_SELECTOR] = ["\u200c", "\u200d", "\u180e", "[\u180b-\u180d\u180f]"];
const JOINER = `[${ZWNJ}${ZWJ}${VOWEL_SEPARATOR}]`;
const SHAPING = "[\u180b-\u180f\u200c\u200d]";

const MEANINGFUL = [
  String.raw`(?<=(?!${UNJOINING})${CURSIVE}\p{M}{0,3})${ZWNJ}${CURSIVE}`,
  // The sign of the Hijri era is the joining form of a lone heh.
  String.raw`(?<=(?<!\p{L}[\p{M}${ZWNJ}${ZWJ}]*)ه)${ZWJ}(?!\p{L})`,
  `(?<=${VIRAMA})[${ZWNJ}${ZWJ}]${BRAHMIC}`,
  // At a word's end it makes a Devanagari half form, a Bengali khanda ta or a Malayalam chillu.
  `(?<=\u094d|ত\u09cd|[ണനരലളക]\u0d4d)${ZWJ}`,
  String.raw`(?<=${BRAHMIC}\p{M}?)[${ZWNJ}${ZWJ}]\p{M}`,
  `(?<=${MONGOLIAN})${VARIATION_SELECTOR}`,
  `(?<=${MONGOLIAN}${VARIATION_SELECTOR}*)${VOWEL_SEPARATOR}${MONGOLIAN}`,
];
const IDLE_SHAPING = new RegExp(`${SHAPING}(?<=(?!${MEANINGFUL.join("|")}).)`, "gu");
const REPEATED_JOINER = new RegExp(`${JOINER}(?=${SHAPING})`, "g");
const INVISIBLE = new RegExp(String.raw`(?![\t-\r\x85]|${SHAPING})[\p{Cc}\p{Default_Ignorable_Code_Point}]`, "gu");

/** Ligatures and positional forms of Latin, Armenian, Hebrew and Arabic letters. */
const PRESENTATION_FORM = /[\u0132\u0133\u01c4-\u01cc\u01f1-\u01f3\ufb00-\ufdff\ufe70-\ufefc]/g;
/** Unicode gives these no decomposition. */
const SPELLINGS: Record<string, string> = { "\ufd3e": ")", "\ufd3f": "(", "\ufdfd": "بسم الله الرحمن الرحيم" };

/** A shaper would draw a dotted circle under it. */
const MARK_WITHOUT_BASE = /(?<!\S)\p{M}(?:\p{M}|\u200c|\u200d)*/gu;
/** A narrow space before a Mongolian suffix selects the suffix's shapes, so it stays. */
const SPACES = new RegExp(String.raw`[^\S\n]{2,}|[^\S\n ](?<!${MONGOLIAN}\p{M}?\u202f(?=${MONGOLIAN}))`, "gu");
const NO_BREAK_SPACE = /^[\u00a0\u2007\u202f]$/;

function typedLetters(form: string): string {
  const letters = form.normalize("NFKC");
  // The lone form of a vowel sign decomposes to a space and the sign.
  return letters === form ? (SPELLINGS[form] ?? "") : letters.trimStart();
}

/** Applies every rule, slowly. No rule looks across the start of a word. */
export function applyRules(text: string): string {
  // Node also takes U+009B for the start of a terminal's code, but in a corpus it is the trace of a wrong decoding.
  return (text.includes("\x1b") ? stripVTControlCharacters(text) : text)
    .replace(INVISIBLE, "")
    .replace(PRESENTATION_FORM, typedLetters)
    .replace(REPEATED_JOINER, "")
    .replace(IDLE_SHAPING, "")
    .replace(/[\v\f\r\x85\u2028\u2029]/g, "\n")
    .replace(MARK_WITHOUT_BASE, "")
    .replace(SPACES, (spaces) => (NO_BREAK_SPACE.test(spaces) ? "\u00a0" : " "));
}

const nextDoubt = characterFinder(
  String.raw`(?![ \n])[\s\p{Cc}\p{Default_Ignorable_Code_Point}]|${PRESENTATION_FORM.source}`,
  String.raw`[ \p{M}]`,
);

/** Whether a word starts here with a character that no rule removes. */
function startsWord(text: string, at: number): boolean {
  return (text[at - 1] === " " || text[at - 1] === "\n") && text[at] !== "\n" && nextDoubt(text[at], 0) < 0;
}

/** As `cleanText`, but keeps line breaks. Only the few words that a rule could change go through the rules. */
export function cleanLines(text: string): string {
  let [clean, done] = ["", 0];
  for (let at = nextDoubt(text, 0); at >= 0; at = nextDoubt(text, done)) {
    let [start, end] = [at, at + 1];
    while (start > done && !startsWord(text, start)) start--;
    while (end < text.length && !startsWord(text, end)) end++;
    clean += text.slice(done, start) + applyRules(text.slice(start, end));
    done = end;
  }
  return (clean + text.slice(done)).normalize("NFC");
}

/**
 * A string as a label may hold it: NFC, in typed letters, and with nothing invisible but the joiners that affect shaping.
 * Each run of white space, line breaks included, becomes one space. The ends are not trimmed.
 */
export function cleanText(text: string): string {
  return cleanLines(text).replace(/\s{2,}|\n/g, " ");
}

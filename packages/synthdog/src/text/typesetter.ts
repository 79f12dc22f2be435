// Turns a word into glyphs, with fallback fonts. What comes back always says exactly what its glyphs show.

import { asShown, covers, type FontFile } from "../fonts/font-file.ts";
import { EM } from "../fonts/outline.ts";
import type { FontShelf } from "../fonts/shelf.ts";
import type { Direction, Run } from "../fonts/typeface.ts";
import { emptyBounds, include } from "../geometry.ts";
import { clustersOf, isAllUpright, mixesScripts, standsUpright, unitsOf } from "./itemise.ts";
import { leastSizeFor } from "./least-size.ts";

/** The words that a worker remembers, over all its languages. */
const MOST_REMEMBERED = 16384;
const USUAL_SPACE = EM / 4;
/** The least room above and below the baseline, in ems of Noto: enough for brackets and a capital's accent. */
const LEAST_EXTENT = { ascent: 0.9, descent: 0.25 };
const MEASURED_WORDS = 40;
/** Ink further than this from the baseline, in ems, is a tower of marks that no line could hold. */
export const MOST_EXTENT = 1.7;

/** A mark with nothing to sit on, a character with no agreed look, or the trace of a failed decoding. */
const MEANINGLESS = /^\p{M}|[\p{Co}\ufffc\ufffd]/u;
/** Han characters and Hangul syllables, which look the same whatever stands beside them. */
const SQUARES = /^[\u4e00-\u9fff\uac00-\ud7a3]+$/;
const NONE_MISSING: readonly string[] = [];
const PART_OF_A_WORD = /[\p{L}\p{N}]/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

export interface SetWord extends Run {
  /** What the glyphs show: the word without the symbols that no font has, or nothing if it would lose a letter. */
  text: string;
  /** The characters that cannot be drawn. */
  missing: readonly string[];
  /** The smallest size, in pixels, at which it can be read. */
  leastSize: number;
}

/** A font as one language uses it. Lengths are in ems. */
export interface Face {
  font: FontFile;
  space: number;
  /** How far the language's words reach above and below the baseline. */
  ascent: number;
  descent: number;
}

export interface TypesetLanguage {
  tag: string;
  direction: "ltr" | "rtl";
  /** A sample of its text. */
  words: readonly string[];
  fonts: { fallbacks: readonly FontFile[] };
}

/** A font's words, and its single square characters by their code, which is negated in a column. */
type Remembered = Record<Direction, Map<string, SetWord>> & { squares: Map<number, SetWord> };

interface Piece {
  text: string;
  font: FontFile;
  direction: Direction;
}

/** Sets one language's words. */
export class Typesetter {
  private readonly language: TypesetLanguage;
  private readonly shelf: FontShelf;
  private readonly fallbacks: readonly FontFile[];
  private readonly faces = new WeakMap<FontFile, Face>();
  private remembered = new Map<FontFile, Remembered>();
  private readonly capacity: number;
  private readonly locates: boolean;
  private count = 0;

  /** If it `locates`, its words have `centres`. */
  constructor(language: TypesetLanguage, shelf: FontShelf, languages: number, locates = false) {
    this.locates = locates;
    this.capacity = Math.ceil(MOST_REMEMBERED / languages);
    this.language = language;
    this.shelf = shelf;
    this.fallbacks = language.fonts.fallbacks.filter((font) => !font.capitals);
  }

  face(font: FontFile): Face {
    const face = this.faces.get(font) ?? this.measure(font);
    this.faces.set(font, face);
    return face;
  }

  /** All of the text runs in `direction`: see bidi.ts for a word that mixes them. */
  set(text: string, font: FontFile, direction: Direction): SetWord {
    // There are too many such words to remember, and far fewer characters.
    const squares = direction !== "rtl" && SQUARES.test(text) ? this.setSquares(text, font, direction) : undefined;
    const known = squares ?? this.remembered.get(font)?.[direction].get(text);
    if (known) return known;
    const word = this.setAfresh(text, font, direction);
    this.wordsOf(font)[direction].set(text, word);
    return word;
  }

  private wordsOf(font: FontFile): Remembered {
    if (this.count >= this.capacity) [this.remembered, this.count] = [new Map(), 0];
    let words = this.remembered.get(font);
    if (!words) {
      words = { ltr: new Map(), rtl: new Map(), ttb: new Map(), squares: new Map() };
      this.remembered.set(font, words);
    }
    return words;
  }

  private setSquares(text: string, font: FontFile, direction: Direction): SetWord | undefined {
    const { squares } = this.wordsOf(font);
    const runs: SetWord[] = [];
    for (let i = 0; i < text.length; i++) {
      const key = direction === "ttb" ? -text.charCodeAt(i) : text.charCodeAt(i);
      let square = squares.get(key);
      if (!square) {
        square = this.setAfresh(text[i], font, direction);
        squares.set(key, square);
      }
      if (!square.text) return undefined;
      runs.push(square);
    }
    return runs.length === 1 ? runs[0] : setWord(joinRuns(runs), text, NONE_MISSING);
  }

  private setAfresh(text: string, font: FontFile, direction: Direction): SetWord {
    this.count++;
    const shown = asShown(font, text, this.language.tag);
    const isOnePiece = direction === "ttb" ? isAllUpright(shown) : !mixesScripts(shown);
    const run = isOnePiece && this.shape(shown, font, direction);
    return run ? setWord(run, shown, NONE_MISSING) : this.setInPieces(shown, font, direction);
  }

  private measure(font: FontFile): Face {
    const { words, direction } = this.language;
    let [ascent, descent] = [LEAST_EXTENT.ascent * font.size, LEAST_EXTENT.descent * font.size];
    for (let i = 0; i < words.length; i += Math.ceil(words.length / MEASURED_WORDS)) {
      const { top, bottom } = this.set(words[i], font, direction).ink;
      if (Math.max(-top, bottom) > MOST_EXTENT * EM) continue;
      [ascent, descent] = [Math.max(ascent, -top / EM), Math.max(descent, bottom / EM)];
    }
    // A space too narrow to see would make the label's spaces false.
    const space = Math.max(0.8 * USUAL_SPACE, this.shape(" ", font, "ltr")?.advance ?? USUAL_SPACE) / EM;
    return { font, space, ascent, descent };
  }

  private shape(text: string, font: FontFile, direction: Direction): Run | undefined {
    if (!claims(font, text)) return undefined;
    return this.shelf.typeface(font).shape(text, this.language.tag, direction, this.locates);
  }

  /** A font that has a character nearly always draws it, so that is checked one by one only if a piece fails. */
  private setInPieces(text: string, primary: FontFile, flow: Direction, wary = false): SetWord {
    const fonts = [primary, ...this.fallbacks];
    const fontFor = (part: string, direction: Direction): FontFile | undefined =>
      fonts.find((font) => (wary ? this.shape(part, font, direction) : claims(font, part)));
    const pieces: Piece[] = [];
    const missing: string[] = [];
    let lostLetter = false;
    for (const unit of unitsOf(text)) {
      const direction = flow === "ttb" && !standsUpright(unit) ? "ltr" : flow;
      const font = fontFor(unit, direction);
      const last = pieces.at(-1);
      if (!font) {
        missing.push(...clustersOf(unit).filter((cluster) => !fontFor(cluster, direction)));
        lostLetter ||= PART_OF_A_WORD.test(unit);
      } else if (font === last?.font && direction === last.direction && !mixesScripts(last.text + unit)) {
        last.text += unit;
      } else pieces.push({ text: unit, font, direction });
    }
    const kept = pieces.map((piece) => piece.text).join("");
    if (lostLetter || kept !== kept.trim()) return setWord(joinRuns([]), "", missing);
    const runs = pieces.map((piece) => this.shape(piece.text, piece.font, piece.direction));
    if (runs.every((run) => run !== undefined)) return setWord(joinRuns(runs, flow === "rtl"), kept, missing);
    return wary ? setWord(joinRuns([]), "", missing) : this.setInPieces(text, primary, flow, true);
  }
}

function claims(font: FontFile, text: string): boolean {
  return (covers(font, text) || covers(font, text.replace(INVISIBLE, ""))) && !MEANINGLESS.test(text);
}

export function setWord({ glyphs, advance, ink, centres }: Run, text: string, missing: readonly string[]): SetWord {
  return { glyphs, advance, ink, centres, text: glyphs.length > 0 ? text : "", missing, leastSize: leastSizeFor(text) };
}

/** Takes them in the order of their text, and lays them from left to right unless `leftward`. */
export function joinRuns(runs: readonly Run[], leftward = false): Run {
  const whole: Run = { glyphs: [], advance: 0, ink: emptyBounds() };
  for (const { glyphs, advance, ink, centres } of leftward ? runs.toReversed() : runs) {
    for (const { outline, x, y, angle } of glyphs) whole.glyphs.push({ outline, x: whole.advance + x, y, angle });
    include(whole.ink, ink, whole.advance);
    if (centres) {
      const [moved, others] = [centres.map((value, i) => (i % 2 ? value : whole.advance + value)), whole.centres ?? []];
      whole.centres = leftward ? moved.concat(others) : others.concat(moved);
    }
    whole.advance += advance;
  }
  return whole;
}

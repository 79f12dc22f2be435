// Fills one line with words and puts them in their order on it. Lengths are in font units unless they say otherwise.

import { EM } from "../fonts/outline.ts";
import type { Direction } from "../fonts/typeface.ts";
import { hasRightToLeft, hasRightToLeftLetter, inVisualOrder, levelsOf } from "./bidi.ts";
import { type Face, joinRuns, MOST_EXTENT, type SetWord, setWord, type Typesetter } from "./typesetter.ts";
import { canBreak, type Word } from "./words.ts";

/** How a line is set, and the room for it. */
export interface Measure {
  typesetter: Typesetter;
  face: Face;
  direction: Direction;
  /** In ems. The line ends at the break nearest to `wanted`. */
  wanted: number;
  most: number;
  /** The size of Noto, in the finished image, that it will be as easy to read as. */
  shownSize: number;
  /** Whether it ends where a passage does. */
  closes?: boolean;
}

export interface PlacedWord {
  word: SetWord;
  /** From the line's left edge. */
  x: number;
  /** Whether a space comes before it in the text. */
  spaced: boolean;
}

export interface FilledLine {
  /** In logical order. A word that bidi order tears apart is listed as its parts. */
  words: PlacedWord[];
  width: number;
  /** Of its ink, from the baseline. */
  top: number;
  bottom: number;
  /** How many of the source's words it holds. */
  count: number;
}

/** The word at a place from the line's start, or undefined past the end of the text. */
export type WordSource = (place: number) => Word | undefined;

export function setAlone(text: string, { typesetter, face, direction }: Measure): SetWord {
  return typesetter.set(text, face.font, direction === "ttb" ? "ttb" : hasRightToLeftLetter(text) ? "rtl" : "ltr");
}

/** Upright characters stand further apart than letters do, so a space between them must be wider to show. */
const spaceOf = ({ face, direction }: Measure): number => Math.max(face.space, direction === "ttb" ? 0.5 : 0) * EM;

/** Undefined if not even the first word fits. */
export function fillLine(wordAt: WordSource, measure: Measure): FilledLine | undefined {
  const { wanted, most, shownSize, closes } = measure;
  const words: PlacedWord[] = [];
  const breaksAfter = (count: number): boolean => {
    const next = wordAt(count);
    return !next || canBreak(wordAt(count - 1) as Word, next);
  };
  for (let [count, pen] = [0, 0]; ; count++) {
    const source = wordAt(count);
    if (!source || (count > 0 && (source.joint === "jump" || (closes && source.opens)))) break;
    const word = setAlone(source.text, measure);
    if (!word.text || word.leastSize > shownSize || Math.max(-word.ink.top, word.ink.bottom) > MOST_EXTENT * EM) break;
    const spaced = count > 0 && source.joint === "space";
    const x = pen + (spaced ? spaceOf(measure) : 0);
    if (x + word.advance > most * EM) break;
    if (count > 0 && pen + x + word.advance > 2 * wanted * EM && breaksAfter(count)) break;
    words.push({ word, x, spaced });
    pen = x + word.advance;
  }
  for (; words.length > 0; words.pop()) {
    const line = breaksAfter(words.length) ? arrange(words, measure) : undefined;
    if (line && line.width <= most * EM) return line;
  }
  return undefined;
}

/** Orders the words, and moves them so that all their ink is within the width. */
function arrange(logical: PlacedWord[], measure: Measure): FilledLine | undefined {
  const isOneWay = measure.direction !== "rtl" && !logical.some(({ word }) => hasRightToLeft(word.text));
  const words = isOneWay ? logical : reorder(logical, measure);
  if (!words) return undefined;
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const { word, x } of words) {
    left = Math.min(left, x + word.ink.left);
    right = Math.max(right, x + word.advance, x + word.ink.right);
    top = Math.min(top, word.ink.top);
    bottom = Math.max(bottom, word.ink.bottom);
  }
  const moved = left < 0 ? words.map(({ word, x, spaced }) => ({ word, x: x - left, spaced })) : words;
  return { words: moved, width: right - left, top, bottom, count: logical.length };
}

/** A stretch of one word at one level, or a space. */
interface Part {
  level: number;
  x: number;
  run?: SetWord;
  /** The word that it is part of, if it is that word's first part. */
  opens?: PlacedWord;
}

function reorder(words: readonly PlacedWord[], measure: Measure): PlacedWord[] | undefined {
  const { typesetter, face, direction } = measure;
  const text = words.map(({ word, spaced }) => (spaced ? ` ${word.text}` : word.text)).join("");
  const levels = levelsOf(text, direction === "rtl" ? "rtl" : "ltr");
  const parts: Part[] = [];
  let at = 0;
  for (const placed of words) {
    if (placed.spaced) parts.push({ level: levels[at++], x: 0 });
    for (let [start, end] = [at, at + placed.word.text.length]; at < end;) {
      const [from, level] = [at, levels[at]];
      while (at < end && levels[at] === level) at++;
      const run = typesetter.set(
        text.slice(from, at),
        face.font,
        level % 2 ? "rtl" : direction === "ttb" ? "ttb" : "ltr",
      );
      if (run.text !== text.slice(from, at)) return undefined;
      parts.push({ level, x: 0, run, opens: from === start ? placed : undefined });
    }
  }
  let pen = 0;
  for (const part of inVisualOrder(parts)) {
    part.x = pen;
    pen += part.run?.advance ?? spaceOf(measure);
  }
  return rejoin(parts);
}

/** Parts of one word that still stand side by side are one word again. */
function rejoin(parts: readonly Part[]): PlacedWord[] {
  const words: PlacedWord[] = [];
  const joined = new Set<PlacedWord>();
  for (const { x, run, opens } of parts) {
    if (!run) continue;
    words.push({ word: run, x, spaced: opens?.spaced ?? false });
    if (!opens) joined.add(words[words.length - 1]);
    // A new part can close the gap between two earlier ones.
    while (joined.has(words[words.length - 1]) && touches(words[words.length - 2], words[words.length - 1])) {
      const [first, second] = words.splice(-2);
      const run = joinRuns([first.word, second.word], second.x <= first.x);
      const word = setWord(run, first.word.text + second.word.text, []);
      words.push(Object.assign(first, { word, x: Math.min(first.x, second.x) }));
    }
  }
  return words;
}

function touches(a: PlacedWord, b: PlacedWord): boolean {
  return Math.abs(a.x + a.word.advance - b.x) < 0.5 || Math.abs(b.x + b.word.advance - a.x) < 0.5;
}

/** The line, stretched to `width` by widening the gaps between its words, unless they would gape. */
export function justified(line: FilledLine, width: number): FilledLine {
  const inOrder = line.words.toSorted((a, b) => a.x - b.x);
  const spaces = inOrder.filter((placed, i) => i > 0 && !touches(inOrder[i - 1], placed));
  // Text without spaces stretches between all its words, by too little to be taken for spaces.
  const [gaps, mostGap] = spaces.length > 1 ? [spaces, 0.6 * EM] : [inOrder.slice(1), 0.1 * EM];
  const gap = (width - line.width) / gaps.length;
  if (!(gap <= mostGap)) return line;
  const words = line.words.map((placed) => ({
    ...placed,
    x: placed.x + gap * gaps.filter(({ x }) => x <= placed.x).length,
  }));
  return { ...line, words, width };
}

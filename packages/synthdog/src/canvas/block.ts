// Sets text in a box, as lines or as columns. Nothing here knows what else is on the sheet.

import { cleanText } from "@donut/corpus";
import { asShown } from "../fonts/font-file.ts";
import { EM } from "../fonts/outline.ts";
import { type Box, compose, type Homography, rotation, translation } from "../geometry.ts";
import type { SceneLine } from "../scene.ts";
import { hasRightToLeftLetter } from "../text/bidi.ts";
import { type FilledLine, fillLine, justified, type Measure, setAlone } from "../text/line.ts";
import { type Word, wordsOf } from "../text/words.ts";
import { placeLine } from "./place.ts";
import type { Style } from "./style.ts";

const UPRIGHT_SCRIPTS = ["Hans", "Hant", "Jpan", "Kore", "Hani", "Hira", "Kana", "Hang", "Bopo"];
/** Their columns follow each other from left to right. */
export const RIGHTWARD_SCRIPTS = ["Mong", "Phag"];
const SHARES = { start: 0, justify: 0, center: 0.5, end: 1, top: 0, middle: 0.5, bottom: 1 };
/** Allows for rounding in a template's arithmetic. */
const SLACK = 0.01;

export type Align = "start" | "center" | "end" | "justify";

export interface Setting {
  style: Style;
  /** Along the line. `start` is the right on a right-to-left page, and the top of a column. */
  align?: Align;
  /** Across the lines, within the box. */
  valign?: "top" | "middle" | "bottom";
  /** The most lines that there may be. */
  lines?: number;
  /** Sets columns, from the right. Scripts that have no upright form lie on their side. */
  vertical?: boolean;
  /** Turns the block clockwise about its middle, in degrees. */
  tilt?: number;
}

/** A line, and how it stands in its block. */
export interface Row {
  line: FilledLine;
  indent: number;
  /** The last line of a paragraph is not justified. */
  last: boolean;
}

export const hasColumns = (script: string): boolean => [...UPRIGHT_SCRIPTS, ...RIGHTWARD_SCRIPTS].includes(script);

/** The length of the lines, and how many of them fit. */
export function roomIn(box: Pick<Box, "width" | "height">, { style, vertical, lines = Infinity }: Setting) {
  const [length, depth] = vertical ? [box.height, box.width] : [box.width, box.height];
  return { length, depth, mostLines: Math.min(lines, Math.floor((depth + SLACK) / style.lineHeight)) };
}

/** @internal */
export function lengthOf({ width }: FilledLine, { type }: Style): number {
  return (width * type.em * type.stretch) / EM + type.thickening;
}

export function measureFor({ style, vertical }: Setting, length: number, scale: number): Measure {
  const { writer, face, em, stretch, thickening, clearSize } = style.type;
  const { script, direction } = writer.language;
  const most = (length + SLACK - thickening) / (em * stretch);
  return {
    typesetter: writer.typesetter,
    face,
    direction: vertical && UPRIGHT_SCRIPTS.includes(script) ? "ttb" : direction,
    wanted: Infinity,
    most,
    shownSize: clearSize * scale,
  };
}

/** @internal The text as a label would have it. */
export function asPrinted(text: string, { type }: Style): string {
  return asShown(type.face.font, cleanText(text).trim(), type.writer.language.tag);
}

/** The stretch of `text` that shows `value`. They can differ in spaces, since the end of a line counts as one. */
export function printedPart(text: string, value: string): string | undefined {
  if (text.includes(value)) return value;
  const letters = [...value.replace(/\s/g, "")].map((letter) => `\\u{${letter.codePointAt(0)?.toString(16)}}`);
  return new RegExp(letters.join("\\s?"), "u").exec(text)?.[0];
}

/** Templates measure most strings before they set them, often several times. */
function wordsIn(paragraph: string, style: Style): Word[] {
  const { writer, face } = style.type;
  const key = face.font.capitals ? `\n${paragraph}` : paragraph;
  let words = writer.divided.get(key);
  if (!words) {
    const text = asPrinted(paragraph, style);
    words = text ? wordsOf({ text, follows: false }, false, writer.language.code) : [];
    writer.divided.set(key, words);
  }
  return words;
}

/** All of the text, or undefined if any of it cannot be drawn or does not fit. */
export function wrap(text: string, measure: Measure, mostLines: number, style: Style): Row[] | undefined {
  const { writer } = style.type;
  // A number or a Latin name reads from the left on any page.
  const own: Measure =
    measure.direction === "rtl" && !hasRightToLeftLetter(text) ? { ...measure, direction: "ltr" } : measure;
  const rows: Row[] = [];
  for (const paragraph of text.split("\n")) {
    const words = wordsIn(paragraph, style);
    for (const word of words) {
      const { missing } = setAlone(word.text, own);
      if (missing.length > 0) return void writer.countMissing(missing);
    }
    for (let start = 0; start < words.length;) {
      const line = rows.length < mostLines ? fillLine((place) => words[start + place], own) : undefined;
      if (!line) return undefined;
      start += line.count;
      rows.push({ line, indent: 0, last: start === words.length });
    }
  }
  return rows.length > 0 ? rows : undefined;
}

/** @internal Lines are evenly spaced, but for one whose ink would touch the line above. */
export function stack(
  rows: readonly Row[],
  { baseline, lineHeight, type }: Style,
): { baselines: number[]; deep: number } {
  const baselines: number[] = [];
  let [top, inkBottom] = [0, -Infinity];
  for (const { line } of rows) {
    const at = Math.max(top + baseline, inkBottom + 1 - (line.top * type.em) / EM);
    baselines.push(at);
    inkBottom = at + (line.bottom * type.em) / EM;
    top = at - baseline + lineHeight;
  }
  return { baselines, deep: top };
}

/** The rows on the sheet, and the part of `box` that they take. Both are as seen, not mirrored. */
export function placeRows(
  rows: readonly Row[],
  box: Box,
  setting: Setting,
  rtl: boolean,
): { lines: SceneLine[]; taken: Box } {
  const { style, align = "start", valign = "top", vertical, tilt } = setting;
  const { script, direction } = style.type.writer.language;
  const { length, depth } = roomIn(box, setting);
  const { baselines, deep } = stack(rows, style);
  const rightward = vertical && RIGHTWARD_SCRIPTS.includes(script);
  const top = (rightward ? 1 - SHARES[valign] : SHARES[valign]) * (depth - deep);
  const fromRight = vertical ? direction === "rtl" : rtl;

  let [first, last] = [Infinity, -Infinity];
  const placed = rows.map(({ line: ragged, indent, last: isLast }, i) => {
    const room = length - indent;
    const fills = align === "justify" && !isLast;
    const line = fills
      ? justified(ragged, ((room - style.type.thickening) * EM) / (style.type.em * style.type.stretch))
      : ragged;
    const long = lengthOf(line, style);
    const start = indent + SHARES[align] * (room - long);
    const left = fromRight ? length - start - long : start;
    [first, last] = [Math.min(first, left), Math.max(last, left + long)];
    return { line, left, baseline: top + baselines[rightward ? rows.length - 1 - i : i] };
  });

  const taken = vertical
    ? { left: box.left + box.width - top - deep, top: box.top + first, width: deep, height: last - first }
    : { left: box.left + first, top: box.top + top, width: last - first, height: deep };
  const steps: Homography[] = vertical ? [rotation(Math.PI / 2), translation(box.left + box.width, box.top)] : [];
  if (tilt) steps.push(rotation((tilt * Math.PI) / 180, [taken.left + taken.width / 2, taken.top + taken.height / 2]));
  const turn = steps.length > 0 ? compose(...steps) : undefined;
  const [x, y] = vertical ? [0, 0] : [box.left, box.top];
  const lines = placed.map(({ line, left, baseline }) => placeLine(line, x + left, y + baseline, style.type, turn));
  if (vertical && UPRIGHT_SCRIPTS.includes(script)) for (const line of lines) line.upright = true;
  return { lines, taken };
}

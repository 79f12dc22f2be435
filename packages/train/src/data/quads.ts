// A stored label has a quad for each word or line at most, so characters are spread evenly along it.

import { isJsonObject } from "@donut/core";
import type { Quad } from "@donut/synthdog";
import type { PlacedText } from "./item.ts";

const RIGHT_TO_LEFT = /(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const UPRIGHT = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]/u;
/** These take no room of their own. */
const RIDER = /[\p{Mn}\p{Default_Ignorable_Code_Point}\udc00-\udfff]/u;

interface Boxed {
  text: string;
  quad: Quad;
  words?: unknown;
}

function isBoxed(value: unknown): value is Boxed {
  if (!isJsonObject(value) || typeof value.text !== "string" || !Array.isArray(value.quad)) return false;
  const isPoint = (point: unknown): boolean =>
    Array.isArray(point) && point.length === 2 && point.every(Number.isFinite);
  return value.quad.length === 4 && value.quad.every(isPoint);
}

/** Writes the centre of each unit from `start` on, and of a space after the last. */
function spread({ text, quad: [a, b, c, d] }: Boxed, isColumn: boolean, points: Float32Array, start: number): void {
  const sides = isColumn ? [a, b, c, d] : RIGHT_TO_LEFT.test(text) ? [b, c, d, a] : [d, a, b, c];
  const [from, to] = [0, 2].map((i) => [0, 1].map((axis) => (sides[i][axis] + sides[i + 1][axis]) / 2));
  let count = 0;
  const steps = text.split("").map((unit) => (count > 0 && RIDER.test(unit) ? count : ++count) - 0.5);
  for (const [unit, step] of [...steps, count + 0.25].entries()) {
    for (const axis of [0, 1])
      points[2 * (start + unit) + axis] = from[axis] + (step / count) * (to[axis] - from[axis]);
  }
}

/** From a label's `lines`, if it has them as the generator writes them. */
export function placesOfLines(lines: unknown): PlacedText | undefined {
  if (!Array.isArray(lines) || lines.length === 0 || !lines.every(isBoxed)) return undefined;
  const text = lines.map((line) => line.text).join(" ");
  const points = new Float32Array(2 * text.length);
  let start = 0;
  for (const line of lines) {
    const [a, b, , d] = line.quad;
    const isTall = Math.hypot(d[0] - a[0], d[1] - a[1]) > 1.5 * Math.hypot(b[0] - a[0], b[1] - a[1]);
    const isColumn = isTall && UPRIGHT.test(line.text);
    spread(line, isColumn, points, start);
    let end = 0;
    for (const word of Array.isArray(line.words) ? line.words.filter(isBoxed) : []) {
      const at = line.text.indexOf(word.text, end);
      if (at < 0) break;
      spread(word, isColumn, points, start + at);
      end = at + word.text.length;
    }
    start += line.text.length + 1;
  }
  return { text, points };
}

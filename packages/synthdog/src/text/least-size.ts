// How small text may be in the finished image. See docs/labels.md.

import type { FontFile, FontKind } from "../fonts/font-file.ts";

/** Any letter but those of the plain alphabets, Vietnamese's stacked accents, and Braille. */
const INTRICATE = /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]|[\u1ea0-\u1ef9\p{sc=Brai}]/u;
const DENSE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** Signs of more and finer strokes than Han's. */
const CROWDED = /[\p{sc=Tang}\p{sc=Kits}\p{sc=Xsux}\p{sc=Egyp}\p{sc=Hluw}\p{sc=Sgnw}]/u;
/** In pixels, for Noto. */
const LEAST_SIZES = { crowded: 22, dense: 17, intricate: 15, simple: 11 };
const LEAST_STROKE = 0.5;
/** How much larger than print a kind of type must be. */
const DIFFICULTY: Partial<Record<FontKind, number>> = { dot: 1.3, hand: 1.25, display: 1.15 };

export function leastSizeFor(text: string): number {
  if (DENSE.test(text)) return LEAST_SIZES.dense;
  if (CROWDED.test(text)) return LEAST_SIZES.crowded;
  return INTRICATE.test(text) ? LEAST_SIZES.intricate : LEAST_SIZES.simple;
}

/** The size of Noto that is as easy to read as a pixel of this font's em. */
export function clearnessOf({ size, kind }: FontFile): number {
  return size / (DIFFICULTY[kind] ?? 1);
}

/** The smallest em of this font for text that needs `leastSize`. */
export function leastEmOf(font: FontFile, leastSize: number): number {
  return 1.001 * Math.max(leastSize / clearnessOf(font), LEAST_STROKE / font.stroke);
}

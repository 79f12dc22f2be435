// Most of a page is blank, and costs the encoder as much as text does. This chooses the cells that are worth a step.

import { Random } from "@donut/core";
import { type ModelConfig, outputGrid } from "@donut/model";
import type { Example } from "../data/example.ts";
import { placeOf } from "./batch.ts";

/** A cell is kept if its centre is this many cells from a token's place. It is over half a diagonal, so that the token's own is. */
const REACH = 0.9;
/** So is one with this share of the contrast at a faint token, which takes in other text, ticks, rules and the paper's edges. */
const MARKED = { share: 0.4, faintQuantile: 0.3 };
/** And this share of the rest, so that the decoder learns to pass over them. */
const BLANKS = 0.03;
/** Added to a cell's level, since grain stands out in the dark. */
const DARK = 25;

/** For each cell, how much its green varies beside its brightness. */
function contrastsOf(config: ModelConfig, pixels: Uint8Array): Float32Array {
  const { rows, columns, stride } = outputGrid(config);
  const contrasts = new Float32Array(rows * columns);
  for (let cell = 0; cell < contrasts.length; cell++) {
    let [sum, squares] = [0, 0];
    for (let y = Math.floor(cell / columns) * stride, left = stride; left > 0; y++, left--) {
      const start = 3 * stride * (y * columns + (cell % columns)) + 1;
      for (let at = start; at < start + 3 * stride; at += 3) {
        sum += pixels[at];
        squares += pixels[at] * pixels[at];
      }
    }
    const mean = sum / stride ** 2;
    contrasts[cell] = Math.sqrt(Math.max(0, squares / stride ** 2 - mean * mean)) / (mean + DARK);
  }
  return contrasts;
}

/**
 * The cells to train on, in rising order. They depend on the example alone.
 * @param share The chance that any are skipped. None are where no token has a place.
 */
export function cellsToKeep(config: ModelConfig, { pixels, ids, points }: Example, share: number): Int32Array {
  const { rows, columns } = outputGrid(config);
  const all = new Int32Array(rows * columns).map((_, cell) => cell);
  const random = new Random(pixels[pixels.length >> 1], ids.join(), "blank");
  if (!random.chance(share) || points.every(Number.isNaN)) return all;

  const contrasts = contrastsOf(config, pixels);
  const isNear = new Uint8Array(all.length);
  const strengths: number[] = [];
  for (let at = 0; at < points.length; at += 2) {
    if (Number.isNaN(points[at])) continue;
    const [x, y] = placeOf(config, points, at / 2);
    let strongest = 0;
    for (let row = Math.max(0, Math.floor(y - 1)); row < Math.min(rows, y + 1); row++) {
      for (let column = Math.max(0, Math.floor(x - 1)); column < Math.min(columns, x + 1); column++) {
        if ((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2 > REACH ** 2) continue;
        isNear[row * columns + column] = 1;
        strongest = Math.max(strongest, contrasts[row * columns + column]);
      }
    }
    strengths.push(strongest);
  }
  const faint = strengths.sort((a, b) => a - b)[Math.floor(MARKED.faintQuantile * strengths.length)];
  return all.filter((cell) => isNear[cell] || contrasts[cell] >= MARKED.share * faint || random.chance(BLANKS));
}

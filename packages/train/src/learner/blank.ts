// Most of a page is blank, and costs the encoder as much as text does. This chooses the cells that are worth a step.

import { type ModelConfig, outputGrid } from "@donut/model";
import { type CellSample, PADDING, SQUARE_AREA, squareOrder } from "@donut/model/network";
import { type Example, learntOf, textsOf } from "../data/example.ts";
import { placeOf, randomFor } from "./batch.ts";

/** A cell is kept if its centre is this many cells from a token's place. It is over half a diagonal, so that the token's own is. */
const REACH = 0.9;
/** Shares of the contrast at a faint token. Ink leads on from a token, and marks may lie anywhere. */
const CONTRAST = { ink: 0.25, mark: 0.45, faintQuantile: 0.3 };
/** Enough for a glyph as high as a strip. */
const INK_STEPS = 3;
/** Where the target holds all of the text, marks are rules and the paper's edges. This share of examples keeps them. */
const NEEDLESS_MARKS = 0.3;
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

/** The cells at the tokens' places, and the contrast at a faint token. */
function findTokens(config: ModelConfig, points: Float32Array, contrasts: Float32Array) {
  const { rows, columns } = outputGrid(config);
  const near: number[] = [];
  const strengths: number[] = [];
  for (let token = 0; token < points.length / 2; token++) {
    if (Number.isNaN(points[2 * token])) continue;
    const [x, y] = placeOf(config, points, token);
    let strongest = 0;
    for (let row = Math.max(0, Math.floor(y - 1)); row < Math.min(rows, y + 1); row++) {
      for (let column = Math.max(0, Math.floor(x - 1)); column < Math.min(columns, x + 1); column++) {
        if ((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2 > REACH ** 2) continue;
        near.push(row * columns + column);
        strongest = Math.max(strongest, contrasts[row * columns + column]);
      }
    }
    strengths.push(strongest);
  }
  const faint = Float32Array.from(strengths).sort()[Math.floor(CONTRAST.faintQuantile * strengths.length)];
  return { near, faint, placed: strengths.length };
}

/** 1 for the cells that are `near`, and for those of at least this contrast that a short path of such cells joins to them. */
function flood(config: ModelConfig, near: number[], contrasts: Float32Array, least: number): Uint8Array {
  const { rows, columns } = outputGrid(config);
  const isReached = new Uint8Array(contrasts.length);
  let edge: number[] = [];
  const reach = (cell: number, needed = least): void => {
    if (isReached[cell] || contrasts[cell] < needed) return;
    isReached[cell] = 1;
    edge.push(cell);
  };
  for (const cell of near) reach(cell, 0);
  for (let steps = 0; steps < INK_STEPS; steps++) {
    const from = edge;
    edge = [];
    for (const cell of from) {
      if (cell % columns > 0) reach(cell - 1);
      if (cell % columns < columns - 1) reach(cell + 1);
      if (cell >= columns) reach(cell - columns);
      if (cell < (rows - 1) * columns) reach(cell + columns);
    }
  }
  return isReached;
}

/** The cells to train on, which depend on the example alone. They are all of them if no token has a place. */
export function sampleCells(config: ModelConfig, example: Example, whole = false): CellSample {
  const texts = textsOf(example);
  const points = Float32Array.from(texts.flatMap(({ points }) => [...points]));
  const { rows, columns } = outputGrid(config);
  const sources = new Int32Array(rows * columns).map((_, cell) => cell);
  const random = randomFor(example, "blank");
  if (whole || points.every(Number.isNaN)) return { kept: sources, sources };

  const contrasts = contrastsOf(config, example.pixels);
  const { near, faint, placed } = findTokens(config, points, contrasts);
  const isText = flood(config, near, contrasts, CONTRAST.ink * faint);
  const written = learntOf(example) - texts.length;
  const keepsMarks = placed < written || random.chance(NEEDLESS_MARKS);
  const isMarked = (cell: number): boolean => contrasts[cell] >= CONTRAST.mark * faint;

  const kept: number[] = [];
  const squares = squareOrder(config);
  for (let start = 0; start < squares.length; start += SQUARE_AREA) {
    const others: number[] = [];
    for (const cell of squares.subarray(start, start + SQUARE_AREA)) {
      if (cell === PADDING) continue;
      if (isText[cell] || (keepsMarks && isMarked(cell))) sources[cell] = kept.push(cell) - 1;
      else others.push(cell);
    }
    if (others.length === 0) continue;
    const blank = others.filter((cell) => !isMarked(cell));
    const standIn = kept.push(random.pick(blank.length > 0 ? blank : others)) - 1;
    for (const cell of others) sources[cell] = standIn;
  }
  return { kept: Int32Array.from(kept), sources };
}

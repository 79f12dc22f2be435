// Where the decoder looked as it wrote a token, and the box that the looks of a field's tokens make.

import type { Grid } from "../config.ts";
import { type Placement, toPicture } from "../image/fit.ts";

/** The cells of the encoder's grid that drew the most attention for one token. */
export interface Glance {
  peak: number;
  /** None, if no cell drew more than another. */
  cells: number[];
}

/** In the picture's pixels. */
export type Box = [left: number, top: number, right: number, bottom: number];

/** The part of the grid that shows the picture. Attention often rests on the padding, which says nothing. */
export interface View {
  grid: Grid;
  placement: Placement;
  cells: Int32Array;
}

/** A cell counts if its attention, which comes squared, is this far from the least towards the most. */
const STRONG = 0.25;
/** In cells. The decoder looks at the middle of a letter, whose edges may lie in the cells around. */
const MARGIN = 0.5;
/** Cells this far apart are still one patch, since one token may span several. */
const REACH = 2;
/** A patch is a stray look if it has no more than this share of the heaviest one's votes, and this many. */
const STRAY = { share: 0.5, votes: 3 };

export function viewOf(grid: Grid, placement: Placement): View {
  const { left, top, width, height } = placement;
  const cells: number[] = [];
  for (let row = Math.floor(top / grid.stride); row * grid.stride < top + height; row++) {
    for (let column = Math.floor(left / grid.stride); column * grid.stride < left + width; column++) {
      cells.push(row * grid.columns + column);
    }
  }
  return { grid, placement, cells: Int32Array.from(cells) };
}

export function glanceAt(attention: Float32Array, view: View): Glance {
  let peak = view.cells[0];
  let least = attention[peak];
  for (const cell of view.cells) {
    if (attention[cell] > attention[peak]) peak = cell;
    else if (attention[cell] < least) least = attention[cell];
  }
  const threshold = least + STRONG * (attention[peak] - least);
  const cells: number[] = [];
  for (const cell of view.cells) if (attention[cell] > threshold) cells.push(cell);
  return { peak, cells };
}

/** Groups the cells that have any weight by nearness. It empties `weights`. */
function patchesOf(weights: Map<number, number>, { columns }: Grid): { cells: number[]; weight: number }[] {
  const patches = [];
  for (const [seed, weight] of weights) {
    const patch = { cells: [seed], weight };
    weights.delete(seed);
    for (const cell of patch.cells) {
      const column = cell % columns;
      for (let down = -REACH; down <= REACH; down++) {
        for (let across = Math.max(-REACH, -column); across <= REACH && column + across < columns; across++) {
          const near = cell + down * columns + across;
          patch.weight += weights.get(near) ?? 0;
          if (weights.delete(near)) patch.cells.push(near);
        }
      }
    }
    patches.push(patch);
  }
  return patches;
}

export function boxOf(glances: readonly Glance[], { grid, placement }: View): Box {
  // Each token has one vote: half for its peak, and half shared among its strong cells.
  const votes = new Float32Array(grid.rows * grid.columns);
  for (const { peak, cells } of glances) {
    for (const cell of cells) votes[cell] += 0.5 / cells.length + (cell === peak ? 0.5 : 0);
  }
  const weights = new Map<number, number>();
  for (let cell = 0; cell < votes.length; cell++) if (votes[cell] > 0) weights.set(cell, votes[cell]);
  if (weights.size === 0) return [0, 0, placement.picture.width, placement.picture.height];
  const patches = patchesOf(weights, grid);
  const heaviest = Math.max(...patches.map(({ weight }) => weight));
  const stray = Math.min(STRAY.share * heaviest, STRAY.votes);
  const cells = patches.flatMap((patch) => (patch.weight > stray ? patch.cells : []));
  const columns = cells.map((cell) => cell % grid.columns);
  const rows = cells.map((cell) => Math.floor(cell / grid.columns));
  const corners = [
    [Math.min(...columns) - MARGIN, Math.min(...rows) - MARGIN],
    [Math.max(...columns) + 1 + MARGIN, Math.max(...rows) + 1 + MARGIN],
  ].map(([column, row]) => toPicture([column * grid.stride, row * grid.stride], placement));
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  return [
    Math.max(0, Math.floor(Math.min(...xs))),
    Math.max(0, Math.floor(Math.min(...ys))),
    Math.min(placement.picture.width, Math.ceil(Math.max(...xs))),
    Math.min(placement.picture.height, Math.ceil(Math.max(...ys))),
  ];
}

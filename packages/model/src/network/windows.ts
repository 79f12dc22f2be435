// Where tokens go in Swin's windows and merges. These tables depend only on sizes.

import type { Grid } from "../config.ts";
import { type Order, PADDING } from "./ops.ts";

/** Added to the score of a pair that may not attend. It is Swin's own figure. */
const MASKED = -100;

const tokenAt = ({ rows, columns }: Grid, row: number, column: number): number =>
  row < rows && column < columns ? row * columns + column : PADDING;

export const windowCounts = ({ rows, columns }: Grid, window: number): [down: number, across: number] => [
  Math.ceil(rows / window),
  Math.ceil(columns / window),
];

/** Tokens window by window, once the grid is padded to whole windows and rolled up and left by `shift`. */
export function windowOrder(grid: Grid, window: number, shift: number): Order {
  const [down, across] = windowCounts(grid, window);
  const order = new Int32Array(down * across * window * window);
  let at = 0;
  for (let top = 0; top < down * window; top += window) {
    for (let left = 0; left < across * window; left += window) {
      for (let row = top + shift; row < top + shift + window; row++) {
        for (let column = left + shift; column < left + shift + window; column++) {
          order[at++] = tokenAt(grid, row % (down * window), column % (across * window));
        }
      }
    }
  }
  return order;
}

/** The same for rows that each hold one head of a token: window by window, and within a window head by head. */
export function headOrder(order: Order, length: number, heads: number): Order {
  return Int32Array.from({ length: order.length * heads }, (_, at) => {
    const token = order[Math.floor(at / (heads * length)) * length + (at % length)];
    return token === PADDING ? PADDING : token * heads + (Math.floor(at / length) % heads);
  });
}

/** For each pair of tokens in a window, the row of the bias table that holds their offset. */
export function relativeOffsets(window: number): Int32Array {
  const count = window * window;
  return Int32Array.from({ length: count * count }, (_, pair) => {
    const [query, key] = [Math.floor(pair / count), pair % count];
    const down = Math.floor(query / window) - Math.floor(key / window);
    const across = (query % window) - (key % window);
    return (down + window - 1) * (2 * window - 1) + across + window - 1;
  });
}

/**
 * Rolling wraps the grid's first rows and columns into the last windows, where they must not meet their new
 * neighbours. So there are four masks: none, the last column's, the last row's and the corner's.
 */
export function shiftMasks(grid: Grid, window: number, shift: number): { masks: Float32Array; kinds: Int32Array } {
  const [down, across] = windowCounts(grid, window);
  const count = window * window;
  const kindOf = (lastRow: boolean, lastColumn: boolean): number => 2 * Number(lastRow) + Number(lastColumn);
  const wrapped = (token: number): number =>
    kindOf(Math.floor(token / window) >= window - shift, token % window >= window - shift);
  return {
    masks: Float32Array.from({ length: 4 * count * count }, (_, at) => {
      const kind = Math.floor(at / (count * count));
      return kind & (wrapped(Math.floor(at / count) % count) ^ wrapped(at % count)) ? MASKED : 0;
    }),
    kinds: Int32Array.from({ length: down * across }, (_, at) =>
      kindOf(at >= (down - 1) * across, at % across === across - 1),
    ),
  };
}

/** Tokens in squares of four, each square column by column. */
export function mergeOrder(grid: Grid): Order {
  const [down, across] = windowCounts(grid, 2);
  const order = new Int32Array(4 * down * across);
  for (let at = 0; at < order.length; at++) {
    const square = at >> 2;
    order[at] = tokenAt(grid, 2 * Math.floor(square / across) + (at & 1), 2 * (square % across) + ((at >> 1) & 1));
  }
  return order;
}

// An encoder of one stage with fixed attention can work on only some of its cells, which training does to save time.
// The cells of all images are then the rows of one matrix, and those left out are as padding is to their windows.

import type { NdArray } from "../array.ts";
import { type ModelConfig, stageGrid } from "../config.ts";
import type { Port } from "../graph/graph.ts";
import type { Tensors } from "../routine.ts";
import { inverse, type Route } from "./ops.ts";
import { windowCounts, windowOrder } from "./windows.ts";

export function canSkipCells({ encoder, image }: ModelConfig): boolean {
  const isEven = image.width % encoder.patch === 0 && image.height % encoder.patch === 0;
  return isEven && encoder.depths.length === 1 && encoder.fixedAttention === true;
}

/** Of the two kinds of block. */
const shiftsOf = ({ encoder }: ModelConfig): number[] => [...new Set([0, Math.floor(encoder.window / 2)])];

/** The axes are `rows`, for the images, and `cells`, for those that are kept. */
export function routePorts(config: ModelConfig): Record<string, Port> {
  const { window, heads } = config.encoder;
  const [down, across] = windowCounts(stageGrid(config, 0), window);
  return Object.fromEntries(
    shiftsOf(config).flatMap((shift): [string, Port][] => [
      [`sources.${shift}`, { type: "int32", shape: [down * across * heads[0], window * window, "rows"] }],
      [`seats.${shift}`, { type: "int32", shape: ["cells", heads[0]] }],
    ]),
  );
}

export const routeOf = (inputs: Tensors, shift: number): Route => ({
  sources: inputs[`sources.${shift}`],
  seats: inputs[`seats.${shift}`],
});

/** What `routePorts` describes, for the cells that each image keeps. Each head of a cell has a seat in its window. */
export function routesFor(config: ModelConfig, kept: readonly Int32Array[]): Record<string, NdArray<Int32Array>> {
  const { window } = config.encoder;
  const [heads] = config.encoder.heads;
  const grid = stageGrid(config, 0);
  const length = window * window;
  const total = kept.reduce((sum, cells) => sum + cells.length, 0);
  const routes: Record<string, NdArray<Int32Array>> = {};
  for (const shift of shiftsOf(config)) {
    const order = windowOrder(grid, window, shift);
    const places = inverse(order, grid.rows * grid.columns);
    const seats = new Int32Array(total * heads);
    const sources = new Int32Array(order.length * heads * kept.length).fill(seats.length);
    let source = 0;
    for (const [image, cells] of kept.entries()) {
      for (const cell of cells) {
        const [which, within] = [Math.floor(places[cell] / length), places[cell] % length];
        for (let head = 0; head < heads; head++, source++) {
          seats[source] = ((which * heads + head) * length + within) * kept.length + image;
          sources[seats[source]] = source;
        }
      }
    }
    routes[`sources.${shift}`] = { shape: [(order.length / length) * heads, length, kept.length], data: sources };
    routes[`seats.${shift}`] = { shape: [total, heads], data: seats };
  }
  return routes;
}

// An encoder of one stage with fixed attention can work on a sample of its cells, which training does to save time. The
// grid is cut into squares, and in each one kept cell stands in for all that are not. The kept cells of all images are
// the rows of one matrix.

import type { NdArray } from "../array.ts";
import { type ModelConfig, stageGrid } from "../config.ts";
import type { Port } from "../graph/graph.ts";
import type { Tensors } from "../routine.ts";
import { inverse, type Order, PADDING, type Route } from "./ops.ts";
import { windowCounts, windowOrder } from "./windows.ts";

/** In cells. */
const SQUARE_SIDE = 4;
export const SQUARE_AREA = SQUARE_SIDE ** 2;

export interface CellSample {
  kept: Int32Array;
  /** For each cell, the place in `kept` of itself or of its square's stand-in. */
  sources: Int32Array;
}

export function canSampleCells({ encoder, image }: ModelConfig): boolean {
  const isEven = image.width % encoder.patch === 0 && image.height % encoder.patch === 0;
  return isEven && encoder.depths.length === 1 && encoder.fixedAttention === true;
}

/** The cells, square by square. */
export const squareOrder = (config: ModelConfig): Order => windowOrder(stageGrid(config, 0), SQUARE_SIDE, 0);

/** Of the two kinds of block. */
const shiftsOf = ({ encoder }: ModelConfig): number[] => [...new Set([0, Math.floor(encoder.window / 2)])];

/** Each head of a cell is a row, and has a seat in its window. The axes are `rows`, for the images, and `cells`. */
export function routePorts(config: ModelConfig): Record<string, Port> {
  const { window, heads } = config.encoder;
  const [down, across] = windowCounts(stageGrid(config, 0), window);
  const perSeat: Port = { type: "int32", shape: [down * across * heads[0], window * window, "rows"] };
  const perRow: Port = { type: "int32", shape: ["cells", heads[0]] };
  const squares = squareOrder(config).length / SQUARE_AREA;
  const borrowers: Port = { type: "int32", shape: [SQUARE_AREA, "rows", squares * heads[0]] };
  const ports = { sources: perSeat, seats: perRow, lenders: perSeat, borrowers, groups: perRow };
  return Object.fromEntries(
    shiftsOf(config).flatMap((shift) => Object.entries(ports).map(([name, port]) => [`${name}.${shift}`, port])),
  );
}

export function routeOf(inputs: Tensors, shift: number): Route {
  const names = ["sources", "seats", "lenders", "borrowers", "groups"];
  const [sources, seats, lenders, borrowers, groups] = names.map((name) => inputs[`${name}.${shift}`]);
  return { sources, seats, loans: { lenders, borrowers, groups } };
}

function routeFor(
  config: ModelConfig,
  samples: readonly CellSample[],
  shift: number,
): Record<string, NdArray<Int32Array>> {
  const { window } = config.encoder;
  const [heads] = config.encoder.heads;
  const grid = stageGrid(config, 0);
  const [length, images] = [window * window, samples.length];
  const [windows, squares] = [windowOrder(grid, window, shift), squareOrder(config)];
  const places = inverse(windows, grid.rows * grid.columns);
  const rowCount = heads * samples.reduce((sum, { kept }) => sum + kept.length, 0);
  const seatCount = windows.length * heads * images;
  const groupCount = (squares.length / SQUARE_AREA) * heads * images;

  const [sources, lenders] = [0, 1].map(() => new Int32Array(seatCount).fill(rowCount));
  const [seats, groups] = [0, 1].map(() => new Int32Array(rowCount).fill(groupCount));
  const borrowers = new Int32Array(SQUARE_AREA * groupCount).fill(seatCount);
  let first = 0;
  for (const [image, sample] of samples.entries()) {
    for (let at = 0; at < squares.length; at++) {
      const cell = squares[at];
      if (cell === PADDING) continue;
      const isKept = sample.kept[sample.sources[cell]] === cell;
      let row = (first + sample.sources[cell]) * heads;
      let group = Math.floor((image * squares.length + at) / SQUARE_AREA) * heads;
      let seat = (Math.floor(places[cell] / length) * heads * length + (places[cell] % length)) * images + image;
      for (let head = 0; head < heads; head++, row++, group++, seat += length * images) {
        lenders[seat] = row;
        if (isKept) {
          sources[seat] = row;
          seats[row] = seat;
        } else {
          borrowers[(at % SQUARE_AREA) * groupCount + group] = seat;
          groups[row] = group;
        }
      }
    }
    first += sample.kept.length;
  }
  const [perSeat, perRow] = [
    [seatCount / (length * images), length, images],
    [first, heads],
  ];
  return {
    [`sources.${shift}`]: { shape: perSeat, data: sources },
    [`seats.${shift}`]: { shape: perRow, data: seats },
    [`lenders.${shift}`]: { shape: perSeat, data: lenders },
    [`borrowers.${shift}`]: { shape: [SQUARE_AREA, images, groupCount / images], data: borrowers },
    [`groups.${shift}`]: { shape: perRow, data: groups },
  };
}

/** What `routePorts` describes, for a sample of each image. */
export const routesFor = (config: ModelConfig, samples: readonly CellSample[]): Record<string, NdArray<Int32Array>> =>
  Object.assign({}, ...shiftsOf(config).map((shift) => routeFor(config, samples, shift)));

// A character's shape on a coarse grid that just holds it, so that shapes of different sizes can be compared.

import type { Bounds } from "../geometry.ts";
import { LINE, MOVE, RECORD_LENGTH } from "../pixels/rasterise.ts";
import type { Run, Typeface } from "./typeface.ts";

const GRID = 32;

export interface Silhouette {
  /** In font units, with y down. */
  ink: Bounds;
  advance: number;
  contours: number;
  /** Row by row from the top: whether the cell's centre is inked. */
  cells: boolean[];
}

type Edge = [x0: number, y0: number, x1: number, y1: number];

/** Each curve becomes two chords. */
function edgesOf({ glyphs }: Run): Edge[] {
  const edges: Edge[] = [];
  for (const { outline, x, y } of glyphs) {
    const add = (x0: number, y0: number, x1: number, y1: number) => edges.push([x + x0, y + y0, x + x1, y + y1]);
    for (let i = 0; i < outline.length; i += RECORD_LENGTH) {
      if (outline[i] === MOVE) continue;
      const [x0, y0, controlX, controlY, x1, y1] = outline.subarray(i - 2, i + RECORD_LENGTH);
      if (controlX === LINE) add(x0, y0, x1, y1);
      else {
        const [middleX, middleY] = [(x0 + 2 * controlX + x1) / 4, (y0 + 2 * controlY + y1) / 4];
        add(x0, y0, middleX, middleY);
        add(middleX, middleY, x1, y1);
      }
    }
  }
  return edges;
}

export function silhouetteOf(typeface: Typeface, character: string): Silhouette | undefined {
  const run = typeface.shape(character, "und");
  if (!run?.glyphs.length) return undefined;
  const { ink, advance } = run;
  const edges = edgesOf(run);
  const centre = (from: number, to: number, cell: number): number => from + ((cell + 0.5) * (to - from)) / GRID;
  const cells: boolean[] = [];
  for (let row = 0; row < GRID; row++) {
    const y = centre(ink.top, ink.bottom, row);
    const crossings = edges
      .filter((edge) => edge[1] <= y !== edge[3] <= y)
      .map(([x0, y0, x1, y1]) => ({ x: x0 + ((y - y0) * (x1 - x0)) / (y1 - y0), turn: Math.sign(y1 - y0) }));
    for (let column = 0; column < GRID; column++) {
      const x = centre(ink.left, ink.right, column);
      cells.push(crossings.reduce((winding, crossing) => winding + (crossing.x < x ? crossing.turn : 0), 0) !== 0);
    }
  }
  const isMove = (value: number, i: number): boolean => value === MOVE && i % RECORD_LENGTH === 0;
  return { ink, advance, contours: run.glyphs[0].outline.filter(isMove).length, cells };
}

/** From 0 to 1: how far the ink coincides, or the space around it if that is less, as it is in heavy letters. */
export function likeness(a: Silhouette, b: Silhouette): number {
  const agreeing = (inked: boolean): number =>
    a.cells.filter((cell, i) => cell === inked && b.cells[i] === inked).length;
  const least = Math.min(agreeing(true), agreeing(false));
  return least / (least + a.cells.filter((cell, i) => cell !== b.cells[i]).length || 1);
}

/** The inked columns of the row that lies `depth` of the way down. */
export function inkAt({ cells }: Silhouette, depth: number): number[] {
  const start = GRID * Math.min(GRID - 1, Math.floor(depth * GRID));
  return cells.slice(start, start + GRID).flatMap((cell, column) => (cell ? [column] : []));
}

/** Whether ink encloses some space, as in `e` and not in `E`. */
export function hasCounter({ cells }: Silhouette): boolean {
  const outside = new Set<number>();
  const reach = (cell: number): unknown => cells[cell] === false && outside.add(cell);
  for (let i = 0; i < GRID; i++) [i, GRID * i, GRID * i + GRID - 1, GRID * (GRID - 1) + i].forEach(reach);
  // A set's iterator visits what is added on the way. A step off one side lands on the other, which is outside too.
  for (const cell of outside) [cell - 1, cell + 1, cell - GRID, cell + GRID].forEach(reach);
  return cells.some((inked, cell) => !inked && !outside.has(cell));
}

// Layout for sheets that are composed as a whole, such as cards: things are measured first, and then share out the room.

import type { Canvas } from "../../canvas/canvas.ts";
import type { Place, TextOptions } from "../../canvas/options.ts";
import type { Style } from "../../canvas/style.ts";
import type { Box, Size } from "../../geometry.ts";

export type Side = "start" | "center" | "end";

/** Something measured and not yet drawn. Undefined stands for one that does not fit. */
export type Piece = (Size & { draw(box: Box): unknown }) | undefined;

export interface Entry {
  piece: Piece;
  /** Where not all fit, the lowest ranks are kept. */
  rank: number;
  align?: Side;
}

export const SHARES = { start: 0, center: 0.5, end: 1 };
/** Text that would have to shrink further than this wraps instead, if it may. */
const LEAST_SHRINKING = 0.8;

const sum = (lengths: readonly number[]): number => lengths.reduce((total, length) => total + length, 0);

function scaled(canvas: Canvas, style: Style, factor: number): Style {
  return canvas.style({ ...style.options, lineHeight: undefined, size: factor * style.size });
}

/** `style`, or a smaller one in which the text is no wider than `width` on as many lines. */
export function styleToFit(canvas: Canvas, text: string, style: Style, width: number, lines = 1): Style {
  const share = width / (canvas.measure(text, { style })?.width ?? width);
  if (share >= 1) return style;
  const shrinking = lines > 1 && share < LEAST_SHRINKING ? Math.min(1, 0.75 * lines * share) : 0.99 * share;
  return scaled(canvas, style, shrinking);
}

/** Text on one line unless it is allowed more, made smaller if it must be. */
export function textPiece(canvas: Canvas, text: string, width: number, options: Omit<TextOptions, keyof Place>): Piece {
  const { lines = 1 } = options;
  const setting = { ...options, lines, style: styleToFit(canvas, text, options.style, width, lines) };
  let size = canvas.measure(text, { ...setting, width });
  // Long words can need more lines than the text's length suggests.
  while (!size) {
    const smaller = scaled(canvas, setting.style, LEAST_SHRINKING);
    if (smaller.size >= setting.style.size) return undefined;
    setting.style = smaller;
    size = canvas.measure(text, { ...setting, width });
  }
  return { ...size, draw: (box) => canvas.text(text, { ...setting, ...box }) };
}

export interface RowOptions {
  gap: number;
  /** The most that it may take. */
  width: number;
  /** Takes all of the width, with equal gaps. */
  spread?: boolean;
  /** The default is `center`. */
  valign?: Side;
}

/** Side by side. It fits only if all of them do. */
export function rowOf(pieces: readonly Piece[], { gap, width, spread, valign = "center" }: RowOptions): Piece {
  if (!pieces.every((piece) => piece !== undefined) || pieces.length === 0) return undefined;
  const natural = sum(pieces.map((piece) => piece.width + gap)) - gap;
  if (natural > width + 0.01) return undefined;
  const extra = spread && pieces.length > 1 ? width - natural : 0;
  const height = Math.max(...pieces.map((piece) => piece.height));
  return {
    width: natural + extra,
    height,
    draw({ left, top }) {
      for (const piece of pieces) {
        piece.draw({
          left,
          top: top + SHARES[valign] * (height - piece.height),
          width: piece.width,
          height: piece.height,
        });
        left += piece.width + gap + (extra && extra / (pieces.length - 1));
      }
    },
  };
}

/** One under another. It fits only if all of them do. */
export function columnOf(pieces: readonly Piece[], align: Side = "start", gap = 0): Piece {
  if (!pieces.every((piece) => piece !== undefined) || pieces.length === 0) return undefined;
  return {
    width: Math.max(...pieces.map((piece) => piece.width)),
    height: sum(pieces.map((piece) => piece.height + gap)) - gap,
    draw({ left, top, width: wide }) {
      for (const { width, height, draw } of pieces) {
        draw({ left: left + SHARES[align] * (wide - width), top, width, height });
        top += height + gap;
      }
    },
  };
}

export interface StackOptions {
  /** Between the entries of a group, and the least between groups. */
  gap: number;
  /** How much of the spare room goes above the first group and below the last, where each gap between groups takes 1. */
  ends?: number;
}

/** Groups from the top of the box to its bottom, with as many of their entries as fit. Each is drawn whole or not at all. */
export function drawStack(canvas: Canvas, box: Box, groups: readonly Entry[][], { gap, ends = 0 }: StackOptions): void {
  const kept = new Map<Entry, NonNullable<Piece>>();
  let spare = box.height + gap;
  for (const entry of groups.flat().sort((a, b) => a.rank - b.rank)) {
    const { piece } = entry;
    const opens =
      kept.size > 0 && !groups.some((group) => group.includes(entry) && group.some((other) => kept.has(other)));
    const needed = piece ? piece.height + gap * (opens ? 2 : 1) : Infinity;
    if (!piece || needed > spare) continue;
    kept.set(entry, piece);
    spare -= needed;
  }
  const filled = groups.filter((group) => group.some((entry) => kept.has(entry)));
  const end = filled.length > 1 ? ends : 1;
  const spring = spare / (filled.length - 1 + 2 * end);
  let top = box.top + end * spring;
  for (const group of filled) {
    for (const entry of group) {
      const piece = kept.get(entry);
      if (!piece) continue;
      const { width, height } = piece;
      const left = box.left + SHARES[entry.align ?? "start"] * (box.width - width);
      canvas.attempt(() => piece.draw({ left, top, width, height }));
      top += height + gap;
    }
    top += spring + gap;
  }
}

export type Edge = "left" | "right" | "top" | "bottom";

/** A strip `depth` deep along one edge of a box, and what is left beyond a gap. */
export function cut(box: Box, edge: Edge, depth: number, gap = 0): [strip: Box, rest: Box] {
  const [start, length] =
    edge === "left" || edge === "right" ? (["left", "width"] as const) : (["top", "height"] as const);
  const rest = box[length] - depth - gap;
  return [
    { ...box, [start]: box[start] + (edge === start ? 0 : rest + gap), [length]: depth },
    { ...box, [start]: box[start] + (edge === start ? depth + gap : 0), [length]: rest },
  ];
}

// A scene is what stands on a sheet, in the sheet's pixels. The painter and the label both read it, and nothing else,
// so they cannot disagree.

import type { Bounds, Homography } from "./geometry.ts";
import type { Rgb } from "./pixels/picture.ts";
import type { PlacedOutline } from "./pixels/rasterise.ts";

export interface SceneLine {
  text: string;
  lang: string;
  bounds: Bounds;
  words: { text: string; bounds: Bounds }[];
  /** If the job has `places`: an x and a y, as the bounds are, for each UTF-16 unit and for a space after the line. */
  centres?: number[];
  /** Takes those bounds to the sheet, if the line is not level. */
  turn?: Homography;
  /** Whether it is a column of upright characters, and so was turned by a quarter. */
  upright?: boolean;
  outlines: PlacedOutline[];
  /** Where on the sheet the outlines are. */
  ink: Bounds;
  colour: Rgb;
  /** If art lies under it, the level there that is nearest to its own. */
  backdrop?: number;
  /** The furthest, if it lies on more than one level. */
  farBackdrop?: number;
  /** The line's size over the smallest at which all its words can be read. */
  clarity: number;
  /** The width of its strokes, in pixels. */
  stroke: number;
}

/** What is painted under the text: a shape, a plain box if it has no outlines, or a picture. */
export interface Art {
  bounds: Bounds;
  colour: Rgb;
  opacity: number;
  outlines?: PlacedOutline[];
  /** A file to show, or `any` for one of the backgrounds. */
  picture?: "any" | { path: string };
}

/** A string that is printed on the sheet, and what it means. */
export interface Fact {
  value: string;
  /** Its place in `gt_parse`: `menu.0.price`. */
  field?: string;
  questions: string[];
  /** The first line of the block in which it ends. */
  line: number;
}

export interface Scene {
  /** In reading order. */
  lines: SceneLine[];
  /** From the bottom up. */
  art: Art[];
  /** The paper's own colour, which is pale. */
  tint: Rgb;
  facts: Fact[];
}

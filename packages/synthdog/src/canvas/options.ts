// What a canvas's methods take and give.

import type { Bounds, Box, Size } from "../geometry.ts";
import type { Rgb } from "../pixels/picture.ts";
import type { Setting } from "./block.ts";

/** A box that reaches to the sheet's edges unless it is given a size. */
export type Place = Pick<Box, "left" | "top"> & Partial<Size>;

export interface TextOptions extends Place, Setting {
  /** Makes the text smaller, as far as it stays readable, if it would not fit. */
  shrink?: boolean;
  /** Its place in `gt_parse`, with numbers for the items of lists: `menu.0.price`. */
  field?: string;
  /** Questions that it answers. */
  ask?: string | readonly string[];
  /** The part of the text that is the field's value and the answer, if not all of it. */
  value?: string;
}

export interface ProseOptions extends Place, Setting, Pick<TextOptions, "field" | "ask"> {
  /** Starts at a sentence, and ends with the first one that closes on or after this line. 0 only finishes the last. */
  paragraph?: number;
  /** Of the first line. */
  indent?: number;
  /** Ends each line near this share of its length. */
  fill?: number;
}

/** Text as it was set. */
export interface Block extends Box, Bounds {
  /** Its lines, joined by spaces. */
  text: string;
  lines: number;
  /** How many lines the sheet had before it. */
  firstLine: number;
}

export interface Paint {
  colour?: Rgb;
  /** Art that darkens white by no more than 75 levels is faint, and may cross text. */
  opacity?: number;
}

export interface Pen extends Paint {
  thickness?: number;
  /** The lengths of a dash and of a gap. */
  dash?: readonly [number, number];
}

export interface ShapeOptions extends Paint {
  /** A box on the sheet that the shape covers wholly, where text may lie. */
  solid?: Box;
  /** One that it leaves wholly bare. */
  hollow?: Box;
}

export interface PictureOptions {
  /** The default is one of the backgrounds. */
  path?: string;
  /** Boxes on the sheet where text may lie, each with the picture's darkest level there. */
  blanks?: readonly (Box & { level: number })[];
}

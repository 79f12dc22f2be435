// What a real detector's crops have that a page's do not: no room around the ink, few pixels, and faint print.

import type { Random } from "@donut/core";
import type { Picture } from "@donut/model";
import { CHANNELS, resize } from "@donut/model/image";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A row or column is blank if its levels span less than this share of the whole picture's. */
const BLANK = 0.25;
/** In heights of the ink. */
const MARGIN = [0, 0.2] as const;
const STRETCH = [0.85, 1.35] as const;
/** Heights are in pixels. */
const COARSE = { chance: 0.55, height: [12, 24] } as const;
const FADED = { chance: 0.2, contrast: [0.3, 0.7], leastLevels: 50 } as const;

/** For each row and each column, the span of its green levels. */
function spansOf({ pixels, width, height }: Picture): { rows: number[]; columns: number[] } {
  const span = (from: number, step: number, count: number): number => {
    let [least, most] = [255, 0];
    for (let at = from, left = count; left > 0; at += step, left--) {
      least = Math.min(least, pixels[CHANNELS * at + 1]);
      most = Math.max(most, pixels[CHANNELS * at + 1]);
    }
    return most - least;
  };
  return {
    rows: Array.from({ length: height }, (_, y) => span(y * width, 1, width)),
    columns: Array.from({ length: width }, (_, x) => span(x, width, height)),
  };
}

/** The part of a picture that has ink, with a thin margin. Its sides move in little, since a faint letter may look blank. */
export function aroundInk(picture: Picture, random: Random): Box {
  const { rows, columns } = spansOf(picture);
  const isInked = (span: number): boolean => span >= BLANK * Math.max(...rows);
  const [top, bottom] = [rows.findIndex(isInked), rows.findLastIndex(isInked) + 1];
  const margin = (): number => Math.round(random.uniform(MARGIN) * (bottom - top));
  const inset = (blanks: number): number => Math.min(Math.max(0, blanks - margin()), Math.floor(picture.height / 4));
  return {
    top: Math.max(0, top - margin()),
    bottom: Math.min(picture.height, bottom + margin()),
    left: inset(columns.findIndex(isInked)),
    right: picture.width - inset(columns.toReversed().findIndex(isInked)),
  };
}

/** The result may have another size. */
export function worn(picture: Picture, random: Random): Picture {
  const coarse = random.chance(COARSE.chance) ? random.integer(COARSE.height) : Infinity;
  const height = Math.min(picture.height, coarse);
  const width = Math.ceil((random.uniform(STRETCH) * picture.width * height) / picture.height);
  const result = resize(picture, { width, height }, "bicubic");
  if (!random.chance(FADED.chance)) return result;
  const least = FADED.leastLevels / Math.max(FADED.leastLevels, ...spansOf(result).rows);
  const contrast = Math.max(least, random.uniform(FADED.contrast));
  return { ...result, pixels: result.pixels.map((level) => 255 - contrast * (255 - level)) };
}

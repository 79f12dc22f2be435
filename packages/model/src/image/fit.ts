// Donut's preprocessing: turn, resize the short side, shrink to fit, and pad with black around the middle.

import { InputError } from "@donut/core";
import type { ImageConfig } from "../config.ts";
import { blackPicture, CHANNELS, type Picture, type Size } from "./picture.ts";
import { resize, shrinkBicubic } from "./resample.ts";

/** Where a picture lies in the model's input: `left`, `top`, `width` and `height` are its box there. */
export interface Placement extends Size {
  left: number;
  top: number;
  /** Whether it was turned a quarter clockwise. */
  turned: boolean;
  /** Its own size. */
  picture: Size;
}

export interface FittedImage {
  /** RGB bytes at the model's input size. A picture that has that size already lends its own. */
  pixels: Uint8Array;
  placement: Placement;
}

export type Point = [x: number, y: number];

/** The first resize may blow a sliver up to gigabytes. Past this many times the input's area, it is left out. */
const MOST_ENLARGED = 16;

const area = ({ width, height }: Size): number => width * height;

function withShortSide({ width, height }: Size, side: number): Size {
  return width <= height
    ? { width: side, height: Math.floor((side * height) / width) }
    : { width: Math.floor((side * width) / height), height: side };
}

/** `transformers` rounds the shorter side down. Pillow, in the original, keeps the ratio as nearly as it can. */
function thumbnailSize({ width, height }: Size, input: ImageConfig): Size {
  if (width <= input.width && height <= input.height) return { width, height };
  const rounded = (exact: number, ratioWith: (side: number) => number): number => {
    const down = Math.max(1, Math.floor(exact));
    if (input.thumbnail === "bilinear") return down;
    const miss = (side: number): number => Math.abs(width / height - ratioWith(side));
    return miss(Math.ceil(exact)) < miss(down) ? Math.ceil(exact) : down;
  };
  return height > width
    ? { width: rounded((width * input.height) / height, (side) => side / input.height), height: input.height }
    : { width: input.width, height: rounded((height * input.width) / width, (side) => input.width / side) };
}

function turnClockwise({ pixels, width, height }: Picture): Picture {
  const result = blackPicture({ width: height, height: width });
  for (let x = 0, to = 0; x < width; x++) {
    for (let y = height - 1; y >= 0; y--) {
      const from = (y * width + x) * CHANNELS;
      for (let channel = 0; channel < CHANNELS; channel++) result.pixels[to++] = pixels[from + channel];
    }
  }
  return result;
}

function pad(content: Picture, { left, top }: Placement, size: Size): Picture {
  if (area(content) === area(size)) return content;
  const result = blackPicture(size);
  const stride = content.width * CHANNELS;
  for (let y = 0; y < content.height; y++) {
    result.pixels.set(
      content.pixels.subarray(y * stride, (y + 1) * stride),
      ((top + y) * size.width + left) * CHANNELS,
    );
  }
  return result;
}

export function fitImage(picture: Picture, input: ImageConfig): FittedImage {
  const { pixels, width, height } = picture;
  if (pixels.length === 0 || pixels.length !== width * height * CHANNELS) {
    throw new InputError(`${pixels.length} bytes are not an RGB picture of ${width}x${height}`);
  }
  const turned = input.alignLongAxis && (width - height) * (input.width - input.height) < 0;
  const aligned = turned ? turnClockwise(picture) : picture;
  const between = withShortSide(aligned, Math.min(input.width, input.height));
  const size = thumbnailSize(between, input);
  const isSliver = area(between) > Math.max(area(picture), MOST_ENLARGED * area(input));
  const resized = isSliver ? aligned : resize(aligned, between, "bilinear");
  const content = input.thumbnail === "bicubic" ? shrinkBicubic(resized, size) : resize(resized, size, "bilinear");
  const left = (input.width - size.width) >> 1;
  const top = (input.height - size.height) >> 1;
  const placement = { left, top, ...size, turned, picture: { width, height } };
  return { pixels: pad(content, placement, input).pixels, placement };
}

/** Where a point of the picture lies in the model's input. Whole numbers are the corners of pixels. */
export function toInput([x, y]: readonly number[], { left, top, width, height, turned, picture }: Placement): Point {
  const [across, down] = turned ? [1 - y / picture.height, x / picture.width] : [x / picture.width, y / picture.height];
  return [left + across * width, top + down * height];
}

/** The inverse of `toInput`. A point in the padding falls outside the picture. */
export function toPicture([x, y]: readonly number[], { left, top, width, height, turned, picture }: Placement): Point {
  const [across, down] = [(x - left) / width, (y - top) / height];
  return turned
    ? [down * picture.width, (1 - across) * picture.height]
    : [across * picture.width, down * picture.height];
}

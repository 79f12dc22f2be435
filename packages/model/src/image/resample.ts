// Resizing with Pillow's arithmetic, to the last bit. One level's difference in a pixel can change a greedy token,
// and no library for Node rounds as Pillow does: in fixed point, and to bytes after each axis.

import { blackPicture, CHANNELS, type Picture, type Size } from "./picture.ts";

const FILTERS = {
  bilinear: { reach: 1, at: (x: number) => (x < 1 ? 1 - x : 0) },
  bicubic: {
    reach: 2,
    at: (x: number) => (x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? (((x - 5) * x + 8) * x - 4) * -0.5 : 0),
  },
};
export type Filter = keyof typeof FILTERS;

const FRACTION_BITS = 22;
const HALF = 1 << (FRACTION_BITS - 1);

/** Output pixel `i` mixes the source pixels from `first[i]` on, with the weights from `bounds[i]` to `bounds[i + 1]`. */
interface Taps {
  first: Int32Array;
  bounds: Int32Array;
  weights: Int32Array;
}

/** Spreads `outputs` pixels over the first `extent` of `inputs` pixels. */
function planTaps(inputs: number, extent: number, outputs: number, filter: Filter): Taps {
  const { reach, at } = FILTERS[filter];
  const step = Math.fround(extent) / outputs;
  const spread = Math.max(step, 1);
  const exact = new Float64Array(2 * Math.ceil(reach * spread) + 1);
  const first = new Int32Array(outputs);
  const bounds = new Int32Array(outputs + 1);
  const weights = new Int32Array(outputs * exact.length);
  for (let output = 0; output < outputs; output++) {
    const centre = (output + 0.5) * step;
    const start = Math.max(0, Math.trunc(centre - reach * spread + 0.5));
    const count = Math.min(inputs, Math.trunc(centre + reach * spread + 0.5)) - start;
    let total = 0;
    for (let tap = 0; tap < count; tap++) {
      exact[tap] = at(Math.abs((start + tap - centre + 0.5) * (1 / spread)));
      total += exact[tap];
    }
    for (let tap = 0; tap < count; tap++) {
      const weight = (exact[tap] / total) * 2 ** FRACTION_BITS;
      weights[bounds[output] + tap] = weight + (weight < 0 ? -0.5 : 0.5);
    }
    first[output] = start;
    bounds[output + 1] = bounds[output] + count;
  }
  return { first, bounds, weights };
}

function resizeAxis(source: Picture, axis: keyof Size, extent: number, length: number, filter: Filter): Picture {
  if (length === source[axis] && length === extent) return source;
  const { first, bounds, weights } = planTaps(source[axis], extent, length, filter);
  const { pixels, width, height } = blackPicture({ ...source, [axis]: length });
  const [input, clamped] = [source.pixels, new Uint8ClampedArray(pixels.buffer)];
  const isAcross = axis === "width";
  const stride = source.width * CHANNELS;
  const step = isAcross ? CHANNELS : stride;
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += CHANNELS) {
      const output = isAcross ? x : y;
      const end = bounds[output + 1];
      let from = first[output] * step + (isAcross ? y * stride : x * CHANNELS);
      let red = HALF;
      let green = HALF;
      let blue = HALF;
      for (let tap = bounds[output]; tap < end; tap++, from += step) {
        const weight = weights[tap];
        red = (red + Math.imul(input[from], weight)) | 0;
        green = (green + Math.imul(input[from + 1], weight)) | 0;
        blue = (blue + Math.imul(input[from + 2], weight)) | 0;
      }
      clamped[to] = red >> FRACTION_BITS;
      clamped[to + 1] = green >> FRACTION_BITS;
      clamped[to + 2] = blue >> FRACTION_BITS;
    }
  }
  return { pixels, width, height };
}

/** Pillow takes the columns first in a picture that is this many times as high as wide. */
const SLENDER = 100;

/** `extent` is the part of the source, from its top left, that the result shows. */
export function resize(source: Picture, size: Size, filter: Filter, extent: Size = source): Picture {
  const axes: (keyof Size)[] = ["width", "height"];
  if (source.height > SLENDER * source.width && size.height < source.height) axes.reverse();
  return axes.reduce((picture, axis) => resizeAxis(picture, axis, extent[axis], size[axis], filter), source);
}

/** Each block of `across` by `down` pixels becomes its mean. The last in a row or column may be smaller. */
function averageBlocks({ pixels, width, height }: Picture, across: number, down: number): Picture {
  const result = blackPicture({ width: Math.ceil(width / across), height: Math.ceil(height / down) });
  for (let top = 0, to = 0; top < height; top += down) {
    const bottom = Math.min(height, top + down);
    for (let left = 0; left < width; left += across) {
      const right = Math.min(width, left + across);
      const count = (right - left) * (bottom - top);
      const reciprocal = Math.floor(Math.fround(2 ** 24 / count)) / 2 ** 24;
      for (let channel = 0; channel < CHANNELS; channel++) {
        let sum = count >> 1;
        for (let y = top; y < bottom; y++) {
          for (let x = left; x < right; x++) sum += pixels[(y * width + x) * CHANNELS + channel];
        }
        result.pixels[to++] = sum * reciprocal;
      }
    }
  }
  return result;
}

/** As Pillow's `thumbnail`: whole blocks are averaged first, while that leaves at least twice the size wanted. */
export function shrinkBicubic(source: Picture, size: Size): Picture {
  const across = Math.floor(source.width / size.width / 2) || 1;
  const down = Math.floor(source.height / size.height / 2) || 1;
  const reduced = across * down > 1 ? averageBlocks(source, across, down) : source;
  return resize(reduced, size, "bicubic", { width: source.width / across, height: source.height / down });
}

// The number formats that weights are stored in. Node 20 has no Float16Array.

export const BYTES = { F32: 4, F16: 2, BF16: 2 };
export type Precision = keyof typeof BYTES;

export const isPrecision = (type: string): type is Precision => Object.hasOwn(BYTES, type);

/** From here up, a number rounds to infinity in fp16. */
export const HALF_OVERFLOW = 65_520;
const SMALLEST_NORMAL_HALF = 2 ** -14;
/** The difference between the exponents' biases, in its place in a 32-bit float. */
const REBIAS = (127 - 15) << 23;

let halfValues: Float32Array | undefined;

function halfValue(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  const sign = bits >> 15 ? -1 : 1;
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * SMALLEST_NORMAL_HALF);
}

/** `halves` may be the second half of the memory of `floats`: no number is overwritten before it is read. */
export function widen(halves: Uint16Array, precision: "F16" | "BF16", floats: Float32Array): void {
  if (precision === "BF16") {
    const bits = new Uint32Array(floats.buffer, floats.byteOffset, floats.length);
    for (let at = 0; at < halves.length; at++) bits[at] = halves[at] << 16;
    return;
  }
  halfValues ??= Float32Array.from({ length: 2 ** 16 }, (_, bits) => halfValue(bits));
  const values = halfValues;
  for (let at = 0; at < halves.length; at++) floats[at] = values[halves[at]];
}

/** Rounds to the nearest fp16, and a tie to the even one. Gives undefined if a number has no finite one. */
export function toHalves(floats: Float32Array): Uint16Array | undefined {
  const bits = new Int32Array(floats.buffer, floats.byteOffset, floats.length);
  const halves = new Uint16Array(floats.length);
  for (let at = 0; at < floats.length; at++) {
    const size = Math.abs(floats[at]);
    if (!(size < HALF_OVERFLOW)) return undefined;
    const sign = (bits[at] >>> 16) & 0x8000;
    const rest = bits[at] & 0x7fffffff;
    // Floats from 0.5 to 1 are as far apart as the subnormal halves, so adding 0.5 does the rounding.
    if (size < SMALLEST_NORMAL_HALF) halves[at] = sign | ((Math.fround(size + 0.5) - 0.5) * 2 ** 24);
    else halves[at] = sign | ((rest - REBIAS + 0xfff + ((rest >> 13) & 1)) >> 13);
  }
  return halves;
}

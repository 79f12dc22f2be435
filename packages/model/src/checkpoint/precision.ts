// The number formats that weights are stored in.

export const BYTES = { F32: 4, F16: 2, BF16: 2 };
export type Precision = keyof typeof BYTES;

export const isPrecision = (type: string): type is Precision => Object.hasOwn(BYTES, type);

/** From here up, a number rounds to infinity in fp16. */
export const HALF_OVERFLOW = 65_520;

/** `halves` may be the second half of the memory of `floats`: no number is overwritten before it is read. */
export function widen(halves: Uint16Array, precision: "F16" | "BF16", floats: Float32Array): void {
  if (precision === "BF16") {
    const bits = new Uint32Array(floats.buffer, floats.byteOffset, floats.length);
    for (let at = 0; at < halves.length; at++) bits[at] = halves[at] << 16;
    return;
  }
  const values = new Float16Array(halves.buffer, halves.byteOffset, halves.length);
  // `set` would first copy the numbers that it overlaps.
  for (let at = 0; at < values.length; at++) floats[at] = values[at];
}

/** Rounds to the nearest fp16, and a tie to the even one. Gives undefined if a number has no finite one. */
export function toHalves(floats: Float32Array): Float16Array | undefined {
  for (let at = 0; at < floats.length; at++) if (!(Math.abs(floats[at]) < HALF_OVERFLOW)) return undefined;
  return new Float16Array(floats);
}

/** A tensor in the host's memory, in row-major order. */
export interface NdArray<Data = Float32Array | Int32Array | Uint8Array> {
  shape: number[];
  data: Data;
}

export type Floats = NdArray<Float32Array>;

export const sizeOf = (shape: readonly number[]): number => shape.reduce((size, length) => size * length, 1);

export const zeros = (shape: number[]): Floats => ({ shape, data: new Float32Array(sizeOf(shape)) });

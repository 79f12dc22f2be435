// What every back end does: it runs routines, and keeps tensors on its device between runs.

import type { NdArray } from "../array.ts";
import type { Weights } from "../parameters.ts";
import type { Routine } from "../routine.ts";

/** A tensor that only its back end can read. */
export interface Resident {
  shape: number[];
  handle: unknown;
}

export type Value = NdArray | Resident;
export type Values = Record<string, Value>;

export interface Program {
  /** The routine's `results` are `NdArray`s. Its other outputs are the caller's to `release`. Extra inputs are ignored. */
  run(inputs: Values): Promise<Values>;
  close(): Promise<void>;
}

export interface CompileOptions {
  /** The routine's frozen weights. */
  weights?: Weights;
  /** With int8, each matmul by a frozen weight is done in bytes. */
  precision?: "fp32" | "int8";
  /** Give working memory back after each run, where many programs take turns. It is slower. */
  frugal?: boolean;
}

export interface Backend {
  compile(routine: Routine, options?: CompileOptions): Promise<Program>;
  /** For a tensor that many runs will read. The array may be used as it is, so it must not change afterwards. */
  upload(array: NdArray): Promise<Value>;
  download(value: Value): Promise<NdArray>;
  /** Does nothing to an `NdArray`. */
  release(value: Value): void;
  close(): Promise<void>;
}

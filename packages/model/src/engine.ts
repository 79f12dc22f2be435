// A model that is ready to run: it encodes images, and then gives logits one token at a time.

import type { Checkpoint } from "./checkpoint/checkpoint.ts";

export interface EngineOptions {
  backend?: "cpu" | "webgpu" | "cuda" | "tensorflow";
  precision?: "fp32" | "int8";
  threads?: number;
}

export interface Step {
  /** For each row, one logit a token of the vocabulary. */
  logits: Float32Array;
  /** For each row, how strongly it looked at each cell of the `outputGrid`. The scale means nothing. */
  attention: Float32Array;
}

/** A batch of sequences that advance together, at first one row an image. */
export interface Decoding {
  /** Feeds each row its next token, prompt tokens included. At most `maxLength` calls. */
  step(ids: readonly number[]): Promise<Step>;
  /** Goes on with only these rows, in this order. A row that is named twice is copied. */
  keep(rows: readonly number[]): Promise<void>;
  close(): void;
}

export interface Engine {
  /** Each image is RGB bytes, row by row, at the model's input size. */
  encode(images: readonly Uint8Array[]): Promise<Decoding>;
  close(): Promise<void>;
}

export type OpenEngine = (model: Pick<Checkpoint, "config" | "weights">, options?: EngineOptions) => Promise<Engine>;

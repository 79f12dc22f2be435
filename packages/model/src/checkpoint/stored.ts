// A tensor that is still in its file, whatever the file's format.

import { InputError } from "@donut/core";
import { type Floats, sizeOf, zeros } from "../array.ts";
import type { Weights } from "../parameters.ts";
import type { OpenFile } from "./open-file.ts";
import { BYTES, isPrecision, type Precision, widen } from "./precision.ts";

const COMPARED_BYTES = 2 ** 20;

export interface Stored {
  file: OpenFile;
  /** As safetensors names it. Only the floating types can be read. */
  type: string;
  shape: number[];
  /** In numbers, for each axis. */
  strides: number[];
  /** The place of the first number, in bytes. */
  start: number;
}

export type Tensors = Map<string, Stored>;

export const rowMajor = (shape: number[]): number[] => shape.map((_, axis) => sizeOf(shape.slice(axis + 1)));

export const isShape = (value: unknown): value is number[] =>
  Array.isArray(value) && value.length <= 8 && value.every((length) => Number.isSafeInteger(length) && length >= 0);

/** How many numbers lie from a tensor's first to its last. */
export function spanOf({ shape, strides }: Pick<Stored, "shape" | "strides">): number {
  return sizeOf(shape) && shape.reduce((span, length, axis) => span + (length - 1) * strides[axis], 1);
}

function precisionOf({ file, type }: Stored, name: string): Precision {
  if (isPrecision(type)) return type;
  throw new InputError(
    `${file.path}: ${JSON.stringify(name)} is of type ${JSON.stringify(type)}, but weights must be fp32, fp16 or bf16`,
  );
}

/** The tensor `name`, which must be readable and, if `shape` is given, of that shape. `where` names its checkpoint. */
export function expectTensor(tensors: Tensors, name: string, where: string, shape?: number[]): Stored {
  const stored = tensors.get(name);
  if (!stored) throw new InputError(`${where} lacks the tensor ${name}`);
  precisionOf(stored, name);
  if (!shape || `${stored.shape}` === `${shape}`) return stored;
  throw new InputError(`${where}: ${name} has the shape [${stored.shape.join(", ")}], not [${shape.join(", ")}]`);
}

function readStored(stored: Stored, name: string): Floats {
  const { file, shape, strides, start } = stored;
  const precision = precisionOf(stored, name);
  const span = new Float32Array(spanOf(stored));
  if (precision === "F32") file.fill(new Uint8Array(span.buffer), start);
  else {
    file.fill(new Uint8Array(span.buffer, 2 * span.length), start);
    widen(new Uint16Array(span.buffer, 2 * span.length), precision, span);
  }
  const isDense = rowMajor(shape).every((stride, axis) => shape[axis] === 1 || stride === strides[axis]);
  if (isDense) return { shape: [...shape], data: span };

  const dense = zeros([...shape]);
  let to = 0;
  const gather = (axis: number, from: number): void => {
    for (let at = 0; at < shape[axis]; at++, from += strides[axis]) {
      if (axis === shape.length - 1) dense.data[to++] = span[from];
      else gather(axis + 1, from);
    }
  };
  gather(0, 0);
  return dense;
}

export const weightsOf =
  (tensors: Tensors, where: string): Weights =>
  (name) =>
    readStored(expectTensor(tensors, name, where), name);

/** A run of a tensor's rows, of which nothing else will be read. */
export function rowsOf(stored: Stored, name: string, first: number, count: number): Stored {
  const start = stored.start + first * stored.strides[0] * BYTES[precisionOf(stored, name)];
  return { ...stored, start, shape: [count, ...stored.shape.slice(1)] };
}

/** Whether two tensors are stored alike. It reads nothing if they share a place, and stops at the first difference. */
export function areCopies(a: Stored, b: Stored): boolean {
  if (!isPrecision(a.type) || `${[a.type, a.shape, a.strides]}` !== `${[b.type, b.shape, b.strides]}`) return false;
  if (a.file === b.file && a.start === b.start) return true;
  const length = spanOf(a) * BYTES[a.type];
  const buffers = [Buffer.alloc(COMPARED_BYTES), Buffer.alloc(COMPARED_BYTES)];
  for (let at = 0; at < length; at += COMPARED_BYTES) {
    const [left, right] = buffers.map((buffer) => buffer.subarray(0, length - at));
    a.file.fill(left, a.start + at);
    b.file.fill(right, b.start + at);
    if (!left.equals(right)) return false;
  }
  return true;
}

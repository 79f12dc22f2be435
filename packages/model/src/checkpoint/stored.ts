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

/** Numbers of 16 bits are read into the second half of the floats that they will become. */
function roomFor(stored: Stored, name: string): Uint8Array {
  const length = spanOf(stored);
  return new Uint8Array(new ArrayBuffer(4 * length), (4 - BYTES[precisionOf(stored, name)]) * length);
}

function floatsIn({ buffer, byteOffset }: Uint8Array, stored: Stored, name: string): Floats {
  const { shape, strides } = stored;
  const precision = precisionOf(stored, name);
  const span = new Float32Array(buffer);
  if (precision !== "F32") widen(new Uint16Array(buffer, byteOffset), precision, span);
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

export function weightsOf(tensors: Tensors, where: string): Weights {
  const open = (name: string) => {
    const stored = expectTensor(tensors, name, where);
    return { stored, room: roomFor(stored, name) };
  };
  const weights: Weights = (name) => {
    const { stored, room } = open(name);
    stored.file.fill(room, stored.start);
    return floatsIn(room, stored, name);
  };
  weights.aside = async (name) => {
    const { stored, room } = open(name);
    await stored.file.fillAside(room, stored.start);
    return floatsIn(room, stored, name);
  };
  return weights;
}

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

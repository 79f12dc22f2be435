// A safetensors file is the length of a JSON header, the header, and then the tensors' bytes with no gaps.

import { open } from "node:fs/promises";
import { InputError, isJsonObject, writeAtomically } from "@donut/core";
import { sizeOf } from "../array.ts";
import type { Weights } from "../parameters.ts";
import { closingOnError, type OpenFile, openFile } from "./open-file.ts";
import { BYTES, HALF_OVERFLOW, isPrecision, toHalves } from "./precision.ts";
import { parseObject } from "./settings.ts";
import { isShape, rowMajor, type Tensors, weightsOf } from "./stored.ts";

const LENGTH_BYTES = 8;
/** The format's own limit. */
const LONGEST_HEADER = 100_000_000;

export interface Safetensors {
  shapes: Map<string, number[]>;
  metadata: Record<string, string>;
  /** Reads a tensor of fp32, fp16 or bf16 from the file at each call. */
  weights: Weights;
  /** Without this call, the file is closed once `weights` is garbage collected. */
  close(): void;
}

export function indexSafetensors(file: OpenFile): { tensors: Tensors; metadata: Record<string, string> } {
  const length = Number(file.read(0, LENGTH_BYTES).readBigUInt64LE());
  if (length > LONGEST_HEADER) throw new InputError(`${file.path} is not a safetensors file`);
  const { __metadata__, ...entries } = parseObject(file.read(LENGTH_BYTES, length), `the header of ${file.path}`);
  const base = LENGTH_BYTES + length;
  const tensors: Tensors = new Map();
  for (const [name, entry] of Object.entries(entries)) {
    const { dtype: type, shape, data_offsets: range } = Object(entry);
    const isValid =
      typeof type === "string" &&
      isShape(shape) &&
      isShape(range) &&
      (!isPrecision(type) || range[1] - range[0] === sizeOf(shape) * BYTES[type]);
    if (!isValid) throw new InputError(`${file.path}: the entry for ${JSON.stringify(name)} is damaged`);
    if (base + range[1] > file.size) throw new InputError(`${file.path} is cut short, before ${JSON.stringify(name)}`);
    tensors.set(name, { file, type, shape, strides: rowMajor(shape), start: base + range[0] });
  }
  return { tensors, metadata: isJsonObject(__metadata__) ? (__metadata__ as Record<string, string>) : {} };
}

/** Reads only the header. The weights stay those of this file, even if it is later replaced or deleted. */
export function readSafetensors(path: string): Safetensors {
  const file = openFile(path);
  const { tensors, metadata } = closingOnError(file, () => indexSafetensors(file));
  return {
    shapes: new Map([...tensors].map(([name, { shape }]) => [name, shape])),
    metadata,
    weights: weightsOf(tensors, path),
    close: file.close,
  };
}

export interface WriteOptions {
  /** Halves the file, and keeps about three decimal digits. */
  fp16?: boolean;
  metadata?: Record<string, string>;
  /** Tables of indices, which are written too. */
  integers?: Map<string, { shape: number[]; data: BigInt64Array }>;
  signal?: AbortSignal;
}

/** Writes the tensors that `shapes` names, holding one at a time. Readers see the whole file or none. */
export async function writeSafetensors(
  path: string,
  shapes: ReadonlyMap<string, number[]>,
  weights: Weights,
  { fp16, metadata, integers = new Map(), signal }: WriteOptions = {},
): Promise<void> {
  const header = new Map<string, unknown>([["__metadata__", { format: "pt", ...metadata }]]);
  let end = 0;
  const place = (name: string, dtype: string, shape: number[], bytes: number): void => {
    header.set(name, { dtype, shape, data_offsets: [end, end + sizeOf(shape) * bytes] });
    end += sizeOf(shape) * bytes;
  };
  // With the widest numbers first, and a padded header, every tensor is aligned.
  for (const [name, { shape }] of integers) place(name, "I64", shape, 8);
  const precision = fp16 ? "F16" : "F32";
  for (const [name, shape] of shapes) place(name, precision, shape, BYTES[precision]);
  const text = JSON.stringify(Object.fromEntries(header));
  const head = Buffer.alloc(LENGTH_BYTES + Math.ceil(Buffer.byteLength(text) / 8) * 8, " ");
  head.writeBigUInt64LE(BigInt(head.length - LENGTH_BYTES));
  head.write(text, LENGTH_BYTES);

  await writeAtomically(path, async (temporary) => {
    const file = await open(temporary, "wx");
    const append = async ({ buffer, byteOffset, byteLength }: ArrayBufferView): Promise<void> => {
      for (let at = 0; at < byteLength;) {
        at += (await file.write(new Uint8Array(buffer, byteOffset + at, byteLength - at))).bytesWritten;
      }
    };
    try {
      await append(head);
      for (const { data } of integers.values()) await append(data);
      for (const [name, shape] of shapes) {
        signal?.throwIfAborted();
        const { data } = weights(name);
        if (data.length !== sizeOf(shape)) throw new Error(`${name} has ${data.length} numbers, not [${shape}]`);
        const numbers = fp16 ? toHalves(data) : data;
        if (!numbers) throw new InputError(`${name} cannot be fp16: not all its numbers are under ${HALF_OVERFLOW}`);
        await append(numbers);
      }
      await file.sync();
    } finally {
      await file.close();
    }
  });
}

// Where each entry of a zip file lies. PyTorch compresses nothing, so a tensor is read straight from that place.

import { InputError } from "@donut/core";
import type { OpenFile } from "./open-file.ts";

/** The lengths of the fixed parts of the format's records. */
const LENGTH = { end: 22, locator: 20, end64: 56, entry: 46, local: 30 };
const END = "PK\x05\x06";
const LOCATOR = "PK\x06\x07";
const LONGEST_COMMENT = 0xffff;
const LONGEST_DIRECTORY = 64e6;
/** In place of a number that is in the zip64 extra field. */
const TOO_LARGE = 0xffffffff;
const ZIP64_FIELD = 1;

export interface ZipEntry {
  start: number;
  length: number;
}

const uint64 = (bytes: Buffer, at: number): number => Number(bytes.readBigUInt64LE(at));

function readDirectory(file: OpenFile): Buffer {
  const tailLength = Math.min(file.size, LENGTH.locator + LENGTH.end + LONGEST_COMMENT);
  const tail = file.read(file.size - tailLength, tailLength);
  const end = tail.lastIndexOf(END, -LENGTH.end, "latin1");
  if (end < 0) throw new InputError(`${file.path} is cut short or damaged`);
  let [length, start] = [tail.readUInt32LE(end + 12), tail.readUInt32LE(end + 16)];
  const locator = end - LENGTH.locator;
  if (tail.toString("latin1", locator, locator + 4) === LOCATOR) {
    const end64 = file.read(uint64(tail, locator + 8), LENGTH.end64);
    [length, start] = [uint64(end64, 40), uint64(end64, 48)];
  }
  if (length > LONGEST_DIRECTORY) throw new InputError(`${file.path} has too many entries to be a model`);
  return file.read(start, length);
}

/** Puts the numbers of the zip64 field in place of those that were too large. */
function widened(numbers: number[], extra: Buffer): number[] {
  if (!numbers.includes(TOO_LARGE)) return numbers;
  let field = 0;
  while (extra.readUInt16LE(field) !== ZIP64_FIELD) field += 4 + extra.readUInt16LE(field + 2);
  let taken = 0;
  return numbers.map((number) => (number === TOO_LARGE ? uint64(extra, field + 4 + 8 * taken++) : number));
}

/** A damaged directory may throw a `RangeError`. */
export function zipEntries(file: OpenFile): Map<string, ZipEntry> {
  const entries = new Map<string, ZipEntry>();
  for (let rest = readDirectory(file); rest.length > 0;) {
    const nameEnd = LENGTH.entry + rest.readUInt16LE(28);
    const extraEnd = nameEnd + rest.readUInt16LE(30);
    const name = rest.toString("utf8", LENGTH.entry, nameEnd);
    if (rest.readUInt16LE(10) !== 0) throw new InputError(`${file.path} was compressed after PyTorch wrote it`);
    const numbers = [24, 20, 42].map((at) => rest.readUInt32LE(at));
    const [length, , place] = widened(numbers, rest.subarray(nameEnd, extraEnd));
    const local = file.read(place, LENGTH.local);
    entries.set(name, { start: place + LENGTH.local + local.readUInt16LE(26) + local.readUInt16LE(28), length });
    rest = rest.subarray(extraEnd + rest.readUInt16LE(32));
  }
  return entries;
}

// WebDataset shards. Streaming a tar would read every image, so this steps from header to header instead.

import { type FileHandle, open } from "node:fs/promises";
import { createRequire } from "node:module";
import { errorCode, InputError, isJsonObject, readFileRange, readRange } from "@donut/core";
import { parseJson, type Slot, type StoredRow } from "./row.ts";

const BLOCK_BYTES = 512;
const MARK = { text: "ustar", at: 257 };
const SEARCH_BYTES = 1 << 17;
const LARGEST_LABEL_MB = 64;
const IMAGE_EXTENSION = /(^|\.)(jpe?g|png|webp|tiff?|bmp|gif|avif)$/;
/** Neighbours that share a name up to its first dot make one sample. Hidden files do not match. */
const MEMBER_NAME = /^((?:.*\/)?[^./]+)\.([^/]+)$/;

/** tar-stream exports only streams, which cannot seek. Its version is pinned, so its own file is safe to load. */
const headers: {
  /** Null for a block of zeros, which ends the archive. */
  decode(block: Buffer): { name: string; size: number; type: string | null } | null;
  decodePax(bytes: Buffer): { path?: string };
  decodeLongPath(bytes: Buffer): string;
} = createRequire(import.meta.resolve("tar-stream"))("./headers.js");

interface Member {
  name: string;
  /** Where its headers begin. */
  head: number;
  start: number;
  size: number;
}

interface Sample {
  key: string;
  start: number;
  end: number;
  image?: Member;
  label?: Member;
}

const padded = (size: number): number => Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES;

async function* membersOf(file: FileHandle, from: number): AsyncGenerator<Member> {
  let longName: string | undefined;
  for (let at = from, head = from, length = (await file.stat()).size; ;) {
    if (at + BLOCK_BYTES > length) throw new Error("it is cut short");
    const header = headers.decode(await readRange(file, at, BLOCK_BYTES));
    if (!header) return;
    const { name, size, type } = header;
    const start = at + BLOCK_BYTES;
    if (!(size >= 0 && start + size <= length)) throw new Error("it is cut short");
    if (type === "file") yield { name: longName ?? name, head, start, size };
    const extended = (): Promise<Buffer> => readRange(file, start, Math.min(size, 1 << 16));
    if (type === "pax-header") longName = headers.decodePax(await extended()).path;
    else longName = type === "gnu-long-path" ? headers.decodeLongPath(await extended()) : undefined;
    at = start + padded(size);
    if (type !== "pax-header" && type !== "gnu-long-path") head = at;
  }
}

async function* samplesOf(file: FileHandle, from: number): AsyncGenerator<Sample> {
  let sample: Sample | undefined;
  for await (const member of membersOf(file, from)) {
    const [, key, extension = ""] = MEMBER_NAME.exec(member.name) ?? [];
    const suffix = extension.toLowerCase();
    const part = suffix === "json" ? "label" : IMAGE_EXTENSION.test(suffix) && "image";
    if (!part) continue;
    if (sample && sample.key !== key) yield sample;
    if (sample?.key !== key) sample = { key, start: member.head, end: 0 };
    if (sample[part]) throw new Error(`it has both ${sample[part].name} and ${member.name}`);
    sample[part] = member;
    sample.end = member.start + padded(member.size);
  }
  if (sample) yield sample;
}

function decodes(block: Buffer): boolean {
  try {
    return headers.decode(block) !== null;
  } catch {
    return false;
  }
}

/** The first header at byte `from` or later. Headers lie on whole blocks, and have a mark and a checksum. */
async function findHeader(file: FileHandle, from: number): Promise<number | undefined> {
  for (let at = Math.ceil(from / BLOCK_BYTES) * BLOCK_BYTES; ; at += SEARCH_BYTES) {
    const bytes = await readRange(file, at, SEARCH_BYTES);
    for (let i = 0; i + BLOCK_BYTES <= bytes.length; i += BLOCK_BYTES) {
      const block = bytes.subarray(i, i + BLOCK_BYTES);
      if (block.toString("latin1", MARK.at, MARK.at + MARK.text.length) === MARK.text && decodes(block)) return at + i;
    }
    if (bytes.length < SEARCH_BYTES) return undefined;
  }
}

async function rowOf({ key, image, label }: Sample, file: FileHandle, path: string): Promise<StoredRow> {
  const where = `${path}:${(label ?? image)?.name}`;
  if (!label || !image) throw new InputError(`${where}: there is no ${label ? "image" : `${key}.json`} next to it`);
  if (label.size > LARGEST_LABEL_MB * 1e6) throw new InputError(`${where}: it is over ${LARGEST_LABEL_MB} MB`);
  const json = parseJson(await readRange(file, label.start, label.size), where);
  const groundTruth = isJsonObject(json) && "ground_truth" in json ? json.ground_truth : json;
  return { where, groundTruth, readImage: () => readFileRange(path, image.start, image.size) };
}

/** The samples that start at byte `from` or later. Read each before asking for the next. */
export async function* tarSlots(path: string, from = 0): AsyncGenerator<Slot> {
  let file: FileHandle | undefined;
  try {
    file = await open(path);
    const first = from > 0 ? await findHeader(file, from) : 0;
    if (first === undefined) return;
    // A search may land inside a sample, or between a long name and its file.
    let isInStep = first === 0;
    for await (const sample of samplesOf(file, first)) {
      isInStep ||= Boolean(sample.image && sample.label);
      if (isInStep) yield { start: sample.start, end: sample.end, read: rowOf.bind(null, sample, file, path) };
    }
  } catch (error) {
    if (errorCode(error)) throw new InputError(`${path} cannot be read (${errorCode(error)})`);
    throw new InputError(`${path} is damaged, or is not a WebDataset shard (${(error as Error).message})`);
  } finally {
    await file?.close();
  }
}

export async function* tarRows(path: string): AsyncGenerator<StoredRow> {
  for await (const slot of tarSlots(path)) yield slot.read();
}

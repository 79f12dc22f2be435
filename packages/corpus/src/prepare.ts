// A corpus is read once, as a stream, into a file in the cache that holds one clean passage a line. That costs disk
// the size of the text, and buys pages that depend on the text alone and sampling that takes no memory.

import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { readdir, rm, utimes, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import {
  cachePath,
  fileStamp,
  InputError,
  type Notify,
  readCached,
  sha256,
  writeAtomically,
  writeCached,
} from "@donut/core";
import { type Block, blocksOf } from "./blocks.ts";
import type { DefaultText } from "./default-text/index.ts";
import { BucketTally } from "./division.ts";
import { readText } from "./formats.ts";
import { cutBlocks } from "./threads.ts";

/** Raise this when the same text would be prepared differently. */
const REVISION = 5;
const SLOW_BYTES = 50e6;
const ABANDONED_MS = 60 * 60_000;

/** Plain data, so that it can be sent to workers. */
export interface Corpus {
  /** The prepared file. */
  path: string;
  bytes: number;
  sha256: string;
  /** Characters of distinct text in each bucket, for `divide`. */
  buckets: number[];
}

type Facts = Omit<Corpus, "path">;

/** Prepares a user's files, or finds them already prepared. `column` holds the text in those that have columns. */
export async function prepareFiles(files: readonly string[], notify?: Notify, column?: string): Promise<Corpus> {
  const stamp = files.map((file) => fileStamp(file, "corpus")).join("\n");
  const name = files.length === 1 ? files[0] : `${files[0]} and ${files.length - 1} more`;
  const source = JSON.stringify({ files: files.map((file) => resolve(file)), column });
  return prepare(name, source, stamp, async function* () {
    if (files.reduce((sum, file) => sum + statSync(file).size, 0) > SLOW_BYTES) {
      notify?.(`Indexing ${name} (first use only)`);
    }
    for (const file of files) yield* blocksOf(file, readText(file, column));
  });
}

/** Default texts queue in these lanes: a few can fetch at once, but hundreds at once would fill memory. */
const lanes: Promise<unknown>[] = new Array(4).fill(Promise.resolve());

export function prepareDefault(text: DefaultText, notify?: Notify): Promise<Corpus> {
  const lang = `${text.code}-${text.script}`;
  const start = (): Promise<Corpus> =>
    prepare(`default text for ${lang}`, `default ${lang}`, text.revision, async function* () {
      yield* blocksOf(lang, [Buffer.from(await text.compose(notify))]);
    });
  const corpus = (lanes.shift() as Promise<unknown>).then(start, start);
  lanes.push(corpus);
  return corpus;
}

/** `source` says which text this is and `stamp` which version of it. */
async function prepare(name: string, source: string, stamp: string, read: () => AsyncIterable<Block>): Promise<Corpus> {
  const folder = cachePath("corpora", sha256(source).slice(0, 32));
  const version = sha256(`${REVISION} ${process.versions.icu} ${stamp}`).slice(0, 32);
  const path = join(folder, `${version}.txt`);
  const summary = join(folder, `${version}.json`);
  await keepInUse([path, summary]);
  let facts = await readCached<Facts>(summary);
  if (!facts || statSync(path, { throwIfNoEntry: false })?.size !== facts.bytes) {
    facts = await writeAtomically(path, (temporary) => writePassages(name, read(), temporary));
    await writeCached(summary, facts);
  }
  await removeAbandoned(folder, version);
  return { ...facts, path };
}

async function writePassages(name: string, blocks: AsyncIterable<Block>, path: string): Promise<Facts> {
  const hash = createHash("sha256");
  const tally = new BucketTally();
  let bytes = 0;
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const { lines, hashes, lengths } of cutBlocks(blocks)) {
      for (let i = 0; i < hashes.length; i++) tally.add(hashes[i], lengths[i]);
      hash.update(lines);
      bytes += lines.length;
      yield lines;
    }
  }
  await writeFile(path, counted());
  if (bytes === 0) throw new InputError(`${name}: the corpus holds no text`);
  return { bytes, sha256: hash.digest("hex"), buckets: tally.characters };
}

/** Prepared files that this process may yet open. Its workers do so late: when a language's first page is due. */
const inUse = new Set<string>();

/** Touching a version's files tells other processes, on any machine that shares the cache, to leave them. */
async function keepInUse(paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    // The cache may be read-only, and then nothing is removed from it either.
    const touch = () => utimes(path, new Date(), new Date()).catch(() => {});
    if (!inUse.has(path)) setInterval(touch, ABANDONED_MS / 6).unref();
    inUse.add(path);
    await touch();
  }
}

/** Removes older versions that no process uses, and what a crash left half written. */
async function removeAbandoned(folder: string, version: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    const idleMs = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (!name.startsWith(version) && idleMs > ABANDONED_MS) await rm(path).catch(() => {});
  }
}

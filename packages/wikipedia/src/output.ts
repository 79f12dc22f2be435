// The corpus on disk. Text is only ever appended, between two atomic writes of the record, so a run that is killed
// leaves at worst a tail that the record has announced.

import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { appendFile, readdir, rm, truncate, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { type Credit, draftedName, errorCode, InputError, writeAtomically } from "@donut/core";
import type { Article } from "./article.ts";
import { type Extraction, RECORD_VERSION, readRecord, recordPath, type SourceRecord } from "./record.ts";

const ANNOUNCED_BYTES = 48;

export class Output {
  /** The record of an earlier run, if there is a corpus to go on with. */
  readonly earlier?: SourceRecord;
  private readonly path: string;
  private readonly isJson: boolean;
  private readonly hash = createHash("sha256");
  private saved?: Extraction;
  private pending: string[] = [];
  pendingCharacters = 0;

  constructor(path: string) {
    this.path = path;
    this.isJson = /\.(jsonl|ndjson)$/i.test(path);
    const size = sizeOf(path);
    const record = readRecord(path);
    if (size === 0) return;
    if (!record) throw new InputError(`--out: ${path} exists and was not made by this command. Name another file.`);
    const { bytes, appending } = record.extraction;
    if (size < bytes || size > bytes + (appending?.bytes ?? 0)) throw this.changed();
    this.earlier = record;
    this.saved = record.extraction;
  }

  private changed(): InputError {
    return new InputError(`--out: ${this.path} has changed since this command wrote it. Remove it, or name another.`);
  }

  /** Goes through the paragraphs of earlier runs, and checks that they and any unfinished tail are as written. */
  async recall(onParagraph: (paragraph: string) => void, signal?: AbortSignal): Promise<void> {
    if (!this.saved) return;
    const { bytes, sha256, appending } = this.saved;
    if (bytes > 0) {
      const input = createReadStream(this.path, { end: bytes - 1, highWaterMark: 1 << 20 });
      input.on("data", (chunk) => this.hash.update(chunk));
      try {
        for await (const line of createInterface({ input })) {
          signal?.throwIfAborted();
          for (const paragraph of this.paragraphsOf(line)) onParagraph(paragraph);
        }
      } finally {
        input.destroy();
      }
    }
    const tail = await buffer(createReadStream(this.path, { start: bytes, end: bytes + ANNOUNCED_BYTES - 1 }));
    const announced = Buffer.from(appending?.startBase64 ?? "", "base64").subarray(0, tail.length);
    if (this.hash.copy().digest("hex") !== sha256 || !tail.equals(announced)) throw this.changed();
  }

  private paragraphsOf(line: string): string[] {
    try {
      return this.isJson ? JSON.parse(line).text.split("\n") : [line];
    } catch {
      throw this.changed();
    }
  }

  add({ title, url }: Article, paragraphs: string[]): void {
    const text = paragraphs.join("\n");
    this.pending.push(this.isJson ? JSON.stringify({ text, title, url }) : text, "\n");
    this.pendingCharacters += text.length;
  }

  /** Appends what has been added, and records `state` as the point to go on from. */
  async save(sources: Credit[], state: Omit<Extraction, "bytes" | "sha256">): Promise<Extraction> {
    const text = Buffer.from(this.pending.join(""));
    [this.pending, this.pendingCharacters] = [[], 0];
    const before = this.saved ?? { ...state, ...NOTHING_WRITTEN, sha256: this.hash.copy().digest("hex") };
    if (before.appending) await truncate(this.path, before.bytes);
    if (text.length > 0) {
      const appending = { bytes: text.length, startBase64: text.toString("base64", 0, ANNOUNCED_BYTES) };
      await this.writeRecord(sources, { ...before, appending });
      await appendFile(this.path, text, { flush: true });
    }
    this.saved = { ...state, bytes: before.bytes + text.length, sha256: this.hash.update(text).copy().digest("hex") };
    await this.writeRecord(sources, this.saved);
    return this.saved;
  }

  private async writeRecord(sources: Credit[], extraction: Extraction): Promise<void> {
    const text = `${JSON.stringify({ version: RECORD_VERSION, sources, extraction }, null, 2)}\n`;
    await writeAtomically(recordPath(this.path), (temporary) => writeFile(temporary, text, { flush: true }));
  }

  /** Removes the hidden, half-written records of runs that were killed. */
  async sweep(): Promise<void> {
    const [folder, record] = [dirname(this.path), basename(recordPath(this.path))];
    const leftovers = (await readdir(folder)).filter((name) => draftedName(name) === record);
    for (const name of leftovers) await rm(join(folder, name), { force: true });
  }
}

const NOTHING_WRITTEN = {
  articles: 0,
  paragraphs: 0,
  duplicateParagraphs: 0,
  skipped: {},
  cursor: undefined,
  bytes: 0,
};

function sizeOf(path: string): number {
  try {
    const stats = statSync(path);
    if (stats.isFile()) return stats.size;
  } catch (error) {
    if (errorCode(error) === "ENOENT" && !path.endsWith("/")) return 0;
  }
  throw new InputError(`--out: ${path} cannot be written as a file. Name one such as corpus/en.txt.`);
}

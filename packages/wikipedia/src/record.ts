// FILE.source.json: where a corpus came from, for its readers, and how far it has got, for the next run.

import { existsSync, readFileSync } from "node:fs";
import { type Credit, InputError, SOURCE_SUFFIX } from "@donut/core";
import type { SkipReason } from "./article.ts";

export const RECORD_VERSION = 1;

export interface Tally {
  articles: number;
  paragraphs: number;
  duplicateParagraphs: number;
  /** Pages that gave no article, by reason. */
  skipped: Partial<Record<SkipReason, number>>;
}

export interface Extraction extends Tally {
  lang: string;
  /** What `Source.identify` gave for the cursor. */
  source: string;
  /** Absent once the source has been read to its end. */
  cursor?: unknown;
  bytes: number;
  sha256: string;
  /** Set before text is appended, so that a write cut short can be told from someone else's text. */
  appending?: { bytes: number; startBase64: string };
}

export interface SourceRecord {
  version: number;
  sources: Credit[];
  extraction: Extraction;
}

export function recordPath(out: string): string {
  return out + SOURCE_SUFFIX;
}

export function readRecord(out: string): SourceRecord | undefined {
  if (!existsSync(recordPath(out))) return undefined;
  const text = readFileSync(recordPath(out), "utf8");
  let record: SourceRecord | undefined;
  try {
    record = JSON.parse(text.trim());
  } catch {}
  if (record?.extraction && record.version > RECORD_VERSION) {
    throw new InputError(`--out: ${out} was made by a newer release of donut`);
  }
  const { bytes, articles, skipped } = record?.extraction ?? {};
  if (record?.sources?.[0] && Number.isInteger(bytes) && Number.isInteger(articles) && skipped) return record;
  throw new InputError(`--out: ${recordPath(out)} was not made by this command. Move it, or name another file.`);
}

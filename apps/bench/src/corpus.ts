// What a large corpus costs on first use, beside a small one, and whether pages come from all of it.

import { createWriteStream, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { defaultTextsOf, prepareDefault, prepareFiles } from "@donut/corpus";
import { generatePages } from "@donut/synthdog";
import { fileWriter, parquetWriteRows } from "hyparquet-writer";
import type { Result } from "./report.ts";
import { generate, inTemporaryFolder } from "./run.ts";

const [SMALL_BYTES, LARGE_BYTES] = [50e6, 5e9];
const SENTENCES_A_ROW = 20;
const PARTS = 10;
const SAMPLED_PAGES = 2000;

/** Rows of English in which each sentence starts with a mark for its tenth of the corpus, such as `Q7Q`. */
function* rowsOf(sentences: readonly string[], bytes: number): Generator<string> {
  for (let done = 0, next = 0; done < bytes;) {
    const mark = `Q${Math.floor((PARTS * done) / bytes)}Q`;
    let row = "";
    for (let i = 0; i < SENTENCES_A_ROW; i++) row += `${mark} ${next} ${sentences[next++ % sentences.length]}`;
    done += Buffer.byteLength(row);
    yield row;
  }
}

function* mapped<T>(rows: Iterable<string>, change: (row: string) => T): Generator<T> {
  for (const row of rows) yield change(row);
}

const asText = (change: (row: string) => string) => (rows: Iterable<string>, path: string) =>
  pipeline(mapped(rows, change), createWriteStream(path, { highWaterMark: 1 << 20 }));

const FORMS: Record<string, (rows: Iterable<string>, path: string) => Promise<void> | void> = {
  "lines.txt": asText((row) => `${row}\n`),
  "one-line.txt": asText((row) => row),
  "rows.jsonl": asText((text) => `${JSON.stringify({ text })}\n`),
  "rows.parquet": (rows, path) =>
    parquetWriteRows({
      writer: fileWriter(path),
      rows: mapped(rows, (text) => ({ text })),
      columns: [{ name: "text", type: "STRING" }],
      rowGroupSize: 100_000,
    }),
};

/** Pearson's statistic for the tenths in which pages start. */
async function unevenness(corpus: string): Promise<number> {
  const counts: number[] = new Array(PARTS).fill(0);
  const pages = generatePages({ corpus, count: SAMPLED_PAGES, size: { width: 480, height: 360 }, effects: "none" });
  for await (const { groundTruth } of pages) {
    const part = /Q(\d)Q/.exec(groundTruth)?.[1];
    if (part) counts[Number(part)]++;
  }
  const expected = counts.reduce((a, b) => a + b) / PARTS;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

export async function* corpus(): AsyncGenerator<Result> {
  const english = await prepareDefault(defaultTextsOf("en")[0]);
  const sentences = readFileSync(english.path, "utf8").split("\n").slice(0, -1);
  await generate({ count: 1 });
  for (const [name, write] of Object.entries(FORMS)) {
    const measure = (bytes: number) =>
      inTemporaryFolder(async (folder) => {
        const corpus = join(folder, name);
        await write(rowsOf(sentences, bytes), corpus);
        const usage = await generate({ corpus, count: 1, workers: 1 });
        const cached = dirname((await prepareFiles([corpus])).path);
        const pearson = await unevenness(corpus).finally(() => rmSync(cached, { recursive: true }));
        return { ...usage, pearson };
      });
    const [small, large] = [await measure(SMALL_BYTES), await measure(LARGE_BYTES)];
    yield {
      name: `${name}, memory of 5 GB over 50 MB`,
      value: large.peakMegabytes / small.peakMegabytes,
      unit: "times",
      // The same run varies by this much, with the moments at which garbage is collected.
      atMost: 1.1,
      note: `${large.peakMegabytes.toFixed(0)} and ${small.peakMegabytes.toFixed(0)} MB`,
    };
    yield {
      name: `${name}, preparing 5 GB`,
      value: LARGE_BYTES / 1e6 / large.cpuSeconds,
      unit: "MB a CPU second",
      note: `${large.wallSeconds.toFixed(0)} s`,
    };
    // Even sampling passes this 99 times in 100.
    yield { name: `${name}, unevenness of 5 GB`, value: large.pearson, unit: "χ²", atMost: 21.7 };
  }
}

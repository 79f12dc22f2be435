// Encoding through our API and through the command, beside the library that does the work.

import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defaultTextsOf, prepareDefault } from "@donut/corpus";
import { loadTokenizer, saveTokenizer, trainTokenizer } from "@donut/tokenizer";
import { Tokenizer as Native } from "tokenizers";
import type { Result } from "./report.ts";
import { cpuSecondsOf, donut, inTemporaryFolder, median } from "./run.ts";
import { type Bench, LANGUAGES } from "./workloads.ts";

const LINES_A_LANGUAGE = 5000;
const BATCH = 500;
const ROUNDS = 5;
const BARE = { addSpecialTokens: false };

type Encoder = (batch: string[]) => Promise<unknown>;

async function readLines(corpus?: string): Promise<string[]> {
  const files = LANGUAGES.map(async (lang) =>
    corpus ? join(corpus, `${lang}.txt`) : (await prepareDefault(defaultTextsOf(lang)[0])).path,
  );
  return (await Promise.all(files)).flatMap((file) => readFileSync(file, "utf8").split("\n", LINES_A_LANGUAGE));
}

/** CPU seconds of each, in the median round. They take turns at each batch, so both meet the same machine. */
async function race(lines: string[], encoders: Encoder[]): Promise<number[]> {
  const seconds = encoders.map(() => new Array(ROUNDS).fill(0));
  for (let round = 0; round < ROUNDS; round++) {
    for (let start = 0; start < lines.length; start += BATCH) {
      for (const turn of encoders.keys()) {
        const i = (turn + start / BATCH) % encoders.length;
        seconds[i][round] += await cpuSecondsOf(() => encoders[i](lines.slice(start, start + BATCH)));
      }
    }
  }
  return seconds.map(median);
}

async function* measure(name: string, path: string, lines: string[], scratch: string): AsyncGenerator<Result> {
  const [ours, native] = [await loadTokenizer(path), Native.fromFile(join(path, "tokenizer.json"))];
  const millions = lines.join("").length / 1e6;
  const rate = (seconds: number): string => `${(millions / seconds).toFixed(2)} M characters a CPU second`;
  const singly = (encode: (text: string) => Promise<number[]>): Encoder => {
    return async (batch) => {
      for (const text of batch) await encode(text);
    };
  };
  const contests: Record<string, Encoder[]> = {
    batches: [
      (batch) => ours.encodeBatch(batch),
      async (batch) => (await native.encodeBatch(batch, BARE)).map((encoding) => encoding.getIds()),
    ],
    "one by one": [
      singly((text) => ours.encode(text)),
      singly(async (text) => (await native.encode(text, null, BARE)).getIds()),
    ],
  };
  for (const [way, encoders] of Object.entries(contests)) {
    const [own, theirs] = await race(lines, encoders);
    yield {
      name: `encode ${way}, ${name}`,
      value: (100 * theirs) / own,
      unit: "% of native",
      atLeast: 90,
      note: rate(own),
    };
  }

  const rows = join(scratch, "rows.jsonl");
  for (const copies of [0, 1, 10]) {
    writeFileSync(
      rows,
      lines
        .map((text) => `${JSON.stringify({ text })}\n`)
        .join("")
        .repeat(copies),
    );
    const stdin = openSync(rows, "r");
    const { cpuSeconds } = await donut(["tokenizer", "encode", "--tokenizer", path], stdin);
    closeSync(stdin);
    const note = copies > 0 ? rate(cpuSeconds / copies) : "start-up";
    yield { name: `command, ${copies * lines.length} lines, ${name}`, value: cpuSeconds, unit: "CPU s", note };
  }
}

export async function* tokenizer({ assets }: Bench): AsyncGenerator<Result> {
  const corpus = assets.reference?.corpus;
  const lines = await readLines(corpus);
  yield* await inTemporaryFolder(async (folder) => {
    await saveTokenizer(await trainTokenizer(await readLines(), { size: 8000 }), folder);
    const paths = { "our BPE": folder, ...(corpus && { Unigram: join(corpus, "../reference/tokenizer") }) };
    const results: Result[] = [];
    for (const [name, path] of Object.entries(paths)) {
      for await (const result of measure(name, path, lines, folder)) results.push(result);
    }
    return results;
  });
}

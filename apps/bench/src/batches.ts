// Training's stream of strips, against the same pages straight from the generator.

import { PRESETS } from "@donut/model";
import { generatePages } from "@donut/synthdog";
import { openStream, prepareVocabulary, type Vocabulary } from "@donut/train";
import type { Result } from "./report.ts";
import { cpuMilliseconds } from "./run.ts";

const SIZE = { width: 256, height: 64 };
const BATCH = 8;
/** Whole pools. As many again come first, to warm the compiler. */
const BATCHES = 1024;

async function cpuPerStrip(takeBatch: () => Promise<unknown>): Promise<number> {
  const run = async (): Promise<void> => {
    for (let i = 0; i < BATCHES; i++) await takeBatch();
  };
  await run();
  return (await cpuMilliseconds(run)) / (BATCH * BATCHES);
}

export async function* batches(): AsyncGenerator<Result> {
  const source = { pages: { template: ["line"], size: SIZE } };
  const pages = generatePages({ ...source.pages, encoding: "raw", workers: 1 });
  const alone = await cpuPerStrip(() => Promise.all(Array.from({ length: BATCH }, () => pages.next())));
  await pages.return(undefined);
  yield { name: "strips, generator alone", value: alone, unit: "ms" };

  let vocabulary!: Vocabulary;
  const choosing = await cpuMilliseconds(async () => {
    vocabulary = await prepareVocabulary([source], { task: "read" });
  });
  yield { name: "strips, vocabulary", value: choosing / 1000, unit: "s" };

  const config = { image: { ...PRESETS.tiny.image, ...SIZE }, decoder: { maxLength: 256 } };
  const stream = await openStream([source], { ...vocabulary, config }, { batchSize: BATCH });
  const streamed = await cpuPerStrip(() => stream.next());
  await stream.close();
  yield { name: "strips, added by the stream", value: streamed - alone, unit: "ms", atMost: 0.3 };
}

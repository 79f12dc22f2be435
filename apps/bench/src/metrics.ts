// Tree edit distance on the reference's receipt and on far larger pairs, and edit distance on whole pages.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@donut/core";
import { scoreRows, tedAccuracy } from "@donut/metrics";
import { misread, randomReceipt, randomText } from "./receipts.ts";
import type { Result } from "./report.ts";
import { cpuMilliseconds, donut, inTemporaryFolder, type Usage } from "./run.ts";

/** The original evaluator's CPU time for the 60-item receipt, on the machine that the docs name. */
const ORIGINAL_MILLISECONDS = 15_000;
const PAGES = { count: 1000, characters: 3000 };

function scoreCommand(row: object): Promise<Usage> {
  return inTemporaryFolder((folder) => {
    const file = join(folder, "rows.jsonl");
    writeFileSync(file, JSON.stringify(row));
    return donut(["score", "--task", "parse", file]);
  });
}

export async function* metrics(data: string): AsyncGenerator<Result> {
  const reference = join(data, "reference/metrics-60-items.json");
  if (existsSync(reference)) {
    const { pred, gt } = JSON.parse(readFileSync(reference, "utf8"));
    for (const call of ["first call", "second call"]) {
      const milliseconds = await cpuMilliseconds(() => tedAccuracy(pred, gt));
      const note = `${milliseconds.toFixed(0)} ms, against a recorded ${ORIGINAL_MILLISECONDS / 1000} s: the original is not run here`;
      yield {
        name: `TED, 60 items, ${call}`,
        value: ORIGINAL_MILLISECONDS / milliseconds,
        unit: "times",
        atLeast: 200,
        note,
      };
    }
  }

  const random = new Random("metrics");
  const gt = randomReceipt(random, 600);
  for (const [name, pred] of Object.entries({ similar: misread(random, gt), unrelated: randomReceipt(random, 600) })) {
    const { cpuSeconds, peakMegabytes } = await scoreCommand({ pred, gt });
    yield { name: `score, 600 items, ${name}`, value: cpuSeconds, unit: "s", atMost: 10 };
    yield { name: `score, 600 items, ${name}: memory`, value: peakMegabytes, unit: "MB", atMost: 500 };
  }

  const long = randomReceipt(random, 6000);
  const { cpuSeconds, peakMegabytes } = await scoreCommand({ pred: misread(random, long), gt: long });
  yield { name: "score, 6,000 items, similar", value: cpuSeconds, unit: "s", note: `${peakMegabytes.toFixed(0)} MB` };

  const page = (): string => randomText(random, PAGES.characters);
  const rows = Array.from({ length: PAGES.count }, () => ({ pred: page(), gt: page() }));
  const milliseconds = await cpuMilliseconds(() => scoreRows("read", rows));
  yield {
    name: "CER and WER, 3,000 characters",
    value: milliseconds / PAGES.count,
    unit: "ms",
    note: "unrelated pages",
  };
}

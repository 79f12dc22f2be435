// Times donut on one page, as python/page.py times PyTorch.
// Usage: page.js MODEL IMAGE TOKENS THREADS ROUNDS BACKEND PRECISION

import { createPredictor, type EngineOptions } from "@donut/model";

export interface PageTimes {
  /** From the image's file to the first token, which is nearly all the encoder. */
  firstSeconds: number;
  pageSeconds: number;
  ids: number[];
  peakMegabytes: number;
}

const [model, image, tokens, threads, rounds, backend, precision] = process.argv.slice(2);
const predictor = await createPredictor(model, { threads: Number(threads), backend, precision } as EngineOptions);

async function quickest(maxNewTokens: number, count = Number(rounds)): Promise<{ seconds: number; ids: number[] }> {
  let best = { seconds: Infinity, ids: [] as number[] };
  for (let round = 0; round < count; round++) {
    const start = performance.now();
    for await (const result of predictor.predict(image, { raw: true, maxNewTokens })) {
      if ("error" in result) throw new Error(result.error);
      const seconds = (performance.now() - start) / 1000;
      if (seconds < best.seconds) best = { seconds, ids: result.ids };
    }
  }
  return best;
}

await quickest(1, 1);
const firstSeconds = (await quickest(1)).seconds;
const { seconds: pageSeconds, ids } = await quickest(Number(tokens));
await predictor.close();
const peakMegabytes = process.resourceUsage().maxRSS * 1024e-6;
console.log(JSON.stringify({ firstSeconds, pageSeconds, ids, peakMegabytes } satisfies PageTimes));

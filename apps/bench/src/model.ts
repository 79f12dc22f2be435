// Reading a page with a random model of base's shape, beside PyTorch.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ModelConfig, PRESETS } from "@donut/model";
import { generatePages } from "@donut/synthdog";
import { describeTimes, timeDonut, timePyTorch } from "./page-times.ts";
import { writeRandomModel } from "./random-model.ts";
import type { Result } from "./report.ts";
import { DONUT, donut, inTemporaryFolder, median } from "./run.ts";

const HALF_BASE: ModelConfig = { ...PRESETS.base, image: { ...PRESETS.base.image, width: 960, height: 1280 } };

/** Calls `work` with a random model and a generated page of its input size. */
function withModel<T>(
  config: ModelConfig,
  work: (model: string, image: string, folder: string) => Promise<T>,
): Promise<T> {
  return inTemporaryFolder(async (folder) => {
    const [model, image] = [join(folder, "model"), join(folder, "page.jpg")];
    await writeRandomModel(model, config);
    const size = { width: config.image.width, height: config.image.height };
    for await (const page of generatePages({ lang: ["en"], count: 1, size, workers: 1 }))
      writeFileSync(image, page.image);
    return work(model, image, folder);
  });
}

const predicting = (model: string, image: string, tokens: number): string[] => [
  "predict",
  "--model",
  model,
  "--raw",
  `--max-new-tokens=${tokens}`,
  image,
];
const predict = (model: string, image: string, tokens: number) => donut(predicting(model, image, tokens));

/** Seconds from starting the command until it prints one token: the median of three. */
async function timeFirstToken(model: string, image: string, precision: string): Promise<number> {
  const seconds: number[] = [];
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    const child = spawn(DONUT, [...predicting(model, image, 1), "--json", `--precision=${precision}`], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    child.stdout.once("data", () => seconds.push((performance.now() - start) / 1000));
    const [code] = await once(child, "close");
    if (code !== 0) throw new Error(`donut predict failed in ${precision}`);
  }
  return median(seconds);
}

export async function* page(): AsyncGenerator<Result> {
  yield* await withModel(HALF_BASE, async (model, image) => {
    const peer = await timePyTorch(model, image, "cpu");
    const results: Result[] = [
      { name: "PyTorch, a page", value: peer.pageSeconds, unit: "s", note: describeTimes(peer) },
    ];
    for (const [precision, atLeast] of [
      ["fp32", 0.9],
      ["int8", 2],
    ] as const) {
      const ours = await timeDonut(model, image, "cpu", precision);
      if (ours.ids.length !== peer.ids.length)
        throw new Error(`${precision} wrote ${ours.ids.length} tokens, and PyTorch ${peer.ids.length}`);
      const same = ours.ids.filter((id, at) => id === peer.ids[at]).length;
      const untilFirst = await timeFirstToken(model, image, precision);
      results.push(
        {
          name: `${precision}, speed`,
          value: peer.pageSeconds / ours.pageSeconds,
          unit: "× PyTorch",
          atLeast,
          note: `${describeTimes(ours)}, ${same} the same`,
        },
        {
          name: `${precision}, peak memory`,
          value: ours.peakMegabytes / peer.peakMegabytes,
          unit: "× PyTorch",
          atMost: 1,
          note: `${ours.peakMegabytes.toFixed(0)} and ${peer.peakMegabytes.toFixed(0)} MB`,
        },
        {
          name: `${precision}, first token after the encoder`,
          value: untilFirst - ours.firstSeconds,
          unit: "s",
          atMost: 3,
        },
      );
    }
    return results;
  });
}

export async function* footprint(): AsyncGenerator<Result> {
  const full = await withModel(PRESETS.base, (model, image) =>
    predict(model, image, PRESETS.base.decoder.maxLength - 1),
  );
  yield {
    name: "base at 1920x2560, all its tokens",
    value: full.peakMegabytes / 1000,
    unit: "GB",
    atMost: 6,
    note: `${full.wallSeconds.toFixed(0)} s`,
  };

  yield await withModel(PRESETS.small, async (model, image, folder) => {
    const peaks: number[] = [];
    for (const count of [100, 1000]) {
      const images = join(folder, String(count));
      mkdirSync(images);
      for (let at = 0; at < count; at++) symlinkSync(image, join(images, `${at}.jpg`));
      peaks.push((await predict(model, images, 40)).peakMegabytes);
    }
    const note = `${peaks.map((peak) => peak.toFixed(0)).join(" and ")} MB`;
    return {
      name: "small, 1,000 images against 100",
      value: peaks[1] / peaks[0],
      unit: "× memory",
      atMost: 1.15,
      note,
    };
  });
}

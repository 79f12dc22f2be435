// What `donut predict` adds to a model's own work, with random weights.

import { join } from "node:path";
import { Random } from "@donut/core";
import {
  type Checkpoint,
  type Decoding,
  fitImage,
  loadCheckpoint,
  outputGrid,
  type Picture,
  PRESETS,
  predictWith,
} from "@donut/model";
import sharp from "sharp";
import { writeRandomModel } from "./random-model.ts";
import type { Result } from "./report.ts";
import { cpuSecondsOf, donut, inTemporaryFolder } from "./run.ts";

const TOKENS = 1000;
const A4_AT_300_DPI = { width: 2480, height: 3508 };

const blank = ({ width, height }: { width: number; height: number }): Picture => ({
  pixels: new Uint8Array(width * height * 3),
  width,
  height,
});

/** The steps cost nothing, and each prefers another token. */
async function timePolicy(model: Checkpoint): Promise<Result> {
  const { config } = model;
  const random = new Random(0, "logits");
  const { rows, columns } = outputGrid(config);
  const logits = Float32Array.from({ length: config.decoder.vocabulary }, () => 12 * random.next());
  const attention = Float32Array.from({ length: rows * columns }, () => random.next());
  let preferred = 100;
  const decoding: Decoding = {
    async step() {
      logits.set([0, 26], preferred++);
      return { logits, attention };
    },
    keep: async () => {},
    close() {},
  };
  const engine = async () => ({ encode: async () => decoding, close: async () => {} });
  const run = () => predictWith(model, engine, blank(config.image), { maxNewTokens: TOKENS }).next();
  await run();
  const value = (1000 * (await cpuSecondsOf(run))) / TOKENS;
  return { name: "choose a token of base, with its confidence and box", value, unit: "CPU ms", atMost: 1 };
}

async function memoryGrowth(scratch: string): Promise<Result> {
  const [model, image] = [join(scratch, "tiny"), join(scratch, "strip.png")];
  await writeRandomModel(model, { ...PRESETS.tiny, decoder: { ...PRESETS.tiny.decoder, vocabulary: 256 } });
  await sharp({ create: { width: 400, height: 50, channels: 3, background: "white" } }).toFile(image);
  const peak = async (count: number): Promise<number> =>
    (await donut(["predict", "--model", model, "--max-new-tokens", "8", ...Array(count).fill(image)])).peakMegabytes;
  const [few, many] = [await peak(300), await peak(3000)];
  const note = `${Math.round(few)} MB and ${Math.round(many)} MB`;
  return { name: "peak memory of 3,000 strips over 300", value: many / few, unit: "times", atMost: 1.2, note };
}

export async function* predict(): AsyncGenerator<Result> {
  const fitting = await cpuSecondsOf(() => fitImage(blank(A4_AT_300_DPI), PRESETS.base.image));
  yield { name: "fit A4 at 300 dpi to base's input", value: fitting, unit: "CPU s" };
  yield* await inTemporaryFolder(async (scratch) => {
    await writeRandomModel(join(scratch, "base"));
    const base = await loadCheckpoint(join(scratch, "base"));
    return [await timePolicy(base).finally(base.close), await memoryGrowth(scratch)];
  });
}

// Reading a page on each back end that this machine has, beside its own PyTorch. It is the bundle's one command, so it
// imports nothing of the generator's.

import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { PRESETS, type Preset } from "@donut/model";
import sharp from "sharp";
import type { PageTimes } from "./page.ts";
import { describeTimes, timeDonut, timePyTorch } from "./page-times.ts";
import { writeRandomModel } from "./random-model.ts";
import { inTemporaryFolder } from "./run.ts";

/** The first that runs is the yardstick. */
const RUNNERS: Record<string, (model: string, image: string) => Promise<PageTimes>> = {
  "pytorch-cuda": (model, image) => timePyTorch(model, image, "cuda"),
  "pytorch-cpu": (model, image) => timePyTorch(model, image, "cpu"),
  webgpu: (model, image) => timeDonut(model, image, "webgpu", "fp32"),
  cuda: (model, image) => timeDonut(model, image, "cuda", "fp32"),
  tensorflow: (model, image) => timeDonut(model, image, "tensorflow", "fp32"),
  cpu: (model, image) => timeDonut(model, image, "cpu", "fp32"),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { preset: { type: "string", default: "base" }, size: { type: "string" } },
});
const names = positionals.length > 0 ? positionals : Object.keys(RUNNERS);
const known = names.every((name) => Object.hasOwn(RUNNERS, name)) && Object.hasOwn(PRESETS, values.preset);
if (!known || (values.size !== undefined && !/^\d+x\d+$/.test(values.size))) {
  console.error(
    `Usage: run [${Object.keys(RUNNERS).join("|")}]… [--preset ${Object.keys(PRESETS).join("|")}] [--size WxH]`,
  );
  process.exit(2);
}
const preset = PRESETS[values.preset as Preset];
const [width, height] = values.size?.split("x").map(Number) ?? [preset.image.width, preset.image.height];

/** The line of a Node or Python stack trace that says what went wrong. */
function reasonOf({ stderr = "", message }: Error & { stderr?: string }): string {
  return stderr.split("\n").findLast((line) => /^\w*Error\b/.test(line)) ?? (stderr.trim() || message);
}

console.log(`${values.preset} at ${width}x${height}, ${cpus()[0].model}, ${cpus().length} cores`);
await inTemporaryFolder(async (folder) => {
  const [model, image] = [join(folder, "model"), join(folder, "page.jpg")];
  await writeRandomModel(model, { ...preset, image: { ...preset.image, width, height } });
  // What a page shows does not change the work.
  await sharp({ create: { width, height, channels: 3, background: "ivory" } }).toFile(image);

  let yardstick: { name: string; times: PageTimes } | undefined;
  for (const name of names) {
    try {
      const times = await RUNNERS[name](model, image);
      yardstick ??= { name, times };
      const { pageSeconds, ids } = yardstick.times;
      const speed = `${(pageSeconds / times.pageSeconds).toPrecision(3)} × ${yardstick.name}`;
      const same = times.ids.filter((id, at) => id === ids[at]).length;
      console.log(`${name.padEnd(13)} ${speed.padEnd(22)} ${describeTimes(times)}, ${same} the same`);
    } catch (error) {
      console.log(`${name.padEnd(13)} did not run: ${reasonOf(error as Error)}`);
    }
  }
  if (!yardstick) process.exitCode = 1;
});

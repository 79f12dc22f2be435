// Opening, reading and converting a random checkpoint of base's shape, with its file in the page cache.

import { join } from "node:path";
import { loadCheckpoint, parameterShapes } from "@donut/model";
import { writeRandomModel } from "./random-model.ts";
import type { Result } from "./report.ts";
import { cpuSecondsOf, donut, inTemporaryFolder } from "./run.ts";

async function timeLoading(folder: string, name: string): Promise<Result[]> {
  const opening = await cpuSecondsOf(async () => (await loadCheckpoint(folder)).close());
  const { config, weights, close } = await loadCheckpoint(folder);
  const reading = await cpuSecondsOf(() => {
    for (const parameter of parameterShapes(config).keys()) weights(parameter);
  });
  close();
  return [
    { name: `open base, ${name}`, value: opening, unit: "CPU s", atMost: 0.5, note: "with its tokenizer" },
    { name: `read base's weights, ${name}`, value: reading, unit: "CPU s" },
  ];
}

export async function* checkpoint(): AsyncGenerator<Result> {
  yield* await inTemporaryFolder(async (scratch) => {
    const [full, half] = [join(scratch, "fp32"), join(scratch, "fp16")];
    await writeRandomModel(full);
    const { cpuSeconds } = await donut(["convert", "--model", full, "--out", half, "--fp16"]);
    return [
      ...(await timeLoading(full, "fp32")),
      ...(await timeLoading(half, "fp16")),
      { name: "convert base to fp16", value: cpuSeconds, unit: "CPU s" },
    ];
  });
}

// A training step beside PyTorch's: the same model, the paper's loss, clipping and AdamW.

import { availableParallelism } from "node:os";
import { Random } from "@donut/core";
import { type BackendOptions, type ModelConfig, PRESETS, randomWeights } from "@donut/model";
import { openLearner } from "@donut/train";
import { python } from "./python.ts";
import { writeRandomModel } from "./random-model.ts";
import type { Result } from "./report.ts";
import { inTemporaryFolder, median } from "./run.ts";

const STEPS = 9;
const ADAMW = { name: "adamw", beta1: 0.9, beta2: 0.999, epsilon: 1e-8, weightDecay: 0.01, clip: 1 } as const;
const threads = availableParallelism();

/** Base's shape at three eighths of its width, so that one workload is not a preset that was tuned here. */
const MEDIUM: ModelConfig = {
  encoder: { ...PRESETS.base.encoder, width: 48, depths: [2, 2, 6, 2], heads: [3, 6, 12, 24], window: 8 },
  decoder: { ...PRESETS.base.decoder, width: 384, layers: 2, heads: 6, feedForward: 1536, vocabulary: 4000 },
  image: { ...PRESETS.base.image, width: 256, height: 320 },
};

const WORKLOADS = [
  { name: "tiny", config: PRESETS.tiny, batch: 16, length: 32 },
  { name: "small", config: PRESETS.small, batch: 8, length: 256 },
  { name: "medium", config: MEDIUM, batch: 4, length: 128 },
];

interface Workload {
  config: ModelConfig;
  batch: number;
  length: number;
}

export const timePyTorchStep = ({ config, batch, length }: Workload, device: string): Promise<number> =>
  inTemporaryFolder(async (folder) => {
    await writeRandomModel(folder, config);
    return (await python<{ seconds: number }>("step.py", [folder, batch, length, threads, STEPS, device])).seconds;
  });

export async function timeStep(
  { config, batch, length }: Workload,
  backend?: BackendOptions["backend"],
): Promise<number> {
  const random = new Random(0);
  const examples = Array.from({ length: batch }, () => ({
    pixels: Uint8Array.from({ length: 3 * config.image.width * config.image.height }, () => random.integer([0, 255])),
    ids: Int32Array.from({ length: length + 1 }, () => random.integer([4, config.decoder.vocabulary - 1])),
    promptLength: 1,
    points: new Float32Array(2 * length + 2),
  }));
  const learner = await openLearner({ config, start: randomWeights(config, 0), optimizer: ADAMW, threads, backend });
  const seconds: number[] = [];
  for (let step = 0; step <= STEPS; step++) {
    const start = performance.now();
    await learner.step(examples, 1e-4);
    seconds.push((performance.now() - start) / 1000);
  }
  await learner.close();
  return median(seconds.slice(1));
}

export async function* step(): AsyncGenerator<Result> {
  for (const workload of WORKLOADS) {
    const { name, batch, length } = workload;
    const peer = await timePyTorchStep(workload, "cpu");
    const seconds = await timeStep(workload);
    const note = `${(1000 * seconds).toFixed(0)} and ${(1000 * peer).toFixed(0)} ms, ${batch} × ${length} tokens`;
    yield { name: `${name}, a training step`, value: peer / seconds, unit: "× PyTorch", atLeast: 0.8, note };
  }
}

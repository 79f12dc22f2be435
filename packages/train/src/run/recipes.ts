// Every default of a run, as plain data. A recipe file has the same keys, and `settings.ts` says what they mean.

import type { Preset } from "@donut/model";
import type { Task } from "@donut/sequence";
import type { Settings } from "./settings.ts";

const ADAM = { name: "adamw", beta1: 0.9, beta2: 0.999, epsilon: 1e-8, weightDecay: 0, clip: 1 } as const;
const MUON = { name: "muon", beta1: 0.9, beta2: 0.99, epsilon: 1e-8, weightDecay: 0.02, clip: 1 } as const;

/** What every recipe starts from. */
export const COMMON = {
  minutes: 20,
  batchSize: 24,
  optimizer: MUON,
  learningRate: 6e-3,
  warmup: 50,
  decay: 0.8,
  curve: "linear",
  guidance: { look: 1, see: 1, noise: 0.03 },
  fixedAttention: true,
  skipBlanks: true,
  wear: 0.8,
  replay: 0.3,
  validationCount: 200,
} satisfies Settings;

/** The paper's pretraining. It gives no warm-up or curve, so those are from the original's fine-tuning on DocVQA. */
const PAPER: Settings = {
  template: ["grid"],
  steps: 200_000,
  wholeBatch: 196,
  optimizer: ADAM,
  learningRate: 1e-4,
  warmup: 10_000,
  decay: 1,
  curve: "cosine",
  guidance: false,
  fixedAttention: false,
  validationCount: 16,
};

const TINY: Settings = { template: ["line"] };
const SMALL: Settings = { template: ["grid"], minutes: 90, batchSize: 8, validationCount: 48 };
const STRIPS = { template: ["line"], size: { width: 256, height: 64 }, batchSize: COMMON.batchSize, data: [] };

/** The input size is the preset's or the checkpoint's unless given. A checkpoint counts as the preset that it is nearest. */
export const RECIPES: Record<"pretrain" | "from" | "finetune", Record<Preset, Settings>> = {
  pretrain: {
    tiny: TINY,
    small: { ...SMALL, stages: [{ share: 0.25, ...STRIPS }, { share: 0.75 }] },
    base: PAPER,
  },
  /** `pretrain --from`. */
  from: {
    tiny: { ...TINY, learningRate: 4e-3 },
    small: { ...SMALL, learningRate: 4e-3 },
    base: { ...PAPER, steps: 10_000, warmup: 300, learningRate: 3e-5 },
  },
  finetune: {
    tiny: { ...TINY, minutes: 30, learningRate: 4e-3 },
    small: { ...SMALL, minutes: 30, learningRate: 4e-3 },
    // The original's settings for CORD.
    base: { ...PAPER, steps: 3000, wholeBatch: 8, warmup: 300, learningRate: 3e-5 },
  },
};

/** Over a fine-tuning recipe. */
export const TASKS: Record<Task, Settings> = {
  read: {},
  parse: { template: ["receipt"] },
  classify: { template: ["mixed"] },
  vqa: { template: ["receipt"] },
};

/** Over that, where a model that reads strips is given whole documents. */
export const DOCUMENTS: Settings = {
  size: { width: 256, height: 320 },
  maxLength: 768,
  batchSize: 8,
  validationCount: 64,
};

/** And where a small preset classifies, since a page then gives it one label to learn from. */
export const CLASSES: Settings = { learningRate: 2e-3 };

/**
 * What multiplies the replay's share, and divides the learning rate, where `pretrain` must keep this many languages.
 * Each has only a part of the replay, so it is relearnt more slowly than it is forgotten.
 */
export const cautionFor = (languages: number): number => Math.min(2, Math.sqrt(Math.max(1, languages)));

/** A recipe's learning rate is scaled by these if another optimizer is chosen for it. */
export const RELATIVE_RATES = { adamw: 1, muon: 8 };

/** `--recipe plain`. */
export const PLAIN: Settings = { optimizer: ADAM, guidance: false, fixedAttention: false, curriculum: false };

/** Unless their steps are given, validation and saving each wait for this many times their cost, and for `seconds`. */
export const PACING = {
  validation: { seconds: 30, times: 30 },
  saving: { seconds: 15, times: 50 },
  /** Kept for the last validation and save, until one has been timed. */
  closingSeconds: 3,
};

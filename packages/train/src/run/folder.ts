// A run's folder is its best model. `last/` is the latest one, and holds all that resuming needs, so one atomic save
// of a checkpoint is also the run's only commit point.

import { existsSync, readdirSync, readFileSync, rmdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError, type Lock, type Notify, parseFields, readInput, withLock, writeAtomically } from "@donut/core";
import {
  type Checkpoint,
  checkDestination,
  type Floats,
  readSafetensors,
  saveCheckpoint,
  writeSafetensors,
} from "@donut/model";
import type { Position } from "../data/stream.ts";
import type { LearnerState } from "../learner/learner.ts";
import type { LogSizes } from "./log.ts";
import type { Kind, Plan } from "./plan.ts";
import type { Moment } from "./schedule.ts";
import type { Settings } from "./settings.ts";
import type { Validation } from "./validate.ts";

const VERSION = 1;
const FILES = {
  mark: "donut-run.json",
  lock: ".donut-run.lock",
  best: "validation.json",
  state: "run.json",
  vectors: "learner.safetensors",
};

export interface RunState extends Moment {
  kind: Kind;
  /** What the user said, less what may change. */
  given: Settings;
  ranks: number;
  plan: Plan;
  stage: number;
  /** Where the warm-up began. */
  cold: Moment;
  /** Where the data is, and in which stage. */
  position?: Position;
  positionStage?: number;
  pages: number;
  /** The whole run's, and those that went on each of the things that are not training. */
  seconds: number;
  spent: Record<"waiting" | "validation" | "saving", number>;
  /** The seconds that each took when it was last done. */
  costs: { validation?: number; saving?: number };
  /** The paper's loss, averaged over recent steps. */
  loss?: number;
  validation?: Validation;
  logs: LogSizes;
  finished: boolean;
}

export const lastOf = (out: string): string => join(out, "last");

const writeVersioned = (path: string, content: object): Promise<void> =>
  writeFile(path, `${JSON.stringify({ version: VERSION, ...content }, null, 2)}\n`);

function readVersioned<T>(folder: string, name: string): T | undefined {
  // This completes a save that was cut off.
  checkDestination(folder);
  const path = join(folder, name);
  if (!existsSync(path)) return undefined;
  const { version, ...content } = parseFields(readFileSync(path, "utf8").trim());
  if (version === VERSION) return content as T;
  throw new InputError(version ? `${path} is of version ${version}, which needs a newer donut` : `${path} is damaged`);
}

/** Holds the folder while `work` runs. It must be new, empty or a run's. */
export async function withFolder<T>(
  out: string,
  waiting: { signal?: AbortSignal; notify: Notify },
  work: (lock: Lock) => Promise<T>,
): Promise<T> {
  const isNew = !existsSync(out);
  const names = isNew ? [] : readInput(out, "--out", () => readdirSync(out));
  const other = !names.includes(FILES.mark) && names.find((name) => !name.startsWith("."));
  if (other) throw new InputError(`--out: ${out} holds ${other}, and is not a training run. Choose an empty folder.`);
  try {
    return await withLock(join(out, FILES.lock), waiting, work);
  } finally {
    if (isNew && existsSync(out) && readdirSync(out).length === 0) rmdirSync(out);
  }
}

export const markFolder = (out: string): Promise<void> =>
  writeAtomically(join(out, FILES.mark), (path) => writeVersioned(path, {}));

export const readState = (out: string): RunState | undefined => readVersioned(lastOf(out), FILES.state);
export const readBest = (out: string): Validation | undefined => readVersioned(out, FILES.best);

export function readLearnerState(out: string, steps: number): LearnerState {
  const { shapes, weights, close } = readSafetensors(join(lastOf(out), FILES.vectors));
  const vectors = new Map([...shapes.keys()].map((name) => [name, weights(name)]));
  close();
  return { steps, vectors };
}

export const saveBest = (out: string, model: Checkpoint, validation: Validation): Promise<void> =>
  saveCheckpoint(out, model, { alongside: (folder) => writeVersioned(join(folder, FILES.best), validation) });

export const saveLast = (out: string, model: Checkpoint, state: RunState, learner?: LearnerState): Promise<void> =>
  saveCheckpoint(lastOf(out), model, {
    async alongside(folder) {
      await writeVersioned(join(folder, FILES.state), state);
      if (!learner) return;
      const shapes = new Map([...learner.vectors].map(([name, { shape }]) => [name, shape]));
      await writeSafetensors(join(folder, FILES.vectors), shapes, (name) => learner.vectors.get(name) as Floats);
    },
  });

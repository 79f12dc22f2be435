// The part of a run that only its first process plays: it keeps the time, validates, saves and logs.

import type { Lock, Notify } from "@donut/core";
import type { Checkpoint, EngineOptions } from "@donut/model";
import type { Item } from "../data/item.ts";
import type { Learner, StepResult } from "../learner/learner.ts";
import { type RunState, readBest, saveBest, saveLast } from "./folder.ts";
import { openLog } from "./log.ts";
import { sized } from "./origin.ts";
import { PACING } from "./recipes.ts";
import { pick } from "./settings.ts";
import { isBetter, type Validation, validate } from "./validate.ts";

/** The last validation and save may take no more than this share of a run's minutes from training. */
const MOST_FOR_CLOSING = 0.25;

export interface Progress extends Pick<RunState, "step" | "done" | "pages" | "loss"> {
  /** Counted from 1. */
  stage: number;
  stages: number;
  pagesPerSecond: number;
  secondsLeft: number;
}

export interface KeeperOptions extends EngineOptions {
  out: string;
  lock: Lock;
  /** When the command began, by `performance.now()`. */
  startedAt: number;
  validateEvery?: number;
  saveEvery?: number;
  signal?: AbortSignal;
  notify: Notify;
  onProgress?(progress: Progress): void;
  onValidation?(validation: Validation): void;
}

export interface Keeper {
  /** The share of the run that is done. */
  done(): number;
  /** Call it once the state counts the step. */
  record(result: StepResult, rate: number): void;
  /** Validates and saves, each if its time has come. */
  tend(learner: Learner, items: Item[]): Promise<void>;
  validate(learner: Learner, items: Item[]): Promise<void>;
  save(learner: Learner): Promise<void>;
  close(): void;
}

/** It reads and updates `state`. `model` gives all of a checkpoint but the weights. */
export function openKeeper(state: RunState, model: Checkpoint, options: KeeperOptions): Keeper {
  const { out, lock, startedAt, validateEvery, saveEvery, backend, threads, signal } = options;
  const { plan, costs, spent } = state;
  const { steps, minutes = 0 } = plan.length;
  const log = openLog(out, state.logs);
  const earlier = state.seconds;
  const now = (): number => earlier + (performance.now() - startedAt) / 1000;
  const endedAt = { validation: state.validation?.seconds ?? 0, saving: now() };
  let savedStep = state.step;
  let best = state.step > 0 ? readBest(out) : undefined;
  let first: Pick<RunState, "seconds" | "stage" | "pages" | "done"> | undefined;

  const closing = (): number => (costs.validation ?? PACING.closingSeconds) + (costs.saving ?? 0);
  const deadline = (): number => 60 * minutes - Math.min(closing(), 60 * minutes * MOST_FOR_CLOSING);

  async function current(learner: Learner): Promise<Checkpoint> {
    const stage = plan.stages[state.stage];
    const [{ pages: _, crops: __, ...skill }, ...others] = model.skills;
    const skills = [{ ...skill, ...(pick(stage, ["pages", "crops"]) as object) }, ...others];
    return { ...model, config: sized(model.config, stage), skills, weights: await learner.weights() };
  }

  async function timed(chore: keyof typeof costs, work: () => Promise<void>): Promise<void> {
    const began = now();
    await work();
    endedAt[chore] = now();
    costs[chore] = endedAt[chore] - began;
    spent[chore] += costs[chore];
  }

  function isDue(chore: keyof typeof costs, every?: number): boolean {
    if (every) return state.step % every === 0;
    const { seconds, times } = PACING[chore];
    const gap = Math.max(seconds, times * (costs[chore] ?? 0));
    // The last one is still to come, and it counts too.
    const left = (now() * (1 - state.done)) / state.done;
    return now() - endedAt[chore] >= gap && left >= gap / 2;
  }

  const keeper: Keeper = {
    done() {
      if (steps) return state.step / steps;
      if (state.step === 0) return 0;
      // Each stretch of time takes its part of what is left, so neither a slow start nor a new deadline makes a jump.
      const [since, left] = [first ? now() - state.seconds : 0, deadline() - now()];
      return left <= 0 ? 1 : state.done + ((1 - state.done) * since) / (since + left);
    },
    record({ losses, gradientNorm, tokens }, rate) {
      state.done = keeper.done();
      state.seconds = now();
      const { step, stage, pages, seconds, done, loss } = state;
      const [waiting, memory] = [spent.waiting / seconds, process.memoryUsage.rss()];
      log.step({ step, stage: stage + 1, pages, seconds, losses, rate, gradientNorm, tokens, waiting, memory });
      // A stage's first step includes its start-up.
      if (first?.stage !== stage) first = { seconds, stage, pages, done };
      const taken = seconds - first.seconds;
      if (taken === 0) return;
      const secondsLeft = Math.max(0, steps ? (taken * (1 - done)) / (done - first.done) : 60 * minutes - seconds);
      const pagesPerSecond = (pages - first.pages) / taken;
      const stages = plan.stages.length;
      options.onProgress?.({ step, done, pages, loss, stage: stage + 1, stages, pagesPerSecond, secondsLeft });
    },
    async tend(learner, items) {
      if (state.step === 0) return;
      if (isDue("validation", validateEvery)) await keeper.validate(learner, items);
      if (state.step > savedStep && isDue("saving", saveEvery)) await keeper.save(learner);
    },
    async validate(learner, items) {
      const { step, stage, pages } = state;
      if (state.validation?.step === step && state.validation.stage === stage + 1) return;
      await timed("validation", async () => {
        const checkpoint = await current(learner);
        const scores = await validate(checkpoint, items, { backend, threads, signal });
        const validation = { step, stage: stage + 1, pages, seconds: now(), ...scores };
        if (isBetter(plan, validation, best)) {
          lock.confirm();
          await saveBest(out, checkpoint, validation);
          best = validation;
        }
        state.validation = validation;
        log.validation(validation);
        options.onValidation?.(validation);
      });
    },
    save: (learner) =>
      timed("saving", async () => {
        lock.confirm();
        const saved = { ...state, seconds: now(), logs: log.sync() };
        await saveLast(out, await current(learner), saved, await learner.state());
        savedStep = state.step;
      }),
    close: log.close,
  };
  return keeper;
}

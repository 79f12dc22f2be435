// The steps of a run, stage by stage. Every process takes them, and all act on the first one's clock.

import { EnvironmentError, type Notify } from "@donut/core";
import { type Checkpoint, withFixedAttention } from "@donut/model";
import type { Item } from "../data/item.ts";
import { openStream, type Stream } from "../data/stream.ts";
import { type Learner, type LearnerOptions, openLearner } from "../learner/learner.ts";
import { lastOf, type RunState, readLearnerState } from "./folder.ts";
import type { Group } from "./group.ts";
import type { Keeper } from "./keeper.ts";
import { sized } from "./origin.ts";
import { rateAt } from "./schedule.ts";
import type { Sources } from "./sources.ts";
import { holdOut } from "./validate.ts";

/** The reported loss is a running mean over about this many steps. */
const RECENT_STEPS = 20;
/** The rest of a run is on whole images, as the model will be given them. */
const SKIPS_UNTIL = 0.96;

export interface Run {
  out: string;
  state: RunState;
  model: Checkpoint;
  sources: Sources;
  group: Group;
  /** Only the first process has one. */
  keeper?: Keeper;
  hardware: Pick<LearnerOptions, "backend" | "threads" | "microBatch" | "recompute">;
  workers?: number;
  /** Is looked at between steps. */
  stop?: AbortSignal;
  /** Cuts any wait short. Several processes have none, since they must stop at the same step. */
  signal?: AbortSignal;
  notify: Notify;
}

/** Gives every process the first one's progress, and says whether any has been told to stop. */
function agree({ state, group, keeper, stop }: Run): boolean {
  const shared = Float64Array.of(keeper ? state.done : 0, Number(stop?.aborted ?? false));
  group.maximum?.(shared);
  state.done = shared[0];
  return shared[1] > 0;
}

async function takeStep(run: Run, learner: Learner, stream: Stream): Promise<void> {
  const { state, group, keeper } = run;
  const asked = performance.now();
  const { examples, position } = await stream.next();
  state.spent.waiting += (performance.now() - asked) / 1000;
  if (state.position && position.stream !== state.position.stream && state.positionStage === state.stage) {
    run.notify("The data or its assets have changed since the run was saved, so it goes on with other examples");
  }
  const rate = rateAt(state.plan.schedule, state, state.cold);
  const result = await learner.step(examples, rate, state.done >= SKIPS_UNTIL);
  if (!result.finite) {
    throw new EnvironmentError(
      `The loss or its gradient is not finite at step ${state.step + 1}. The last good checkpoint is ${lastOf(run.out)}. ` +
        "Start a new run --from it, with a lower --learning-rate.",
    );
  }
  state.step++;
  state.pages += examples.length * group.ranks;
  state.position = position;
  state.positionStage = state.stage;
  state.loss = (state.loss ?? 0) + (result.losses.text - (state.loss ?? 0)) / Math.min(state.step, RECENT_STEPS);
  keeper?.record(result, rate);
}

/** Trains until the stage ends, and says whether it was stopped before. */
async function trainStage(run: Run, learner: Learner): Promise<boolean> {
  const { state, model, sources, group, keeper, workers, signal, notify } = run;
  const { plan } = state;
  const stage = plan.stages[state.stage];
  const target = { config: sized(model.config, stage), tokenizer: model.tokenizer, skill: model.skills[0] };
  const { rank, ranks } = group;
  const options = { batchSize: stage.batchSize, seed: plan.seed, from: state.position, rank, ranks, workers };
  const stream = await openStream(await sources.toTrain(stage, plan), target, { ...options, signal, notify });
  try {
    const items: Item[] = keeper
      ? await holdOut(await sources.whole(stage, plan), plan, stage, { signal, notify })
      : [];
    for (;;) {
      if (agree(run)) return true;
      if (state.done >= stage.until) break;
      await keeper?.tend(learner, items);
      await takeStep(run, learner, stream);
    }
    await keeper?.validate(learner, items);
    return false;
  } finally {
    await stream.close();
    const reasons = Object.entries(stream.leftOut).filter(([, count]) => count > 0);
    if (reasons.length > 0) notify(`Examples left out: ${reasons.map(([why, count]) => `${count} ${why}`).join(", ")}`);
  }
}

export async function trainStages(run: Run): Promise<void> {
  const { out, state, model, group, keeper, hardware, stop } = run;
  const { optimizer, guidance, fixedAttention = false, skipBlanks, stages } = state.plan;
  let start: LearnerOptions["start"] | undefined = state.step > 0 ? readLearnerState(out, state.step) : model.weights;
  for (; ; state.stage++) {
    const config = withFixedAttention(sized(model.config, stages[state.stage]), fixedAttention);
    const learner: Learner = await openLearner({
      ...hardware,
      config,
      start,
      optimizer,
      guidance,
      skipBlanks,
      allReduce: group.sum,
    });
    start = undefined;
    try {
      const isStopped = await trainStage(run, learner).catch((error) => {
        if (run.signal?.aborted) return true;
        throw error;
      });
      state.finished = !isStopped && state.stage === stages.length - 1;
      if (state.step > 0) await keeper?.save(learner);
      // A process that left now would end the job before the save.
      agree(run);
      if (isStopped) throw stop?.reason ?? new EnvironmentError("Stopped with the other processes");
      if (state.finished) return;
      start = await learner.state();
    } finally {
      await learner.close();
    }
  }
}

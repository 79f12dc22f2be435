// `pretrain` and `finetune`. A new run saves its step 0 and then starts from that, as a resumed one does from its last
// save, so there is one way in, and every process has the same model and vocabulary.

import { isDeepStrictEqual } from "node:util";
import { InputError, type Lock, type Notify } from "@donut/core";
import { type Checkpoint, hasFixedAttention, loadCheckpoint, parameterCount } from "@donut/model";
import type { Task } from "@donut/sequence";
import { checkDataset } from "../data/dataset.ts";
import { lastOf, markFolder, type RunState, readBest, readState, saveLast, withFolder } from "./folder.ts";
import { type Group, joinGroup } from "./group.ts";
import { type KeeperOptions, openKeeper } from "./keeper.ts";
import { trainStages } from "./loop.ts";
import { originOf } from "./origin.ts";
import { type Kind, planRun } from "./plan.ts";
import { flagOf, OPERATION_KEYS, overlay, pick, readLayers, type Settings } from "./settings.ts";
import { openSources, type Sources } from "./sources.ts";
import type { Validation } from "./validate.ts";

export interface TrainOptions extends Settings, Pick<KeeperOptions, "out" | "signal" | "onProgress" | "onValidation"> {
  /** `plain`, or YAML files of these options. Later ones win, and the options here win over all. */
  recipe?: string | readonly string[];
  /** When `minutes` began, by `performance.now()`. The default is the call. */
  startedAt?: number;
  /** Receives messages meant for the user. By default they go to stderr. */
  notify?: Notify;
}

export interface TrainSummary extends Pick<RunState, "pages" | "seconds" | "loss"> {
  out: string;
  task: Task;
  steps: number;
  /** The steps that had been taken before this call. */
  resumedAt: number;
  /** Of the run's time. */
  shares: RunState["spent"];
  /** Of the model in `out`, and of the one in `out/last`. */
  best: Validation;
  last: Validation;
  /** Of this process. All get the same summary. */
  rank: number;
  ranks: number;
}

interface Call extends Omit<TrainOptions, keyof Settings | "recipe"> {
  kind: Kind;
  layers: Settings[];
  given: Settings;
  group: Group;
  sources: Sources;
  startedAt: number;
  notify: Notify;
}

function fixedPart(given: Settings): Settings {
  const keys = (Object.keys(given) as (keyof Settings)[]).filter((key) => !OPERATION_KEYS.some((free) => free === key));
  return JSON.parse(JSON.stringify(pick(given, keys)));
}

async function begin({ kind, layers, given, out, group, sources, signal, notify }: Call): Promise<void> {
  const from = given.from ? await loadCheckpoint(given.from, { signal, notify }) : undefined;
  try {
    const [plan, settings] = planRun(kind, layers, group.ranks, from);
    const all = [];
    for (const stage of plan.stages) all.push(...(await sources.whole(stage, plan)));
    const model = await originOf(plan, settings, all, from, { signal, notify });
    plan.fixedAttention &&= hasFixedAttention(model.config, model.weights);
    for (const source of all) {
      if ("dataset" in source) await checkDataset(source.dataset, { ...model, skill: model.skills[0] }, signal);
    }
    const moment = { step: 0, done: 0 };
    const spent = { waiting: 0, validation: 0, saving: 0 };
    const counts = {
      ...moment,
      cold: moment,
      stage: 0,
      pages: 0,
      seconds: 0,
      spent,
      costs: {},
      logs: [],
      finished: false,
    };
    await markFolder(out);
    await saveLast(out, model, { kind, given: fixedPart(given), ranks: group.ranks, plan, ...counts });
  } finally {
    from?.close();
  }
}

/** Refuses a command that is not the run's own, and gives the run a greater length if one is asked for. */
function resume(state: RunState, { kind, given, out, group }: Call): void {
  const refuse = (difference: string): never => {
    throw new InputError(`${out} holds a run ${difference}. Repeat its command to resume it, or choose another --out.`);
  };
  if (kind !== state.kind) refuse(`of "donut ${state.kind}"`);
  if (group.ranks !== state.ranks) refuse(`whose number of processes is ${state.ranks}, not ${group.ranks}`);
  const wanted = fixedPart(given);
  const shown = (value: unknown): string => (value === undefined ? "not given" : JSON.stringify(value));
  const changes = (Object.keys({ ...state.given, ...wanted }) as (keyof Settings)[])
    .filter((key) => !isDeepStrictEqual(state.given[key], wanted[key]))
    .map((key) => `${flagOf(key)} was ${shown(state.given[key])} and is now ${shown(wanted[key])}`);
  if (changes.length > 0) refuse(`with other options: ${changes.join("; ")}`);

  const { length } = state.plan;
  const unit = length.steps ? "steps" : "minutes";
  const had = length[unit] as number;
  const asked = given.steps || given.minutes ? (given[unit] ?? 0) : had;
  if (asked < had) refuse(`with --${unit} ${had}, which can only be raised`);
  if (asked === had) return;
  const hasCooled = state.done > 1 - state.plan.schedule.decay;
  length[unit] = asked;
  state.done *= had / asked;
  state.finished = false;
  state.cold = hasCooled ? pick(state, ["step", "done"]) : { ...state.cold, done: (state.cold.done * had) / asked };
}

function announce({ step, plan, ranks }: RunState, { config, tokenizer }: Checkpoint): string {
  const length = plan.length.steps ? `${plan.length.steps} steps` : `${plan.length.minutes} min`;
  const model = `${(parameterCount(config) / 1e6).toFixed(2)}M parameters and ${tokenizer.size} tokens`;
  return `${step > 0 ? `Resuming at step ${step}` : "Starting"}: ${length} in all, ${model}${ranks > 1 ? `, in ${ranks} processes` : ""}`;
}

/** The process with the lock is the only one that writes. */
async function play(call: Call, lock?: Lock): Promise<TrainSummary> {
  const { out, given, group, sources, notify } = call;
  // A run that saved no step has nothing to lose, so a command that mends it need not be the same.
  if (lock && !readState(out)?.step) await begin(call);
  group.maximum?.(new Float64Array(1));
  const state = readState(out) as RunState;
  const resumedAt = state.step;
  resume(state, call);

  if (state.finished)
    notify(`${out} is finished, so there is nothing to do. More --steps or --minutes would extend it.`);
  else {
    const model = await loadCheckpoint(lastOf(out));
    const hardware = { threads: group.cores, ...pick(given, ["backend", "threads", "microBatch", "recompute"]) };
    const [stop, signal] = [call.signal, group.ranks > 1 ? undefined : call.signal];
    const pacing = pick(given, ["validateEvery", "saveEvery"]);
    const keeper = lock && openKeeper(state, model, { ...call, ...hardware, ...pacing, lock, signal });
    notify(announce(state, model));
    try {
      await trainStages({
        out,
        state,
        model,
        sources,
        group,
        keeper,
        hardware,
        workers: given.workers,
        stop,
        signal,
        notify,
      });
    } finally {
      keeper?.close();
      model.close();
    }
  }

  const { step, pages, seconds, loss, spent, validation, plan } = readState(out) as RunState;
  const shares = {
    waiting: spent.waiting / seconds,
    validation: spent.validation / seconds,
    saving: spent.saving / seconds,
  };
  const [best, last] = [readBest(out), validation] as Validation[];
  return {
    out,
    task: plan.task,
    steps: step,
    resumedAt,
    pages,
    seconds,
    loss,
    shares,
    best,
    last,
    ...pick(group, ["rank", "ranks"]),
  };
}

async function train(kind: Kind, options: TrainOptions): Promise<TrainSummary> {
  const {
    out,
    recipe = [],
    startedAt = performance.now(),
    signal,
    notify: tell = console.error,
    onProgress,
    onValidation,
    ...settings
  } = options;
  if (typeof out !== "string" || !out) throw new InputError("--out: give the run's folder");
  const layers = await readLayers(recipe, settings);
  const group = await joinGroup();
  const notify: Notify = group.rank === 0 ? tell : () => {};
  const sources = openSources({ signal: group.ranks > 1 ? undefined : signal, notify });
  const call = {
    kind,
    layers,
    given: layers.reduce(overlay),
    out,
    group,
    sources,
    startedAt,
    signal,
    notify,
    onProgress,
    onValidation,
  };
  try {
    return await (group.rank === 0 ? withFolder(out, call, (lock) => play(call, lock)) : play(call));
  } catch (error) {
    group.fail?.();
    throw error;
  } finally {
    sources.close();
  }
}

/** Teaches a model to read. The same call again resumes the run. */
export const pretrain = (options: TrainOptions): Promise<TrainSummary> => train("pretrain", options);

/** Teaches a model a `task`. The same call again resumes the run. */
export const finetune = (options: TrainOptions): Promise<TrainSummary> => train("finetune", options);

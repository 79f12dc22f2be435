// From what the user said to all that a run will do. A plan is plain data and is saved with the run, so a run resumes
// as it began even if the defaults, or the checkpoint that it came from, have changed since.

import { InputError, sha256 } from "@donut/core";
import { type Checkpoint, type ModelConfig, PRESETS, type Preset, parameterCount } from "@donut/model";
import { TOKEN_EMBEDDING } from "@donut/model/network";
import type { Task } from "@donut/sequence";
import type { Size } from "@donut/synthdog";
import { pagesFor } from "../data/test-set.ts";
import type { Guidance } from "../learner/loss.ts";
import type { OptimizerConfig } from "../learner/optimizer.ts";
import { cropsRecordedBy } from "./crop-record.ts";
import { checkWeighed, countLeftOut, type Mix, mixOf } from "./mix.ts";
import { CLASSES, COMMON, cautionFor, DOCUMENTS, RECIPES, RELATIVE_RATES, TASKS } from "./recipes.ts";
import type { Length, Schedule } from "./schedule.ts";
import { overlay, PAGE_KEYS, pick, type Settings, SHARED_PAGE_KEYS, type Stage } from "./settings.ts";

export type Kind = "pretrain" | "finetune";

export interface PlannedStage extends Mix {
  /** The share of the run that is done when it ends. */
  until: number;
  size: Size;
  /** In each process. */
  batchSize: number;
}

export interface Plan {
  task: Task;
  seed: number;
  length: Length;
  schedule: Schedule;
  optimizer: OptimizerConfig;
  guidance?: Guidance;
  fixedAttention?: boolean;
  skipBlanks?: boolean;
  stages: PlannedStage[];
  limit?: number;
  validationCount: number;
}

type Settled = Settings & Required<Pick<Settings, keyof typeof COMMON>>;

const INHERITED = ["lang", ...SHARED_PAGE_KEYS] as const;

function nearestPreset(config: ModelConfig): Preset {
  const bulk = (model: ModelConfig): number => Math.log(parameterCount(model) * model.image.width * model.image.height);
  const distance = (name: Preset): number => Math.abs(bulk(PRESETS[name]) - bulk(config));
  return (Object.keys(PRESETS) as Preset[]).sort((a, b) => distance(a) - distance(b))[0];
}

function taskOf(kind: Kind, { task, from, preset }: Settings): Task {
  if (kind === "pretrain") {
    if (task && task !== "read")
      throw new InputError(`--task: pretraining only reads. Use "donut finetune" for ${task}.`);
    return "read";
  }
  if (!task) throw new InputError("--task is required: read, parse, classify or vqa");
  if (!from && !preset) throw new InputError("Give --from a checkpoint, or a --preset to start from random weights");
  return task;
}

/** A run that goes on from a checkpoint must not be shown the same pages again. */
const seedAfter = ({ weights }: Checkpoint): number =>
  Number.parseInt(sha256(weights(TOKEN_EMBEDDING).data.subarray(0, 64).join()).slice(0, 7), 16);

/** The built-in recipe, then what the checkpoint records, then the user's layers. */
function settle(kind: Kind, task: Task, layers: Settings[], from?: Checkpoint) {
  const given = layers.reduce(overlay);
  const preset = given.preset ?? (from ? nearestPreset(from.config) : "tiny");
  const { image } = from && !given.preset ? from.config : PRESETS[preset];
  const defaults: Settings[] = [COMMON, { size: pick(image, ["width", "height"]) }];
  defaults.push(RECIPES[kind === "pretrain" && from ? "from" : kind][preset], TASKS[task]);
  if (task !== "read" && preset === "tiny") defaults.push(DOCUMENTS);
  if (task === "classify" && preset !== "base") defaults.push(CLASSES);

  const skill = from?.skills.find((one) => one.task === task && one.pages) ?? from?.skills.find((one) => one.pages);
  const recorded = from && skill && pagesFor({ skills: [skill] }, skill.task, pick(given, ["template"]));
  if (recorded) {
    const keepsLayout = skill.task === task && image.height === from.config.image.height;
    defaults.push(pick(recorded, keepsLayout ? [...INHERITED, "template"] : INHERITED));
  }
  const builtIn = defaults.reduce(overlay) as Settled;
  const settings = [builtIn, ...layers].reduce(overlay) as Settled;
  const [chosen, usual] = [settings, builtIn].map(
    ({ optimizer }) => RELATIVE_RATES[optimizer.name as OptimizerConfig["name"]],
  );
  const replays = kind === "pretrain" && skill?.task === task;
  const caution = cautionFor(replays && recorded && given.replay !== 0 ? countLeftOut(recorded, settings) : 0);
  settings.learningRate = given.learningRate ?? (builtIn.learningRate * chosen) / usual / caution;
  settings.replay = given.replay ?? builtIn.replay * caution;
  return { given, settings, recorded, replays, crops: replays && !settings.limit ? cropsRecordedBy(skill) : undefined };
}

export function planRun(kind: Kind, layers: Settings[], ranks: number, from?: Checkpoint): [Plan, Settings] {
  const task = taskOf(kind, layers.reduce(overlay));
  const { given, settings, recorded, replays, crops } = settle(kind, task, layers, from);
  const { stages: listed = [{}], curriculum = true, steps, minutes, guidance } = settings;
  const wanted = listed
    .slice(curriculum ? 0 : -1)
    .map((stage) => overlay<Stage>({ ...settings, ...{ stages: undefined } }, stage));

  // Beside a dataset, pages are generated only for someone who describes or weighs them.
  const describes = (stage: Stage): boolean =>
    PAGE_KEYS.some((key) => key !== "lang" && key in stage) || stage.weights?.pages !== undefined;
  const weighed = new Set<string>();
  const mixes = wanted.map((stage, at) => {
    const own = given.stages?.at(at - wanted.length);
    const generates = !(own ? stage : given).data?.length || describes(given) || describes(own ?? {});
    const suitsCrops = stage.size?.height === from?.config.image.height;
    return mixOf(stage, {
      generates,
      recorded,
      crops: suitsCrops ? crops : undefined,
      replay: replays ? settings.replay : 0,
      weighed,
    });
  });
  checkWeighed(wanted, weighed);
  if (wanted.some(({ crops }) => crops) && (task !== "read" || settings.limit)) {
    throw new InputError("--crops: they can only be read, and cannot be used with --limit");
  }

  const shares = wanted.map(({ share = 1 }, at) => (mixes[at].ingredients.length > 0 ? share : 0));
  const upTo = (end: number): number => shares.slice(0, end).reduce((sum, share) => sum + share, 0);
  const stages = wanted.map(({ size, batchSize, wholeBatch }, at) => ({
    ...mixes[at],
    until: upTo(at + 1) / upTo(shares.length),
    size: size as Size,
    batchSize: batchSize ?? Math.ceil((wholeBatch as number) / ranks),
  }));
  const plan: Plan = {
    task,
    seed: settings.seed ?? (from ? seedAfter(from) : 0),
    length: steps ? { steps } : { minutes },
    schedule: pick(settings, ["learningRate", "warmup", "decay", "curve"]),
    optimizer: settings.optimizer as OptimizerConfig,
    guidance: guidance ? { ...COMMON.guidance, ...guidance } : undefined,
    stages: stages.filter((_, at) => shares[at] > 0),
    ...pick(settings, ["fixedAttention", "skipBlanks", "limit", "validationCount"]),
  };
  return [plan, settings];
}

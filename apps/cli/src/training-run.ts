// What `pretrain` and `finetune` share: their options, and showing a run.

import { setFlagsFromString } from "node:v8";
import { InputError } from "@donut/core";
import type { Progress, TrainOptions, TrainSummary, Validation } from "@donut/train";
import { type Command, InvalidArgumentError, Option } from "commander";
import { addEngineOptions } from "./engine-options.ts";
import { interruption } from "./exit.ts";
import { addGeneratorOptions } from "./generator-options.ts";
import { createDisplay } from "./progress.ts";
import { FIGURES, figuresIn, percent } from "./score-report.ts";
import { printable } from "./terminal.ts";
import { formatAmount, formatCount, formatDuration, formatRate } from "./units.ts";
import { parseInteger, parsePath, parsePaths, parseShare } from "./values.ts";

const SAMPLE_COLUMNS = 100;

type Flags = Omit<TrainOptions, "optimizer"> & {
  optimizer?: "adamw" | "muon";
  weight?: Record<string, number>;
  precision?: string;
  json?: boolean;
};

export const parseNumber = (text: string): number =>
  /^[\d.]+e[-+]?\d+$/i.test(text) && Number.isFinite(Number(text)) ? Number(text) : parseShare(text);

function parseWeight(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, name, weight] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Expected NAME=WEIGHT, such as ja=2.");
  return { ...earlier, [name]: parseNumber(weight) };
}

export function addTrainingOptions(command: Command, name: "pretrain" | "finetune"): Command {
  command
    .requiredOption("--out <dir>", "the run's folder, which becomes its best model (required)", parsePath)
    .option("--from <dir>", "a checkpoint to go on from, or tiny", parsePath)
    .addOption(new Option("--preset <name>", "the model's shape and its recipe").choices(["tiny", "small", "base"]))
    .option("--minutes <m>", "how long the whole command takes (default: the recipe's)", parseNumber)
    .option("--steps <n>", "in place of --minutes, for a run that repeats exactly", parseInteger)
    .option("--recipe <file>", "a YAML file of settings, or plain for the paper's; repeatable", parsePaths)
    .option("--data <dir>", "a dataset, in place of pages unless --template is given too; repeatable", parsePaths)
    .option(
      "--weight <name=n>",
      "of a language, a template, a dataset, pages or crops (default: 1); repeatable",
      parseWeight,
    )
    .option("--json", "print the summary as one line of JSON")
    .optionsGroup("Learning (the recipe's, unless given):")
    .option("--batch-size <n>", "examples a step, in each process", parseInteger)
    .option("--learning-rate <rate>", "at its peak, such as 3e-3", parseNumber)
    .addOption(new Option("--optimizer <name>", "what updates the weights").choices(["muon", "adamw"]))
    .option("--warmup <steps>", "over which the rate rises", parseInteger)
    .option("--decay <share>", "the end of the run, over which the rate falls to 0", parseNumber)
    .option("--max-length <n>", "the most tokens in a sequence", parseInteger)
    .option("--pieces <n>", "a new vocabulary's size, or longer pieces to add to that of --from", parseInteger)
    .option("--limit <n>", "train on only this many examples of each source", parseInteger)
    .option("--validation-count <n>", "held-out items from each source", parseInteger)
    .option("--validate-every <steps>", "(default: as often as takes 3% of the time)", parseInteger)
    .option("--save-every <steps>", "(default: as often as takes 2% of the time)", parseInteger);
  addEngineOptions(addGeneratorOptions(command))
    .optionsGroup("Hardware:")
    .option("--workers <n>", "threads that make pages, for each source (default: 1)", parseInteger)
    .option("--micro-batch <n>", "examples in the model at once (default: by its size)", parseInteger)
    .option("--recompute", "activation checkpointing: less memory, more time (default: by the model's size)")
    .option("--no-recompute", "keep every activation")
    .optionsGroup("Options:");
  command.options.find(({ long }) => long === "--precision")?.hideHelp();
  return command.action((flags: Flags) => run(name, flags));
}

function describeProgress({ step, stage, stages, loss = 0, pagesPerSecond, secondsLeft }: Progress): string {
  const place = `${stages > 1 ? `stage ${stage}/${stages}, ` : ""}step ${formatCount(step)}`;
  return `${place}, loss ${loss.toFixed(3)}, ${formatRate(pagesPerSecond)}, ${formatDuration(secondsLeft)} left`;
}

function describeScores({ scores, languages }: Validation): string {
  const keys = figuresIn(scores);
  if (keys.length === 0) return "nothing was held out";
  const each = Object.entries(languages).map(([lang, figures]) => `${printable(lang)} ${percent(figures[keys[0]])}`);
  const whole = keys.map((key) => `${FIGURES[key]} ${percent(scores[key])}`);
  if (each.length > 1) whole[0] += ` (${each.join(", ")})`;
  return whole.join(", ");
}

function describeValidation(validation: Validation): string {
  const { step, pages, seconds, samples } = validation;
  const shown = (value: unknown): string => printable(JSON.stringify(value).slice(0, SAMPLE_COLUMNS));
  const lines = samples
    .slice(0, 1)
    .flatMap(({ gt, answers, pred }) => [`  true ${shown(gt ?? answers)}`, `  said ${shown(pred)}`]);
  const when = `Step ${formatCount(step)}, ${formatAmount(pages, "page")}, ${formatDuration(seconds)}`;
  return [`${when}: ${describeScores(validation)}`, ...lines].join("\n");
}

function describeSummary({ out, steps, pages, seconds, shares, best, last }: TrainSummary): string {
  return [
    `Trained for ${formatAmount(steps, "step")} on ${formatAmount(pages, "page")} in ${formatDuration(seconds)}`,
    `Waiting for data took ${percent(shares.waiting)}, validation ${percent(shares.validation)} and saving ${percent(shares.saving)}`,
    `Best, at step ${formatCount(best.step)}, in ${out}: ${describeScores(best)}`,
    ...(last.step === best.step ? [] : [`Last, in its folder "last": ${describeScores(last)}`]),
  ].join("\n");
}

async function run(
  name: "pretrain" | "finetune",
  { json, weight, optimizer, precision, ...flags }: Flags,
): Promise<void> {
  if (precision === "int8") throw new InputError("--precision: training is in fp32");
  // V8 counts a step's tensors against a heap that is smaller than they are, and would collect all of it at every step.
  setFlagsFromString("--heap-growing-percent=400");
  const signal = interruption();
  const { show, notify, clear } = createDisplay();
  const summary = await (await import("@donut/train"))
    [name]({
      ...flags,
      weights: weight,
      optimizer: optimizer && { name: optimizer },
      startedAt: 0,
      signal,
      notify,
      onProgress: (progress) => show(progress.done, () => describeProgress(progress)),
      onValidation: (validation) => notify(describeValidation(validation)),
    })
    .finally(clear);
  if (summary.rank === 0) process.stdout.write(`${json ? JSON.stringify(summary) : describeSummary(summary)}\n`);
}

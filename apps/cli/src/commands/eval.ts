import { closeSync, openSync, writeFileSync } from "node:fs";
import { errorCode, InputError, type Json, stringifyExactJson } from "@donut/core";
import type { Task } from "@donut/metrics";
import type { EvaluateOptions, Evaluation, Outcome, PageOptions, TestOptions } from "@donut/train";
import { type Command, Option } from "commander";
import { addEngineOptions } from "../engine-options.ts";
import { addGeneratorOptions } from "../generator-options.ts";
import { createDisplay } from "../progress.ts";
import { describeScore, FIGURES, figuresIn, percent } from "../score-report.ts";
import { printable } from "../terminal.ts";
import { formatAmount, formatCount } from "../units.ts";
import { parseInteger, parsePath, TASKS } from "../values.ts";
import { addScoreOptions } from "./score.ts";

const EXAMPLES = `
Pages are those that the model was trained on, at its input size, with text that training did not use.
The options under Pages and Assets override that.

Examples:
  donut eval --model runs/thai --task read --count 1000
  donut eval --model runs/receipts --task parse --data my-receipts --predictions said.jsonl`;

interface Flags extends PageOptions, EvaluateOptions, Pick<TestOptions, "data" | "count" | "workers"> {
  model?: string;
  task?: string;
  only?: TestOptions["split"];
  predictions?: string;
  json?: boolean;
}

export function addEval(program: Command): void {
  const command = program
    .command("eval")
    .description("Score a model on generated pages or on a dataset")
    .option("--model <dir>", "a checkpoint (default: tiny)", parsePath)
    .option("--data <dir>", "Donut's format, a folder for each class, or DocVQA's JSON", parsePath)
    .addOption(
      new Option("--only <split>", "the split to score (default: test)").choices(["train", "validation", "test"]),
    )
    .option("--count <n>", "how many to score (default: 200 pages, or all of a dataset's split)", parseInteger)
    .option("--predictions <file>", 'write each row as "donut score" reads it', parsePath)
    .option("--prompt <text>", "start the decoder with this, such as <s_receipts>")
    .option("--raw", "plain greedy decoding, with nothing banned, forced or stopped early")
    .option("--batch-size <count>", "images decoded together (default: by the model's size)", parseInteger)
    .option("--workers <n>", "threads that make pages (default: 1)", parseInteger);
  addEngineOptions(addGeneratorOptions(addScoreOptions(command)))
    .addHelpText("after", EXAMPLES)
    .action(run);
}

function describe(result: Evaluation): string {
  const languages = Object.entries(result.languages);
  if (languages.length < 2) return describeScore(result);
  const keys = figuresIn(result);
  const line = (cells: string[], name: string): string => `${cells.map((cell) => cell.padStart(14)).join("")}  ${name}`;
  const rows = languages.map(([lang, figures]) =>
    line([formatCount(figures.count), ...keys.map((key) => percent(figures[key]))], printable(lang)),
  );
  return [describeScore(result), "", line(["Rows", ...keys.map((key) => FIGURES[key])], "Language"), ...rows].join(
    "\n",
  );
}

function create(path: string): number {
  try {
    return openSync(path, "w");
  } catch (error) {
    throw new InputError(`--predictions: ${path} cannot be written (${errorCode(error)})`);
  }
}

// Ctrl-C is left to end the process on the spot: each prediction is already in its file.
async function run({
  model = "tiny",
  data,
  only,
  count,
  workers,
  predictions,
  json,
  task: given,
  ...flags
}: Flags): Promise<void> {
  const { backend, precision, threads, worst, ignoreCase, ignoreSpaces, prompt, raw, batchSize, ...pages } = flags;
  if (given !== undefined && !TASKS.includes(given as Task))
    throw new InputError(`--task: "${given}" is not one of ${TASKS.join(", ")}`);
  const [{ createPredictor }, { evaluate, openTestSet }] = await Promise.all([
    import("@donut/model"),
    import("@donut/train"),
  ]);
  const predictor = await createPredictor(model, { backend, precision, threads });
  const task = (given as Task | undefined) ?? predictor.checkpoint.skills[0]?.task ?? "read";
  const { notify, update, clear } = createDisplay();
  const set = await openTestSet(predictor.checkpoint, { task, data, pages, split: only, count, workers, notify });
  let written = 0;
  let file: number | undefined;
  const onOutcome = (outcome: Outcome): void => {
    if (outcome.error)
      notify(printable(outcome.error.startsWith(outcome.where) ? outcome.error : `${outcome.where}: ${outcome.error}`));
    // An earlier file of predictions outlives a command that fails before it has any.
    if (predictions) file ??= create(predictions);
    if (file !== undefined) writeFileSync(file, `${stringifyExactJson(outcome as unknown as Json)}\n`);
    update({ count: set.count, existing: 0, written: ++written });
  };
  const result = await evaluate(predictor, set.items, task, {
    worst,
    ignoreCase,
    ignoreSpaces,
    prompt,
    raw,
    batchSize,
    onOutcome,
  }).finally(clear);
  set.close();
  await predictor.close();
  if (file !== undefined) closeSync(file);
  await new Promise((done) =>
    process.stdout.write(`${json ? stringifyExactJson(result as unknown as Json) : describe(result)}\n`, done),
  );
  if (result.unfinished > 0) notify(`${formatAmount(result.unfinished, "output")} looped or reached the length limit`);
  if (result.errors > 0)
    throw new InputError(
      `${formatCount(result.errors)} of ${formatCount(result.count)} could not be read, and were scored as empty`,
    );
}

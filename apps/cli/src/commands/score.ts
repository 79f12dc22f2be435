import { type Json, stringifyExactJson } from "@donut/core";
import type { ScoreOptions, Task } from "@donut/metrics";
import { type Command, Option } from "commander";
import { describeScore } from "../score-report.ts";
import { parseInteger, TASKS } from "../values.ts";

export function addScore(program: Command): void {
  const command = program
    .command("score")
    .description("Score predictions against their ground truth")
    .argument("<file>", 'JSON Lines of {"pred", "gt"}, or of {"pred", "answers"} for vqa; - is stdin')
    .addOption(new Option("--task <task>", "what was predicted (required)").choices(TASKS).makeOptionMandatory());
  addScoreOptions(command).action(score);
}

export function addScoreOptions(command: Command): Command {
  return command
    .option("--worst <count>", "how many of the worst rows to show (default: 5)", parseInteger)
    .option("--ignore-case", "for read: compare in lower case")
    .option("--ignore-spaces", "for read: leave white space out of CER")
    .option("--json", "print one line of JSON, with every field and the worst rows in full")
    .helpOption("-h, --help", "show this help");
}

async function score(
  file: string,
  { task, json, ...options }: ScoreOptions & { task: Task; json?: boolean },
): Promise<void> {
  const { scoreFile } = await import("@donut/metrics");
  const result = await (file === "-"
    ? scoreFile(task, "stdin", { ...options, stream: process.stdin })
    : scoreFile(task, file, options));
  process.stdout.write(`${json ? stringifyExactJson(result as unknown as Json) : describeScore(result)}\n`);
}

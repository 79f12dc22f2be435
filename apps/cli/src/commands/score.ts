import { type Json, stringifyExactJson } from "@donut/core";
import type { Score, ScoreOptions, Task } from "@donut/metrics";
import { type Command, Option } from "commander";
import { formatCount } from "../units.ts";
import { parseInteger } from "../values.ts";

const MOST_FIELDS = 30;
const SHOWN = { width: 100, beforeDifference: 30 };
export const FIGURES = {
  ted_accuracy: "TED accuracy",
  f1: "Field F1",
  anls: "ANLS",
  anls_paper: "ANLS (paper)",
  accuracy: "Accuracy",
  cer: "CER",
  wer: "WER",
};

export function addScore(program: Command): void {
  const command = program
    .command("score")
    .description("Score predictions against their ground truth")
    .argument("<file>", 'JSON Lines of {"pred", "gt"}, or of {"pred", "answers"} for vqa; - is stdin')
    .addOption(
      new Option("--task <task>", "what was predicted (required)")
        .choices(["read", "parse", "classify", "vqa"])
        .makeOptionMandatory(),
    );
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

/** A control character must not reach the terminal. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");
export const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** Keys are put in one order, so that the first difference in the text is a real one. */
function comparable(value: unknown): string {
  const byKey = (item: object): object => Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)));
  return JSON.stringify(value, (_, item) =>
    item && typeof item === "object" && !Array.isArray(item) ? byKey(item) : item,
  );
}

/** Both values, from a little before they first differ. */
function excerpts(pred: unknown, gt: unknown): string[] {
  const texts = [pred, gt].map((value) => Array.from(comparable(value)));
  const difference = texts[0].findIndex((character, i) => character !== texts[1][i]);
  const from = texts.some(({ length }) => length > SHOWN.width) ? Math.max(0, difference - SHOWN.beforeDifference) : 0;
  const to = from + SHOWN.width;
  return texts.map((text) => (from > 0 ? "…" : "") + text.slice(from, to).join("") + (text.length > to ? "…" : ""));
}

function describeBreakdown(heading: string, rows: Score<"parse">["fields"]): string[] {
  const line = (cells: string[], name: string): string => `${cells.map((cell) => cell.padStart(9)).join("")}  ${name}`;
  return [
    "",
    line(["F1", "Correct", "Extra", "Missed"], heading),
    ...rows
      .slice(0, MOST_FIELDS)
      .map(({ name, f1, correct, extra, missed }) =>
        line([percent(f1), ...[correct, extra, missed].map(formatCount)], name),
      ),
    ...(rows.length > MOST_FIELDS ? [`and ${formatCount(rows.length - MOST_FIELDS)} more, which --json lists`] : []),
  ];
}

export function describeScore(result: Score): string {
  const lines = [`${"Rows".padEnd(14)}${formatCount(result.count)}`];
  for (const [key, value] of Object.entries(result)) {
    if (key in FIGURES) lines.push(FIGURES[key as keyof typeof FIGURES].padEnd(14) + percent(value as number));
  }
  if ("fields" in result) lines.push(...describeBreakdown("Field", result.fields));
  if ("classes" in result) lines.push(...describeBreakdown("Class", result.classes));
  if (result.worst.length > 0) lines.push("", "Worst rows");
  for (const { where, score, pred, gt } of result.worst) {
    const [said, wanted] = excerpts(pred, gt);
    lines.push(`${where}  ${percent(score)}`, `  pred  ${said}`, `  gt    ${wanted}`);
  }
  return lines.map(printable).join("\n");
}

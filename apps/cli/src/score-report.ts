// Scores for people to read, as `score`, `eval` and training show them.

import type { Score } from "@donut/metrics";
import { printable } from "./terminal.ts";
import { formatCount } from "./units.ts";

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

export const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** Those that a result has, its main one first. */
export const figuresIn = (result: object) =>
  (Object.keys(FIGURES) as (keyof typeof FIGURES)[]).filter((key) => key in result);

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

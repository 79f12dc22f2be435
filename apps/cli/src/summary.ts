import type { Summary } from "@donut/shards";
import { codeOf } from "./terminal.ts";
import { formatAmount, formatBytes, formatCount, formatDuration, formatRate } from "./units.ts";

const MAX_MISSING_SHOWN = 8;

/** The closing words of a run that generated pages. */
export function formatSummary(summary: Summary): string {
  const { out, part, count, written, existing, bytes, seconds, rate } = summary;
  const splits = Object.entries(summary.splits).map(([name, pages]) => [name, pages.written + pages.existing] as const);
  const share = part && `${part.index}/${part.of}`;
  const dataset = `${share ? `Part ${share}` : "Dataset"}: ${formatAmount(count, "page")} (${formatTallies(splits)})`;
  if (written === 0) return `Nothing to write: ${share ? `part ${share} of ` : ""}${out} is complete.\n${dataset}`;
  return [
    `Wrote ${formatAmount(written, "page")} (${formatBytes(bytes)}) to ${out} in ${formatDuration(seconds)}, ${formatRate(rate)}.`,
    `Written: ${formatTallies(Object.entries(summary.languages))}`,
    existing > 0 && `Already there: ${formatAmount(existing, "page")}`,
    dataset,
    formatMissing(summary.missing),
  ]
    .filter(Boolean)
    .join("\n");
}

function formatTallies(tallies: (readonly [string, number])[]): string {
  return tallies.map(([name, count]) => `${name} ${formatCount(count)}`).join(", ");
}

function formatMissing(missing: Record<string, number>): string {
  const commonest = Object.entries(missing).sort(([, a], [, b]) => b - a);
  if (commonest.length === 0) return "";
  const total = commonest.reduce((sum, [, times]) => sum + times, 0);
  const shown = commonest.slice(0, MAX_MISSING_SHOWN).map(([text, times]) => `${spell(text)} ×${formatCount(times)}`);
  if (commonest.length > shown.length) shown.push("…");
  return `Left out, as they cannot be drawn: ${formatAmount(total, "character")} (${shown.join(", ")})`;
}

/** The terminal's fonts may lack the character too, and a control character must not reach it. */
function spell(text: string): string {
  return `${text.replace(/[\p{C}\p{Z}]/gu, "")} ${Array.from(text, codeOf).join(" ")}`.trim();
}

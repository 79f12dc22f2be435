import type { Coverage, DatasetStats, ReadOptions, Spread } from "@donut/shards";
import type { Command } from "commander";
import { codeOf } from "../terminal.ts";
import { formatCount } from "../units.ts";

const MOST_SHOWN = 30;
const SCRIPT_NAMES: Record<string, string> = { Zyyy: "Common", Zzzz: "Other" };
const SPREAD_KEYS = ["min", "p5", "p50", "p95", "p99", "max", "mean"] as const;

export function addStats(program: Command): void {
  program
    .command("stats")
    .description("Show a dataset's languages, sizes, label lengths and characters")
    .argument("<dir>", "a Donut dataset in any format, or one of its files")
    .option("--split <name>", "only train, validation or test")
    .option("--json", "print one line of JSON, with every list in full")
    .helpOption("-h, --help", "show this help")
    .action(async (dir: string, { json, split }: ReadOptions & { json?: boolean }) => {
      const stats = await (await import("@donut/shards")).datasetStats(dir, { split });
      process.stdout.write(`${json ? JSON.stringify(stats) : describe(stats)}\n`);
    });
}

const heading = (name: string): string => `${name} `.padEnd(25);
const row = (name: string, cells: readonly (string | number)[], width = 8): string =>
  heading(name) +
  cells.map((cell) => ` ${typeof cell === "number" ? formatCount(cell) : cell}`.padStart(width)).join("");

function some(items: readonly string[], joint: string): string {
  const more = items.length > MOST_SHOWN ? ` and ${formatCount(items.length - MOST_SHOWN)} more` : "";
  return items.slice(0, MOST_SHOWN).join(joint) + more;
}

function counted(name: string, counts: Record<string, number>): string[] {
  const items = Object.entries(counts).map(([key, count]) => `${key.replace(/\p{C}/gu, codeOf)} ${formatCount(count)}`);
  return items.length > 0 ? [heading(name) + some(items, ", ")] : [];
}

function listed(name: string, characters: readonly string[]): string {
  const shown = characters.map((character) => character.replace(/[\p{C}\p{M}\p{Z}]/u, codeOf));
  return heading(name) + (shown.length > 0 ? some(shown, " ") : "none");
}

function describeCoverage({ total, distinct, scripts, rare, rareBelow, notInTrain }: Coverage): string[] {
  const names = new Intl.DisplayNames("en", { type: "script" });
  return [
    row("Script", ["characters", "distinct", "rare"], 14),
    ...scripts.map(({ script, ...sums }) =>
      row(SCRIPT_NAMES[script] ?? names.of(script), [sums.total, sums.distinct, sums.rare], 14),
    ),
    row("All", [total, distinct, rare.length], 14),
    "",
    listed(`Seen under ${rareBelow} times`, rare),
    ...Object.entries(notInTrain).map(([split, characters]) => listed(`In ${split}, not train`, characters)),
  ];
}

function describe(stats: DatasetStats): string {
  const spread = (name: string, values?: Spread): string[] =>
    values
      ? [
          row(
            name,
            SPREAD_KEYS.map((key) => values[key]),
          ),
        ]
      : [];
  return [
    heading("Pages") + formatCount(stats.pages),
    ...counted("Splits", stats.splits),
    ...counted("Tasks", stats.tasks),
    ...counted("Languages", stats.languages),
    ...counted("Templates", stats.templates),
    ...counted("Classes", stats.classes),
    "",
    row("", SPREAD_KEYS),
    ...spread("Width", stats.width),
    ...spread("Height", stats.height),
    ...spread("Characters a label", stats.length),
    ...spread("Lines a page", stats.lines),
    "",
    ...describeCoverage(stats.characters),
  ].join("\n");
}

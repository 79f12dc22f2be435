import type { AddOptions, CheckOptions, FontCheck } from "@donut/synthdog";
import type { Command } from "commander";
import { notify } from "../terminal.ts";
import { formatAmount, formatCount } from "../units.ts";
import { parseList, parsePath } from "../values.ts";

const ADD_EXAMPLES = `
Examples:
  donut fonts add --lang en,ja               fill the cache, as for a machine with no network
  donut fonts add "Fira Code" --to my-fonts  pin a family of Google Fonts, for --fonts my-fonts`;

type Json = { json?: boolean };

export function addFonts(program: Command): void {
  const fonts = program
    .command("fonts")
    .description("List and fetch fonts, and check them against a corpus")
    .helpOption("-h, --help", "show this help");
  fonts
    .command("list")
    .description("List the catalogue's families")
    .option("--lang <tags>", "only those for these languages' scripts", parseList)
    .option("--json", "print one line of JSON a family")
    .action(list);
  fonts
    .command("add")
    .description("Fetch families into the cache, or pin them into a folder")
    .argument("[family...]", "names from the catalogue or, with --to, any from Google Fonts")
    .option("--lang <tags>", "all that these languages use", parseList)
    .option("--all", "the whole catalogue, except for rare scripts")
    .option("--to <dir>", "a folder for --fonts, in place of the cache", parsePath)
    .option("--json", "print one line of JSON a family")
    .addHelpText("after", ADD_EXAMPLES)
    .action(add);
  fonts
    .command("check")
    .description("Tell what share of a corpus the fonts can draw")
    .requiredOption("--lang <tag>", "the corpus's language (required)")
    .option("--corpus <path>", "UTF-8 text (default: the language's default text)", parsePath)
    .option("--fonts <dir>", "the fonts to check (default: Noto)", parsePath)
    .option("--varied", "also check the catalogue's other families for the language")
    .option("--json", "print the result as one line of JSON")
    .action(check);
}

function print(json: boolean | undefined, results: readonly object[], lines: readonly string[]): void {
  process.stdout.write(`${(json ? results.map((result) => JSON.stringify(result)) : lines).join("\n")}\n`);
}

function table(rows: readonly string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join("  ")
      .trimEnd(),
  );
}

async function list({ json, lang }: { lang?: string[] } & Json): Promise<void> {
  const families = (await import("@donut/synthdog")).listFonts({ lang });
  const rows = families.map(({ family, kind, faces, scripts, licence, cached, cachedFaces }) => {
    const state = cached ? "yes" : cachedFaces.join(" ") || "no";
    return [family, kind, faces.join(" "), scripts.join(" "), licence, state];
  });
  print(json, families, table([["Family", "Kind", "Faces", "Scripts", "Licence", "Cached"], ...rows]));
}

async function add(names: string[], { json, ...options }: AddOptions & Json): Promise<void> {
  const families = names.flatMap((name) => name.split(",")).filter((name) => name.trim());
  const added = await (await import("@donut/synthdog")).addFonts({ ...options, families, notify });
  const rows = added.map(({ family, licence, folder, package: { version } }) => [family, version, licence, folder]);
  print(json, added, table([["Family", "Version", "Licence", "Folder"], ...rows]));
}

/** Rounded down, so that only all of a corpus is 100%. */
function formatShare(share: number): string {
  return `${(Math.floor(share * 1e4) / 100).toFixed(2)}%`;
}

function describe({ lang, characters, share, fonts, missing }: FontCheck): string[] {
  const rows = fonts.map(({ family, face, kind, capitals, share }) => {
    return [formatShare(share).padStart(7), family, face, capitals ? `${kind}, capitals only` : kind];
  });
  const absent = missing.map(({ character, codePoint, count }) => `  ${codePoint} ${character} ×${formatCount(count)}`);
  return [
    ...table([["  Share", "Family", "Face", "Kind"], ...rows]),
    `Together they draw ${formatShare(share)} of ${formatAmount(characters, "character")} of ${lang} text.`,
    ...(absent.length > 0 ? ["The commonest that none can draw:", ...absent] : []),
  ];
}

async function check({ json, ...options }: CheckOptions & Json): Promise<void> {
  const result = await (await import("@donut/synthdog")).checkFonts({ ...options, notify });
  print(json, [result], describe(result));
}

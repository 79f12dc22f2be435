import type { SkipReason, WikipediaOptions, WikipediaProgress, WikipediaSummary } from "@donut/wikipedia";
import type { Command } from "commander";
import { interruption } from "../exit.ts";
import { notify } from "../terminal.ts";
import { formatAmount, formatBytes, formatCount, formatDuration } from "../units.ts";
import { parseInteger, parsePath } from "../values.ts";

const EXAMPLES = `
Examples:
  donut corpus wikipedia --lang ko --contact you@example.org --articles 500 --out ko.txt
  donut corpus wikipedia --lang ja --dump jawiki-latest-pages-articles.xml.bz2 --out ja.jsonl

Run the same command again to resume, or with a higher --articles to extend.`;

const REPORT_GAP_MS = { first: 2000, longest: 30_000 };

const SKIPPED: Record<SkipReason, string> = {
  redirect: "redirects",
  namespace: "other namespaces",
  disambiguation: "disambiguation",
  noProse: "no prose",
  duplicate: "duplicates",
  malformed: "malformed",
  missing: "deleted",
};

export function addCorpus(program: Command): void {
  program
    .command("corpus")
    .description("Collect text for generate's --corpus")
    .helpOption("-h, --help", "show this help")
    .command("wikipedia")
    .description("Write the prose of Wikipedia's articles, from a dump or from the API")
    .requiredOption("--lang <tag>", "the language, such as en, zh or zh-Hant (required)")
    .requiredOption(
      "--out <file>",
      "a paragraph a line, or an article a line if it ends in .jsonl (required)",
      parsePath,
    )
    .option("--dump <file>", "read a pages-articles dump, .xml.bz2 or .xml, and not the API", parsePath)
    .option("--api <url>", "a wiki's api.php (default: the language's Wikipedia)")
    .option("--contact <text>", "your email address or URL, which the API's operators ask for")
    .option("--articles <n>", "articles in all (default: the whole dump, or 1,000 from the API)", parseInteger)
    .option("--rate <n>", "API requests a minute (default: 180)", parseInteger)
    .option("--workers <n>", "threads that read a dump (default: all cores)", parseInteger)
    .option("--licence <id>", "the licence to record (default: the source's own)")
    .option("--json", "print the summary as one line of JSON")
    .addHelpText("after", EXAMPLES)
    .action(wikipedia);
}

async function wikipedia({ json, ...options }: WikipediaOptions & { json?: boolean }): Promise<void> {
  const signal = interruption();
  const { collectWikipedia } = await import("@donut/wikipedia");
  const summary = await collectWikipedia({ ...options, signal, notify, onProgress: reporter() });
  process.stdout.write(`${json ? JSON.stringify(summary) : describe(summary)}\n`);
}

function reporter(): (progress: WikipediaProgress) => void {
  let first: { at: number; share: number } | undefined;
  let shownAt = performance.now();
  let gap = REPORT_GAP_MS.first;
  return ({ articles, share }) => {
    const now = performance.now();
    first ??= { at: now, share };
    if (now - shownAt < gap || share === first.share) return;
    [shownAt, gap] = [now, Math.min(2 * gap, REPORT_GAP_MS.longest)];
    const secondsLeft = ((now - first.at) / 1000 / (share - first.share)) * (1 - share);
    notify(`${formatAmount(articles, "article")} (${Math.floor(100 * share)}%), ${formatDuration(secondsLeft)} left`);
  };
}

function describe(summary: WikipediaSummary): string {
  const { out, articles, written, paragraphs, bytes, finished, sources, seconds } = summary;
  const amounts = `${formatAmount(articles, "article")}, ${formatAmount(paragraphs, "paragraph")}, ${formatBytes(bytes)}`;
  const skipped = Object.entries(summary.skipped).map(
    ([reason, count]) => `${SKIPPED[reason as SkipReason]} ${formatCount(count)}`,
  );
  return [
    written > 0 ? `Wrote ${formatAmount(written, "article")} in ${formatDuration(seconds)}` : "Nothing to add",
    `${out}: ${amounts}${finished ? ", which is all that the source has" : ""}`,
    ...(skipped.length > 0 ? [`Pages left out: ${skipped.join(", ")}`] : []),
    `Source: ${sources[0].name}, licence ${sources[0].licence}`.replace(/\p{Cc}/gu, " "),
  ].join("\n");
}

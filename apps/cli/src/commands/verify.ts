import type { Problem } from "@donut/shards";
import type { Command } from "commander";
import { printable } from "../terminal.ts";
import { formatAmount } from "../units.ts";
import { parsePath } from "../values.ts";

const WORDS: Record<Problem["kind"], string> = {
  missing: "is missing",
  damaged: "is damaged",
  unfinished: "has not been finished",
  stray: "is not one of the dataset's files, but readers would load it: move it away",
};

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("Check every file of a dataset against its manifest")
    .argument("<dir>", "a folder, or s3://BUCKET/PREFIX", (text) => parsePath(text))
    .option("--json", "print the result as one line of JSON")
    .action(verify);
}

async function verify(dir: string, { json }: { json?: boolean }): Promise<void> {
  const { verifyDataset } = await import("@donut/shards");
  const { manifest, byChecksum, problems } = await verifyDataset(dir);
  const { format, count } = manifest;
  const ok = problems.length === 0;
  const lines = problems.map(({ path, kind, line }) => {
    const file = `${dir.replace(/\/+$/, "")}/${printable(path)}`;
    return `${file}${line ? `:${line}` : ""} ${WORDS[kind]}`;
  });
  if (ok) lines.push(`${dir} is whole: ${formatAmount(count, "page")} as ${format}.`);
  console.log(json ? JSON.stringify({ ok, format, count, byChecksum, problems }) : lines.join("\n"));
  if (!byChecksum) console.error("It has no checksums, so an edit inside a label or an image would not be seen.");
  if (ok) return;
  process.exitCode = 1;
  console.error(
    `donut: ${formatAmount(problems.length, "problem")}, the first being that ${lines[0]}. ` +
      'To repair the dataset, run the command that made it again, or "donut rebuild".',
  );
}

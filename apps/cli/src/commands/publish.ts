import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Publication, PublishedModel, PublishOptions, UploadProgress } from "@donut/shards";
import { type Command, Option } from "commander";
import { interruption } from "../exit.ts";
import { printable } from "../terminal.ts";
import { formatAmount, formatBytes, formatCount } from "../units.ts";
import { parsePath } from "../values.ts";

const PROGRESS_GAP_MS = 5000;
const MOST_LISTED = 20;
const EXAMPLES = `
Examples:
  donut publish datasets/cjke --to hf://datasets/acme/cjke --dry-run
  donut publish datasets/cjke --to hf://datasets/acme/cjke --public --licence cc-by-sa-4.0
  donut publish datasets/cjke --to s3://acme-data/cjke
  donut publish models/thai --to hf://acme/donut-thai

The Hub needs HF_TOKEN, or "hf auth login". S3 needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.
Run the same command again to resume, or to send what a higher --count has added.`;

export function addPublish(program: Command): void {
  program
    .command("publish")
    .description("Upload a dataset or a model and its card to the Hugging Face Hub or to S3")
    .argument("<dir>", "the folder that donut generate wrote, or a checkpoint", (text) => parsePath(text))
    .requiredOption(
      "--to <url>",
      "hf://datasets/OWNER/NAME, hf://OWNER/NAME for a model, or s3://BUCKET/PREFIX (required)",
    )
    .option("--dry-run", "say what would be done, and write nothing")
    .option("--public", "create the repository as public (default: private)")
    .option("--licence <id>", "the licence that the card states, such as cc-by-sa-4.0")
    .addOption(new Option("--license <id>").hideHelp())
    .option("--replace", "delete another dataset or model that is there")
    .option("--overwrite-card", "write README.md even if someone has edited it")
    .option("--json", "print the result, with the card, as one line of JSON")
    .addHelpText("after", EXAMPLES)
    .action(publish);
}

async function publish(dir: string, all: PublishOptions & { license?: string; json?: boolean }): Promise<void> {
  const { json, license, licence = license, ...options } = all;
  const signal = interruption();
  const { publishDataset, publishModel } = await import("@donut/shards");
  const run = { ...options, licence, signal, onProgress: progressLog() };
  const isModel = existsSync(join(dir, "config.json")) && !existsSync(join(dir, "manifest.json"));
  const result = isModel ? await publishModel(await modelIn(dir), run) : await publishDataset(dir, run);
  console.log(json ? JSON.stringify(result) : describe(result).join("\n"));
}

/** Loading it first keeps a model that is damaged or incomplete from going up. */
async function modelIn(dir: string): Promise<PublishedModel> {
  const [{ isModelFile, loadCheckpoint, parameterCount }, { taskPrompt }] = await Promise.all([
    import("@donut/model"),
    import("@donut/sequence"),
  ]);
  const { folder, files, config, skills, close } = await loadCheckpoint(dir);
  close();
  return {
    folder,
    files,
    isModelFile,
    parameters: parameterCount(config),
    input: config.image,
    vocabulary: config.decoder.vocabulary,
    maxLength: config.decoder.maxLength,
    skills: skills.map(({ task, name }) => ({ task, prompt: taskPrompt(task, { name }) })),
  };
}

function progressLog(): (progress: UploadProgress) => void {
  let shownAt = Number.NEGATIVE_INFINITY;
  return ({ files, bytes, sentFiles, sentBytes }) => {
    if (performance.now() - shownAt < PROGRESS_GAP_MS) return;
    shownAt = performance.now();
    const total = `${formatAmount(files, "file")} (${formatBytes(bytes)})`;
    console.error(
      sentFiles ? `Sent ${formatCount(sentFiles)} (${formatBytes(sentBytes)}) of ${total}` : `Sending ${total}`,
    );
  };
}

function listed(paths: string[]): string[] {
  const lines = paths.slice(0, MOST_LISTED).map((path) => `  ${printable(path)}`);
  return paths.length > MOST_LISTED ? [...lines, `  and ${formatCount(paths.length - MOST_LISTED)} more`] : lines;
}

function describe(result: Publication): string[] {
  const { to, dryRun, created, count, uploaded, uploadedBytes, skipped, deleted } = result;
  const content = count === undefined ? "the model" : formatAmount(count, "page");
  if (uploaded.length + deleted.length === 0) return [`${to} is up to date: ${content}.`];
  const [create, upload, remove] = dryRun
    ? ["Would create", "Would upload", "Would delete"]
    : ["Created", "Uploaded", "Deleted"];
  const already = skipped > 0 ? `; ${formatCount(skipped)} already there` : "";
  return [
    ...(created ? [`${create} ${to} as a ${result.public ? "public" : "private"} repository.`] : []),
    `${upload} ${formatAmount(uploaded.length, "file")} (${formatBytes(uploadedBytes)})${already}.`,
    ...(dryRun ? listed(uploaded) : []),
    ...(deleted.length > 0 ? [`${remove} ${formatAmount(deleted.length, "file")}:`, ...listed(deleted)] : []),
    dryRun ? `Nothing was written to ${to}.` : `${to} holds ${content}.`,
  ];
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readDataset } from "@donut/shards";
import { afterAll, expect } from "vitest";
import { saved } from "../../../packages/corpus/test/support.ts";
import { temporaryFolder } from "../../../test/support.ts";
import { DONUT, start } from "../../cli/test/support.ts";
import { startStudio } from "../dist/index.js";

export { saved };

export const TEXT = Array.from({ length: 40 }, (_, i) => `Zebra ${i} naps by the <b>quince</b> tree's "gate".`).join(
  "\n",
);

const studios = [];
afterAll(() => Promise.all(studios.map((studio) => studio.close())));

export async function studioOn(...folders) {
  const studio = await startStudio({ folders, port: 0 });
  studios.push(studio);
  const call = (route, query = {}, body) =>
    fetch(`${studio.url}api/${route}?${new URLSearchParams(query)}`, body && { method: "POST", body });
  return { url: studio.url, call, ask: async (...request) => (await call(...request)).json() };
}

export const bytesOf = (dataUrl) => Buffer.from(dataUrl.split(",")[1], "base64");

/** Has a shell run a command that the studio showed, in a folder with its YAML, and gives the pages in order. */
export async function follow({ command, yaml }) {
  const cwd = temporaryFolder();
  if (yaml) saved(yaml, "design.yaml", cwd);
  const script = `donut() { "${DONUT.join('" "')}" "$@" --workers 1; }; ${command}`;
  const { code, stderr } = await start(["sh", "-c", script], { cwd }).ended;
  expect(code, stderr).toBe(0);
  const pages = [];
  for await (const { groundTruth: label, imagePath } of readDataset(join(cwd, command.split(" ").at(-1)))) {
    pages[label.meta.index] = { label, image: readFileSync(imagePath) };
  }
  return pages;
}

export const logLine = (row) => `${JSON.stringify({ stage: 1, pages: 8 * row.step, seconds: row.step, ...row })}\n`;

export const stepLines = (from, to, text = (step) => 1 / step) =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i)
    .map((step) => logLine({ kind: "step", step, losses: { text: text(step) }, rate: 0.001 }))
    .join("");

/** The log of a new run in `folder`. */
export function runIn(folder, log) {
  saved('{"version":1}', "donut-run.json", folder);
  return saved(log, "log.jsonl", folder);
}

// How long the studio keeps its page waiting. The client is plain HTTP in this process, so painting is not counted.

import { appendFileSync, linkSync, readFileSync, rmSync } from "node:fs";
import { extname, join } from "node:path";
import { startStudio } from "@donut/studio";
import type { Result } from "./report.ts";
import { cpuSecondsOf, donut, inTemporaryFolder, median } from "./run.ts";
import { LANGUAGES } from "./workloads.ts";

const REPEATS = 7;
const WARM_UPS = 3;
const UPDATE_MS = 300;
const SHARD_ROWS = 1000;
const SHARDS = 1000;
const FORMATS = { imagefolder: "metadata.jsonl", parquet: "train-00000.parquet", webdataset: "train-00000.tar" };

const DESIGN = { lang: ["en"], template: ["mixed"], effects: "mixed", task: "parse", seed: 0, count: 8, values: {} };
const TEMPLATES = ["grid", "receipt", "invoice", "article", "form", "table", "letter"];
const UPDATES: Record<string, (round: number) => object> = {
  "a range": (round) => ({ values: { "photo.rotation.args.degrees": [0, round] } }),
  "the seed": (seed) => ({ seed }),
  "the template": (round) => ({ template: [TEMPLATES[round % TEMPLATES.length]] }),
  "pasted text": (round) => ({
    corpus: { lang: "en", text: `${Date.now()} ${"Some words to set. ".repeat(round + 50)}` },
  }),
  "the seed, en,zh,ja,ko": (seed) => ({ seed, lang: LANGUAGES }),
};

async function ask(url: string, body?: object): Promise<string> {
  const response = await fetch(url, body && { method: "POST", body: JSON.stringify(body) });
  const text = Buffer.from(await response.arrayBuffer()).toString("latin1");
  if (!response.ok || text.includes('"error":')) throw new Error(`${url} failed: ${text.slice(-500)}`);
  return text;
}

/** Medians, in milliseconds, once the code is warm. */
async function time(work: (round: number) => Promise<unknown>): Promise<{ wall: number; cpu: number }> {
  const [walls, cpus]: number[][] = [[], []];
  for (let round = 0; round < WARM_UPS + REPEATS; round++) {
    const start = performance.now();
    cpus.push(1000 * (await cpuSecondsOf(() => work(round))));
    walls.push(performance.now() - start);
  }
  return { wall: median(walls.slice(WARM_UPS)), cpu: median(cpus.slice(WARM_UPS)) };
}

/** A million rows are the same thousand over again, with no manifest to count them. */
function multiply(folder: string, file: string): void {
  const [first, train] = [join(folder, "train", file), join(folder, "train")];
  rmSync(join(folder, "manifest.json"));
  const rows = file === FORMATS.imagefolder ? readFileSync(first) : undefined;
  for (let copy = 1; copy < SHARDS; copy++) {
    if (rows) appendFileSync(first, rows);
    else linkSync(first, join(train, `train-${String(copy).padStart(5, "0")}${extname(file)}`));
  }
}

/** What the page asks for to show a dataset from a share of the way through it: rows, images and statistics. */
async function open(url: string, path: string, share: number): Promise<void> {
  const at = (route: string, place = 0) =>
    ask(`${url}api/${route}?${new URLSearchParams({ path, place: `${place}` })}`);
  const { end } = JSON.parse(await at("dataset"));
  const { rows }: { rows: { place: number }[] } = JSON.parse(await at("dataset/rows", Math.floor(share * end)));
  await Promise.all([at("dataset/sample"), ...rows.map(({ place }) => at("dataset/image", place))]);
}

async function measureIn(folder: string, url: string): Promise<Result[]> {
  const results: Result[] = [];
  for (const [what, changes] of Object.entries(UPDATES)) {
    const { wall, cpu } = await time((round) => ask(`${url}api/design`, { ...DESIGN, ...changes(round) }));
    results.push({
      name: `8 pages after ${what}`,
      value: wall,
      unit: "ms",
      atMost: UPDATE_MS,
      note: `${Math.round(cpu)} ms of CPU`,
    });
  }
  for (const [format, file] of Object.entries(FORMATS)) {
    const times = [];
    for (const count of [100, SHARD_ROWS]) {
      const out = join(folder, format, `${count}`);
      await donut([
        "generate",
        "--template=line",
        "--split=1,0,0",
        `--format=${format}`,
        `--count=${count}`,
        `--out=${out}`,
      ]);
      if (count === SHARD_ROWS) multiply(out, file);
      times.push(await time((round) => open(url, out, round / (WARM_UPS + REPEATS))));
    }
    const [hundred, million] = times.map(({ wall, cpu }) => `${Math.round(wall)} ms (${Math.round(cpu)} of CPU)`);
    const note = `${million} against ${hundred}`;
    results.push({
      name: `${format}: a million rows over 100`,
      value: times[1].wall / times[0].wall,
      unit: "times as long",
      atMost: 2,
      note,
    });
  }
  return results;
}

export async function* studio(): AsyncGenerator<Result> {
  yield* await inTemporaryFolder(async (folder) => {
    const { url, close } = await startStudio({ folders: [folder], port: 0 });
    return measureIn(folder, url).finally(close);
  });
}

// Runs the `sh` blocks of the README and of each guide, in order, in an empty folder.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCheckpoint } from "@donut/model";
import { readManifest } from "@donut/shards";
import { expect, test, vi } from "vitest";
import { startHub } from "../../../packages/shards/test/hub.ts";
import { bzip2, dumpOf, page } from "../../../packages/wikipedia/test/support.ts";
import { SEAWEEDFS, startS3 } from "../../../test/servers.ts";
import { temporaryFolder, withProgram } from "../../../test/support.ts";
import { codeOf, PAGES } from "./markdown.ts";
import { DONUT, start } from "./support.ts";

// The guides run side by side, so that none waits for the bucket's server to start.
vi.setConfig({ testTimeout: 600_000 });

/** The only changes: a count becomes 8 plus its number of digits, minutes become two small steps, and `npm test` goes. */
function shrunk(script) {
  return script
    .replace(/--count (\d+)/g, (_, count) => `--count ${8 + count.length}`)
    .replace(/--minutes \d+/g, "--steps 2 --batch-size 2 --validation-count 2")
    .replace(/^npm test$/m, "");
}

function checkout() {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "donut"), '#!/bin/sh\nexec "$NODE" "$MAIN" "$@"\n', { mode: 0o755 });
  const run = async (script, variables = {}) => {
    // Nothing may ask a real service: the Hub and S3 are on loopback, and Wikipedia comes as a dump.
    expect(script).not.toMatch(variables.HF_ENDPOINT ? /--contact/ : /--contact|hf:|s3:/);
    const env = { ...process.env, NODE: DONUT[0], MAIN: DONUT[1], HF_HUB_OFFLINE: "1", ...variables };
    const { code, stdout, stderr } = await start(["sh", "-exc", shrunk(script)], { cwd, env }).ended;
    expect(code, stderr).toBe(0);
    return stdout;
  };
  const follow = (guide, variables) => run(codeOf(guide, "sh").join(""), variables);
  return { at: (path) => join(cwd, path), run, follow };
}

test("every guide is followed here", () => {
  const guides = PAGES.filter((name) => name.startsWith("docs/guides/"));
  const source = readFileSync(new URL(import.meta.url), "utf8");
  expect(guides.filter((guide) => !source.includes(`follow("${guide}"`))).toEqual([]);
});

test.concurrent("the README makes pages and reads some", async () => {
  const { at, follow } = checkout();
  expect(await follow("README.md")).toMatch(/^datasets\/lines\/.*\.jpg\t/m);
  expect(readManifest(at("datasets/first")).recipe.settings.lang).toEqual(["en", "zh", "ja", "ko"]);
});

test.concurrent("a multilingual corpus takes its Thai from Wikipedia", async (context) => {
  const { at, follow } = checkout();
  const prose = (i) => `แม่น้ำสายที่ ${i} ไหลผ่านเมืองเล็กในภาคเหนือของประเทศ ชาวบ้านใช้น้ำจากแม่น้ำนี้ปลูกข้าวทุกปี`;
  const articles = Array.from({ length: 40 }, (_, i) => page(`แม่น้ำ ${i}`, prose(i)));
  writeFileSync(at("thwiki-latest-pages-articles.xml.bz2"), bzip2(context, dumpOf(articles, { lang: "th" })));
  await follow("docs/guides/corpus.md");
  const { format, credits, recipe } = readManifest(at("datasets/corpus"));
  expect([format, recipe.settings.config.scan.fax.prob]).toEqual(["parquet", 0]);
  expect(credits.text.th).toMatchObject([{ name: "Wikipedia (th.wikipedia.org)", licence: "CC-BY-SA-4.0" }]);
});

test.concurrent("a model that learns a new language records both", async (context) => {
  const { at, follow } = checkout();
  expect(await follow("docs/guides/language.md")).toMatch(/^datasets\/thai-lines\/.*\.jpg\t/m);
  const model = await loadCheckpoint(at("runs/thai"));
  context.onTestFinished(() => model.close());
  expect(model.skills[0].pages.lang).toEqual(["en-MY", "en", "th"]);
  expect(model.tokenizer.idOf("ก")).toBeDefined();
});

test.concurrent("shards reach the Hub and a bucket, and are extended", async (context) => {
  withProgram(context, ...SEAWEEDFS);
  const { at, follow } = checkout();
  const [hub, s3] = await Promise.all([startHub(), startS3()]);
  context.onTestFinished(() => Promise.all([hub.stop(), s3.stop()]));
  await follow("docs/guides/publish.md", { ...hub.env, ...s3.env, OWNER: "acme", BUCKET: s3.bucket });
  const { files } = hub.repos.get("acme/synthdog-cjke");
  const inBucket = await (await s3.request(`/${s3.bucket}/cjke/manifest.json`)).json();
  expect(files.get("manifest.json")).toEqual(readFileSync(at("datasets/cjke/manifest.json")));
  expect(inBucket.count).toBeLessThan(readManifest(at("datasets/cjke")).count);
  expect(`${files.get("README.md")}`).toContain('license: "cc-by-sa-4.0"');
});

test.concurrent("documents that are labelled as the guide shows are learnt and parsed", async () => {
  const { at, run, follow } = checkout();
  const row = JSON.parse(codeOf("docs/guides/parse.md", "json")[0]);
  await run("./donut generate --template receipt --size 240x320 --split 1,0,0 --count 1 --out photos");
  for (const [split, count] of Object.entries({ train: 12, test: 1 })) {
    mkdirSync(at(`my-receipts/${split}`), { recursive: true });
    const rows = Array.from({ length: count }, (_, i) => ({ ...row, file_name: `${i}.jpg` }));
    const image = readFileSync(at("photos/train/0000/image_0.jpg"));
    for (const { file_name } of rows) writeFileSync(at(`my-receipts/${split}/${file_name}`), image);
    writeFileSync(at(`my-receipts/${split}/metadata.jsonl`), rows.map((each) => JSON.stringify(each)).join("\n"));
  }
  const result = JSON.parse((await follow("docs/guides/parse.md")).trimEnd().split("\n").at(-1));
  expect(result).toMatchObject({ task: "parse", file: "my-receipts/test/0.jpg", overlay: "runs/boxes/0.overlay.png" });
});

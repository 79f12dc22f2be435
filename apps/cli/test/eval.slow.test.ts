import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PRESETS, randomWeights, saveCheckpoint } from "@donut/model";
import { trainTokenizer } from "@donut/tokenizer";
import { expect, test } from "vitest";
import { donutFiles, folderWith, reading } from "../../../packages/train/test/data-support.ts";
import { SHARED, temporaryFolder, withShared } from "../../../test/support.ts";
import { donut } from "./support.ts";

const model = join(temporaryFolder(), "model");
const tokenizer = await trainTokenizer(
  [reading("a")].map(({ gt_parse: json }) => ({ json })),
  { size: "characters" },
);
const config = { ...PRESETS.tiny, decoder: { ...PRESETS.tiny.decoder, vocabulary: tokenizer.size, maxLength: 8 } };
const skills = [{ task: "read", name: "synthdog", pages: { lang: ["en", "th"], template: ["line"] } }];
await saveCheckpoint(model, { config, tokenizer, skills, weights: randomWeights(config, 0) });

test("it scores the model's own pages, and writes rows that score the same", async () => {
  const file = join(temporaryFolder(), "said.jsonl");
  const flags = ["--task", "read", "--ignore-spaces", "--json"];
  const { code, stdout } = await donut("eval", "--model", model, "--count", "8", "--predictions", file, ...flags);
  const { count, cer, wer, languages } = JSON.parse(stdout);
  expect([code, count, Object.keys(languages)]).toEqual([0, 8, ["en", "th"]]);
  expect(JSON.parse((await donut("score", file, ...flags)).stdout)).toMatchObject({ count, cer, wer });
  expect(readFileSync(file, "utf8")).toMatch(/[ก-ฮ]/);
});

test("an unreadable image is scored, named, and makes the command exit 2", async () => {
  const data = folderWith({ ...donutFiles([reading("a"), reading("b")]), "1.png": "no image" });
  const { code, stdout, stderr } = await donut("eval", "--model", model, "--data", data, "--json");
  expect([code, JSON.parse(stdout)]).toMatchObject([2, { count: 2, errors: 1 }]);
  expect(stderr).toMatch(/metadata.jsonl:2: .*1\.png cannot be read as an image/);
});

test("tiny reads real receipt lines at least as well as Tesseract's 6.3%", async (context) => {
  withShared(context);
  const flags = ["--data", join(SHARED, "receipts", "lines"), "--ignore-case", "--ignore-spaces", "--json"];
  const { count, cer } = JSON.parse((await donut("eval", "--model", "tiny", ...flags)).stdout);
  expect(count).toBe(595);
  expect(cer).toBeLessThan(0.063);
});

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCheckpoint } from "@donut/model";
import { extendTokenizer, saveTokenizer } from "@donut/tokenizer";
import { afterAll, expect, test } from "vitest";
import { digestOf, saved, smallModel } from "../../../packages/model/test/checkpoint/support.ts";
import { startHub } from "../../../packages/shards/test/hub.ts";
import { temporaryFolder } from "../../../test/support.ts";
import { DONUT, start } from "./support.ts";

const hub = await startHub();
afterAll(() => hub.stop());

const env = { ...process.env, ...hub.env, HF_HUB_OFFLINE: "", DONUT_CACHE: temporaryFolder() };
const donut = (...args) => start([...DONUT, ...args], { env }).ended;

test("convert changes a model's shape in place, and bad input writes nothing", async () => {
  const [folder, words] = [await saved(), temporaryFolder()];
  const { tokenizer } = await extendTokenizer(smallModel().tokenizer, ["ไทย"]);
  await saveTokenizer(tokenizer, words);
  const shape = ["--size", "200x100", "--window", "5", "--max-length", "50", "--tokenizer", words];
  const { stdout } = await donut("convert", "--model", folder, "--out", folder, ...shape, "--fp16");
  expect(stdout).toMatch(`in fp16, input 200x100, window 5, up to 50 tokens from ${tokenizer.size} ids.`);
  expect((await loadCheckpoint(folder)).config.encoder.window).toBe(5);

  const out = join(words, "out");
  const refused = await donut("convert", "--model", folder, "--out", out, "--size", "16x16");
  expect(refused).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(/^donut: .*at least 65 pixels.\n$/) });
  expect(existsSync(out)).toBe(false);
});

test("convert saves over another model only with --replace", async () => {
  const [from, out] = [await saved(smallModel(1)), await saved(smallModel(2))];
  const refused = await donut("convert", "--model", from, "--out", out);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("--replace") });
  expect(digestOf(await loadCheckpoint(out))).toBe(digestOf(smallModel(2)));
  expect((await donut("convert", "--model", from, "--out", out, "--replace")).code).toBe(0);
  expect(digestOf(await loadCheckpoint(out))).toBe(digestOf(smallModel(1)));
});

test("convert --format onnx writes graphs, in fp32 and in a folder of their own", async () => {
  const [folder, out] = [await saved(smallModel()), temporaryFolder()];
  const convert = (...more) => donut("convert", "--model", folder, "--format", "onnx", ...more);
  expect((await convert("--out", out)).code).toBe(0);
  expect(existsSync(join(out, "decoder_with_past_model.onnx"))).toBe(true);
  expect(await convert("--out", out, "--fp16")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("fp32 only"),
  });
  expect(await convert("--out", folder)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("holds a checkpoint"),
  });
});

test("publish sends a model and a card in one commit, and the model loads by its name", async () => {
  const folder = await saved(smallModel(3));
  for (const name of ["optimizer.safetensors", "log.jsonl"]) writeFileSync(join(folder, name), "private");
  const { stdout, stderr } = await donut("publish", folder, "--to", "hf://acme/reader", "--licence", "mit");
  expect(stdout, stderr).toMatch(/^Created hf:\/\/acme\/reader as a private repository.\n.*holds the model.\n$/s);
  const { commits, files } = hub.repos.get("models/acme/reader");
  expect(commits.map((paths) => paths.sort())).toEqual([[...(await loadCheckpoint(folder)).files, "README.md"].sort()]);
  expect([...files.values()].map(String)).not.toContain("private");
  expect(`${files.get("README.md")}`).toMatch(/^---\nlicense: mit\n.*donut predict --model acme\/reader/s);

  const copy = temporaryFolder();
  expect((await donut("convert", "--model", "acme/reader", "--out", copy)).code).toBe(0);
  expect(digestOf(await loadCheckpoint(copy))).toBe(digestOf(smallModel(3)));
  expect(readFileSync(join(copy, "donut.json"))).toEqual(files.get("donut.json"));
});

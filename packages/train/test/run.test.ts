import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCheckpoint } from "@donut/model";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support.ts";
import { finetune, pretrain } from "../dist/index.js";
import { courseOf, logOf, SPECK } from "./runs.ts";

const fresh = () => join(temporaryFolder(), "run");
const RUN = { ...SPECK, steps: 8, validateEvery: 4, notify() {} };
const whole = fresh();
const summary = await pretrain({ ...RUN, out: whole });

test("a run leaves its best and last models, and a row for each step", async () => {
  expect(summary).toMatchObject({ steps: 8, pages: 8, resumedAt: 0, last: { step: 8, scores: { count: 2 } } });
  expect(courseOf(whole).map(({ step }) => step)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  const errors = logOf(whole, "validation").map(({ scores }) => scores.cer);
  expect([errors.length, summary.best.scores.cer]).toEqual([2, Math.min(...errors)]);
  for (const folder of [whole, join(whole, "last")]) {
    expect((await loadCheckpoint(folder)).skills).toMatchObject([{ task: "read", pages: { template: ["line"] } }]);
  }
});

test("a stopped run resumes with the losses of an unbroken one", async () => {
  const [out, controller] = [fresh(), new AbortController()];
  const onProgress = ({ step }) => step === 4 && controller.abort(new Error("stop"));
  await expect(pretrain({ ...RUN, out, onProgress, signal: controller.signal })).rejects.toThrow("stop");
  expect(await pretrain({ ...RUN, out })).toMatchObject({ steps: 8, resumedAt: 4 });
  expect(courseOf(out)).toEqual(courseOf(whole));
  expect(logOf(out, "validation").map(({ step }) => step)).toEqual([4, 8]);
});

test("a finished run does nothing, and other options are refused by name", async () => {
  const before = readFileSync(join(whole, "log.jsonl"), "utf8");
  const said = [];
  expect(await pretrain({ ...RUN, out: whole, notify: (text) => said.push(text) })).toEqual({
    ...summary,
    resumedAt: 8,
  });
  expect(said).toEqual([expect.stringContaining("nothing to do")]);
  await expect(pretrain({ ...RUN, out: whole, batchSize: 2 })).rejects.toThrow("--batch-size was 1 and is now 2");
  await expect(pretrain({ ...RUN, out: whole, steps: 7 })).rejects.toThrow("--steps 8, which can only be raised");
  await expect(finetune({ ...RUN, out: whole, task: "read" })).rejects.toThrow('a run of "donut pretrain"');
  expect(readFileSync(join(whole, "log.jsonl"), "utf8")).toBe(before);
});

test("someone else's folder is left alone, and a refused run leaves none", async () => {
  const theirs = temporaryFolder();
  writeFileSync(join(theirs, "log.jsonl"), "mine");
  await expect(pretrain({ ...RUN, out: theirs })).rejects.toThrow("is not a training run");
  expect(readdirSync(theirs)).toEqual(["log.jsonl"]);
  const out = fresh();
  await expect(pretrain({ out, from: whole, preset: "small" })).rejects.toThrow("its weights cannot be kept");
  expect(existsSync(out)).toBe(false);
});

test("a loss that is not finite stops the run, and the last checkpoint stays", async () => {
  const out = fresh();
  await expect(pretrain({ ...RUN, out, learningRate: 1e30 })).rejects.toMatchObject({
    name: "EnvironmentError",
    message: expect.stringContaining("not finite at step 2"),
  });
  const { weights } = await loadCheckpoint(join(out, "last"));
  expect(weights("encoder.embeddings.norm.weight").data.every((value) => value === 1)).toBe(true);
});

test("a reader's attention is widened when it starts to classify, and a classifier's is kept", async () => {
  const strength = async (folder) => {
    const { weights } = await loadCheckpoint(folder);
    return Math.hypot(...weights("decoder.model.decoder.layers.0.encoder_attn.q_proj.weight").data);
  };
  const classifier = async (from, options) => {
    const out = fresh();
    const run = { ...RUN, preset: undefined, task: "classify", steps: 1, learningRate: 1e-9 };
    await finetune({ ...run, ...options, from, out });
    return out;
  };
  const first = await classifier(whole);
  expect((await strength(first)) / (await strength(whole))).toBeCloseTo(0.1, 3);
  expect(await strength(await classifier(first))).toBeCloseTo(await strength(first), 3);
  expect(await strength(await classifier(whole, { guidance: false }))).toBeCloseTo(await strength(whole), 3);
});

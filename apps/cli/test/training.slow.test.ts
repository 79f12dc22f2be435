import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { loadCheckpoint } from "@donut/model";
import { beforeAll, expect, test } from "vitest";
import { courseOf, logOf, SPECK } from "../../../packages/train/test/runs.ts";
import { temporaryFolder, withProgram } from "../../../test/support.ts";
import { DONUT, donut, start } from "./support.ts";

const PYTHON = process.env.DONUT_PYTHON ?? "python3";
const MPIRUN = ["mpirun", "-launcher", "fork", "-hosts", "127.0.0.1", "-n", "2"];
const STEPS = 24;
const root = temporaryFolder();
const at = (name) => join(root, name);
const [whole, recipe] = [at("whole"), at("recipe.yaml")];
const stages = [{ share: 1 }, { share: 2, size: "96x64" }];
writeFileSync(
  recipe,
  JSON.stringify({ ...SPECK, batchSize: 2, steps: STEPS, stages, saveEvery: 5, validateEvery: 10 }),
);
const pretrain = (out, ...more) => ["pretrain", "--recipe", recipe, "--out", out, ...more];
const SHORT = ["--steps", "2", "--batch-size", "1", "--validation-count", "2", "--threads", "1", "--json"];
const stepsIn = (out) => (existsSync(join(out, "log.jsonl")) ? logOf(out).length : 0);

async function succeed(ended) {
  const { code, stdout, stderr } = await ended;
  expect(code, stderr).toBe(0);
  return stdout;
}

/** Sends a signal once a run has logged `step`, unless it has ended by then. */
async function interrupt(command, out, step, signal) {
  const { child, ended } = start(command);
  while (child.exitCode === null && stepsIn(out) < step) await sleep(2);
  child.kill(signal);
  return ended;
}

beforeAll(() => succeed(donut(...pretrain(whole))));

test("SIGKILL and SIGTERM change no loss, and double no row of either log", async (context) => {
  withProgram(context, "Python with tensorboard", [PYTHON, "-c", "import tensorboard"]);
  const out = at("broken");
  await interrupt([...DONUT, ...pretrain(out)], out, 7, "SIGKILL");
  await interrupt([...DONUT, ...pretrain(out)], out, 12, "SIGTERM");
  await succeed(donut(...pretrain(out)));
  expect(courseOf(out)).toEqual(courseOf(whole));

  const script = join(import.meta.dirname, "read_events.py");
  const { losses, samples } = JSON.parse(execFileSync(PYTHON, [script, join(out, "tensorboard")], { stdio: "pipe" }));
  expect(losses).toEqual(courseOf(whole).map(({ step, losses }) => [step, Math.fround(losses.text)]));
  expect(samples).toEqual([8, 10, 20, 24].map((step) => [step, expect.stringContaining('"pred"')]));
});

test("two processes take the steps of one with the doubled batch, and one's failure ends the job", async (context) => {
  withProgram(context, "MPICH", ["mpichversion"]);
  const out = at("shared");
  const stdout = await succeed(start([...MPIRUN, ...DONUT, ...pretrain(out, "--batch-size", "1", "--json")]).ended);
  expect(JSON.parse(stdout)).toMatchObject({ ranks: 2, steps: STEPS, pages: 2 * STEPS });
  const texts = (run) => courseOf(run).map(({ losses }) => losses.text);
  expect(texts(out)).toEqual(texts(whole).map((loss) => expect.closeTo(loss, 2)));

  // Only the first process looks at the folder, while the other waits for it.
  expect((await start([...MPIRUN, ...DONUT, ...pretrain(root)]).ended).code).not.toBe(0);
});

test("a launcher of another ABI is refused", async () => {
  const { ended } = start([...DONUT, ...pretrain(at("none"))], { env: { ...process.env, OMPI_COMM_WORLD_SIZE: "2" } });
  expect(await ended).toMatchObject({ code: 1, stderr: expect.stringContaining("MPICH's ABI") });
});

test("a new language grows the vocabulary, and is validated beside the old one", async () => {
  const out = at("greek");
  const { last } = JSON.parse(
    await succeed(donut("pretrain", "--from", whole, "--lang", "el", "--out", out, ...SHORT)),
  );
  const [old, grown] = await Promise.all([whole, out].map((folder) => loadCheckpoint(folder)));
  expect(Object.keys(last.languages)).toEqual(["el", "en"]);
  expect(grown.skills).toMatchObject([{ pages: { lang: ["en", "el"], effects: "none" } }]);
  expect(grown.tokenizer.pieces.slice(0, old.tokenizer.size)).toEqual(old.tokenizer.pieces);
  expect(grown.tokenizer.pieces).toContain("λ");
});

test("pretrained halves give the first weights", async () => {
  const out = at("halves");
  const halves = ["--encoder-from", whole, "--decoder-from", whole, "--learning-rate", "1e-9"];
  await succeed(donut(...pretrain(out, ...halves, ...SHORT)));
  const [old, joined] = await Promise.all([whole, out].map((folder) => loadCheckpoint(folder)));
  for (const name of ["encoder.embeddings.norm.weight", "decoder.model.decoder.layers.0.fc1.weight"]) {
    expect([...joined.weights(name).data]).toEqual(
      [...old.weights(name).data].map((value) => expect.closeTo(value, 6)),
    );
  }
});

test("fine-tuning on a dataset is checked first, and more steps extend it", async () => {
  const [data, out] = [at("tickets"), at("parser")];
  const pages = ["--template", "ticket", "--task", "parse", "--size", "320x240", "--effects", "none"];
  await succeed(donut("generate", ...pages, "--count", "10", "--workers", "1", "--out", data));
  const finetune = [
    "finetune",
    "--from",
    whole,
    "--task",
    "parse",
    "--data",
    data,
    "--size",
    "64x64",
    "--limit",
    "3",
    "--out",
    out,
    ...SHORT,
  ];
  expect(await donut(...finetune, "--max-length", "8")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("metadata.jsonl:"),
  });
  await succeed(donut(...finetune));
  expect(JSON.parse(await succeed(donut(...finetune, "--steps", "4")))).toMatchObject({ resumedAt: 2, steps: 4 });
  expect((await loadCheckpoint(out)).skills).toMatchObject([{ task: "parse", schema: {} }, { task: "read" }]);
});

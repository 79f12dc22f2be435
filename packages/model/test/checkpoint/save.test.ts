import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inferSchema } from "@donut/sequence";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../../test/support.ts";
import { loadCheckpoint, saveCheckpoint } from "../../dist/index.js";
import { digestOf, EMBEDDING, edit, refusal, saved, smallModel } from "./support.ts";

const [OLD, NEW] = [smallModel(1), smallModel(2, { maxLength: 40, tiedHead: false })];

async function expectModel(folder, model) {
  const loaded = await loadCheckpoint(folder);
  expect([loaded.config, digestOf(loaded)]).toEqual([model.config, digestOf(model)]);
  return loaded;
}

test("a saved model comes back whole, with its skills", async () => {
  const parse = { task: "parse", name: "bills", schema: inferSchema([{ total: "1" }]), pages: { lang: ["th"] } };
  const model = { ...NEW, skills: [parse, ...NEW.skills] };
  const { skills, tokenizer } = await expectModel(await saved(model), model);
  expect([skills, tokenizer.pieces]).toEqual([model.skills, model.tokenizer.pieces]);
});

test("weights stay right when their folder is saved over or deleted, and fail if their file is rewritten", async () => {
  const folder = await saved(OLD);
  const old = await loadCheckpoint(folder);
  await saveCheckpoint(folder, old);
  await saveCheckpoint(folder, NEW);
  const next = await expectModel(folder, NEW);
  truncateSync(join(folder, "model.safetensors"), 100);
  expect(() => next.weights(EMBEDDING)).toThrow(/Another program wrote into/);
  rmSync(folder, { recursive: true });
  expect(digestOf(old)).toBe(digestOf(OLD));
});

test("a save that fails or is stopped leaves the old files alone", async () => {
  const state = (text) => async (staging) => writeFileSync(join(staging, "optimizer"), text);
  const folder = await saved(OLD, { alongside: state("old") });
  const names = readdirSync(folder);
  const alongside = (staging) => state("new")(staging).then(() => Promise.reject(new Error("disk full")));
  await expect(saveCheckpoint(folder, NEW, { alongside })).rejects.toThrow("disk full");
  await expect(saveCheckpoint(folder, NEW, { signal: AbortSignal.abort() })).rejects.toThrow();
  await expectModel(folder, OLD);
  expect([readdirSync(folder), readFileSync(join(folder, "optimizer"), "utf8")]).toEqual([names, "old"]);
});

test("a crash at any step leaves the old model or the new", async () => {
  const [before, after] = [await saved(OLD), await saved(NEW)];
  const crashed = (staging) => {
    const folder = temporaryFolder();
    cpSync(before, folder, { recursive: true });
    cpSync(after, join(folder, staging), { recursive: true });
    return folder;
  };
  const early = crashed(".donut-saving");
  await expectModel(early, OLD);
  await saveCheckpoint(early, NEW);
  expect(readdirSync(early)).toEqual(readdirSync(after));

  const names = readdirSync(after);
  for (let moved = 0; moved <= names.length; moved++) {
    const folder = crashed(".donut-saved");
    for (const name of names.slice(0, moved)) renameSync(join(folder, ".donut-saved", name), join(folder, name));
    await expectModel(folder, NEW);
    expect(readdirSync(folder)).toEqual(names);
  }
});

test("saving replaces only a checkpoint's own files", async () => {
  const folder = await saved(OLD);
  mkdirSync(join(folder, "logs"));
  for (const name of ["README.md", "pytorch_model.bin", "processor_config.json"])
    writeFileSync(join(folder, name), "{}");
  await saveCheckpoint(folder, NEW);
  expect(readdirSync(folder).sort()).toEqual([...readdirSync(await saved()), "README.md", "logs"].sort());

  edit(folder, "config.json", ({ encoder }) => Object.assign(encoder, { model_type: "vit" }));
  await expect(saveCheckpoint(folder, NEW)).rejects.toMatchObject(refusal("not a Donut checkpoint"));
  rmSync(join(folder, "config.json"));
  mkdirSync(join(folder, "config.json"));
  await expect(saveCheckpoint(folder, NEW)).rejects.toMatchObject(refusal("config.json cannot be read"));

  for (const name of ["config.json", "tokenizer.json", "pytorch_model.bin"]) {
    const other = temporaryFolder();
    writeFileSync(join(other, name), '{"model_type": "bert"}');
    await expect(saveCheckpoint(other, NEW)).rejects.toMatchObject(refusal(`would replace its ${name}`));
    expect(readdirSync(other)).toEqual([name]);
    await expect(saveCheckpoint(join(other, name), NEW)).rejects.toMatchObject(refusal(name));
  }
});

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Random } from "@donut/core";
import { trainTokenizer } from "@donut/tokenizer";
import sharp from "sharp";
import { beforeEach, expect, test } from "vitest";
import { temporaryFolder, withProgram, withShared } from "../../../../test/support.ts";
import {
  loadCheckpoint,
  loadDecoder,
  loadEncoder,
  openEngine,
  randomWeights,
  readSafetensors,
  reshapeCheckpoint,
  saveCheckpoint,
} from "../../dist/index.js";
import { digestOf, EMBEDDING, REFERENCE, refusal, rowOf, smallModel } from "./support.ts";

const PYTHON = process.env.DONUT_PYTHON ?? "python3";
const HAS_LIBRARIES = "import importlib.util as u; assert u.find_spec('torch') and u.find_spec('transformers')";
const root = temporaryFolder();
const at = (name) => join(root, name);

/** With the weights of an untrained model, the tokens would hardly depend on the image. */
function lively(model) {
  const weights = (name) => {
    const { shape, data } = model.weights(name);
    const random = new Random(1, name);
    return { shape, data: data.map((value) => (shape.length > 1 ? 15 * value : value + 0.2 * (random.next() - 0.5))) };
  };
  return { ...model, weights };
}

async function caseOf(name, model, image) {
  await saveCheckpoint(at(name), model);
  if (image) return { name, folder: at(name), image };
  const { width, height } = model.config.image;
  const random = new Random(0, name);
  const noise = Buffer.from(Array.from({ length: width * height * 3 }, () => 256 * random.next()));
  await sharp(noise, { raw: { width, height, channels: 3 } }).toFile(at(`${name}.png`));
  return { name, folder: at(name), image: at(`${name}.png`) };
}

async function runPython() {
  const small = lively(smallModel(0, { tiedHead: false }));
  const shape = { size: { width: 150, height: 100 }, window: 5, maxLength: 60 };
  const cases = [await caseOf("small", small), await caseOf("reshaped", reshapeCheckpoint(small, shape))];
  const { config } = smallModel();
  Object.assign(config.encoder, { patch: 3, width: 24, depths: [3], heads: [2], window: 7 });
  cases.push(await caseOf("one-stage", lively({ ...small, config, weights: randomWeights(config, 0) })));
  for (const name of existsSync(REFERENCE) ? ["model", "model-original"] : []) {
    cases.push(await caseOf(name, await loadCheckpoint(join(REFERENCE, name)), join(REFERENCE, "model/image-0.png")));
  }
  const output = execFileSync(PYTHON, [fileURLToPath(new URL("foreign.py", import.meta.url)), root], {
    input: JSON.stringify(cases),
    env: { ...process.env, HF_HUB_OFFLINE: "1", HF_HUB_DISABLE_PROGRESS_BARS: "1" },
    stdio: "pipe",
  });
  return JSON.parse(output).map((result, i) => ({ ...cases[i], ...result }));
}

let results = null;
beforeEach(async (context) => {
  withProgram(context, "Python with torch and transformers", [PYTHON, "-c", HAS_LIBRARIES]);
  results ??= runPython();
  await results;
});

async function greedy(model, image) {
  const engine = await openEngine(model, { threads: 1 });
  const decoding = await engine.encode([await sharp(image).removeAlpha().toColourspace("srgb").raw().toBuffer()]);
  const ids = [model.tokenizer.idOf("<s_synthdog>")];
  while (ids.length <= 24) {
    const { logits } = await decoding.step(ids.slice(-1));
    ids.push(logits.indexOf(Math.max(...logits)));
  }
  decoding.close();
  await engine.close();
  return ids.slice(1);
}

test.for(["small", "reshaped", "one-stage", "model", "model-original"])(
  "transformers gives our tokens for %s",
  async (name, context) => {
    if (name.startsWith("model")) withShared(context);
    const { folder, image, faults, indices, ids, text } = (await results).find((result) => result.name === name);
    expect({ faults, indices }).toEqual({ faults: [], indices: true });
    const model = await loadCheckpoint(folder);
    expect(new Set(ids).size).toBeGreaterThan(3);
    expect([await greedy(model, image), model.tokenizer.decode(ids)]).toEqual([ids, text]);
    if (!name.startsWith("model")) return;
    expect(ids).toEqual(JSON.parse(readFileSync(join(REFERENCE, name, "expected.json"), "utf8")).cases[0].ids);
  },
);

test.for([
  ["sharded", "small"],
  ["strided", "small"],
  ["zip64", "small"],
  ["fp16-safetensors", "fp16"],
  ["fp16-pickle", "fp16"],
  ["bf16-safetensors", "bf16"],
  ["bf16-pickle", "bf16"],
])("Python's %s has the weights of %s", async (names) => {
  const [theirs, expected] = await Promise.all(names.map((name) => loadCheckpoint(at(name))));
  expect([theirs.config, digestOf(theirs)]).toEqual([expected.config, digestOf(expected)]);
});

test("we round to fp16 as PyTorch does", async () => {
  await saveCheckpoint(at("ours"), await loadCheckpoint(at("small")), { fp16: true });
  expect(digestOf(await loadCheckpoint(at("ours")))).toBe(digestOf(await loadCheckpoint(at("fp16"))));
});

test("a whole pickled model is refused by the name of its class", async () => {
  await expect(loadCheckpoint(at("whole"))).rejects.toMatchObject(
    refusal(/Python object ".*VisionEncoderDecoderModel"/),
  );
});

test.for(["swin", "swin-in-memory.bin", "old-timm.pth", "new-timm"])("an encoder starts from %s", async (name) => {
  for (const window of [3, 6]) {
    const { config } = smallModel();
    config.encoder.window = window;
    const { over, taken, summary } = await loadEncoder(at(name), config);
    expect(summary).toMatch(`Windows of 4 become ${window}. These start at random: layers.1.blocks.1.`);
    const [ours, theirs] = [
      over(randomWeights(config, 0)),
      readSafetensors(at(`window-${window}.safetensors`)).weights,
    ];
    expect(taken).toContain("encoder.encoder.layers.0.downsample.reduction.weight");
    for (const key of taken) {
      const [{ shape, data }, expected] = [ours(key), theirs(key)];
      expect(shape).toEqual(expected.shape);
      expect(Math.max(...data.map((value, i) => Math.abs(value - expected.data[i]))), key).toBeLessThan(1e-5);
    }
  }
});

test("a decoder starts from an mBART's first layers, with its tokenizer or another", async () => {
  const small = smallModel();
  const { config, over, taken, random, tokenizer } = await loadDecoder(at("mbart"), small.config);
  expect(config.decoder).toEqual({ ...small.config.decoder, activation: "gelu", scaleEmbedding: true });
  expect([random, tokenizer.pieces]).toEqual([[], small.tokenizer.pieces]);
  const [ours, theirs] = [over(), readSafetensors(at("mbart.safetensors")).weights];
  const blank = randomWeights(config, 0);
  for (const key of taken) expect(ours(key).data).toEqual(theirs(key).data.slice(0, blank(key).data.length));

  const other = await trainTokenizer(["zoя"], { size: "characters" });
  const table = (await loadDecoder(at("mbart"), small.config, other)).over()(EMBEDDING);
  expect(table.shape[0]).toBe(other.size);
  expect(rowOf(table, other.idOf("z"))).toEqual(rowOf(theirs(EMBEDDING), tokenizer.idOf("z")));
});

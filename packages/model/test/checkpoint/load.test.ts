import {
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder, withShared } from "../../../../test/support.ts";
import { loadCheckpoint, parameterShapes, readSafetensors, writeSafetensors } from "../../dist/index.js";
import { digestOf, EMBEDDING, edit, HEAD, REFERENCE, refusal, saved, smallModel } from "./support.ts";

function copyOf(...folders) {
  const copy = temporaryFolder();
  for (const folder of folders) {
    for (const name of readdirSync(folder)) writeFileSync(join(copy, name), readFileSync(join(folder, name)));
  }
  return copy;
}

/** A saved model whose tensors `change` has edited. */
async function withTensors(change, checkpoint = smallModel()) {
  const folder = await saved(checkpoint);
  const tensors = new Map(
    [...parameterShapes(checkpoint.config).keys()].map((name) => [name, checkpoint.weights(name)]),
  );
  change(tensors);
  const shapes = new Map([...tensors].map(([name, { shape }]) => [name, shape]));
  await writeSafetensors(join(folder, "model.safetensors"), shapes, (name) => tensors.get(name));
  return folder;
}

test("the three layouts give one model, each with its own preprocessing", async (context) => {
  withShared(context);
  const today = await loadCheckpoint(join(REFERENCE, "model"));
  expect(today.config.image).toMatchObject({ width: 128, height: 256, thumbnail: "bilinear", std: [0.5, 0.5, 0.5] });
  const old = await loadCheckpoint(copyOf(join(REFERENCE, "model"), join(REFERENCE, "config-2022")));
  expect(old.config).toEqual(today.config);
  const original = await loadCheckpoint(join(REFERENCE, "model-original"));
  const imagenet = { thumbnail: "bicubic", mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] };
  expect(original.config).toEqual({ ...today.config, image: { ...today.config.image, ...imagenet } });
  expect(digestOf(original)).toBe(digestOf(today));
  expect(original.tokenizer.pieces).toEqual(today.tokenizer.pieces);
});

test("a pickle that names any other function is refused, and so is a damaged one", async (context) => {
  withShared(context);
  const folder = copyOf(join(REFERENCE, "model-original"));
  const path = join(folder, "pytorch_model.bin");
  const text = readFileSync(path, "latin1");
  const cases = [
    [text.replace("collections\nOrderedDict", "collections\ndefaultdict"), /Python object "collections.defaultdict"/],
    [text.replaceAll("data/100", "data/1oo"), /lacks data\/100/],
    [text.slice(0, -5000), /cut short/],
    ["\x80\x02\x8a\nlegacy", /before PyTorch 1.6/],
    ["version https://git-lfs.github.com/spec/v1\n", /git lfs pull/],
  ];
  for (const [content, message] of cases) {
    writeFileSync(path, content, "latin1");
    await expect(loadCheckpoint(folder)).rejects.toMatchObject(refusal(message));
  }
});

test.for([
  ["config.json", "encoder", "use_absolute_embeddings", true],
  ["config.json", "encoder", "qkv_bias", false],
  ["config.json", "encoder", "hidden_act", "silu"],
  ["config.json", "encoder", "model_type", "swin"],
  ["config.json", "encoder", "depths", [1e6]],
  ["config.json", "decoder", "model_type", "trocr"],
  ["config.json", "decoder", "activation_function", "gelu_new"],
  ["config.json", "decoder", "cross_attention_hidden_size", 16],
  ["config.json", "decoder", "d_model", "wide"],
  ["config.json", "", "model_type", "nougat"],
  ["preprocessor_config.json", "", "do_pad", false],
  ["preprocessor_config.json", "", "do_normalize", false],
  ["preprocessor_config.json", "", "resample", 3],
  ["preprocessor_config.json", "", "image_std", [1, 0, 1]],
  ["preprocessor_config.json", "", "image_processor_type", "ViTImageProcessor"],
  ["donut.json", "", "skills", ["read"]],
  ["donut.json", "", "version", 2],
])("%s: a %s %s that we do not implement is refused by name", async ([file, section, key, value]) => {
  const folder = await saved();
  edit(folder, file, (settings) => Object.assign(settings[section] ?? settings, { [key]: value }));
  await expect(loadCheckpoint(folder)).rejects.toMatchObject(refusal(`${file}.* ${section && `${section}.`}${key}`));
});

test("the image's settings may be in the processor's file, with a byte order mark", async () => {
  const folder = await saved();
  const image_processor = { size: { width: 96, height: 48 }, image_mean: 0.25 };
  writeFileSync(join(folder, "processor_config.json"), `\ufeff${JSON.stringify({ image_processor })}\r\n`);
  expect((await loadCheckpoint(folder)).config.image).toMatchObject({
    width: 96,
    height: 48,
    mean: [0.25, 0.25, 0.25],
  });
});

test("a stored head is tied only if it is the embedding's copy", async () => {
  const withHead = (last) =>
    withTensors((tensors) => {
      const { shape, data } = tensors.get(EMBEDDING);
      tensors.set(HEAD, { shape, data: data.with(-1, last ?? data.at(-1)) });
    });
  expect((await loadCheckpoint(await withHead())).config.decoder.tiedHead).toBe(true);
  const untied = await loadCheckpoint(await withHead(7));
  expect([untied.config.decoder.tiedHead, untied.weights(HEAD).data.at(-1)]).toEqual([false, 7]);
  const headOnly = await withTensors((tensors) => tensors.set(HEAD, tensors.get(EMBEDDING)).delete(EMBEDDING));
  expect(digestOf(await loadCheckpoint(headOnly))).toBe(digestOf(smallModel()));
});

test("the vocabulary may differ from the tokenizer's length", async () => {
  for (const vocabulary of [10, 500]) {
    expect((await loadCheckpoint(await saved(smallModel(0, { vocabulary })))).weights(EMBEDDING).shape[0]).toBe(
      vocabulary,
    );
  }
});

test("a missing or misshapen tensor is named, and no failure leaves a file open", async () => {
  const name = "enc_to_dec_proj.weight";
  const cut = await saved();
  truncateSync(join(cut, "model.safetensors"), statSync(join(cut, "model.safetensors")).size - 1);
  const cases = [
    [await withTensors((tensors) => tensors.delete(name)), `lacks the tensor ${name}`],
    [await withTensors((tensors) => tensors.get(name).shape.reverse()), `${name} has the shape .16, 24., not .24, 16.`],
    [
      await withTensors((tensors) => tensors.delete(HEAD), smallModel(0, { tiedHead: false })),
      `lacks the tensor ${HEAD}`,
    ],
    [cut, "cut short"],
  ];
  for (const [folder, message] of cases) await expect(loadCheckpoint(folder)).rejects.toMatchObject(refusal(message));
  const whole = await loadCheckpoint(await saved());
  whole.close();
  expect(() => whole.weights(EMBEDDING)).toThrow(/closed/);

  const links = existsSync("/proc/self/fd") ? readdirSync("/proc/self/fd").map((one) => `/proc/self/fd/${one}`) : [];
  const held = links.filter(existsSync).map((link) => readlinkSync(link));
  for (const [folder] of [...cases, [whole.folder]]) expect(held).not.toContain(join(folder, "model.safetensors"));
});

test("shards are read through their index, which may name only files beside it", async () => {
  const model = smallModel();
  const folder = await saved(model);
  rmSync(join(folder, "model.safetensors"));
  const shardOf = (name) => `model-0000${name.startsWith("decoder") ? 2 : 1}-of-00002.safetensors`;
  const shapes = [...parameterShapes(model.config)];
  const weight_map = Object.fromEntries(shapes.map(([name]) => [name, shardOf(name)]));
  for (const shard of new Set(Object.values(weight_map))) {
    await writeSafetensors(
      join(folder, shard),
      new Map(shapes.filter(([name]) => shardOf(name) === shard)),
      model.weights,
    );
  }
  writeFileSync(join(folder, "model.safetensors.index.json"), JSON.stringify({ weight_map }));
  expect(digestOf(await loadCheckpoint(folder))).toBe(digestOf(model));
  edit(folder, "model.safetensors.index.json", ({ weight_map }) => Object.assign(weight_map, { [HEAD]: "../other" }));
  await expect(loadCheckpoint(folder)).rejects.toMatchObject(refusal(/must be a file's name/));
});

test("fp16 rounds to the nearest, ties to even, and refuses what it cannot hold", async () => {
  const path = join(temporaryFolder(), "state.safetensors");
  const write = (numbers) =>
    writeSafetensors(path, new Map([["x", [numbers.length]]]), () => ({ data: Float32Array.from(numbers) }), {
      fp16: true,
      metadata: { step: "3" },
    });
  await write([1 + 2 ** -11, 1 + 3 * 2 ** -11, -65_519, 2 ** -25, 3 * 2 ** -25, 2 ** -14 - 2 ** -26, -0]);
  await expect(write([65_520])).rejects.toMatchObject(refusal(/^x cannot be fp16/));
  const { weights, metadata } = readSafetensors(path);
  expect([...weights("x").data]).toEqual([1, 1 + 2 ** -9, -65_504, 0, 2 ** -23, 2 ** -14, -0]);
  expect(metadata.step).toBe("3");
});

test("what is not a checkpoint's folder is explained", async () => {
  const folder = await saved();
  await expect(loadCheckpoint(`${folder}2`)).rejects.toMatchObject(refusal(/model2 does not exist/));
  await expect(loadCheckpoint(join(folder, "model.safetensors"))).rejects.toMatchObject(refusal(/Give the folder/));
  await expect(loadCheckpoint(temporaryFolder())).rejects.toMatchObject(refusal(/has no config.json/));
  rmSync(join(folder, "model.safetensors"));
  await expect(loadCheckpoint(folder)).rejects.toMatchObject(refusal(/holds no weights/));
});

// The tests that every back end must pass, against what PyTorch computed for the reference model.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeImage, engineOn, loadCheckpoint, parameterShapes, readSafetensors } from "@donut/model";
import { causal, crossEntropy, decode, differentiate, encode, normalize, remember } from "@donut/model/network";
import * as tf from "@tensorflow/tfjs-core";
import { test as base, expect } from "vitest";
import { SHARED, withShared } from "../../../test/support.ts";

const MODEL = join(SHARED, "reference", "model");
const IGNORED = -100;
/** Divides the reference model's first two stages, unevenly, as a large page is divided. */
const SMALL_PIECES = 6000;

export function largestDifference(actual, expected) {
  expect(actual.length).toBe(expected.length);
  return actual.reduce((largest, value, at) => Math.max(largest, Math.abs(value - expected[at])), 0);
}

/** Runs a tfjs function once, with every output read. */
export async function runOnce(backend, model, inputs, results, run) {
  const type = (data) => ({ Float32Array: "float32", Int32Array: "int32" })[data.constructor.name] ?? "uint8";
  const ports = Object.entries(inputs).map(([name, { shape, data }]) => [name, { type: type(data), shape }]);
  const routine = { inputs: Object.fromEntries(ports), weights: parameterShapes(model.config), results, run };
  const program = await backend.compile(routine, model);
  return program.run(inputs).finally(program.close);
}

async function readPixels(...names) {
  const pictures = await Promise.all(names.map((name) => decodeImage(join(MODEL, name))));
  const { width, height } = pictures[0];
  return {
    shape: [names.length, height, width, 3],
    data: new Uint8Array(Buffer.concat(pictures.map(({ pixels }) => pixels))),
  };
}

function readIntegers(name) {
  const file = readFileSync(join(MODEL, "expected.safetensors"));
  const start = 8 + Number(file.readBigUInt64LE());
  const { shape, data_offsets } = JSON.parse(file.subarray(8, start))[name];
  return { shape, data: new Int32Array(new Uint8Array(file.subarray(...data_offsets.map((at) => start + at))).buffer) };
}

export async function loadReference() {
  const ids = readIntegers("decoder_input_ids");
  const labels = readIntegers("labels").data;
  const counted = labels.filter((label) => label !== IGNORED).length;
  return {
    model: await loadCheckpoint(MODEL),
    tensor: readSafetensors(join(MODEL, "expected.safetensors")).weights,
    embedRows: readIntegers("embed_rows").data,
    expected: JSON.parse(readFileSync(join(MODEL, "expected.json"), "utf8")),
    batch: {
      pixels: await readPixels("image-0.png", "image-1.png"),
      ids,
      positions: { shape: [ids.shape[1]], data: Int32Array.from({ length: ids.shape[1] }, (_, at) => at) },
      labels: { shape: [labels.length], data: labels.map((label) => Math.max(label, 0)) },
      shares: {
        shape: [labels.length],
        data: Float32Array.from(labels, (label) => (label === IGNORED ? 0 : 1 / counted)),
      },
    },
  };
}

export const rowsOf = ({ shape, data }, rows) =>
  [...rows].flatMap((row) => [...data.subarray(row * shape[1], (row + 1) * shape[1])]);

function forward(config, { pixels, ids, positions, labels, shares }, parameter, pieceSize) {
  const encoded = encode(config, pixels, parameter, pieceSize);
  const memory = remember(config, encoded, parameter);
  const { logits } = decode(config, { ids, positions, memory, attendToSelf: causal(positions) }, parameter);
  return { encoded, logits, loss: crossEntropy(logits, labels, shares) };
}

const best = (logits) => logits.indexOf(Math.max(...logits));

/** `test`, with `backend` and `reference` in its context. `open` gets the context, so that it may skip. */
export const testOn = (open) =>
  base.extend({
    backend: async ({ skip }, use) => {
      withShared({ skip });
      const backend = await open({ skip });
      await use(backend);
      await backend.close();
    },
    reference: async ({ skip }, use) => {
      withShared({ skip });
      await use(await loadReference());
    },
  });

export function testBackend(open) {
  const test = testOn(open);

  test("pixel values, activations, logits and loss match PyTorch", async ({ backend, reference }) => {
    const { model, batch, tensor } = reference;
    const outputs = await runOnce(
      backend,
      model,
      batch,
      ["planes", "encoded", "logits", "loss"],
      (inputs, parameter) => ({
        planes: tf.transpose(normalize(model.config, inputs.pixels), [0, 3, 1, 2]),
        ...forward(model.config, inputs, parameter),
      }),
    );
    expect(largestDifference(outputs.planes.data, tensor("pixel_values").data)).toBeLessThan(1e-6);
    expect(largestDifference(outputs.encoded.data, tensor("encoder_output").data)).toBeLessThan(2e-4);
    expect(largestDifference(outputs.logits.data, tensor("logits").data)).toBeLessThan(2e-4);
    expect(largestDifference(outputs.loss.data, tensor("loss").data)).toBeLessThan(2e-4);
  });

  test("a size that the window does not divide is padded as transformers pads it", async ({ backend, reference }) => {
    const { model, tensor } = reference;
    const pixels = await readPixels("image-padded.png");
    const { encoded } = await runOnce(backend, model, { pixels }, ["encoded"], (inputs, parameter) => ({
      encoded: encode(model.config, inputs.pixels, parameter, SMALL_PIECES),
    }));
    expect(largestDifference(encoded.data, tensor("padded_encoder_output").data)).toBeLessThan(2e-4);
  });

  test("every gradient matches PyTorch", async ({ backend, reference }) => {
    const { model, batch, tensor, expected, embedRows } = reference;
    const names = [...parameterShapes(model.config).keys()];
    const outputs = await runOnce(
      backend,
      model,
      batch,
      names.map((name) => `grad.${name}`),
      (inputs, frozen) => {
        const parameters = new Map(names.map((name) => [name, frozen(name)]));
        const { grads } = differentiate(
          () => forward(model.config, inputs, (name) => parameters.get(name), SMALL_PIECES).loss,
          [...parameters.values()],
        );
        return Object.fromEntries(names.map((name, at) => [`grad.${name}`, grads[at]]));
      },
    );
    expect(names.toSorted()).toEqual(Object.keys(expected.grad_norms).toSorted());
    for (const name of names) {
      const norm = Math.sqrt(outputs[`grad.${name}`].data.reduce((sum, value) => sum + value * value, 0));
      expect(Math.abs(norm - expected.grad_norms[name]), name).toBeLessThan(1e-3 * expected.grad_norms[name] + 1e-5);
    }
    const stored = [...readSafetensors(join(MODEL, "expected.safetensors")).shapes.keys()].filter((key) =>
      key.startsWith("grad"),
    );
    expect(stored.length).toBeGreaterThan(5);
    for (const key of stored) {
      const gradient = outputs[key.replace("grad_rows.", "grad.")];
      const { data } = tensor(key);
      const actual = key.startsWith("grad_rows.") ? rowsOf(gradient, embedRows) : gradient.data;
      const magnitude = data.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
      expect(largestDifference(actual, data), key).toBeLessThan(1e-3 * magnitude);
    }
  });

  test("cached greedy decoding gives PyTorch's tokens, while rows are dropped and copied", async ({
    backend,
    reference,
  }) => {
    const { model, expected } = reference;
    const engine = await engineOn(backend, model);
    const images = await Promise.all(expected.cases.map(async ({ image }) => (await readPixels(image)).data));
    const decoding = await engine.encode(images);
    let rows = expected.cases.map(({ ids }) => ({ wanted: ids, ids: [...expected.prompt_ids] }));
    const { vocabulary } = model.config.decoder;
    for (let step = 0; step < expected.max_new_tokens; step++) {
      const kept = { 5: [2, 0, 1, 0, 1], 9: [0, 2, 3, 4], 19: [1, 2, 0] }[step];
      if (kept) {
        await decoding.keep(kept);
        rows = kept.map((row) => structuredClone(rows[row]));
      }
      const { logits } = await decoding.step(rows.map(({ ids }) => ids.at(-1)));
      for (const [row, { ids }] of rows.entries())
        ids.push(best(logits.subarray(row * vocabulary, (row + 1) * vocabulary)));
    }
    decoding.close();
    await engine.close();
    for (const { ids, wanted } of rows) expect(ids.slice(expected.prompt_ids.length)).toEqual(wanted);
  });
}

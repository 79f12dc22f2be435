import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { exportOnnx, saveCheckpoint } from "@donut/model";
import { loadTokenizer } from "@donut/tokenizer";
import { expect, test } from "vitest";
import { temporaryFolder, withShared } from "../../../test/support.ts";
import { loadRuntime } from "../dist/backends/onnxruntime.js";
import { largestDifference, loadReference } from "./backend-suite.ts";

const { InferenceSession, Tensor } = loadRuntime();
const idsOf = (data, shape) => new Tensor(BigInt64Array.from(data, BigInt), shape);

async function exported(context) {
  withShared(context);
  const reference = await loadReference();
  const folder = temporaryFolder();
  await exportOnnx(folder, reference.model);
  const open = (name) => InferenceSession.create(join(folder, `${name}_model.onnx`), { intraOpNumThreads: 1 });
  const [encoder, decoder, withPast] = await Promise.all(["encoder", "decoder", "decoder_with_past"].map(open));
  const { shape, data } = reference.tensor("pixel_values");
  const { last_hidden_state } = await encoder.run({ pixel_values: new Tensor(data, shape) });
  return { ...reference, folder, decoder, withPast, encoded: last_hidden_state };
}

test("a plain session gives PyTorch's activations and logits for whole sequences", async (context) => {
  const { decoder, encoded, tensor, batch, folder, model } = await exported(context);
  expect(encoded.dims).toEqual(tensor("encoder_output").shape);
  expect(largestDifference(encoded.data, tensor("encoder_output").data)).toBeLessThan(2e-4);
  const { logits } = await decoder.run({
    input_ids: idsOf(batch.ids.data, batch.ids.shape),
    encoder_hidden_states: encoded,
  });
  expect(logits.dims).toEqual(tensor("logits").shape);
  expect(largestDifference(logits.data, tensor("logits").data)).toBeLessThan(2e-4);

  expect(decoder.outputNames.slice(0, 6)).toEqual([
    "logits",
    ...["decoder.key", "decoder.value", "encoder.key", "encoder.value"].map((name) => `present.0.${name}`),
    "present.1.decoder.key",
  ]);
  expect((await loadTokenizer(folder)).encode("a page")).toEqual(model.tokenizer.encode("a page"));
  const { size } = JSON.parse(readFileSync(join(folder, "preprocessor_config.json"), "utf8"));
  expect(size).toEqual({ width: 128, height: 256 });
});

test("greedy decoding with the cache gives PyTorch's tokens", async (context) => {
  const { decoder, withPast, encoded, expected } = await exported(context);
  const { prompt_ids, cases, max_new_tokens } = expected;
  const rows = [[], []];
  const feeds = {
    input_ids: idsOf(
      rows.flatMap(() => prompt_ids),
      [2, prompt_ids.length],
    ),
    encoder_hidden_states: encoded,
  };
  for (let step = 0; step < max_new_tokens; step++) {
    const session = step === 0 ? decoder : withPast;
    const { logits, ...present } = await session.run(
      Object.fromEntries(session.inputNames.map((name) => [name, feeds[name]])),
    );
    for (const [name, value] of Object.entries(present)) feeds[name.replace("present", "past_key_values")] = value;
    const [, length, vocabulary] = logits.dims;
    for (const [row, ids] of rows.entries()) {
      const last = logits.data.subarray(0, (row + 1) * length * vocabulary).subarray(-vocabulary);
      ids.push(last.indexOf(Math.max(...last)));
    }
    feeds.input_ids = idsOf(
      rows.map((ids) => ids.at(-1)),
      [2, 1],
    );
  }
  expect(rows).toEqual(cases.slice(0, 2).map(({ ids }) => ids));
});

test("a checkpoint's folder is refused, and an interrupted export leaves nothing", async (context) => {
  withShared(context);
  const { model } = await loadReference();
  const [taken, empty] = [temporaryFolder(), temporaryFolder()];
  await saveCheckpoint(taken, model);
  await expect(exportOnnx(taken, model)).rejects.toThrow("holds a checkpoint (model.safetensors)");
  await expect(exportOnnx(empty, model, { signal: AbortSignal.abort() })).rejects.toThrow("aborted");
  expect(readdirSync(empty)).toEqual([]);
});

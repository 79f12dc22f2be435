import { spawnSync } from "node:child_process";
import { engineOn, openBackend } from "@donut/model";
import { crossEntropy, differentiate } from "@donut/model/network";
import * as tf from "@tensorflow/tfjs-core";
import { expect, onTestFinished, vi } from "vitest";
import { CUDA } from "../dist/backends/cuda.js";
import { loadRuntime } from "../dist/backends/onnxruntime.js";
import { largestDifference, testBackend, testOn } from "./backend-suite.ts";
import { withWebGpu } from "./devices.ts";

const test = testOn(withWebGpu);
const STATE = { shape: [2, 3], data: Float32Array.of(1, 2, 3, 4, 5, 6) };
const DOUBLING = {
  inputs: { state: { type: "float32", shape: ["rows", 3] } },
  results: ["total"],
  run: ({ state }) => ({ doubled: tf.mul(state, 2), same: state, total: tf.sum(state) }),
};

testBackend(withWebGpu);

testOn((context) => withWebGpu(context, CUDA))(
  "cuda's settings keep weights on the device and all else on the host",
  async ({ backend }) => {
    const routine = {
      inputs: { state: { type: "float32", shape: STATE.shape } },
      weights: new Map([["factors", STATE.shape]]),
      results: [],
      run: ({ state }, frozen) => ({ product: tf.mul(state, frozen("factors")) }),
    };
    const program = await backend.compile(routine, { weights: () => STATE });
    const { product } = await program.run({ state: await backend.upload(STATE) });
    expect(product).toEqual({ shape: [2, 3], data: Float32Array.of(1, 4, 9, 16, 25, 36) });
  },
);

test("tensors past the 128 MiB of WebGPU's least binding are right to their ends", async ({ backend }) => {
  const [rows, columns] = [600, 57_525];
  const labels = Int32Array.from({ length: rows }, (_, row) => columns - 1 - (row % 7));
  const routine = {
    inputs: { line: { type: "float32", shape: [columns] }, labels: { type: "int32", shape: [rows] } },
    results: ["loss", "gradient", "padded", "summed"],
    run: ({ line, labels }) => {
      const logits = tf.mul(tf.fill([rows, 1], 1), line);
      const { value, grads } = differentiate(() => crossEntropy(logits, labels, tf.fill([rows], 1 / rows)), [logits]);
      const end = (x) => tf.slice(x, [x.shape[0] - 2, x.shape[1] - 8]);
      const padded = tf.pad(logits, [
        [0, 1],
        [0, 1],
      ]);
      const summed = tf.unsortedSegmentSum(tf.fill([7, rows], 3), tf.slice(labels, 0, 7), columns);
      return { loss: value, gradient: end(grads[0]), padded: end(padded), summed: end(summed) };
    },
  };
  const inputs = {
    line: { shape: [columns], data: Float32Array.from({ length: columns }, (_, at) => (at % 11) / 4) },
    labels: { shape: [rows], data: labels },
  };
  const actual = await (await backend.compile(routine)).run(inputs);
  const onCpu = await (await openBackend({ threads: 1 })).compile(routine, { frugal: true });
  const expected = await onCpu.run(inputs).finally(onCpu.close);
  for (const [name, { data }] of Object.entries(expected)) {
    const magnitude = Math.max(...data.map(Math.abs));
    expect(largestDifference(actual[name].data, data), name).toBeLessThan(1e-4 * magnitude);
  }
});

test("a softmax of more rows than one dispatch has is right to its end", async ({ backend }) => {
  const [rows, columns] = [2 ** 17, 32];
  const line = { shape: [columns], data: Float32Array.from({ length: columns }, (_, at) => Math.log(at + 1)) };
  const program = await backend.compile({
    inputs: { line: { type: "float32", shape: [columns] } },
    results: ["last"],
    run: ({ line }) => ({ last: tf.slice(tf.softmax(tf.mul(tf.fill([rows, 1], 1), line)), [rows - 1, 0]) }),
  });
  const { last } = await program.run({ line });
  const expected = line.data.map((_, at) => (2 * (at + 1)) / (columns * (columns + 1)));
  expect(largestDifference(last.data, expected)).toBeLessThan(1e-6);
});

test.for([
  ["images", ["batch", 640]],
  ["sequences", ["batch", "tokens"]],
  ["single rows", ["batch", 1]],
])("a product that sums over all %s of a batch is the CPU's", async ([, axes], { backend }) => {
  const routine = {
    inputs: { x: { type: "float32", shape: [...axes, 5] }, dy: { type: "float32", shape: [...axes, 3] } },
    results: ["gradient"],
    run: ({ x, dy }) => ({ gradient: tf.matMul(tf.reshape(x, [-1, 5]), tf.reshape(dy, [-1, 3]), true) }),
  };
  const [program, onCpu] = [await backend.compile(routine), await (await openBackend({ threads: 1 })).compile(routine)];
  onTestFinished(() => onCpu.close());
  for (const sizes of [
    { batch: 1, tokens: 1 },
    { batch: 3, tokens: 7 },
  ]) {
    const [images, rows] = axes.map((axis) => sizes[axis] ?? axis);
    const wholeNumbers = (width) => ({
      shape: [images, rows, width],
      data: Float32Array.from({ length: images * rows * width }, (_, at) => 1 + (at % 11)),
    });
    const inputs = { x: wholeNumbers(5), dy: wholeNumbers(3) };
    expect(await program.run(inputs)).toEqual(await onCpu.run(inputs));
  }
});

test("state stays on the device from run to run, and outlives its source and the program", async ({ backend }) => {
  const program = await backend.compile(DOUBLING);
  let state = await backend.upload(STATE);
  for (let step = 0; step < 4; step++) {
    expect(state).not.toHaveProperty("data");
    const { doubled, same, total } = await program.run({ state });
    backend.release(state);
    expect([...total.data]).toEqual([21 * 2 ** step]);
    expect((await backend.download(same)).data).toEqual(STATE.data.map((value) => value * 2 ** step));
    backend.release(same);
    state = doubled;
  }
  await program.close();
  expect(await backend.download(state)).toEqual({ shape: [2, 3], data: STATE.data.map((value) => value * 16) });
  backend.release(state);
  backend.release(state);
});

test("decoding keeps its cache on the device, and frees each buffer once", async ({ backend, reference }) => {
  const { Tensor } = loadRuntime();
  const engine = await engineOn(backend, reference.model);
  // The binding makes a tensor with this call for each output that stays on the device.
  const wrap = vi.spyOn(Tensor, "fromGpuBuffer");
  onTestFinished(() => wrap.mockRestore());
  const held = () =>
    wrap.mock.results.filter(({ value }, at) => wrap.mock.calls[at][1].dispose && value.location === "gpu-buffer");

  const { width, height } = reference.model.config.image;
  const decoding = await engine.encode([new Uint8Array(width * height * 3)]);
  for (let step = 0; step < 40; step++) await decoding.step([step]);
  await decoding.keep([0, 0]);
  // Keys and values of the page, the past and the recent tokens.
  expect(held()).toHaveLength(reference.model.config.decoder.layers * 6);
  decoding.close();
  expect(held()).toHaveLength(0);
  await engine.close();
});

test("int8 is refused, and a process that closes nothing ends cleanly", async ({ backend }) => {
  await expect(backend.compile(DOUBLING, { precision: "int8" })).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining("has no int8"),
  });
  await (await backend.compile(DOUBLING)).run({ state: STATE });
  const script = `const backend = await (await import("@donut/model")).openBackend({ backend: "webgpu" });
    await backend.upload({ shape: [4], data: new Float32Array(4) });`;
  const child = spawnSync(process.execPath, ["--input-type=module", "-e", script], { cwd: import.meta.dirname });
  expect([child.status, child.signal]).toEqual([0, null]);
});

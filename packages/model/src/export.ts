// Writes a model as ONNX graphs of standard operators. Files, inputs and outputs are named as in Optimum's export of a
// vision encoder-decoder, so code that drives those drives these.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@donut/core";
import * as tf from "@tensorflow/tfjs-core";
import { sizeOf } from "./array.ts";
import type { Checkpoint } from "./checkpoint/checkpoint.ts";
import { replaceFiles, weightsIn } from "./checkpoint/folder.ts";
import { checkDestination, writeSettings } from "./checkpoint/save.ts";
import { checkConfig, type ModelConfig, outputGrid, outputWidth } from "./config.ts";
import type { Graph, GraphNode, Port, Shape } from "./graph/graph.ts";
import { KERNELS, type Kernel } from "./graph/kernels.ts";
import { ELEMENT_TYPES, encodeOnnx, type Place } from "./graph/onnx.ts";
import { trace } from "./graph/trace.ts";
import { causal, decode, type KeysAndValues, remember, type SelfAttention } from "./network/bart.ts";
import { encode } from "./network/swin.ts";
import { parameterShapes } from "./parameters.ts";
import type { Parameters, Routine, Tensors } from "./routine.ts";

/** All three graphs read their weights from this one file. */
const WEIGHTS_FILE = "model.onnx_data";
const BATCH = "batch_size";
const LENGTH = "decoder_sequence_length";
const PAST = "past_decoder_sequence_length";

type Ports = Record<string, Port>;
const floats = (...shape: Shape): Port => ({ type: "float32", shape });

const cellsOf = (config: ModelConfig): number => outputGrid(config).rows * outputGrid(config).columns;
const encodedPort = (config: ModelConfig): Port => floats(BATCH, cellsOf(config), outputWidth(config.encoder));

/** One side of the cache: the `decoder`'s own keys and values, or those of the `encoder`'s output. */
function cache({ decoder }: ModelConfig, prefix: string, side: "decoder" | "encoder", length: Shape[number]) {
  const port = floats(BATCH, decoder.heads, length, decoder.width / decoder.heads);
  const names = Array.from({ length: decoder.layers }, (_, layer) =>
    ["key", "value"].map((part) => `${prefix}.${layer}.${side}.${part}`),
  );
  return {
    ports: Object.fromEntries(names.flat().map((name) => [name, port])) as Ports,
    read: (tensors: Tensors): KeysAndValues[] =>
      names.map(([key, value]) => ({ keys: tensors[key], values: tensors[value] })),
    named: (layers: KeysAndValues[]): Tensors =>
      Object.fromEntries(
        names.flatMap(([key, value], at) => [
          [key, layers[at].keys],
          [value, layers[at].values],
        ]),
      ),
  };
}

/** Callers may take outputs by position, so they are declared as Optimum orders them: layer by layer. */
function graphOf(
  config: ModelConfig,
  inputs: Ports,
  outputs: Ports,
  run: Routine["run"],
  kernels?: Record<string, Kernel>,
): Graph {
  const graph = trace({ inputs, weights: parameterShapes(config), results: [], run }, { portable: true, kernels });
  const layerOf = ([name]: [string, unknown]): number => Number(name.split(".")[1] ?? -1);
  const ordered = <T>(ports: Iterable<[string, T]>) => new Map([...ports].sort((a, b) => layerOf(a) - layerOf(b)));
  return { ...graph, inputs: ordered(graph.inputs), outputs: ordered(Object.entries(outputs)) };
}

/**
 * A runtime would fold each shifted block's bias into a constant with a copy for every window: 1.6 GB for base. It
 * cannot, once the indices have a zero added that it knows only when it runs.
 */
const unfoldableGather: Kernel = (recorder, { x, indices }, attributes: tf.GatherV2Attrs) => {
  const images = recorder.shape(recorder.traced([BATCH]));
  const zero = recorder.node("Cast", [recorder.node("Sub", [images, images])], { to: ELEMENT_TYPES.int32 });
  const late = { ...indices, name: recorder.node("Add", [indices.name, zero]) };
  return KERNELS[tf.GatherV2](recorder, { x, indices: attributes.axis === 0 ? late : indices }, attributes);
};

function encoderGraph(config: ModelConfig): Graph {
  const { width, height } = config.image;
  // The caller has normalized the pixels, and these figures leave them as they are.
  const plain: ModelConfig = {
    ...config,
    image: { ...config.image, mean: [0, 0, 0], std: [1 / 255, 1 / 255, 1 / 255] },
  };
  return graphOf(
    config,
    { pixel_values: floats(BATCH, 3, height, width) },
    { last_hidden_state: encodedPort(config) },
    ({ pixel_values }, parameter) => {
      const encoded = encode(plain, tf.transpose(pixel_values, [0, 2, 3, 1]), parameter);
      return { last_hidden_state: tf.reshape(encoded, [-1, cellsOf(config), outputWidth(config.encoder)]) };
    },
    { [tf.GatherV2]: unfoldableGather },
  );
}

/**
 * tfjs has neither int64 nor a tensor's length as a tensor. So the traced graph's `ids` and `positions` are computed
 * here, from `input_ids` and from the length of `past`, if there is one.
 */
function takingInputIds(graph: Graph, past?: string): Graph {
  const node = (output: string, op: string, inputs: string[], attributes = {}): GraphNode => ({
    op,
    inputs,
    outputs: [output],
    attributes,
  });
  const integer = (value: bigint) => ({ type: "int64", shape: [], data: BigInt64Array.of(value) }) as const;
  const nodes = past
    ? [node("places", "Shape", [past], { start: 2, end: 3 })]
    : [
        node("sizes", "Shape", ["input_ids"]),
        node("length", "Gather", ["sizes", "one"]),
        node("places", "Range", ["zero", "length", "one"]),
      ];
  const [[, ids], , ...others] = graph.inputs;
  return {
    ...graph,
    inputs: new Map([["input_ids", { ...ids, type: "int64" }], ...others]),
    constants: past ? graph.constants : new Map([...graph.constants, ["zero", integer(0n)], ["one", integer(1n)]]),
    nodes: [
      ...nodes,
      node("positions", "Cast", ["places"], { to: ELEMENT_TYPES.int32 }),
      node("ids", "Cast", ["input_ids"], { to: ELEMENT_TYPES.int32 }),
      ...graph.nodes,
    ],
  };
}

const tokenPorts = (length: Shape[number]): Ports => ({
  ids: { type: "int32", shape: [BATCH, length] },
  positions: { type: "int32", shape: [length] },
});

function logitsOf(
  config: ModelConfig,
  { ids, positions }: Tensors,
  memory: KeysAndValues[],
  attendToSelf: SelfAttention,
  parameter: Parameters,
): tf.Tensor {
  const { logits } = decode(config, { ids, positions, memory, attendToSelf }, parameter);
  return tf.reshape(logits, [...ids.shape, config.decoder.vocabulary]);
}

/** Whole sequences, such as the prompt → their logits and the whole cache. */
function decoderGraph(config: ModelConfig): Graph {
  const written = cache(config, "present", "decoder", LENGTH);
  const seen = cache(config, "present", "encoder", cellsOf(config));
  const graph = graphOf(
    config,
    { ...tokenPorts(LENGTH), encoder_hidden_states: encodedPort(config) },
    { logits: floats(BATCH, LENGTH, config.decoder.vocabulary), ...written.ports, ...seen.ports },
    (inputs, parameter) => {
      const encoded = tf.reshape(inputs.encoder_hidden_states, [-1, outputWidth(config.encoder)]);
      const memory = remember(config, encoded, parameter);
      const attend = causal(inputs.positions);
      const present: KeysAndValues[] = [];
      const attendToSelf: SelfAttention = (queries, own, layer) => {
        present.push(own);
        return attend(queries, own, layer);
      };
      const logits = logitsOf(config, inputs, memory, attendToSelf, parameter);
      return { logits, ...written.named(present), ...seen.named(memory) };
    },
  );
  return takingInputIds(graph);
}

/** One token and the cache → its logits, and the decoder's side of the cache with that token. */
function decoderWithPastGraph(config: ModelConfig): Graph {
  const before = cache(config, "past_key_values", "decoder", PAST);
  const after = cache(config, "present", "decoder", `${PAST} + 1`);
  const seen = cache(config, "past_key_values", "encoder", cellsOf(config));
  const graph = graphOf(
    config,
    { ...tokenPorts(1), ...before.ports, ...seen.ports },
    { logits: floats(BATCH, 1, config.decoder.vocabulary), ...after.ports },
    (inputs, parameter) => {
      const past = before.read(inputs);
      const present: KeysAndValues[] = [];
      const attendToSelf: SelfAttention = (queries, own, layer) => {
        const keys = tf.concat([past[layer].keys, own.keys], 2);
        const values = tf.concat([past[layer].values, own.values], 2);
        present.push({ keys, values });
        return tf.matMul(tf.softmax(tf.matMul(queries, keys, false, true)), values);
      };
      const logits = logitsOf(config, inputs, seen.read(inputs), attendToSelf, parameter);
      return { logits, ...after.named(present) };
    },
  );
  return takingInputIds(graph, Object.keys(before.ports)[0]);
}

const GRAPHS = {
  "encoder_model.onnx": encoderGraph,
  "decoder_model.onnx": decoderGraph,
  "decoder_with_past_model.onnx": decoderWithPastGraph,
};

/** Refuses a folder that holds a checkpoint, whose settings would be replaced, or another program's files. */
export function checkOnnxDestination(folder: string): void {
  checkDestination(folder);
  const weights = weightsIn(folder);
  if (weights) throw new InputError(`${folder} holds a checkpoint (${weights}). Export to a folder of its own.`);
}

/** Writes the graphs, their weights, and the tokenizer's and preprocessor's files: all of them or none. */
export async function exportOnnx(
  folder: string,
  checkpoint: Checkpoint,
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  const { config, weights } = checkpoint;
  checkConfig(config);
  checkOnnxDestination(folder);
  const places = new Map<string, Place>();
  let offset = 0;
  for (const [name, shape] of parameterShapes(config)) {
    const length = sizeOf(shape) * Float32Array.BYTES_PER_ELEMENT;
    places.set(name, { location: WEIGHTS_FILE, offset, length });
    offset += length;
  }
  function* bytes(): Iterable<Uint8Array> {
    for (const name of places.keys()) {
      const { buffer, byteOffset, byteLength } = weights(name).data;
      yield new Uint8Array(buffer, byteOffset, byteLength);
    }
  }

  await replaceFiles(folder, async (staging) => {
    await writeSettings(staging, checkpoint);
    for (const [name, graph] of Object.entries(GRAPHS)) {
      await writeFile(join(staging, name), encodeOnnx(graph(config), places), { signal });
    }
    await writeFile(join(staging, WEIGHTS_FILE), bytes(), { signal });
  });
}

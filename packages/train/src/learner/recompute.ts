// Activation checkpointing. The forward pass keeps only the input of each layer of the encoder, and the backward pass
// runs each layer again. Every step is a program of its own, because within one graph the runtime would notice the
// repeated work and keep the activations instead.

import type { Backend, NdArray, Program, Values } from "@donut/model";
import {
  differentiate,
  type EncoderLayer,
  encoderLayers,
  type Port,
  type Routine,
  stageGrid,
  stageWidth,
  type Tensors,
} from "@donut/model/network";
import * as tf from "@tensorflow/tfjs-core";
import { batchPorts } from "./batch.ts";
import { type Differentiator, differentiateLosses, type Objective, orZeros } from "./gradient.ts";
import { joinTensors, splitTensor } from "./layout.ts";

const floats = (shape: Port["shape"]): Port => ({ type: "float32", shape });
const rowsOf = (x: tf.Tensor): tf.Tensor => tf.reshape(x, [-1, x.shape[2] as number]);

/** The entries whose names start with `from`, with `to` in its place. */
const renamed = <T>(named: Record<string, T>, from: string, to: string): Record<string, T> =>
  Object.fromEntries(
    Object.entries(named).flatMap(([name, value]) =>
      name.startsWith(from) ? [[to + name.slice(from.length), value]] : [],
    ),
  );

/** Their parameters are inputs named `own.…`, and their gradients outputs named `d.…`. */
function layerRoutines(
  layer: EncoderLayer,
  input: Port,
  output: Port,
  ports: Record<string, Port>,
): [forward: Routine, backward: Routine] {
  const inputs = { x: input, ...renamed(ports, layer.prefix, "own.") };
  const first = input.type === "uint8";
  const forward = ({ x, ...own }: Tensors): tf.Tensor =>
    tf.reshape(
      layer.run(first ? x : rowsOf(x), (name) => own[`own.${name}`]),
      [-1, ...(output.shape.slice(1) as number[])],
    );
  const backward = ({ dy, ...given }: Tensors): Tensors => {
    const names = Object.keys(given).filter((name) => !(first && name === "x"));
    const { grads } = differentiate(
      () => forward(given),
      names.map((name) => given[name]),
      dy,
    );
    return Object.fromEntries(
      names.map((name, at) => [name === "x" ? "dx" : name.replace("own.", "d."), orZeros(grads[at], given[name])]),
    );
  };
  return [
    { inputs, results: [], run: (given) => ({ y: forward(given) }) },
    { inputs: { ...inputs, dy: output }, results: [], run: backward },
  ];
}

export async function openRecomputing(backend: Backend, objective: Objective): Promise<Differentiator> {
  const { config, layout } = objective;
  const programs: Program[] = [];
  const compile = async (routine: Routine): Promise<Program> =>
    programs[programs.push(await backend.compile(routine, { frugal: true })) - 1];
  const ports = Object.fromEntries([...layout.slots].map(([name, { shape }]) => [name, floats(shape)]));
  const { pixels, ...batch } = batchPorts(config);

  const layers = encoderLayers(config);
  const kinds = new Map<string, Program[]>();
  let input = pixels;
  for (const layer of layers) {
    const { rows, columns } = stageGrid(config, layer.stage);
    const output = floats(["rows", rows * columns, stageWidth(config.encoder, layer.stage)]);
    if (!kinds.has(layer.kind)) {
      const [forward, backward] = layerRoutines(layer, input, output, ports);
      kinds.set(layer.kind, [await compile(forward), await compile(backward)]);
    }
    input = output;
  }

  const rest = Object.keys(ports).filter((name) => !layers.some(({ prefix }) => name.startsWith(prefix)));
  const decoder = await compile({
    inputs: { encoded: input, ...batch, ...Object.fromEntries(rest.map((name) => [name, ports[name]])) },
    results: ["losses"],
    run: (given) => {
      const variables = Object.fromEntries(["encoded", ...rest].map((name) => [name, given[name]]));
      const { losses, gradients } = differentiateLosses(objective, variables, given, () => rowsOf(given.encoded));
      return { losses, ...renamed(gradients, "", "d.") };
    },
  });
  const split = await compile({
    inputs: { parameters: floats([layout.length]) },
    results: [],
    run: ({ parameters }) => splitTensor(layout, parameters),
  });
  const join = await compile({
    inputs: ports,
    results: [],
    run: (gradients) => ({ gradient: joinTensors(layout, gradients) }),
  });

  return {
    async run(vector, batch) {
      const parameters = await split.run({ parameters: vector });
      const runLayer = ({ kind, prefix }: EncoderLayer, direction: number, inputs: Values): Promise<Values> =>
        (kinds.get(kind) as Program[])[direction].run({ ...inputs, ...renamed(parameters, prefix, "own.") });

      const kept: Values[string][] = [batch.pixels];
      for (const layer of layers) kept.push((await runLayer(layer, 0, { x: kept[kept.length - 1] })).y);
      const encoded = kept.pop() as Values[string];
      const { losses, "d.encoded": last, ...found } = await decoder.run({ ...batch, ...parameters, encoded });
      backend.release(encoded);

      const gradients = renamed(found, "d.", "");
      let dy = last;
      for (const layer of layers.toReversed()) {
        const x = kept.pop() as Values[string];
        const { dx, ...own } = await runLayer(layer, 1, { x, dy });
        Object.assign(gradients, renamed(own, "d.", layer.prefix));
        for (const value of [x, dy]) backend.release(value);
        dy = dx;
      }
      const { gradient } = await join.run(gradients);
      for (const value of [...Object.values(parameters), ...Object.values(gradients)]) backend.release(value);
      return { losses: (losses as NdArray<Float32Array>).data, gradient };
    },
    async close() {
      for (const program of programs) await program.close();
    },
  };
}

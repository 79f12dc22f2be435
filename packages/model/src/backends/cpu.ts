// The default back end: traced graphs on onnxruntime's CPU provider. It reads typed arrays where they lie, so weights
// are inputs like any other, with nothing to copy before the first run.

import type { Tensor } from "onnxruntime-node";
import type { NdArray } from "../array.ts";
import type { Graph } from "../graph/graph.ts";
import { quantizer, toInt8 } from "../graph/int8.ts";
import { trace } from "../graph/trace.ts";
import type { Weights } from "../parameters.ts";
import type { Backend, CompileOptions, Program } from "./backend.ts";
import { arrayOf, loadRuntime, openSession } from "./onnxruntime.ts";

const tensorOf = ({ shape, data }: NdArray): Tensor => new (loadRuntime().Tensor)(data as Float32Array, shape);

async function openProgram(graph: Graph, threads: number, { weights, frugal }: CompileOptions = {}): Promise<Program> {
  const frozen = new Map([...graph.weights.keys()].map((name) => [name, tensorOf((weights as Weights)(name))]));
  const session = await openSession(graph, {
    intraOpNumThreads: threads,
    enableCpuMemArena: !frugal,
    // A pattern is kept for each set of input shapes, and there is no end of those.
    enableMemPattern: false,
    // Each session has threads of its own, which must not spin while another session runs.
    extra: { session: { force_spinning_stop: "1" } },
  });
  const { inputNames } = session;
  return {
    async run(inputs) {
      const feeds: Record<string, Tensor> = {};
      for (const name of inputNames) feeds[name] = frozen.get(name) ?? tensorOf(inputs[name] as NdArray);
      const outputs = await session.run(feeds);
      return Object.fromEntries(Object.entries(outputs).map(([name, tensor]) => [name, arrayOf(tensor)]));
    },
    close: () => session.release(),
  };
}

async function quantized(graph: Graph, threads: number, weights: Weights): Promise<Graph> {
  const program = await openProgram(quantizer(), threads);
  const quantize = (name: string) => program.run({ weight: weights(name) }) as Promise<Record<string, NdArray>>;
  return toInt8(graph, quantize).finally(program.close);
}

export function openCpu(threads: number): Backend {
  loadRuntime();
  return {
    async compile(routine, options = {}) {
      const { weights, precision } = options;
      const graph = trace(routine);
      return openProgram(
        precision === "int8" && weights ? await quantized(graph, threads, weights) : graph,
        threads,
        options,
      );
    },
    upload: async (array) => array,
    download: async (value) => value as NdArray,
    release() {},
    async close() {},
  };
}

// The default back end: traced graphs on onnxruntime's CPU provider. It reads typed arrays where they lie, so weights
// are inputs like any other, with nothing to copy before the first run.

import type { Tensor } from "onnxruntime-node";
import type { NdArray } from "../array.ts";
import { trace } from "../graph/trace.ts";
import type { Weights } from "../parameters.ts";
import type { Backend } from "./backend.ts";
import { arrayOf, loadRuntime, openSession } from "./onnxruntime.ts";

export async function openCpu(threads: number): Promise<Backend> {
  const runtime = loadRuntime();
  const tensorOf = ({ shape, data }: NdArray): Tensor => new runtime.Tensor(data as Float32Array, shape);
  return {
    async compile(routine, { weights, frugal = false } = {}) {
      const graph = trace(routine);
      const frozen = new Map([...graph.weights.keys()].map((name) => [name, tensorOf((weights as Weights)(name))]));
      const session = await openSession(graph, {
        intraOpNumThreads: threads,
        enableCpuMemArena: !frugal,
        enableMemPattern: false,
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
    },
    upload: async (array) => array,
    download: async (value) => value as NdArray,
    release() {},
    async close() {},
  };
}

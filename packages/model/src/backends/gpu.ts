// What the GPU back ends share: traced graphs on one of onnxruntime's providers, with frozen weights that move to the
// device once, when a graph is compiled.

import { EnvironmentError, InputError } from "@donut/core";
import type { InferenceSession, Tensor } from "onnxruntime-node";
import { type NdArray, sizeOf } from "../array.ts";
import { emptyGraph, type Graph, type Port } from "../graph/graph.ts";
import type { Kernel } from "../graph/kernels.ts";
import { trace } from "../graph/trace.ts";
import type { Weights } from "../parameters.ts";
import type { Backend, Value, Values } from "./backend.ts";
import { arrayOf, loadRuntime, openSession } from "./onnxruntime.ts";

export interface Provider {
  name: string;
  options: InferenceSession.SessionOptions;
  kernels?: Record<string, Kernel>;
  /** Whether a tensor can stay on the device between runs. */
  keepsTensors: boolean;
  /** What the user lacks, given onnxruntime's reason for not starting. */
  missing(reason: string): string;
}

/** Freeing a tensor after the session that made it kills the process, so a session outlives its tensors. */
interface Session {
  native: InferenceSession;
  tensors: Set<Handle>;
  closed: boolean;
}

interface Handle {
  tensor: Tensor;
  maker: Session;
}

const FLOATS: Port = { type: "float32", shape: ["size"] };
const COPY: Graph = {
  ...emptyGraph(),
  inputs: new Map([["from", FLOATS]]),
  outputs: new Map([["to", FLOATS]]),
  nodes: [{ op: "Identity", inputs: ["from"], outputs: ["to"], attributes: {} }],
};

/** Drops the source file, line and C++ signature that onnxruntime puts first. */
const reasonOf = (error: unknown): string => (error as Error).message.replace(/^.* was false\. /s, "").trim();

export async function openGpu(provider: Provider, threads: number): Promise<Backend> {
  const runtime = loadRuntime();
  const sessions = new Set<Session>();

  /** @param staying The outputs to leave on the device. */
  async function open(graph: Graph, staying: string[], weights?: Weights): Promise<Session> {
    const options: InferenceSession.SessionOptions = {
      intraOpNumThreads: threads,
      // Folding would store each shifted block's bias once for every window: 1.6 GB for base.
      extra: { optimization: { disable_specified_optimizers: "ConstantFolding" } },
      ...(staying.length > 0 && {
        preferredOutputLocation: Object.fromEntries(staying.map((name) => [name, "gpu-buffer"])),
      }),
      ...provider.options,
    };
    const native = await openSession(graph, options, weights);
    const session = { native, tensors: new Set<Handle>(), closed: false };
    sessions.add(session);
    return session;
  }

  function endIfIdle(session: Session): void {
    if (session.closed && session.tensors.size === 0 && sessions.delete(session)) void session.native.release();
  }

  function free(handle: Handle): void {
    if (!handle.maker.tensors.delete(handle)) return;
    handle.tensor.dispose();
    endIfIdle(handle.maker);
  }

  function tensorOf(value: Value): Tensor {
    if (!("handle" in value)) return new runtime.Tensor(value.data as Float32Array, value.shape);
    const { gpuBuffer } = (value.handle as Handle).tensor;
    return runtime.Tensor.fromGpuBuffer(gpuBuffer, { dataType: "float32", dims: value.shape });
  }

  async function run(maker: Session, inputs: Values): Promise<Values> {
    const feeds = Object.fromEntries(maker.native.inputNames.map((name) => [name, tensorOf(inputs[name])]));
    const made = await maker.native.run(feeds).catch((error) => {
      throw new EnvironmentError(`the ${provider.name} back end failed: ${reasonOf(error)}`, { cause: error });
    });
    const held = (tensor: Tensor): Value => {
      if (tensor.location !== "gpu-buffer") return arrayOf(tensor);
      const handle = { tensor, maker };
      maker.tensors.add(handle);
      return { shape: [...tensor.dims], handle };
    };
    return Object.fromEntries(Object.entries(made).map(([name, tensor]) => [name, held(tensor)]));
  }

  // The binding can neither fill a device's buffer nor read one. Graphs that copy their input do both.
  const downloader = await open(COPY, []).catch((error) => {
    throw new EnvironmentError(`the ${provider.name} back end ${provider.missing(reasonOf(error))}`);
  });
  const uploader = provider.keepsTensors && (await open(COPY, ["to"]));
  const copy = async (session: Session, value: Value): Promise<Value> => {
    const { to } = await run(session, { from: { ...value, shape: [sizeOf(value.shape)] } });
    return { ...to, shape: value.shape };
  };

  return {
    async compile(routine, { weights, precision } = {}) {
      if (precision === "int8") {
        throw new InputError(`the ${provider.name} back end has no int8. Use --precision fp32, or --backend cpu.`);
      }
      // WebGPU has no kernel for FusedMatMul, and would leave it to the CPU.
      const graph = trace(routine, { portable: true, kernels: provider.kernels });
      const staying = [...graph.outputs].flatMap(([name, { type }]) =>
        provider.keepsTensors && type === "float32" && !routine.results.includes(name) ? [name] : [],
      );
      const session = await open(graph, staying, weights);
      return {
        run: (inputs) => run(session, inputs),
        async close() {
          session.closed = true;
          endIfIdle(session);
        },
      };
    },
    upload: async (array) => (uploader && array.data instanceof Float32Array ? copy(uploader, array) : array),
    download: async (value) => ("handle" in value ? await copy(downloader, value) : value) as NdArray,
    release(value) {
      if ("handle" in value) free(value.handle as Handle);
    },
    async close() {
      for (const session of sessions) {
        for (const handle of session.tensors) free(handle);
        session.closed = true;
        endIfIdle(session);
      }
    },
  };
}

// Loads onnxruntime, and opens graphs in it.

import { createRequire } from "node:module";
import { isMainThread } from "node:worker_threads";
import { type Binding, bindingFolder, EnvironmentError } from "@donut/core";
import type * as Ort from "onnxruntime-node";
import type { NdArray } from "../array.ts";
import type { Graph } from "../graph/graph.ts";
import { encodeOnnx } from "../graph/onnx.ts";
import type { Weights } from "../parameters.ts";

const require = createRequire(import.meta.url);

export const RUNTIME: Binding = {
  pins: [
    {
      name: "onnxruntime-node",
      version: "1.31.1",
      integrity: "sha512-ijnSghbDHVWaQ2nDPmVccPlCHI8kH1Mx1aJ4a/qzRP16bBcVs4E3EqZQKZCkhWnbqN1tuQWxagimFtDpbPYYQw==",
    },
    {
      name: "onnxruntime-common",
      version: "1.31.1",
      integrity: "sha512-F+nnYNiQtmNJ95V6R/isBJqiVpdANCrsMEg1OaF+Bkbl3GAtzWLR7Ng17Ld0QtYtYJyotOHPJzOQn1Y6PLZjpg==",
    },
  ],
  files: new RegExp(`^(package.json|dist/.*\\.js(on)?|bin/napi-v6/${process.platform}/${process.arch}/.*)$`),
  importer: import.meta.url,
};

/** Errors reach the caller as exceptions, so onnxruntime need not print them too. */
const FATAL_ONLY = 4;
/** A constant inside the model is copied twice more than one beside it. */
const LARGEST_INLINE_BYTES = 2 ** 16;

let runtime: typeof Ort | undefined;

/** onnxruntime reports to its makers unless the process's environment forbids it before it loads. */
export function loadRuntime(): typeof Ort {
  if (runtime) return runtime;
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = "1";
  else if (process.env.ORT_DISABLE_TELEMETRY !== "1") {
    throw new EnvironmentError(
      "a worker thread cannot turn off onnxruntime's telemetry. Set ORT_DISABLE_TELEMETRY=1 before the thread starts.",
    );
  }
  try {
    runtime = require(bindingFolder(RUNTIME)) as typeof Ort;
    return runtime;
  } catch (error) {
    const [reason] = (error as Error).message.split("\n");
    throw new EnvironmentError(`onnxruntime did not load on ${process.platform} ${process.arch}: ${reason}`);
  }
}

/** @param weights Makes the graph's weights constants of the session, instead of inputs. */
export function openSession(
  graph: Graph,
  options: Ort.InferenceSession.SessionOptions,
  weights?: Weights,
): Promise<Ort.InferenceSession> {
  const large = [...graph.constants].filter(([, { data }]) => data.byteLength > LARGEST_INLINE_BYTES);
  const frozen = weights ? [...graph.weights.keys()].map((name) => [name, weights(name)] as const) : [];
  const externalData = [...large, ...frozen].map(([name, { data }], at) => ({
    name,
    path: `tensor${at}`,
    data: new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
  }));
  const places = new Map(
    externalData.map(({ name, path, data }) => [name, { location: path, offset: 0, length: data.length }]),
  );
  return loadRuntime().InferenceSession.create(encodeOnnx(graph, places), {
    logSeverityLevel: FATAL_ONLY,
    externalData,
    ...options,
  });
}

export const arrayOf = ({ dims, data }: Ort.Tensor): NdArray => ({ shape: [...dims], data: data as NdArray["data"] });

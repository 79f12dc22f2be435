// Loads onnxruntime, and opens graphs in it.

import { createRequire } from "node:module";
import { isMainThread } from "node:worker_threads";
import { EnvironmentError } from "@donut/core";
import type * as Ort from "onnxruntime-node";
import type { NdArray } from "../array.ts";
import type { Graph } from "../graph/graph.ts";
import { encodeOnnx } from "../graph/onnx.ts";

const ERRORS_ONLY = 3;

/** onnxruntime reports to its makers unless the process's environment forbids it before it loads. */
export function loadRuntime(): typeof Ort {
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = "1";
  else if (process.env.ORT_DISABLE_TELEMETRY !== "1") {
    throw new EnvironmentError(
      "a worker thread cannot turn off onnxruntime's telemetry. Set ORT_DISABLE_TELEMETRY=1 before the thread starts.",
    );
  }
  try {
    return createRequire(import.meta.url)("onnxruntime-node");
  } catch (error) {
    throw new EnvironmentError(`onnxruntime-node did not load: ${(error as Error).message}`);
  }
}

export function openSession(graph: Graph, options: Ort.InferenceSession.SessionOptions): Promise<Ort.InferenceSession> {
  const { InferenceSession } = loadRuntime();
  return InferenceSession.create(encodeOnnx(graph), { logSeverityLevel: ERRORS_ONLY, ...options });
}

export const arrayOf = ({ dims, data }: Ort.Tensor): NdArray => ({ shape: [...dims], data: data as NdArray["data"] });

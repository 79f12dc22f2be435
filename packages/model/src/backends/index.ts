import { availableParallelism } from "node:os";
import { checkCount, fetchBinding, InputError, type Notify } from "@donut/core";
import type { Backend } from "./backend.ts";

const BACKENDS = {
  cpu: async (threads) => (await import("./cpu.ts")).openCpu(threads),
  webgpu: async (threads) => (await import("./webgpu.ts")).openWebGpu(threads),
  cuda: async (threads) => (await import("./cuda.ts")).openCuda(threads),
  tensorflow: async (threads) => (await import("./tensorflow.ts")).openTensorFlow(threads),
} satisfies Record<string, (threads: number) => Promise<Backend>>;

export interface BackendOptions {
  backend?: keyof typeof BACKENDS;
  /** Every core, unless given. */
  threads?: number;
  /** Is told when onnxruntime is fetched, on first use. */
  notify?: Notify;
}

/** One that cannot run here is an error that says what is missing. No other is used in its place. */
export async function openBackend({
  backend = "cpu",
  threads = availableParallelism(),
  notify,
}: BackendOptions = {}): Promise<Backend> {
  if (!Object.hasOwn(BACKENDS, backend)) {
    throw new InputError(`there is no back end "${backend}". Choose from ${Object.keys(BACKENDS).join(", ")}.`);
  }
  checkCount("threads", threads);
  if (backend !== "tensorflow") await fetchBinding((await import("./onnxruntime.ts")).RUNTIME, notify);
  return BACKENDS[backend](threads);
}

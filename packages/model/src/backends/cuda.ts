// NVIDIA GPUs, through onnxruntime's CUDA provider, which is a separate download.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { bindingFolder, EnvironmentError } from "@donut/core";
import type { Backend } from "./backend.ts";
import { openGpu, type Provider } from "./gpu.ts";
import { RUNTIME } from "./onnxruntime.ts";

const LIBRARY = "bin/napi-v6/linux/x64/libonnxruntime_providers_cuda.so";

export const CUDA: Provider = {
  name: "cuda",
  options: { executionProviders: ["cuda"] },
  // The binding hands out only WebGPU's buffers. It reads any other output as the host's memory.
  keepsTensors: false,
  missing: (reason) =>
    `did not start (${reason}). It needs an NVIDIA GPU with its driver, and the libraries of CUDA 12 and cuDNN 9 on LD_LIBRARY_PATH.`,
};

export async function openCuda(threads: number): Promise<Backend> {
  if (process.platform !== "linux" || process.arch !== "x64") {
    throw new EnvironmentError("the cuda back end runs only on Linux on x64. Use --backend webgpu.");
  }
  const folder = bindingFolder(RUNTIME);
  if (!existsSync(join(folder, LIBRARY))) {
    const script = join(folder, "script/install.js");
    // The copy in the cache has no install script. One that npm installs beside donut is used in its place.
    const command = existsSync(script)
      ? `node "${script}"`
      : `npm install --save-exact onnxruntime-node@${RUNTIME.pins[0].version}`;
    throw new EnvironmentError(
      "the cuda back end needs onnxruntime's CUDA provider, which is not installed. Download it with: " +
        `ONNXRUNTIME_NODE_INSTALL=cuda12 ${command}`,
    );
  }
  // The provider would round each matmul's inputs to TF32's 10 bits, and the binding has no option against that.
  process.env.NVIDIA_TF32_OVERRIDE ??= "0";
  return openGpu(CUDA, threads);
}

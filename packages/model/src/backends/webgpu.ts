// Any GPU with a Vulkan, Metal or Direct3D 12 driver, through the WebGPU provider that onnxruntime-node ships.

import type { Backend } from "./backend.ts";
import { openGpu, type Provider } from "./gpu.ts";
import { LARGE_BUFFER_KERNELS } from "./large-buffers.ts";
import { LONG_SUM_KERNELS } from "./long-sums.ts";

export const WEBGPU: Provider = {
  name: "webgpu",
  // Past 65,535 rows, onnxruntime's reductions run beyond the ends of their buffers, which can kill the process.
  options: { executionProviders: [{ name: "webgpu", enableRobustness: true }] },
  kernels: { ...LARGE_BUFFER_KERNELS, ...LONG_SUM_KERNELS },
  keepsTensors: true,
  missing: (reason) =>
    reason.includes("is unsupported")
      ? `is not in onnxruntime-node's build for ${process.platform} on ${process.arch}. Use --backend cpu.`
      : `found no GPU (${reason}). It needs the GPU's driver for Vulkan, Metal or Direct3D 12, and on Linux the Vulkan loader, libvulkan.so.1 (Debian's libvulkan1).`,
};

export const openWebGpu = (threads: number): Promise<Backend> => openGpu(WEBGPU, threads);

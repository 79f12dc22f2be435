// Opens the back ends that need more than npm gives, or skips the test. docs/backends.md says how to install them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openBackend } from "@donut/model";
import { expect } from "vitest";
import { temporaryFolder } from "../../../test/support.ts";
import { openGpu } from "../dist/backends/gpu.js";
import { WEBGPU } from "../dist/backends/webgpu.js";

function orSkip(context, opening) {
  return opening.catch((error) => {
    if (error.name !== "EnvironmentError" || process.env.DONUT_REQUIRE_PROGRAMS) throw error;
    context.skip(error.message);
  });
}

export const withTensorFlow = (context) => orSkip(context, openBackend({ backend: "tensorflow", threads: 1 }));

/** Closing it fails the test unless onnxruntime's profile shows that the CPU computed no floats. */
export async function withWebGpu(context, provider = WEBGPU) {
  const folder = temporaryFolder();
  let count = 0;
  const options = {
    ...WEBGPU.options,
    enableProfiling: true,
    get profileFilePrefix() {
      return join(folder, String(count++));
    },
  };
  const backend = await orSkip(context, openGpu({ ...provider, options }, 1));
  return {
    ...backend,
    async close() {
      await backend.close();
      const profiles = readdirSync(folder);
      // onnxruntime writes a session's profile when the session is released.
      expect(profiles).toHaveLength(count);
      const nodes = profiles
        .flatMap((name) => JSON.parse(readFileSync(join(folder, name), "utf8")))
        .flatMap(({ args }) => (args?.provider ? [args] : []));
      const strays = nodes.filter(
        ({ provider, output_type_shape }) =>
          provider !== "WebGpuExecutionProvider" && output_type_shape.some((output) => output.float),
      );
      expect(nodes.length).toBeGreaterThan(0);
      expect([...new Set(strays.map(({ op_name }) => op_name))]).toEqual([]);
    },
  };
}

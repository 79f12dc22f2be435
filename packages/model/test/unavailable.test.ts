// A back end that cannot run says what is missing. Each is opened in a process of its own, whose environment hides it.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support.ts";

const IS_LINUX_X64 = process.platform === "linux" && process.arch === "x64";

function failureOf(backend, environment) {
  const script = `import { openBackend } from "../dist/backends/index.js";
    await openBackend({ backend: "${backend}" }).catch((error) => console.log(String(error)));`;
  const { status, stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: import.meta.dirname,
    env: { ...process.env, ...environment },
    encoding: "utf8",
  });
  expect(status).toBe(0);
  return stdout;
}

test.runIf(IS_LINUX_X64)("webgpu with no adapter names the driver and the loader", () => {
  expect(failureOf("webgpu", { VK_DRIVER_FILES: join(temporaryFolder(), "none.json") })).toMatch(
    /^EnvironmentError: the webgpu back end found no GPU \(Failed to get a WebGPU adapter.*libvulkan\.so\.1/,
  );
});

test.runIf(IS_LINUX_X64)("cuda without its provider gives the command that downloads it", (context) => {
  const failure = failureOf("cuda", { CUDA_VISIBLE_DEVICES: "" });
  if (failure.includes("did not start")) context.skip("the CUDA provider is installed");
  expect(failure).toMatch(/^EnvironmentError: .* ONNXRUNTIME_NODE_INSTALL=cuda12 node ".*install\.js"/);
  expect(existsSync(failure.split('"')[1])).toBe(true);
});

test("tensorflow says how to install its package", () => {
  expect(failureOf("tensorflow", { NODE_PATH: "" })).toMatch(/^EnvironmentError: .*neither is installed.*npm install/);
});

test("tensorflow prefers the GPU's package, and does not pass over one that is broken", () => {
  const folder = temporaryFolder();
  for (const name of ["tfjs-node-gpu", "tfjs-node"]) {
    mkdirSync(join(folder, "@tensorflow", name), { recursive: true });
    writeFileSync(join(folder, "@tensorflow", name, "index.js"), 'throw new Error("no binding");');
  }
  expect(failureOf("tensorflow", { NODE_PATH: folder })).toBe(
    "EnvironmentError: @tensorflow/tfjs-node-gpu is installed, but did not load: no binding\n",
  );
});

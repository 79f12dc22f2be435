// TensorFlow's own kernels, one at a time, through a package that the user installs.

import { createRequire } from "node:module";
import util from "node:util";
import { EnvironmentError, errorCode, InputError } from "@donut/core";
import type { Backend } from "./backend.ts";
import { openEager } from "./eager.ts";

const PACKAGES = ["@tensorflow/tfjs-node-gpu", "@tensorflow/tfjs-node"];
const require = createRequire(import.meta.url);

/** TensorFlow sizes its thread pools once a process. */
let startedWith: number | undefined;

function isInstalled(name: string): boolean {
  try {
    return Boolean(require.resolve(name));
  } catch (error) {
    if (errorCode(error) === "MODULE_NOT_FOUND") return false;
    throw error;
  }
}

function start(threads: number): void {
  const name = PACKAGES.find(isInstalled);
  if (!name) {
    throw new EnvironmentError(
      `the tensorflow back end needs ${PACKAGES.join(" or ")}, and neither is installed. ` +
        `Run "npm install --prefix FOLDER ${PACKAGES[0]}@4.22.0", and set NODE_PATH=FOLDER/node_modules.`,
    );
  }
  process.env.TF_NUM_INTRAOP_THREADS = String(threads);
  process.env.TF_NUM_INTEROP_THREADS = "1";
  // Its warnings stay, since they tell of a GPU that it could not use.
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "1";
  // tfjs-node still calls these. Node warns of the first, and no longer has the second.
  Object.assign(util, {
    isArray: Array.isArray,
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
  });
  try {
    require(name);
  } catch (error) {
    throw new EnvironmentError(`${name} is installed, but did not load: ${(error as Error).message}`);
  }
  startedWith = threads;
}

export async function openTensorFlow(threads: number): Promise<Backend> {
  if (startedWith === undefined) start(threads);
  if (threads !== startedWith) {
    throw new InputError(`TensorFlow started with threads set to ${startedWith}, which this process cannot change`);
  }
  return openEager("tensorflow");
}

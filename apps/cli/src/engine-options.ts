// Where and how a model runs, for every command that runs one.

import type { EngineOptions } from "@donut/model";
import { type Command, InvalidArgumentError, Option } from "commander";
import { parseInteger } from "./values.ts";

const BACKENDS = ["cpu", "webgpu", "cuda", "tensorflow"] satisfies EngineOptions["backend"][];
const PRECISIONS = ["fp32", "int8"] satisfies EngineOptions["precision"][];
const MOST_THREADS = 1024;

function parseThreads(text: string): number {
  const threads = parseInteger(text);
  if (threads >= 1 && threads <= MOST_THREADS) return threads;
  throw new InvalidArgumentError(`Expected 1 to ${MOST_THREADS}.`);
}

export function addEngineOptions(command: Command): Command {
  return command
    .optionsGroup("Hardware:")
    .addOption(new Option("--backend <name>", "what runs the model (default: cpu)").choices(BACKENDS))
    .addOption(new Option("--precision <type>", "of the weights; int8 is quicker (default: fp32)").choices(PRECISIONS))
    .option("--threads <count>", "threads for the model (default: one for each core)", parseThreads)
    .optionsGroup("Options:");
}

export function engineOptionsOf({ backend, precision, threads }: EngineOptions): EngineOptions {
  return { backend, precision, threads };
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, statInput } from "@donut/core";
import { loadTokenizer } from "@donut/tokenizer";
import { checkConfig } from "../config.ts";
import { parameterShapes } from "../parameters.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { FILES, readUnchanged, SETTING_FILES } from "./folder.ts";
import { mbartTensors, swinTensors, tieHead } from "./names.ts";
import { readNotes } from "./notes.ts";
import { closingOnError } from "./open-file.ts";
import { ORIGINAL_TYPE, originalConfig } from "./original.ts";
import { readSettings } from "./settings.ts";
import { type LoadOptions, locate } from "./source.ts";
import { expectTensor, weightsOf } from "./stored.ts";
import { MODEL_TYPE, transformersConfig } from "./transformers.ts";
import { openWeights, weightFileNames } from "./weight-files.ts";

export interface LoadedCheckpoint extends Checkpoint {
  /** Where its files are. */
  folder: string;
  /** The names of those that make up the model. */
  files: string[];
  /** Closes the weights' files. Without this call, they are closed once `weights` is garbage collected. */
  close(): void;
}

async function readFolder(folder: string): Promise<LoadedCheckpoint> {
  const has = (name: string): boolean => existsSync(join(folder, name));
  if (!has(FILES.config)) throw new InputError(`model: ${folder} is not a checkpoint: it has no ${FILES.config}`);
  const settings = readSettings(join(folder, FILES.config));
  const isOriginal = settings.choice("model_type", [MODEL_TYPE, ORIGINAL_TYPE]) === ORIGINAL_TYPE;
  const stated = isOriginal ? undefined : transformersConfig(settings, folder);
  const { skills, thumbnail } = readNotes(folder);
  const tokenizer = await loadTokenizer(folder);
  const files = [...SETTING_FILES.filter(has), ...weightFileNames(folder)];
  const held = openWeights(folder);
  return closingOnError(held, () => {
    const tensors = isOriginal ? new Map([...swinTensors(held.tensors), ...mbartTensors(held.tensors)]) : held.tensors;
    const config = stated ?? originalConfig(settings, tensors, folder);
    if (thumbnail) config.image.thumbnail = thumbnail;
    config.decoder.tiedHead &&= tieHead(tensors);
    checkConfig(config);
    for (const [name, shape] of parameterShapes(config)) expectTensor(tensors, name, folder, shape);
    return { config, weights: weightsOf(tensors, folder), tokenizer, skills, folder, files, close: held.close };
  });
}

/**
 * `source` is a folder, `tiny`, or `OWNER/NAME[@REVISION]` on the Hub. No weight is read until it is asked for, and
 * they stay those of this checkpoint even if it is saved over or deleted.
 */
export async function loadCheckpoint(source: string, options?: LoadOptions): Promise<LoadedCheckpoint> {
  const folder = await locate(source, options);
  if (!statInput(folder, "model").isDirectory()) {
    throw new InputError(`model: ${source} is a file. Give the folder that holds it with its ${FILES.config}.`);
  }
  return readUnchanged(folder, () => readFolder(folder));
}

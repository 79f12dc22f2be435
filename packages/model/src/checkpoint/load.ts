import { join } from "node:path";
import { InputError, statInput } from "@donut/core";
import { loadTokenizer } from "@donut/tokenizer";
import { checkConfig, type ModelConfig } from "../config.ts";
import { parameterShapes, TOKEN_EMBEDDING, UNTIED_HEAD } from "../parameters.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { FILES, readUnchanged } from "./folder.ts";
import { readNotes } from "./notes.ts";
import { closingOnError } from "./open-file.ts";
import { readSettings } from "./settings.ts";
import { areCopies, expectTensor, readStored, type Tensors } from "./stored.ts";
import { MODEL_TYPE, transformersConfig } from "./transformers.ts";
import { openWeights } from "./weight-files.ts";

export interface LoadOptions {
  signal?: AbortSignal;
}

export interface LoadedCheckpoint extends Checkpoint {
  /** Where its files are. */
  folder: string;
  /** Closes the weights' files. Without this call, they are closed once `weights` is garbage collected. */
  close(): void;
}

/** A stored head that differs from the embedding is used whatever the config says, as `transformers` uses it. */
function isTied({ decoder }: ModelConfig, tensors: Tensors): boolean {
  const [head, embedding] = [tensors.get(UNTIED_HEAD), tensors.get(TOKEN_EMBEDDING)];
  if (!decoder.tiedHead) return false;
  // Of two tied tensors, a file may keep either.
  if (head && !embedding) tensors.set(TOKEN_EMBEDDING, head);
  return !head || !embedding || areCopies(head, embedding);
}

async function readFolder(folder: string): Promise<LoadedCheckpoint> {
  const settings = readSettings(join(folder, FILES.config));
  settings.choice("model_type", [MODEL_TYPE]);
  const config = transformersConfig(settings, folder);
  const { skills, thumbnail = config.image.thumbnail } = readNotes(folder);
  const tokenizer = await loadTokenizer(folder);
  const files = openWeights(folder);
  return closingOnError(files, () => {
    const { tensors, close } = files;
    config.image.thumbnail = thumbnail;
    config.decoder.tiedHead = isTied(config, tensors);
    checkConfig(config);
    for (const [name, shape] of parameterShapes(config)) expectTensor(tensors, name, folder, shape);
    const weights = (name: string) => readStored(expectTensor(tensors, name, folder), name);
    return { config, weights, tokenizer, skills, folder, close };
  });
}

/** Reads no weight until it is asked for. They stay those of this checkpoint, even if it is saved over or deleted. */
export async function loadCheckpoint(source: string, options: LoadOptions = {}): Promise<LoadedCheckpoint> {
  options.signal?.throwIfAborted();
  if (!statInput(source, "model").isDirectory()) throw new InputError(`model: ${source} is not a folder`);
  return readUnchanged(source, () => readFolder(source));
}

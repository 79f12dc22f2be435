// A checkpoint's files change together. A save fills a hidden folder inside the checkpoint's, and takes effect when
// that is renamed. Its files then move up, a step that any reader can finish. The folder itself is never replaced,
// so it may be a mount point or a link, and may hold logs and other files.

import { existsSync, readdirSync, renameSync, rmdirSync, rmSync, statSync } from "node:fs";
import { mkdir, open, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { EnvironmentError, errorCode, InputError, withLock } from "@donut/core";

export const FILES = {
  config: "config.json",
  generation: "generation_config.json",
  preprocessor: "preprocessor_config.json",
  processor: "processor_config.json",
  notes: "donut.json",
  weights: "model.safetensors",
};
/** In the order in which `transformers` looks for them. */
export const WEIGHT_FILES = [FILES.weights, "pytorch_model.bin"].flatMap((name) => [name, `${name}.index.json`]);

/** With the weights, these are all that make up a model. */
export const SETTING_FILES = [
  ...Object.values(FILES).filter((name) => name !== FILES.weights),
  "tokenizer.json",
  "tokenizer_config.json",
  "special_tokens_map.json",
  "added_tokens.json",
  "token_origins.json",
  "sentencepiece.bpe.model",
];

const SAVING = ".donut-saving";
const SAVED = ".donut-saved";
const LOCK = ".donut-saving.lock";
/** Files of other layouts, which would contradict the ones that we write. */
const SUPERSEDED =
  /^(pytorch_model(-\d+-of-\d+)?\.bin|model-\d+-of-\d+\.safetensors|(pytorch_model\.bin|model\.safetensors)\.index\.json|processor_config\.json|sentencepiece\.bpe\.model)$/;
const READ_ATTEMPTS = 10;

export const isModelFile = (name: string): boolean =>
  name === FILES.weights || SETTING_FILES.includes(name) || SUPERSEDED.test(name);

/** The name of the folder's weights, or of their index, if it has any. */
export const weightsIn = (folder: string): string | undefined =>
  WEIGHT_FILES.find((name) => existsSync(join(folder, name)));

/** A reader or the writer may have taken the step already. */
function unlessDone(step: () => void): void {
  try {
    step();
  } catch (error) {
    if (!["ENOENT", "ENOTEMPTY"].includes(errorCode(error) ?? "")) throw error;
  }
}

/** Completes a save that took effect, if one was cut off or is still under way. */
export function finishSave(folder: string): void {
  const saved = join(folder, SAVED);
  if (!existsSync(saved)) return;
  unlessDone(() => {
    for (const name of readdirSync(saved)) unlessDone(() => renameSync(join(saved, name), join(folder, name)));
    for (const name of readdirSync(folder)) if (SUPERSEDED.test(name)) rmSync(join(folder, name), { force: true });
    rmdirSync(saved);
  });
}

/** Runs `read` again if a save fell in the middle of it. */
export async function readUnchanged<T extends { close(): void }>(folder: string, read: () => Promise<T>): Promise<T> {
  const stamp = (): string => {
    const config = statSync(join(folder, FILES.config), { throwIfNoEntry: false });
    return `${config?.ino}:${config?.mtimeMs}`;
  };
  for (let attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
    // A save that takes effect after this stamp has replaced config.json by the time that it is finished.
    const before = stamp();
    const isUnchanged = (): boolean => {
      finishSave(folder);
      return stamp() === before;
    };
    finishSave(folder);
    try {
      const result = await read();
      if (isUnchanged()) return result;
      result.close();
    } catch (error) {
      if (isUnchanged()) throw error;
    }
  }
  throw new EnvironmentError(`${folder} was saved over each time that it was read. Load a copy of it.`);
}

async function sync(path: string): Promise<void> {
  const file = await open(path, "r+");
  await file.sync().finally(() => file.close());
}

/** Has `write` fill an empty folder with files, which then replace their namesakes in `folder`, all or none. */
export async function replaceFiles(folder: string, write: (staging: string) => Promise<void>): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw new InputError(`${folder} cannot be made into a folder (${errorCode(error)})`);
  });
  await withLock(join(folder, LOCK), {}, async (lock) => {
    const staging = join(folder, SAVING);
    const clear = () => rm(staging, { recursive: true, force: true });
    finishSave(folder);
    await clear();
    try {
      await mkdir(staging);
      await write(staging);
      for (const name of await readdir(staging)) await sync(join(staging, name));
      lock.confirm();
      await rename(staging, join(folder, SAVED));
    } finally {
      await clear();
    }
    finishSave(folder);
  });
}

import { extname, join } from "node:path";
import { InputError } from "@donut/core";
import { weightsIn } from "./folder.ts";
import { closingOnError, type OpenFile, openFile } from "./open-file.ts";
import { indexPytorch } from "./pytorch.ts";
import { indexSafetensors } from "./safetensors.ts";
import { readSettings } from "./settings.ts";
import type { Tensors } from "./stored.ts";

const LFS_POINTER = "version https://git-lfs";

export interface WeightFiles {
  tensors: Tensors;
  close(): void;
}

/** The files that an index such as model.safetensors.index.json names. They must lie beside it. */
function shardsOf(index: string): string[] {
  const map = readSettings(index).section("weight_map");
  const isBeside = (name: unknown) => typeof name === "string" && /^\w[\w.-]*$/.test(name);
  return [...new Set(Object.keys(map.values).map((key) => map.take<string>(key, "a file's name", isBeside)))];
}

/** The names of the files that hold a folder's weights, with their index first if they have one. */
export function weightFileNames(folder: string): string[] {
  const name = weightsIn(folder);
  if (!name) throw new InputError(`${folder} holds no weights: neither model.safetensors nor pytorch_model.bin`);
  return extname(name) === ".json" ? [name, ...shardsOf(join(folder, name))] : [name];
}

function indexFile(file: OpenFile): Tensors {
  if (`${file.read(0, Math.min(file.size, LFS_POINTER.length))}` === LFS_POINTER) {
    throw new InputError(`${file.path} is only a Git LFS pointer to the weights. Run "git lfs pull".`);
  }
  return extname(file.path).toLowerCase() === ".safetensors" ? indexSafetensors(file).tensors : indexPytorch(file);
}

export function openWeightFiles(paths: string[]): WeightFiles {
  const files: OpenFile[] = [];
  const held: WeightFiles = {
    tensors: new Map(),
    close() {
      for (const file of files) file.close();
    },
  };
  closingOnError(held, () => {
    for (const path of paths.filter((path) => extname(path) !== ".json")) {
      const file = openFile(path);
      files.push(file);
      for (const [name, stored] of indexFile(file)) held.tensors.set(name, stored);
    }
  });
  return held;
}

export const openWeights = (folder: string): WeightFiles =>
  openWeightFiles(weightFileNames(folder).map((name) => join(folder, name)));

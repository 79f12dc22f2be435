// A file from `torch.save` is a zip of one pickle and the tensors' storages. The pickle names Python functions to
// call. The few that a dictionary of tensors needs have stand-ins here, and any other name is refused.

import { InputError } from "@donut/core";
import { Parser } from "pickleparser";
import type { OpenFile } from "./open-file.ts";
import { BYTES, isPrecision } from "./precision.ts";
import { isShape, type Stored, spanOf, type Tensors } from "./stored.ts";
import { type ZipEntry, zipEntries } from "./zip.ts";

const LONGEST_PICKLE = 16e6;
const STORAGE_TYPES = {
  Float: "F32",
  Half: "F16",
  BFloat16: "BF16",
  Double: "F64",
  Long: "I64",
  Int: "I32",
  Short: "I16",
  Char: "I8",
  Byte: "U8",
  Bool: "BOOL",
};
/** Training scripts keep the weights under one of these. */
const WRAPPERS = ["state_dict", "model"];

function unpickle(file: OpenFile, pickle: Buffer, storageOf: (key: unknown) => ZipEntry): Tensors {
  // The pickle can alter any object that it holds, so it is given only symbols that stand for what we checked.
  const storages = new Map<unknown, ZipEntry & { type: string }>();
  const tensors = new Map<unknown, Stored>();
  const keep = <T>(table: Map<unknown, T>, value: T): symbol => {
    const symbol = Symbol();
    table.set(symbol, value);
    return symbol;
  };
  const rebuildTensor = (symbol: unknown, offset: number, shape: unknown, strides: unknown): symbol => {
    const storage = storages.get(symbol);
    if (!storage || !isShape([offset]) || !isShape(shape) || !isShape(strides) || shape.length !== strides.length) {
      throw new Error("a tensor is malformed");
    }
    const { type, start, length } = storage;
    const bytes = isPrecision(type) ? BYTES[type] : 0;
    if ((offset + spanOf({ shape, strides })) * bytes > length) throw new Error("a tensor overruns its storage");
    return keep(tensors, { file, type, shape: [...shape], strides: [...strides], start: start + offset * bytes });
  };
  const allowed = new Map<string, unknown>([
    ["collections.OrderedDict", () => new Map()],
    ["torch._utils._rebuild_tensor_v2", rebuildTensor],
    ["torch._utils._rebuild_parameter", (tensor: unknown) => tensor],
    ...Object.entries(STORAGE_TYPES).map(([name, type]) => [`torch.${name}Storage`, type] as const),
  ]);

  const root = new Parser({
    unpicklingTypeOfDictionary: "Map",
    nameResolver: {
      resolve(module, name) {
        const path = `${module}.${name}`;
        if (allowed.has(path)) return allowed.get(path) as () => unknown;
        throw new InputError(
          `${file.path} asks for the Python object ${JSON.stringify(path.slice(0, 100))}, and donut reads only ` +
            "tensors. Save the model's state_dict() alone, or save it as safetensors.",
        );
      },
    },
    persistentResolver: { resolve: ([, type, key]) => keep(storages, { ...storageOf(key), type: `${type}` }) },
  }).parse(pickle);

  if (!(root instanceof Map)) throw new Error("it holds no dictionary");
  const state: Map<unknown, unknown> = WRAPPERS.map((key) => root.get(key)).find((one) => one instanceof Map) ?? root;
  const named: Tensors = new Map();
  for (const [name, symbol] of state) {
    const stored = tensors.get(symbol);
    if (stored && typeof name === "string") named.set(name, stored);
  }
  return named;
}

export function indexPytorch(file: OpenFile): Tensors {
  if (file.read(0, 2).toString("latin1") !== "PK") {
    throw new InputError(`${file.path} is not from torch.save, or is in its form before PyTorch 1.6. Save it again.`);
  }
  try {
    const entries = zipEntries(file);
    const [top] = [...entries.keys()][0].split("/");
    const entry = (name: string): ZipEntry => {
      const found = entries.get(`${top}/${name}`);
      if (!found || found.start + found.length > file.size) throw new Error(`it lacks ${name.slice(0, 100)}`);
      return found;
    };
    const content = (name: string): Buffer => {
      const { start, length } = entry(name);
      if (length > LONGEST_PICKLE) throw new Error(`its ${name} is over ${LONGEST_PICKLE / 1e6} MB`);
      return file.read(start, length);
    };
    if (entries.has(`${top}/byteorder`) && `${content("byteorder")}` !== "little") throw new Error("it is big-endian");
    return unpickle(file, content("data.pkl"), (key) => entry(`data/${key}`));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${file.path} cannot be read as PyTorch's weights: ${(error as Error).message}`);
  }
}

// What a run can be told. Built-in recipes, recipe files and options all have this shape, and are laid over each other.

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { InputError } from "@donut/core";
import { checked, readYaml } from "@donut/synthdog";
import { z } from "zod";
import { PLAIN } from "./recipes.ts";

const MOST = { batch: 65_536, items: 100_000, threads: 1024, side: 16_384, stages: 100 };

const count = (most = Number.MAX_SAFE_INTEGER) => z.int("expected a whole number").min(1).max(most);
const path = z.string().min(1, "the path is empty");
const share = z.number().min(0).max(1);
const listOf = (text: (value: string) => string[]) =>
  z.preprocess((value) => (typeof value === "string" ? text(value) : value), z.array(path).readonly());
const names = listOf((text) => text.split(",").map((name) => name.trim()));
const paths = listOf((text) => [text]);
const size = z.preprocess(
  (value) => {
    const sides = typeof value === "string" && /^(\d+)\s*[x×]\s*(\d+)$/i.exec(value);
    return sides ? { width: Number(sides[1]), height: Number(sides[2]) } : value;
  },
  z.strictObject({ width: count(MOST.side), height: count(MOST.side) }, "expected WIDTHxHEIGHT"),
);
const some = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, { error: `expected keys among ${Object.keys(shape).join(", ")}` }).partial();

/** The generator checks their values. */
const PAGES = {
  lang: names,
  template: names,
  effects: z.string(),
  mix: z.number(),
  split: z.array(z.number()).readonly(),
  config: z.union([path, z.custom<object>((value) => typeof value === "object")]),
  corpus: z.union([path, z.record(z.string(), path)]),
  fonts: path,
  backgrounds: path,
  papers: path,
};
export const PAGE_KEYS = Object.keys(PAGES) as (keyof typeof PAGES)[];
/** Those that suit any language and template. */
export const SHARED_PAGE_KEYS = ["effects", "config", "split", "backgrounds", "papers"] as const;

const STAGE = {
  ...PAGES,
  /** Of the model's input, and of generated pages. */
  size,
  data: paths,
  /** Templates whose pages are cut into lines, as one more source. */
  crops: names,
  /** The share of crops that are made like a real detector's. */
  wear: share,
  /** By language, template or dataset, and `pages` or `crops` for those sources. The default is 1. */
  weights: z.record(z.string(), z.number().positive()),
  /** Examples a step in each process. */
  batchSize: count(MOST.batch),
  /** In its place, examples a step over all processes. It is rounded up to a multiple of their number. */
  wholeBatch: count(MOST.batch),
};

/** These may change when a run is resumed. */
const OPERATION = {
  steps: count(),
  minutes: z.number().positive(),
  validateEvery: count(),
  saveEvery: count(),
  backend: z.enum(["cpu", "webgpu", "cuda", "tensorflow"]),
  threads: count(MOST.threads),
  workers: count(MOST.threads),
  microBatch: count(MOST.batch),
  recompute: z.boolean(),
};
export const OPERATION_KEYS = Object.keys(OPERATION) as (keyof typeof OPERATION)[];

const stageSchema = some({ share: z.number().positive(), ...STAGE });
const counts = z.array(count(1024)).min(1).max(8);
const schema = some({
  ...STAGE,
  ...OPERATION,
  preset: z.enum(["tiny", "small", "base"]),
  from: path,
  encoderFrom: path,
  decoderFrom: path,
  /** Over the preset's shape. */
  encoder: some({ width: count(4096), depths: counts, heads: counts, window: count(64) }),
  decoder: some({ width: count(16_384), layers: count(256), heads: count(256), feedForward: count(65_536) }),
  maxLength: count(65_536),
  /** The size of a new vocabulary, or the most longer pieces to add to a checkpoint's. */
  pieces: z.int().min(0),
  task: z.enum(["read", "parse", "classify", "vqa"]),
  /** The `NAME` of the prompt `<s_NAME>`. */
  name: z.string().min(1),
  seed: z.int(),
  /** Trains on only this many examples of each source. */
  limit: count(MOST.items),
  /** The share of examples that are the checkpoint's crops, or in its other languages. */
  replay: z.number().min(0).lt(1),
  stages: z.array(stageSchema).min(1).max(MOST.stages),
  /** If false, the whole run is its last stage. */
  curriculum: z.boolean(),
  optimizer: some({
    name: z.enum(["adamw", "muon"]),
    beta1: z.number().min(0).lt(1),
    beta2: z.number().min(0).lt(1),
    epsilon: z.number().positive(),
    weightDecay: z.number().min(0),
    clip: z.number().min(0),
  }),
  learningRate: z.number().positive(),
  /** In steps. It takes at most a tenth of the run. */
  warmup: z.int().min(0),
  /** The last share of the run, over which the rate falls to 0. */
  decay: share,
  curve: z.enum(["linear", "cosine"]),
  guidance: z.union([z.literal(false), some({ look: z.number().min(0), see: z.number().min(0), noise: share })], {
    error: "expected false, or any of look, see and noise",
  }),
  /** Keeps the encoder's queries at zero, if that is how they start. */
  fixedAttention: z.boolean(),
  /** Lets a few blank cells stand in for the rest, where attention is fixed. */
  skipBlanks: z.boolean(),
  /** Items from each source. */
  validationCount: count(MOST.items),
});

export type Settings = z.output<typeof schema>;
export type Stage = z.output<typeof stageSchema>;

/** To give one of a pair is to take back the other. */
const RIVALS = { steps: "minutes", minutes: "steps", batchSize: "wholeBatch", wholeBatch: "batchSize" } as const;
/** A stage before the last keeps its own, since they are what makes it a step on the way. */
const CURRICULUM_KEYS = ["template", "size", "data"];
const JOINED_KEYS = ["optimizer", "guidance", "encoder", "decoder", "weights"] as const;

export const flagOf = (key: string): string => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

const filtered = <T extends object>(object: T, keeps: (key: string, value: unknown) => boolean): T =>
  Object.fromEntries(Object.entries(object).filter(([key, value]) => keeps(key, value))) as T;

/** Those of `keys` that have a value. */
export const pick = <T extends object, Key extends keyof T>(object: T, keys: readonly Key[]): Pick<T, Key> =>
  filtered(object, (key, value) => keys.includes(key as Key) && value !== undefined);

/** `over` wins, in the stages of `under` too. */
export function overlay<T extends Settings & Stage>(under: T, over: T): T {
  const isGiven = (key: string): boolean => key in over || RIVALS[key as keyof typeof RIVALS] in over;
  const result: T = { ...filtered(under, (key) => !isGiven(key)), ...over };
  for (const key of JOINED_KEYS) {
    if (under[key] && over[key]) Object.assign(result, { [key]: { ...under[key], ...over[key] } });
  }
  if (under.stages && !over.stages) {
    result.stages = under.stages.map((stage, at, { length }) =>
      filtered(stage, (key) => !isGiven(key) || (at < length - 1 && CURRICULUM_KEYS.includes(key))),
    );
  }
  return result;
}

/** Makes paths absolute, so that a run resumes, and its model is evaluated, from any folder. */
function located<T extends Settings & Stage>(settings: T, folder: string): T {
  const whole = (name: string): string => resolve(folder, name);
  const ifFile = (name: string): string => (/\.\w+$/.test(name) ? whole(name) : name);
  const { corpus, data, weights, stages } = settings;
  const result: Settings = { ...settings };
  for (const key of ["fonts", "backgrounds", "papers", "config", "corpus"] as const) {
    if (typeof settings[key] === "string") result[key] = whole(settings[key]);
  }
  for (const key of ["from", "encoderFrom", "decoderFrom"] as const) {
    // Otherwise it may be `tiny`, or a name on the Hub.
    const name = settings[key];
    if (name && existsSync(resolve(folder, name, name === "tiny" ? "config.json" : ""))) result[key] = whole(name);
  }
  if (typeof corpus === "object") {
    result.corpus = Object.fromEntries(Object.entries(corpus).map(([lang, file]) => [lang, whole(file)]));
  }
  if (data) result.data = data.map(whole);
  for (const key of ["template", "crops"] as const) if (settings[key]) result[key] = settings[key].map(ifFile);
  if (weights) {
    const nameOf = (key: string): string => (result.data?.includes(whole(key)) ? whole(key) : key);
    result.weights = Object.fromEntries(Object.entries(weights).map(([key, weight]) => [nameOf(key), weight]));
  }
  if (stages) result.stages = stages.map((stage) => located(stage, folder));
  return result as T;
}

function checkRivals(settings: Settings, nameOf: (key: string) => string): Settings {
  const pair = Object.entries(RIVALS).find((keys) => keys.every((key) => key in settings));
  if (pair) throw new InputError(`${nameOf(pair[0])}: it cannot be given together with ${nameOf(pair[1])}`);
  return settings;
}

async function readRecipe(name: string): Promise<Settings> {
  if (name === "plain") return PLAIN;
  const settings = checked(schema, await readYaml(name, "--recipe"), name);
  return located(
    checkRivals(settings, (key) => `${key} in ${name}`),
    dirname(name),
  );
}

/** All that the user said, weakest first. */
export async function readLayers(recipes: string | readonly string[], options: Settings): Promise<Settings[]> {
  const { data, error } = schema.safeParse(filtered(options, (_, value) => value !== undefined));
  if (error) {
    const [issue] = error.issues;
    if (issue.code === "unrecognized_keys")
      throw new InputError(`Unknown option ${[...issue.path, issue.keys[0]].join(".")}`);
    throw new InputError(`${flagOf(issue.path.join("."))}: ${issue.message}`);
  }
  return [...(await Promise.all([recipes].flat().map(readRecipe))), located(checkRivals(data, flagOf), ".")];
}

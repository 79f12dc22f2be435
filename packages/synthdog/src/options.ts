import { InputError, type Notify } from "@donut/core";
import { z } from "zod";
import { MAX_SIDE, MIN_SIDE } from "./config/schema.ts";
import { PRESETS } from "./effects/presets.ts";
import type { Size } from "./geometry.ts";
import { TASK_NAMES } from "./tasks.ts";
import { LOADERS } from "./templates/index.ts";

export interface GeneratorOptions {
  /** BCP 47 tags, which get equal shares of the pages. The default is English. */
  lang?: readonly string[];
  seed?: number;
  /** The shares of train, validation and test, which sum to 1. */
  split?: readonly number[];
  /** Gives every image this size. */
  size?: Size;
  /** A YAML file in the original's format, or an object of the same shape. */
  config?: string | object;
  /** A UTF-8 text file or a folder of them; or one for each language, with `*` for the rest. */
  corpus?: string | Record<string, string>;
  fonts?: string;
  backgrounds?: string;
  papers?: string;
  /** Names, `mixed` for all of them, or the paths of modules and YAML forms. */
  template?: readonly string[];
  /** `classic`, which is the paper's, `scan`, `photo`, `mixed` or `none`. */
  effects?: string;
  /** `read`, `parse`, `classify` or `vqa`. */
  task?: string;
  /** The share of pages that may also hold a second language of `lang`. */
  mix?: number;
  /** Receives messages meant for the user. By default they go to stderr. */
  notify?: Notify;
}

const oneOf = <Name extends string>(names: readonly Name[]) =>
  z.enum(names, { error: ({ input }) => `"${input}" is not one of ${names.join(", ")}` });
const listOf = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .min(1, "give at least one")
    .refine((items) => new Set(items).size === items.length, "each may be given only once");
const path = z.string().min(1, "the path is empty");
const SIDES = `width and height are whole numbers from ${MIN_SIDE} to ${MAX_SIDE}`;
const side = z.int(SIDES).min(MIN_SIDE, SIDES).max(MAX_SIDE, SIDES);
const SHARE = "give a share from 0 to 1";
const SHARES = "give the shares of train, validation and test, which sum to 1, such as 0.8,0.1,0.1";

const optionsSchema = z.strictObject({
  lang: listOf(z.string()).default(["en"]),
  seed: z.int("it must be a whole number").default(0),
  split: z
    .array(z.number(SHARES).min(0, SHARES))
    .refine((shares) => shares.length === 3 && Math.abs(shares[0] + shares[1] + shares[2] - 1) < 1e-6, SHARES)
    .default([0.8, 0.1, 0.1]),
  size: z.object({ width: side, height: side }).optional(),
  config: z.union([path, z.looseObject({})]).optional(),
  corpus: z.union([path, z.record(z.string(), path)]).optional(),
  fonts: path.optional(),
  backgrounds: path.optional(),
  papers: path.optional(),
  template: listOf(z.string()).default(["grid"]),
  mix: z.number(SHARE).min(0, SHARE).max(1, SHARE).default(0),
  effects: oneOf(Object.keys(PRESETS)).default("classic"),
  task: oneOf(TASK_NAMES).default("read"),
  notify: z.custom<Notify>((value) => typeof value === "function").default(() => console.error),
});

export type CheckedOptions = z.output<typeof optionsSchema>;

export function checkOptions(options: GeneratorOptions): CheckedOptions {
  const result = optionsSchema.safeParse(options);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue.code === "unrecognized_keys") throw new InputError(`Unknown option ${issue.keys.join(", ")}`);
  throw new InputError(`--${String(issue.path[0])}: ${issue.message}`);
}

/** The built-in values of the options that take names. */
export const CHOICES = { template: Object.keys(LOADERS), effects: Object.keys(PRESETS), task: TASK_NAMES as string[] };

export function checkIndex(index: number): void {
  if (!Number.isSafeInteger(index) || index < 0) throw new InputError(`${index} is not the index of a page`);
}

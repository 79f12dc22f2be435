// The original SynthDoG's YAML, key for key, and a section for each preset that it lacks. Whatever a file leaves out
// keeps the value that the paper used.

import type { Range } from "@donut/core";
import { z } from "zod";
import { between, chance, effect, mapping, range, rangeOf, section, wholeRange } from "./parts.ts";
import { mixed, photo, scan } from "./presets.ts";

export const MIN_SIDE = 32;
export const MAX_SIDE = 8192;

/** Effects that are known by their place in a list. */
function effects<Items extends [z.ZodType, ...z.ZodType[]]>(...items: Items) {
  const complete = (value: unknown) =>
    Array.isArray(value) ? [...value, ...items.slice(value.length).map(() => ({}))] : value;
  const list = z.tuple(items, { error: `expected a list of effects, at most ${items.length}` });
  return section({ args: z.preprocess((value) => complete(value ?? []), list).prefault([]) });
}

const weights = z
  .array(z.number().min(0))
  .refine((list) => list.some((weight) => weight > 0), "at least one weight must be above 0");

const pool = { paths: z.array(z.string()).min(1).optional(), weights: weights.optional() };

const oneWeightPerPath = z.refine<{ paths?: string[]; weights?: number[] }>(
  ({ paths, weights }) => !paths || !weights || paths.length === weights.length,
  { path: ["weights"], error: "there must be one weight for each path" },
);

const texture = (alpha: Range, grayscale: number, crop: number) =>
  section({ ...pool, alpha: range(alpha, 0, 1), grayscale: chance(grayscale), crop: chance(crop) }).check(
    oneWeightPerPath,
  );

const ink = () => effect(0.2, { gray: wholeRange([0, 64], 0, 255), colorize: chance(1) });

/** Ranges for the top, right, bottom and left sides; a shorter list repeats. */
const sides = (least: number, most: number) => z.array(between(least, most)).min(1).max(4);

const perspective = mapping({
  percents: sides(0.25, 2).default([[1, 1]]),
  aligns: sides(-1, 1).default([[-1, 1]]),
});

const SHRUNK: Range = [0.75, 1];
const WHOLE: Range = [1, 1];
const PERSPECTIVES = [
  [SHRUNK, SHRUNK, SHRUNK, SHRUNK],
  [SHRUNK, WHOLE, SHRUNK, WHOLE],
  [WHOLE, SHRUNK, WHOLE, SHRUNK],
  [SHRUNK, WHOLE, WHOLE, WHOLE],
  [WHOLE, SHRUNK, WHOLE, WHOLE],
  [WHOLE, WHOLE, SHRUNK, WHOLE],
  [WHOLE, WHOLE, WHOLE, SHRUNK],
  [WHOLE, WHOLE, WHOLE, WHOLE],
].map((percents) => ({ percents }));
const PERSPECTIVE_WEIGHTS = [750, 50, 50, 25, 25, 25, 25, 50];

const colourLevel = rangeOf(z.int().min(0).max(255));

export const configSchema = section({
  quality: wholeRange([50, 95], 1, 100),
  landscape: chance(0.5),
  short_size: wholeRange([720, 1024], MIN_SIDE, MAX_SIDE),
  aspect_ratio: range([1, 2], 1, 32),
  background: section({
    image: texture([1, 1], 0, 0),
    effect: effects(effect(1, { sigma: range([0, 10], 0, 100) }).meta({ title: "Gaussian blur" })),
  }),
  document: section({
    fullscreen: chance(0.5),
    landscape: chance(0.5),
    short_size: wholeRange([480, 1024], MIN_SIDE, MAX_SIDE),
    aspect_ratio: range([1, 2], 1, 32),
    paper: section({ image: texture([0, 0.2], 1, 1) }),
    content: section({
      margin: range([0, 0.1], 0, 0.45),
      text: section({ path: z.string().optional() }),
      font: section({ ...pool, bold: chance(0) }).check(oneWeightPerPath),
      layout: section({
        text_scale: range([0.0334, 0.1], 0.001, 1),
        max_row: z.int().min(1).max(1000).default(10),
        max_col: z.int().min(1).max(100).default(3),
        fill: range([0.5, 1], 0, 1),
        full: chance(0.1),
        align: z
          .array(z.enum(["left", "right", "center"]))
          .min(1)
          .default(["left", "right", "center"]),
        stack_spacing: range([0.0334, 0.0334], 0, 1),
        stack_fill: range([0.5, 1], 0, 1),
        stack_full: chance(0.1),
      }),
      textbox: section({ fill: range([0.5, 1], 0, 1) }),
      textbox_color: ink(),
      content_color: ink(),
    }),
    effect: effects(
      effect(1, { alpha: range([0, 1], 0, 1000), sigma: range([0, 0.5], 0, 10) }).meta({ title: "Elastic distortion" }),
      effect(1, { scale: range([0, 8], 0, 64), per_channel: chance(0) }).meta({ title: "Gaussian noise" }),
      effect(1, {
        weights: weights.default(PERSPECTIVE_WEIGHTS),
        args: z.array(perspective).min(1).prefault(PERSPECTIVES),
      })
        .refine(({ args }) => args.weights.length === args.args.length, {
          path: ["args", "weights"],
          error: "there must be one weight for each perspective",
        })
        .meta({ title: "Perspective" }),
    ),
  }),
  effect: effects(
    effect(0.2, {
      rgb: z.tuple([colourLevel, colourLevel, colourLevel]).default([
        [0, 255],
        [0, 255],
        [0, 255],
      ]),
      alpha: range([0, 0.2], 0, 1),
      grayscale: chance(0),
    }).meta({ title: "Colour cast" }),
    effect(1, {
      intensity: range([0, 160], 0, 255),
      amount: range([0, 1], 0, 1),
      smoothing: range([0.5, 1], 0, 1),
      bidirectional: chance(0),
      align: range([-1, 1], -1, 1),
      angle: range([0, 360], -360, 360),
    }).meta({ title: "Shadow" }),
    effect(1, { alpha: range([1, 1.5], 0, 3.9) }).meta({ title: "Contrast" }),
    effect(1, { beta: range([-48, 0], -255, 255) }).meta({ title: "Brightness" }),
    effect(0.5, { k: wholeRange([3, 5], 1, 63), angle: range([0, 360], -360, 360) }).meta({ title: "Motion blur" }),
    effect(1, { sigma: range([0, 1.5], 0, 10) }).meta({ title: "Gaussian blur" }),
  ),
  scan,
  photo,
  mixed,
});

export type Config = z.output<typeof configSchema>;
export type DocumentConfig = Config["document"];
export type ContentConfig = DocumentConfig["content"];
export type TextureConfig = Config["background"]["image"];

import { InputError, isJsonObject } from "@donut/core";
import { type Size, SPLITS, type Split } from "@donut/synthdog";
import { CharacterCounts, type Coverage } from "./coverage.ts";
import { type ReadOptions, readDataset } from "./dataset.ts";
import type { DatasetRow, RowLabel } from "./row.ts";
import { commonestFirst, type Spread, spreadOf, Tally } from "./tally.ts";

/** Counts are of pages, commonest first. */
export interface DatasetStats {
  pages: number;
  splits: Partial<Record<Split, number>>;
  tasks: Record<string, number>;
  /** These three leave out the pages whose labels do not say. */
  languages: Record<string, number>;
  templates: Record<string, number>;
  classes: Record<string, number>;
  /** In pixels. */
  width: Spread;
  height: Spread;
  /** The characters in a target's values. Each of a page's `gt_parses` is a target. */
  length: Spread;
  /** Lines of text a page, where labels list them. */
  lines?: Spread;
  characters: Coverage;
}

function taskOf({ gt_parse: fields = {}, gt_parses: many }: RowLabel): string {
  if (many) return "question" in many[0] ? "vqa" : "parse";
  const keys = Object.keys(fields).join();
  return keys === "text_sequence" ? "read" : keys === "class" ? "classify" : "parse";
}

/** A target's values at any depth, in no order. */
function valuesOf(target: object): string[] {
  const texts: string[] = [];
  for (const pending: unknown[] = [target]; pending.length > 0;) {
    const value = pending.pop();
    if (typeof value !== "object") texts.push(String(value));
    else for (const part of Object.values(value ?? {})) pending.push(part);
  }
  return texts;
}

/** Our labels state it, and CORD's do under `image_size`. */
function statedSize(meta: Record<string, unknown>): Size | undefined {
  const { width, height } = isJsonObject(meta.image_size) ? meta.image_size : meta;
  return typeof width === "number" && typeof height === "number" ? { width, height } : undefined;
}

async function measuredSize({ imagePath, readImage, where }: DatasetRow): Promise<Size> {
  const { default: sharp } = await import("sharp");
  const image = imagePath ?? (await readImage());
  try {
    return (await sharp(image, { limitInputPixels: false }).metadata()).autoOrient;
  } catch {
    throw new InputError(`${where}: the image is damaged, or is not a JPEG, PNG, WebP, TIFF, GIF or AVIF`);
  }
}

/** Reads every label, and an image only if its label does not state its size. */
export function datasetStats(path: string, options: ReadOptions = {}): Promise<DatasetStats> {
  return statsOf(readDataset(path, options));
}

/** With `isLenient`, a row whose image cannot be measured is left out. */
export async function statsOf(
  rows: AsyncIterable<DatasetRow> | Iterable<DatasetRow>,
  isLenient = false,
): Promise<DatasetStats> {
  const [splits, tasks, languages, templates, classes] = Array.from({ length: 5 }, () => new Tally<string>());
  const [widths, heights, lengths, lines] = Array.from({ length: 4 }, () => new Tally<number>());
  const characters = new CharacterCounts();
  let pages = 0;
  for await (const row of rows) {
    const { split, groundTruth: label } = row;
    const meta = isJsonObject(label.meta) ? label.meta : {};
    const size = statedSize(meta) ?? (await measuredSize(row).catch(isLenient ? () => undefined : undefined));
    if (!size) continue;
    const task = taskOf(label);
    pages++;
    splits.add(split);
    tasks.add(task);
    widths.add(size.width);
    heights.add(size.height);
    if (typeof meta.lang === "string") languages.add(meta.lang);
    if (typeof meta.template === "string") templates.add(meta.template);
    if (task === "classify" && typeof label.gt_parse?.class === "string") classes.add(label.gt_parse.class);
    if (Array.isArray(label.lines)) lines.add(label.lines.length);
    for (const target of label.gt_parses ?? [label.gt_parse as object]) {
      lengths.add(characters.add(split, valuesOf(target)));
    }
  }
  return {
    pages,
    splits: Object.fromEntries(SPLITS.filter((split) => splits.has(split)).map((split) => [split, splits.get(split)])),
    tasks: commonestFirst(tasks),
    languages: commonestFirst(languages),
    templates: commonestFirst(templates),
    classes: commonestFirst(classes),
    width: spreadOf(widths) as Spread,
    height: spreadOf(heights) as Spread,
    length: spreadOf(lengths) as Spread,
    lines: spreadOf(lines),
    characters: characters.coverage(),
  };
}

import { InputError, isJsonObject, type JsonObject, parseExactJson } from "@donut/core";
import type { Split } from "@donut/synthdog";

/** It has `gt_parse` or `gt_parses`. Whatever else the dataset stores, such as `meta` and `lines`, is not checked. */
export interface RowLabel {
  gt_parse?: JsonObject;
  gt_parses?: JsonObject[];
  [key: string]: unknown;
}

export interface DatasetRow {
  split: Split;
  /** `FILE:LINE`, `FILE:row N` or `FILE:MEMBER`, with which a message about the row starts. */
  where: string;
  groundTruth: RowLabel;
  /** The image's file, if it has one to itself. */
  imagePath?: string;
  /** The encoded image. Nothing of it is read until this is called, which may be after the loop has moved on. */
  readImage(): Promise<Buffer>;
}

/** A row as its format gives it: the ground truth is unchecked, and the split is told by where the file lies. */
export interface StoredRow extends Omit<DatasetRow, "split" | "groundTruth"> {
  groundTruth: unknown;
}

/** Where a row lies in its file, in bytes. Parquet's rows have no bytes of their own, and get equal shares. */
export interface Slot {
  start: number;
  end: number;
  /** A bad row throws here, so the rows after it can still be had. */
  read(): Promise<StoredRow>;
}

const UTF8 = new TextDecoder("utf-8", { fatal: true });

function holdsNumber(json: unknown): boolean {
  const pending = [json];
  for (const value of pending) {
    if (typeof value === "number") return true;
    if (typeof value === "object" && value) for (const item of Object.values(value)) pending.push(item);
  }
  return false;
}

/**
 * Gives the targets of a label, or of the row that holds it, their numbers as `text` spells them: the original trains
 * on `1.0`, not `1`. Boxes and sizes stay plain numbers, and most labels are not parsed again.
 */
export function withExactTargets<T>(parsed: T, text: string): T {
  const labelIn = (json: unknown): unknown => (isJsonObject(json) && "ground_truth" in json ? json.ground_truth : json);
  const label = labelIn(parsed);
  if (!isJsonObject(label)) return parsed;
  for (const key of ["gt_parse", "gt_parses"]) {
    if (holdsNumber(label[key])) label[key] = (labelIn(parseExactJson(text)) as JsonObject)[key];
  }
  return parsed;
}

export function parseJson(json: string | Uint8Array, where: string): unknown {
  try {
    const text = typeof json === "string" ? json : UTF8.decode(json);
    return withExactTargets(JSON.parse(text), text);
  } catch (error) {
    const cause = error instanceof SyntaxError ? `JSON (${error.message})` : "UTF-8 text";
    throw new InputError(`${where}: the ground truth is not ${cause}`);
  }
}

/** Takes the JSON's text, as Donut stores it, or the object itself. */
export function checkLabel(stored: unknown, where: string): RowLabel {
  if (stored === undefined || stored === null) throw new InputError(`${where}: the row has no "ground_truth"`);
  const label = typeof stored === "string" || stored instanceof Uint8Array ? parseJson(stored, where) : stored;
  if (isJsonObject(label)) {
    const { gt_parse: one, gt_parses: many } = label;
    const isSound = many ? Array.isArray(many) && many.length > 0 && many.every(isJsonObject) : isJsonObject(one);
    if (isSound) return label;
  }
  throw new InputError(
    `${where}: the ground truth must be an object with "gt_parse", an object, or "gt_parses", a list of objects`,
  );
}

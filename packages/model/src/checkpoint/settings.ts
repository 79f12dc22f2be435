// Reads the JSON files of a checkpoint. Every refusal names the file and the setting.

import { readFileSync } from "node:fs";
import { InputError, isJsonObject, type JsonObject, readInput, statInput } from "@donut/core";

const LARGEST_FILE_MB = 64;
/** Far above any model's, but low enough that a mistyped number is refused before memory runs out. */
export const LIMITS = { side: 16_384, window: 48, length: 131_072, layers: 256 };
/** Of a width or a vocabulary. */
const LARGEST_COUNT = 2 ** 24;
const MOST_ITEMS = 8;

export function parseObject(bytes: Uint8Array, what: string): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new InputError(`${what} is not JSON: ${(error as Error).message}`);
  }
  if (isJsonObject(value)) return value;
  throw new InputError(`${what} is not a JSON object`);
}

export function readSettings(path: string): Settings {
  if (statInput(path, "model").size > LARGEST_FILE_MB * 1e6) {
    throw new InputError(`${path} is over ${LARGEST_FILE_MB} MB, too large to be a model's settings`);
  }
  const bytes = readInput(path, "model", () => readFileSync(path));
  return new Settings(parseObject(bytes, path), `${path}: `);
}

const isCount = (value: unknown, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= 1 && (value as number) <= most;

/** A setting that is absent or null takes its `usual` value, if one is given. */
export class Settings {
  constructor(
    readonly values: JsonObject,
    readonly prefix: string,
  ) {}

  take<T>(key: string, wanted: string, fits: (value: unknown) => boolean, usual?: T): T {
    const value = this.values[key] ?? usual;
    if (fits(value)) return value as T;
    const found = typeof value === "object" ? "" : `, not ${JSON.stringify(value)?.slice(0, 60) ?? "absent"}`;
    throw new InputError(`${this.prefix}${key} must be ${wanted}${found}`);
  }

  section(key: string): Settings {
    return new Settings(this.take(key, "an object", isJsonObject), `${this.prefix}${key}.`);
  }

  count(key: string, usual?: number, most = LARGEST_COUNT): number {
    return this.take(key, `a whole number from 1 to ${most}`, (value) => isCount(value, most), usual);
  }

  counts(key: string, usual?: number[], most = LARGEST_COUNT): number[] {
    const fits = (list: unknown) =>
      Array.isArray(list) && isCount(list.length, MOST_ITEMS) && list.every((value) => isCount(value, most));
    return this.take(key, `a list of 1 to ${MOST_ITEMS} whole numbers from 1 to ${most}`, fits, usual);
  }

  sides(key: string, usual?: number[]): number[] {
    this.take(key, "a list of two numbers", (list) => Array.isArray(list) && list.length === 2, usual);
    return this.counts(key, usual, LIMITS.side);
  }

  positive(key: string, usual?: number): number {
    return this.take(key, "a number above 0", (value) => Number.isFinite(value) && (value as number) > 0, usual);
  }

  flag(key: string, usual: boolean): boolean {
    return this.take(key, "true or false", (value) => typeof value === "boolean", usual);
  }

  choice<T>(key: string, choices: readonly T[], usual?: T): T {
    const wanted = choices.map((choice) => JSON.stringify(choice)).join(" or ");
    return this.take(key, `${wanted} for donut to read it`, (value) => choices.includes(value as T), usual);
  }

  /** Refuses every other value of settings for which only one is implemented. */
  expect(only: JsonObject): void {
    for (const [key, value] of Object.entries(only)) this.choice(key, [value], value);
  }
}

// Options' values as people type them. A value with two readings is refused; ranges are for the libraries to check.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import type { Task } from "@donut/sequence";
import { InvalidArgumentError } from "commander";

const FOR_OTHER_LANGUAGES = "*";
export const TASKS: Task[] = ["read", "parse", "classify", "vqa"];

function refuse(advice: string): never {
  throw new InvalidArgumentError(advice);
}

/** Chinese and Japanese keyboards give full-width digits, letters and commas. */
function plain(text: string): string {
  return text.normalize("NFKC").replaceAll("、", ",").trim();
}

/** Separators count only between groups of three, since `2,5` and `20.000` depend on the reader's country. */
export function parseInteger(text: string): number {
  const digits = plain(text);
  if (!/^-?(\d+|[1-9]\d{0,2}([,_ ]\d{3})+)$/.test(digits)) refuse("Expected a whole number, such as 20000.");
  const value = Number(digits.replace(/[,_ ]/g, ""));
  return Number.isSafeInteger(value) ? value : refuse(`The limit is ${Number.MAX_SAFE_INTEGER}.`);
}

/** A repeated option adds to the list. */
export function parseList(text: string, earlier: string[] = []): string[] {
  const items = text.split(/[,，、]/).map((item) => item.trim());
  if (items.includes("")) refuse("An item is empty. Separate the items with commas and no spaces.");
  return [...earlier, ...items];
}

export function parseShare(text: string, advice = "Expected a number, such as 0.25."): number {
  return /^(\d+|\d*\.\d+)$/.test(plain(text)) ? Number(plain(text)) : refuse(advice);
}

export function parseShares(text: string): number[] {
  return parseList(plain(text)).map((share) => parseShare(share, "Expected numbers, such as 0.8,0.1,0.1."));
}

export function parseSize(text: string): { width: number; height: number } {
  const sides = /^(\d+)\s*[x×*]\s*(\d+)$/i.exec(plain(text)) ?? refuse("Expected WIDTHxHEIGHT, such as 1920x2560.");
  return { width: Number(sides[1]), height: Number(sides[2]) };
}

export function parsePart(text: string): { index: number; of: number } {
  const numbers = /^(\d+)\s*\/\s*(\d+)$/.exec(plain(text)) ?? refuse("Expected I/N, such as 3/16.");
  return { index: Number(numbers[1]), of: Number(numbers[2]) };
}

/** A lone dash is stdout. */
export function parseOutput(text: string, earlier?: string): string {
  return text === "-" && earlier === undefined ? text : parsePath(text, earlier);
}

export function parsePath(text: string, earlier?: string): string {
  if (earlier !== undefined) refuse(`It takes one path, and already has ${earlier}.`);
  if (text === "") refuse("The path is empty.");
  // Most likely the path was forgotten, and this is the next option.
  if (text.startsWith("-")) refuse(`Expected a path. If this is one, write ./${text}.`);
  // Shells leave a tilde as it is after an equals sign.
  return text.replace(/^~(?=\/|$)/, homedir);
}

export const parseRepeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export const parsePaths = (text: string, earlier?: string[]): string[] => parseRepeated(parsePath(text), earlier);

/** `PATH` or `LANG=PATH`, added to the earlier ones. */
export function parseCorpus(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const tagged = existsSync(text) ? null : /^([a-z]{2,3}(?:[-_][a-z0-9]+)*)=(.*)$/is.exec(text);
  const [, lang, path] = tagged ?? [text, FOR_OTHER_LANGUAGES, text];
  return { ...earlier, [lang]: parsePath(path, earlier[lang]) };
}

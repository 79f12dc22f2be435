// How the format is spelled. The brackets and the escapes are our additions, for what the paper's format cannot say.

import { compareCodePoints, InputError, isJsonObject, type Json, type JsonObject } from "@donut/core";

export const SEPARATOR = "<sep/>";
export const END = "</s>";
export const LIST_OPEN = "<[>";
export const LIST_CLOSE = "<]>";
export const EMPTY_LIST = "<[]>";
export const EMPTY_OBJECT = "<{}>";
/** The key of a page's plain text, which is written with no tags. */
export const READING = "text_sequence";
/** Levels of nesting. Python's own limit stops the original before this. */
export const DEEPEST = 500;

export const MARKS = [SEPARATOR, LIST_OPEN, LIST_CLOSE, EMPTY_LIST, EMPTY_OBJECT];
/** What a decoder writes around a sequence. */
export const FRAMING = ["<s>", END, "<pad>"];
/** What text must not spell, since a tokenizer or the decoder would take it for a token. */
export const RESERVED = ["<s_", "</s_", ...MARKS, ...FRAMING, "<unk>", "<mask>"];

export const anyOf = (texts: readonly string[]): string => texts.map(RegExp.escape).join("|");

const NEEDS_ESCAPE = new RegExp(`(?=${anyOf([...RESERVED, "<\\"])})<`, "g");
const CATEGORY = /^ *<([^<>\\]+)\/> *$/;

export const openTag = (key: string): string => `<s_${escapeKey(key)}>`;
export const closeTag = (key: string): string => `</s_${escapeKey(key)}>`;
export const categoryToken = (name: string): string => `<${name}/>`;

function escapeKey(key: string): string {
  return /[<>%]/.test(key) ? key.replace(/[<>]|%(?=3C|3E|25)/g, encodeURIComponent) : key;
}

export function unescapeKey(name: string): string {
  return name.includes("%") ? name.replace(/%(?:3C|3E|25)/g, decodeURIComponent) : name;
}

/** Puts a backslash after each `<` that would start a token. */
export function escapeText(text: string): string {
  if (!text.includes("<")) return text;
  return CATEGORY.test(text) ? text.replace("<", "<\\") : text.replace(NEEDS_ESCAPE, "<\\");
}

/** The text of a value, which may be one categorical token. */
export function unescapeText(written: string): string {
  if (!written.includes("<")) return written;
  return CATEGORY.exec(written)?.[1] ?? written.replaceAll("<\\", "<");
}

/** Whether `<name/>` would be read back as that name. */
export function canBeCategory(name: string): boolean {
  const token = categoryToken(name);
  return CATEGORY.test(token) && !RESERVED.some((start) => token.startsWith(start));
}

export function checkCategories(names: readonly string[] = []): void {
  const name = names.find((name) => !canBeCategory(name));
  if (name === undefined) return;
  throw new InputError(`--categories: ${JSON.stringify(name)} cannot be a token. Give bare values: memo for <memo/>.`);
}

/** Only U+0020, which is what tokenizers put around tokens. */
export function trimSpaces(text: string): string {
  let [start, end] = [0, text.length];
  while (text[start] === " ") start++;
  while (end > start && text[end - 1] === " ") end--;
  return text.slice(start, end);
}

/** The original's order, which is descending. */
export function orderedKeys(object: object): string[] {
  return Object.keys(object).sort((a, b) => compareCodePoints(b, a));
}

export function isReading(json: Json): json is JsonObject & { [READING]: string } {
  return isJsonObject(json) && typeof json[READING] === "string" && Object.keys(json).length === 1;
}

/** The paper's lists are only items between separators. One that this cannot show is a single item, in brackets. */
export function isPlainList(value: Json): value is Json[] {
  return Array.isArray(value) && (value.length > 1 || (value.length === 1 && !Array.isArray(value[0])));
}

/** `memo` for the token `<memo/>`. */
export function categoryOf(token: string): string | undefined {
  const name = token.slice(1, -2);
  return token.endsWith("/>") && token === categoryToken(name) && canBeCategory(name) ? name : undefined;
}

// From a label to the things that can be pointed at on its page. A stranger's label may have any shape.

import type { LabelledLine, Quad, Size } from "@donut/synthdog";
import { asText, isScalar } from "../format.ts";

export interface Label {
  gt_parse?: object;
  gt_parses?: object[];
  meta?: unknown;
  lines?: unknown;
}

/** Some text, and where on the page it is. */
export interface Mark {
  name: string;
  text: string;
  quads: Quad[];
  confidence?: number;
}

const isQuad = (quad: unknown): boolean =>
  Array.isArray(quad) &&
  quad.length === 4 &&
  quad.every((point) => Array.isArray(point) && point.length === 2 && point.every(Number.isFinite));
const isPlaced = (item: { text?: unknown; quad?: unknown } | null): boolean =>
  typeof item?.text === "string" && isQuad(item.quad);

export function linesOf({ lines }: Label): LabelledLine[] {
  return (Array.isArray(lines) ? lines.filter(isPlaced) : []).map((line) => ({
    ...line,
    words: Array.isArray(line.words) ? line.words.filter(isPlaced) : [],
  }));
}

/** The quads of the characters from `start` to `end`, counted through the lines' texts joined by one space. */
function quadsOf(lines: readonly LabelledLine[], start: number, end: number): Quad[] {
  let next = 0;
  return lines.flatMap(({ text, quad, words }) => {
    const [from, to] = [start - next, end - next];
    next += text.length + 1;
    if (to <= 0 || from >= text.length) return [];
    if ((from <= 0 && to >= text.length) || words.length === 0) return [quad];
    let after = 0;
    return words.flatMap((word) => {
      const at = text.indexOf(word.text, after);
      after = at + word.text.length;
      return at < to && after > from ? [word.quad] : [];
    });
  });
}

/** Where a value is printed, when that was not recorded: each place where it stands alone, or failing that, any. */
function search(text: string, value: string): number[] {
  const found: number[] = [];
  for (let at = value ? text.indexOf(value) : -1; at >= 0; at = text.indexOf(value, at + value.length)) found.push(at);
  const alone = found.filter((at) => (text[at - 1] ?? " ") === " " && (text[at + value.length] ?? " ") === " ");
  return alone.length > 0 ? alone : found;
}

function leavesOf(value: unknown, path: string[] = []): [name: string, text: string][] {
  if (isScalar(value)) return [[path.join("."), asText(value)]];
  return Object.entries(value as object).flatMap(([key, child]) => leavesOf(child, [...path, key]));
}

export function targetsOf({ gt_parse, gt_parses }: Label): [name: string, text: string][] {
  if (!gt_parses) return leavesOf(gt_parse ?? {});
  return gt_parses.flatMap((target, i) =>
    "question" in target && "answer" in target
      ? [[asText(target.question), asText(target.answer)]]
      : leavesOf(target, [`${i}`]),
  );
}

/** `starts` has the label's shape, and says where each value starts. Only the generator knows that. */
export function fieldsOf(label: Label, starts?: Label): Mark[] {
  const lines = linesOf(label);
  const page = lines.map((line) => line.text).join(" ");
  const known = new Map(starts && targetsOf(starts));
  return targetsOf(label).flatMap(([name, text]) => {
    // The lines show the same, one at a time.
    if (name === "text_sequence" && text === page) return [];
    const start = Number(known.get(name) ?? -1);
    const places = name === "class" ? [] : start >= 0 ? [start] : search(page, text);
    return { name, text, quads: places.flatMap((at) => quadsOf(lines, at, at + text.length)) };
  });
}

export function metaOf({ meta }: Label): { lang?: string; template?: string; index?: number; size?: Size } {
  const { lang, template, index, width, height } = Object(meta);
  const only = <T>(type: string, value: T): T | undefined => (typeof value === type ? value : undefined);
  return {
    lang: only("string", lang),
    template: only("string", template),
    index: only("number", index),
    size: width > 0 && height > 0 ? { width, height } : undefined,
  };
}

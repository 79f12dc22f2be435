// From the tokens that a model wrote to text, JSON and fields.

import { isJsonObject, type Json } from "@donut/core";
import { decodeSequence, locateValues, type Path, READING, type Schema } from "@donut/sequence";
import { decodeTarget, type Tokenizer } from "@donut/tokenizer";
import { type Box, boxOf } from "./gaze.ts";
import type { Row, Stop, Token, Written } from "./greedy.ts";

export interface Field {
  /** Where the value is in `json`, such as `["menu", 0, "price"]`. */
  path: Path;
  value: Json;
  /** The probability that the model gave to this very value: to its tokens, and to its ending there. */
  confidence: number;
  box: Box;
}

export interface Output {
  /** What the model wrote, without the prompt and the end token. */
  text: string;
  /** The tokens after the prompt, with the end token if there was one. */
  ids: number[];
  json: Json;
  stop: Stop;
  /** The fields that were begun but not finished, and so are not in `json`. */
  lost: string[];
  /** The geometric mean of the tokens' probabilities. */
  confidence: number;
  fields: Field[];
}

const logProbability = (tokens: readonly Token[]): number =>
  tokens.reduce((sum, { probability }) => sum + Math.log(probability), 0);

const rounded = (probability: number): number => Number(probability.toPrecision(4));

/** The text of some ids, and for each of its characters the ids `[from, to)` of the tag or run of text that has it. */
function spell(tokenizer: Tokenizer, ids: readonly number[]): { sequence: string; sources: number[][] } {
  const isTag = (id: number): boolean => id !== tokenizer.special.unk && tokenizer.added.has(tokenizer.pieces[id]);
  let sequence = "";
  const sources: number[][] = [];
  for (let from = 0, to = 1; from < ids.length; to++) {
    if (to < ids.length && !isTag(ids[from]) && !isTag(ids[to])) continue;
    sequence += decodeTarget(tokenizer, ids.slice(from, to));
    const source = [from, to];
    while (sources.length < sequence.length) sources.push(source);
    from = to;
  }
  return { sequence, sources };
}

export function describeOutput(
  { prompt, view }: Row,
  { tokens, stop }: Written,
  { tokenizer, schema, raw, question }: { tokenizer: Tokenizer; schema?: Schema; raw?: boolean; question?: string },
): Output {
  const ids = tokens.map(({ id }) => id);
  const said = stop === "end" ? ids.slice(0, -1) : ids;
  const given = prompt.ids.slice(prompt.lead);
  const { sequence, sources } = spell(tokenizer, [...given, ...said]);
  const options = { schema, prompt: "" };
  const { json, lost } = decodeSequence(sequence, options);
  // The tokenizer may have normalised the question, or lack some of its characters.
  const isAsked = question !== undefined && isJsonObject(json) && "question" in json;
  if (isAsked) json.question = question;

  const fields = locateValues(sequence, options).flatMap(({ path, start, end }): Field[] => {
    const from = Math.max(0, sources[start][0] - given.length);
    const to = sources[end - 1][1] - given.length;
    if (to <= 0 || (isAsked && path[0] === "question")) return [];
    const value = path.reduce((parent, step) => (parent as Record<string, Json>)[step], json);
    const confidence = rounded(Math.exp(logProbability(tokens.slice(from, to + 1))));
    const glances = tokens.slice(from, to).map(({ glance }) => glance);
    return [{ path, value, confidence, box: boxOf(glances, view) }];
  });

  // A page's text is given without the escapes that keep it from being read as tags.
  const reading = !raw && given.length === 0 && isJsonObject(json) ? json[READING] : undefined;
  const text = typeof reading === "string" ? reading : decodeTarget(tokenizer, said);
  return { text, ids, json, stop, lost, confidence: rounded(Math.exp(logProbability(tokens) / tokens.length)), fields };
}

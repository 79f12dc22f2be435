// JSON read and written with its numbers as they were spelled.

import { type JsonLine, readJsonLineBatches } from "./json-lines.ts";
import { exactNumber, type Json, Numeral } from "./python.ts";

const MAY_BE_RESPELLED = /(?:^|[:,[])\s*-?(?:\d+(?:\.\d*0|(?:\.\d+)?[eE][-+]?\d+)|[\d.]{16,})\s*(?:[,\]}]|$)/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** As `JSON.parse`, with a `Numeral` for each number that it would respell. */
export function parseExactJson(text: string): Json {
  return withNumerals(JSON.parse(text), text);
}

/**
 * Parses the text again with its numbers quoted, and walks the two results side by side. A reviver is told each number's
 * source too, but it is slower, and overflows the stack on deep nesting.
 */
function withNumerals(parsed: unknown, text: string): Json {
  if (!MAY_BE_RESPELLED.test(text)) return parsed as Json;
  const quoted = JSON.parse(text.replace(STRING_OR_NUMBER, (token) => (token[0] === '"' ? token : `"${token}"`)));
  const root = { value: parsed };
  const pending: Record<string, unknown>[][] = [[root, { value: quoted }]];
  for (const [values, sources] of pending) {
    for (const [key, value] of Object.entries(values)) {
      if (typeof value === "number") values[key] = exactNumber(sources[key] as string);
      else if (typeof value === "object" && value) pending.push([value, sources[key]] as Record<string, unknown>[]);
    }
  }
  return root.value as Json;
}

export function stringifyExactJson(value: Json): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key, item) {
    const held = this[key];
    return held instanceof Numeral ? JSON.rawJSON(held.source) : item;
  });
}

/** As `readJsonLineBatches`, with numbers as `parseExactJson` gives them. */
export async function* readExactJsonLineBatches(
  name: string,
  stream?: AsyncIterable<Buffer>,
): AsyncGenerator<JsonLine[]> {
  for await (const rows of readJsonLineBatches(name, stream)) {
    for (const { row, text } of rows) withNumerals(row, text);
    yield rows;
  }
}

import { createReadStream } from "node:fs";
import { errorCode, InputError } from "./errors.ts";
import { isJsonObject } from "./python.ts";

const NEWLINE = 0x0a;
const CHUNK_BYTES = 1 << 18;
const LONGEST_LINE_MB = 64;
const UTF8 = new TextDecoder("utf-8", { fatal: true });

export interface JsonLine {
  row: Record<string, unknown>;
  /** `FILE:LINE`, with which a message about the row starts. */
  where: string;
  text: string;
}

/** The parser's words say little about a file that is JSON of another kind. */
function faultOf(line: Buffer, error: SyntaxError): string {
  const text = line.toString().trim();
  if (text.startsWith("[")) return "this starts a list; convert the file with: jq -c '.[]'";
  if (text === "{") return "this one goes on over several; convert the file with: jq -c .";
  return /}\r+\{/.test(text) ? "these lines end in CR alone; save the file with LF or CRLF" : error.message;
}

/** Does some work on a row, and starts any complaint about it with the row's place. */
export function naming<T>(where: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${where}: ${error.message}`) : error;
  }
}

/** The objects of a JSON Lines file, or of a stream that `name` describes. Blank lines are passed over. */
export async function* readJsonLines(name: string, stream?: AsyncIterable<Buffer>): AsyncGenerator<JsonLine> {
  for await (const rows of readJsonLineBatches(name, stream)) yield* rows;
}

/** As `readJsonLines`, in batches of the rows that arrived together. The rows before a bad one are still given. */
export async function* readJsonLineBatches(name: string, stream?: AsyncIterable<Buffer>): AsyncGenerator<JsonLine[]> {
  let number = 0;
  for await (const lines of linesOf(name, stream)) {
    const rows: JsonLine[] = [];
    try {
      for (const line of lines) {
        const row = parseJsonLine(line, `${name}:${++number}`);
        if (row) rows.push(row);
      }
    } finally {
      if (rows.length > 0) yield rows;
    }
  }
}

/** Undefined for a blank line. */
export function parseJsonLine(line: Buffer, where: string): JsonLine | undefined {
  if (line.length > LONGEST_LINE_MB * 1e6) throw new InputError(`${where}: the line is over ${LONGEST_LINE_MB} MB`);
  let text: string;
  let row: unknown;
  try {
    text = UTF8.decode(line);
    if (text.trim() === "") return undefined;
    row = JSON.parse(text);
  } catch (error) {
    const isJsonError = error instanceof SyntaxError && !line.includes(0);
    const cause = isJsonError ? `expected one JSON object a line (${faultOf(line, error)})` : "it is not UTF-8 text";
    throw new InputError(`${where}: ${cause}`);
  }
  if (isJsonObject(row)) return { row, where, text };
  throw new InputError(`${where}: expected one JSON object a line, such as {"text": "…"}`);
}

/** Splits bytes, not text, so that a line in another encoding can be named. It stops at a line over the limit. */
export async function* linesOf(name: string, stream?: AsyncIterable<Buffer>): AsyncGenerator<Buffer[]> {
  let begun: Buffer[] = [];
  let begunBytes = 0;
  try {
    for await (const chunk of stream ?? createReadStream(name, { highWaterMark: CHUNK_BYTES })) {
      const lines: Buffer[] = [];
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        const rest = chunk.subarray(start, end);
        lines.push(begunBytes > 0 ? Buffer.concat([...begun, rest]) : rest);
        [begun, begunBytes, start] = [[], 0, end + 1];
      }
      begun.push(chunk.subarray(start));
      begunBytes += chunk.length - start;
      yield lines;
      if (begunBytes > LONGEST_LINE_MB * 1e6) break;
    }
  } catch (error) {
    const code = errorCode(error);
    throw code ? new InputError(`${name} ${code === "ENOENT" ? "does not exist" : `cannot be read (${code})`}`) : error;
  }
  yield [Buffer.concat(begun)];
}

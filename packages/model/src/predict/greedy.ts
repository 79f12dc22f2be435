// The decoding policy. It knows a model only as a `Decoding`.

import { setImmediate } from "node:timers/promises";
import { InputError } from "@donut/core";
import type { Constraint } from "@donut/sequence";
import type { Tokenizer } from "@donut/tokenizer";
import type { Decoding } from "../engine.ts";
import { type Glance, glanceAt, type View } from "./gaze.ts";
import { type LoopWatch, watchForLoops } from "./loops.ts";
import type { Prompt } from "./task.ts";

/** One sequence to write. */
export interface Row {
  /** Its image's row in the `Decoding`. Several may share one. */
  image: number;
  prompt: Prompt;
  view: View;
}

export interface Token {
  id: number;
  /** The model's own, before anything was banned, so a token that a schema forced has a low one. */
  probability: number;
  glance: Glance;
}

/** The model wrote its end token, ran into the limit, or was caught repeating itself. */
export type Stop = "end" | "length" | "loop";

export interface Written {
  tokens: Token[];
  stop: Stop;
}

export interface Policy {
  tokenizer: Tokenizer;
  /** The most tokens in a sequence, with its prompt. */
  maxLength: number;
  maxNewTokens?: number;
  /** Whether a loop is left to run. */
  raw?: boolean;
  signal?: AbortSignal;
}

interface Writer extends Row {
  tokens: Token[];
  stop?: Stop;
  constraint?: Constraint;
  watch?: LoopWatch;
}

/** A logit this far below the top adds under a ten-millionth to the sum. */
const NEGLIGIBLE = 17;
const STEPS = 512;
/** `exp(-x)` to within a thousandth of itself. `Math.exp` on each of base's logits takes a tenth as long as its step. */
const DECAY = Float32Array.from({ length: NEGLIGIBLE * STEPS }, (_, step) => Math.exp(-step / STEPS));

function probabilityOf(logits: Float32Array, id: number, top: number): number {
  let total = 0;
  for (let other = 0; other < logits.length; other++) {
    const step = (top - logits[other]) * STEPS + 0.5;
    if (step < NEGLIGIBLE * STEPS) total += DECAY[step | 0];
  }
  return Math.exp(logits[id] - top) / total;
}

/** The first of the highest logits that are allowed. */
function highest(logits: Float32Array, allowed?: Uint8Array): number {
  let best = -1;
  let top = Number.NEGATIVE_INFINITY;
  for (let id = 0; id < logits.length; id++) {
    const logit = logits[id];
    if (logit > top && (!allowed || allowed[id])) {
      best = id;
      top = logit;
    }
  }
  if (best < 0) throw new InputError("the model's output is not a number, so its weights are damaged");
  return best;
}

const rowOf = (data: Float32Array, row: number, rows: number): Float32Array =>
  data.subarray((row * data.length) / rows, ((row + 1) * data.length) / rows);

/** Writes all rows to their ends. `images` is the number of rows that `decoding` starts with. */
export async function decodeGreedily(
  decoding: Decoding,
  images: number,
  rows: readonly Row[],
  { tokenizer, maxLength, maxNewTokens = maxLength, raw, signal }: Policy,
): Promise<Written[]> {
  const isWordy = (ids: number[]): boolean => /[\p{L}\p{N}]/u.test(tokenizer.decode(ids));
  const writers = rows.map(
    (row): Writer => ({
      ...row,
      tokens: [],
      constraint: row.prompt.constraint,
      watch: raw ? undefined : watchForLoops(isWordy),
    }),
  );
  let mask: Uint8Array | undefined;

  function write(writer: Writer, logits: Float32Array, attention: Float32Array): void {
    const { tokens, constraint, prompt } = writer;
    const wanted = highest(logits);
    let id = wanted;
    // The model's own choice is nearly always allowed, and then no mask is needed.
    if (constraint && !constraint.next(id)) {
      mask = constraint.allowed(mask);
      id = highest(logits, mask);
    }
    writer.constraint = constraint?.next(id);
    const glance = glanceAt(attention, writer.view);
    tokens.push({ id, probability: probabilityOf(logits, id, logits[wanted]), glance });
    const beforeLoop = writer.watch?.(id, glance.peak);
    if (id === tokenizer.special.eos) writer.stop = "end";
    else if (beforeLoop !== undefined) [writer.stop, tokens.length] = ["loop", beforeLoop];
    else if (tokens.length >= Math.min(maxNewTokens, maxLength - prompt.ids.length)) writer.stop = "length";
  }

  if (rows.length !== images || rows.some(({ image }, at) => image !== at)) {
    await decoding.keep(rows.map(({ image }) => image));
  }
  for (let position = 0, active = writers; active.length > 0; position++) {
    // A turn of the event loop lets signals in, and keeps the next images loading.
    await setImmediate();
    signal?.throwIfAborted();
    const fed = active.map(({ prompt, tokens }) => prompt.ids[position] ?? tokens[tokens.length - 1].id);
    const { logits, attention } = await decoding.step(fed);
    for (const [at, writer] of active.entries()) {
      if (position < writer.prompt.ids.length - 1) continue;
      write(writer, rowOf(logits, at, active.length), rowOf(attention, at, active.length));
    }
    const going = active.flatMap(({ stop }, at) => (stop ? [] : at));
    if (going.length > 0 && going.length < active.length) await decoding.keep(going);
    active = active.filter(({ stop }) => !stop);
  }
  return writers.map(({ tokens, stop }) => ({ tokens, stop: stop as Stop }));
}

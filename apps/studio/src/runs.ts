// Follows a training run's log. Each look reads only what has been added since the last.

import { createReadStream, existsSync } from "node:fs";
import { join } from "node:path";
import { isJsonObject, type Json, linesOf, parseFields, readFileRange, statInput } from "@donut/core";
import type { Fence } from "./fence.ts";

/** About one for each pixel of a chart. */
const MOST_POINTS = 600;
const MOST_VALIDATIONS = 500;
const MEASURES = ["rate", "gradientNorm", "tokens", "waiting", "memory"];

export interface Sample {
  where?: string;
  lang?: string;
  question?: string;
  pred?: Json;
  gt?: Json;
  answers?: Json[];
  error?: string;
}

export interface Validation {
  step: number;
  scores: Record<string, number>;
  languages: Record<string, Record<string, number>>;
  samples: Sample[];
}

export interface Run {
  latest?: { step: number; stage: number; pages: number; seconds: number };
  /** How long ago the log was last written. */
  idleSeconds: number;
  /** Each point is the mean of this many steps. */
  stepsPerPoint: number;
  steps: number[];
  /** By name, a value for each of `steps`. */
  losses: Record<string, (number | null)[]>;
  measures: Record<string, (number | null)[]>;
  validations: Validation[];
}

type Columns = Map<string, number[]>;

interface Tail {
  path: string;
  /** How far the log has been read, and the last row, which ends there. */
  bytes: number;
  lastLine: Buffer;
  latest?: Run["latest"];
  steps: number[];
  losses: Columns;
  measures: Columns;
  validations: Validation[];
}

const freshTail = (path: string): Tail => ({
  path,
  bytes: 0,
  lastLine: Buffer.alloc(0),
  steps: [],
  losses: new Map(),
  measures: new Map(),
  validations: [],
});

function record(columns: Columns, at: number, name: string, value: unknown): void {
  if (typeof value !== "number") return;
  columns.getOrInsert(name, [])[at] = value;
}

function take(tail: Tail, step: number, row: Record<string, unknown>): void {
  const { kind, stage, pages, seconds, losses, scores, languages = {}, samples = [] } = row;
  tail.latest = { step, stage: Number(stage), pages: Number(pages), seconds: Number(seconds) };
  if (kind === "validation" && isJsonObject(scores) && isJsonObject(languages) && Array.isArray(samples)) {
    tail.validations.push({ step, scores, languages, samples: samples.filter(isJsonObject) } as Validation);
  }
  if (kind !== "step" || !isJsonObject(losses)) return;
  const at = tail.steps.push(step) - 1;
  for (const [name, loss] of Object.entries(losses)) record(tail.losses, at, name, loss);
  for (const name of MEASURES) record(tail.measures, at, name, row[name]);
}

async function follow(known: Tail | undefined, path: string): Promise<Tail> {
  // Resuming cuts the log back, and it may have grown past the same place since.
  const isIntact = async ({ bytes, lastLine }: Tail): Promise<boolean> =>
    bytes === 0 || lastLine.equals(await readFileRange(path, bytes - lastLine.length, lastLine.length));
  const tail = known?.path === path && (await isIntact(known)) ? known : freshTail(path);
  let start = tail.bytes;
  for await (const lines of linesOf(path, createReadStream(path, { start }))) {
    for (const line of lines) {
      const row = parseFields(line.toString().trim());
      // What is not a row was torn by a crash, or is still being written and will be read again.
      if (typeof row.step === "number") {
        take(tail, row.step, row);
        [tail.bytes, tail.lastLine] = [start + line.length, line];
      }
      start += line.length + 1;
    }
  }
  return tail;
}

function summarise({ latest, steps, losses, measures, validations }: Tail, idleSeconds: number): Run {
  const stepsPerPoint = Math.max(1, Math.ceil(steps.length / MOST_POINTS));
  const means = (values: number[]): (number | null)[] =>
    Array.from({ length: Math.ceil(steps.length / stepsPerPoint) }, (_, point) => {
      const some = values.slice(point * stepsPerPoint, (point + 1) * stepsPerPoint).filter(Number.isFinite);
      return some.length > 0 ? some.reduce((sum, value) => sum + value) / some.length : null;
    });
  const curves = (columns: Columns) => Object.fromEntries([...columns].map(([name, values]) => [name, means(values)]));
  const stride = Math.ceil(validations.length / MOST_VALIDATIONS);
  return {
    latest,
    idleSeconds,
    stepsPerPoint,
    steps: steps.filter((_, i) => (i + 1) % stepsPerPoint === 0 || i === steps.length - 1),
    losses: curves(losses),
    measures: curves(measures),
    validations: validations.filter((_, i) => (validations.length - 1 - i) % stride === 0),
  };
}

const secondsSinceWritten = (path: string): number => (Date.now() - statInput(path, "run").mtimeMs) / 1000;

export function createRunWatcher(fence: Fence): (folder: string) => Promise<Run> {
  let turn: Promise<Tail | undefined> = Promise.resolve(undefined);
  return async (folder) => {
    fence.check(folder);
    const path = join(folder, "log.jsonl");
    if (!existsSync(path)) return summarise(freshTail(path), secondsSinceWritten(folder));
    fence.check(path);
    const tail = turn.then((known) => follow(known, path));
    turn = tail.catch(() => undefined);
    return summarise(await tail, secondsSinceWritten(path));
  };
}

// Times one page in donut and in PyTorch, each in a process of its own.

import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import type { PageTimes } from "./page.ts";
import { jsonOf, python } from "./python.ts";

const TOKENS = 256;
const ROUNDS = 2;
const PAGE = fileURLToPath(new URL("./page.js", import.meta.url));
const threads = availableParallelism();

export const timeDonut = (model: string, image: string, backend: string, precision: string): Promise<PageTimes> =>
  jsonOf(process.execPath, [PAGE, model, image, TOKENS, threads, ROUNDS, backend, precision]);

export const timePyTorch = (model: string, image: string, device: string): Promise<PageTimes> =>
  python("page.py", [model, image, TOKENS, threads, ROUNDS, device]);

export function describeTimes({ firstSeconds, pageSeconds, ids }: PageTimes): string {
  const perToken = (1000 * (pageSeconds - firstSeconds)) / (ids.length - 1);
  return `${pageSeconds.toFixed(2)} s: encoder ${firstSeconds.toFixed(2)} s, ${ids.length} tokens at ${perToken.toFixed(1)} ms`;
}

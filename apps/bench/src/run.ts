// Runs the real command in a process of its own, and measures all of that process.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const DONUT = fileURLToPath(new URL("../../../donut", import.meta.url));
const PROBE = new URL("./probe.js", import.meta.url).href;

export interface Usage {
  wallSeconds: number;
  /** User and system time of every thread, start-up included. */
  cpuSeconds: number;
  peakMegabytes: number;
}

export async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "donut-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** `donut generate` with these options, into a folder that is then deleted. */
export function generate(options: Record<string, string | number | undefined>): Promise<Usage> {
  const flags = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : `--${name}=${value}`));
  return inTemporaryFolder((out) => donut(["generate", "--out", out, ...flags]));
}

/** `stdin` is an open file. */
export function donut(args: readonly string[], stdin?: number): Promise<Usage> {
  return measure([DONUT, ...args], stdin);
}

/** Runs Node with these arguments. */
export async function measure(args: readonly string[], stdin?: number): Promise<Usage> {
  const start = performance.now();
  // A process's peak memory starts at its parent's size, so a small shell stands between.
  const child = spawn("sh", ["-c", '"$@"; exit $?', "sh", process.execPath, "--import", PROBE, ...args], {
    stdio: [stdin ?? "ignore", "ignore", "pipe", "pipe"],
  });
  const [messages, report, [code]] = await Promise.all([
    text(child.stdio[2] as Readable),
    text(child.stdio[3] as Readable),
    once(child, "exit"),
  ]);
  if (code !== 0) throw new Error(`${args.join(" ")} failed:\n${messages}`);
  return { wallSeconds: (performance.now() - start) / 1000, ...JSON.parse(report) };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Of all this process's threads. */
export async function cpuSecondsOf(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

export const cpuMilliseconds = async (work: () => unknown): Promise<number> => 1000 * (await cpuSecondsOf(work));

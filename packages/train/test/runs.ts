import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A run of a model that is too small to learn much, and quick to trace. */
export const SPECK = {
  preset: "tiny",
  encoder: { width: 8, depths: [1], heads: [1], window: 4 },
  decoder: { width: 16, layers: 1, heads: 2, feedForward: 16 },
  maxLength: 256,
  size: { width: 64, height: 64 },
  template: ["line"],
  effects: "none",
  batchSize: 1,
  validationCount: 2,
  threads: 1,
};

export function logOf(out, kind = "step") {
  const lines = readFileSync(join(out, "log.jsonl"), "utf8").split("\n").slice(0, -1);
  return lines.map((line) => JSON.parse(line)).filter((row) => row.kind === kind);
}

/** What must not depend on how a run was interrupted. */
export const courseOf = (out) => logOf(out).map(({ step, stage, losses, rate }) => ({ step, stage, losses, rate }));

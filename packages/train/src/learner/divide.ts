// How a step's examples are cut into micro-batches.

import { lengthOf } from "../data/example.ts";
import type { Chosen } from "./batch.ts";

/** Examples of like length go together, in parts of about `room` in bulk, whose number the threads share evenly. */
export function divide(
  examples: readonly Chosen[],
  bulkOf: (example: Chosen) => number,
  room: number,
  threads: number,
): Chosen[][] {
  const total = examples.reduce((sum, example) => sum + bulkOf(example), 0);
  const count = Math.min(examples.length, threads * Math.ceil(total / (room * threads)));
  const parts = Array.from({ length: count }, (): Chosen[] => []);
  let before = 0;
  for (const example of examples.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    parts[Math.floor((count * (before + bulkOf(example) / 2)) / total)].push(example);
    before += bulkOf(example);
  }
  return parts.filter((part) => part.length > 0);
}

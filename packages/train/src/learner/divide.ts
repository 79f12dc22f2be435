// How a step's examples are cut into micro-batches.

import { type ModelConfig, outputGrid, parameterShapes, sizeOf } from "@donut/model";
import { lengthOf } from "../data/example.ts";
import type { Chosen } from "./batch.ts";

type Measure = (example: Chosen) => number;

/** About how long an example takes: each cell goes through the encoder's weights, and each token through the rest. */
export function workFor(config: ModelConfig): Measure {
  const { rows, columns } = outputGrid(config);
  const sizes = { cell: 0, token: 0 };
  for (const [name, shape] of parameterShapes(config))
    sizes[name.startsWith("encoder.") ? "cell" : "token"] += sizeOf(shape);
  return (example) => (example.sample?.kept.length ?? rows * columns) * sizes.cell + lengthOf(example) * sizes.token;
}

const totalOf = (examples: readonly Chosen[], measure: Measure): number =>
  examples.reduce((sum, example) => sum + measure(example), 0);

/** Examples of like length go together, in parts of like work and about `room` in bulk, which the threads share evenly. */
export function divide(
  examples: readonly Chosen[],
  { bulkOf, workOf }: Record<"bulkOf" | "workOf", Measure>,
  room: number,
  threads: number,
): Chosen[][] {
  const count = Math.min(examples.length, threads * Math.ceil(totalOf(examples, bulkOf) / (room * threads)));
  const parts = Array.from({ length: count }, (): Chosen[] => []);
  const total = totalOf(examples, workOf);
  let before = 0;
  for (const example of examples.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    parts[Math.floor((count * (before + workOf(example) / 2)) / total)].push(example);
    before += workOf(example);
  }
  return parts.filter((part) => part.length > 0);
}

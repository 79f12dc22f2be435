// With thousands of characters, scoring each of them twice more costs as much as the encoder does. So `see` only tells
// a token from the others of its step.

import { type Example, textsOf } from "../data/example.ts";

/** Up to this size, the whole vocabulary costs little. */
const FEW_IDS = 1024;

/** In order, and the same in every process. */
export async function rivalsOf(
  examples: readonly Example[],
  vocabulary: number,
  allReduce?: (vector: Float32Array) => void | Promise<void>,
): Promise<Int32Array> {
  const all = new Int32Array(vocabulary).map((_, id) => id);
  if (vocabulary <= FEW_IDS) return all;
  const isUsed = new Float32Array(vocabulary);
  for (const { ids } of examples.flatMap(textsOf)) for (const id of ids) isUsed[id] = 1;
  await allReduce?.(isUsed);
  return all.filter((id) => isUsed[id] > 0);
}

// Which split and language a page has. Both follow from its index alone, so raising the count moves no page.

import { Random } from "@donut/core";

export const SPLITS = ["train", "validation", "test"] as const;
export type Split = (typeof SPLITS)[number];

/** Shares are counted in these parts, so that the arithmetic is exact. */
const PARTS = 1e6;

/** Every run of pages from the first has each split's share to within a page. */
export function splitAt(index: number, shares: readonly number[]): Split {
  const [validation, test] = [Math.round(shares[1] * PARTS), Math.round(shares[2] * PARTS)];
  const held = shares[0] === 0 ? PARTS : validation + test;
  const heldBefore = Math.floor((index * held) / PARTS);
  if (Math.floor(((index + 1) * held) / PARTS) === heldBefore) return "train";
  const testsIn = (pages: number): number => Math.floor((pages * test) / (validation + test));
  return testsIn(heldBefore + 1) > testsIn(heldBefore) ? "test" : "validation";
}

/** The index of the training split's nth page, counting from 0. */
export function trainingIndex(nth: number, shares: readonly number[]): number {
  const held = Math.round(shares[1] * PARTS) + Math.round(shares[2] * PARTS);
  return Number((BigInt(nth) * BigInt(PARTS)) / BigInt(PARTS - held));
}

/** Each round of pages has every item once. Rounds start at random items, so that no item keeps step with a split. */
export function inTurn<Item>(items: readonly Item[], seed: number, index: number, name: string): Item {
  const round = Math.floor(index / items.length);
  return items[(index + new Random(seed, round, name).uint32()) % items.length];
}

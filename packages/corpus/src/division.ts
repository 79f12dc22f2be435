// Passages go to splits by a hash of their text, so a sentence that the corpus repeats still lands in one split.

const BUCKETS = 1000;

/** The least distinct text, in characters, that a split needs so that its pages differ from each other. */
const LEAST_PER_SPLIT = 1000;
/** Enough to tell whether every split has its least, without growing with the corpus. */
const MOST_REMEMBERED = 200_000;

/** The buckets from the first up to, but without, the second. */
export type Portion = readonly [from: number, to: number];

export const WHOLE_CORPUS: Portion = [0, BUCKETS];

/** FNV-1a, without the space that may end the passage. */
export function hashOf(passage: string): number {
  const length = passage.endsWith(" ") ? passage.length - 1 : passage.length;
  let hash = 0x811c9dc5;
  for (let i = 0; i < length; i++) hash = Math.imul(hash ^ passage.charCodeAt(i), 0x01000193);
  return (hash ^ (hash >>> 15)) >>> 2;
}

export function isIn([from, to]: Portion, passage: string): boolean {
  const bucket = hashOf(passage) % BUCKETS;
  return from <= bucket && bucket < to;
}

/** Counts the characters of distinct passages in each bucket. */
export class BucketTally {
  readonly characters: number[] = new Array(BUCKETS).fill(0);
  private readonly seen = new Set<number>();

  /** Takes a passage's `hashOf` and length. */
  add(hash: number, length: number): void {
    if (this.seen.size >= MOST_REMEMBERED || this.seen.has(hash)) return;
    this.seen.add(hash);
    this.characters[hash % BUCKETS] += length;
  }
}

/** A portion for each share, no two overlapping, or undefined if the corpus is too small to divide so. */
export function divide(characters: readonly number[], shares: readonly number[]): Portion[] | undefined {
  if (shares.filter((share) => share > 0).length === 1) return shares.map(() => WHOLE_CORPUS);
  const sum = (from: number, to: number): number => characters.slice(from, to).reduce((a, b) => a + b, 0);
  const largest = shares.indexOf(Math.max(...shares));
  const portions: Portion[] = [];
  let taken = 0;
  shares.forEach((share, split) => {
    if (split === largest) return;
    const from = taken;
    taken += Math.round(share * BUCKETS);
    // A split too small for its share of the text to fill pages takes a little more.
    while (share > 0 && taken < BUCKETS && sum(from, taken) < LEAST_PER_SPLIT) taken++;
    portions[split] = [from, taken];
  });
  portions[largest] = [taken, BUCKETS];
  return sum(taken, BUCKETS) >= LEAST_PER_SPLIT ? portions : undefined;
}

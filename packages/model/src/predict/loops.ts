// Tells a decoder that is stuck from a document that repeats itself. The tokens are the same in both cases. But a
// decoder that reads dots or identical rows moves on across the page, and one that loops looks where it already has.

const LONGEST_PHRASE = 256;
/** A loop is this many repeats, and this many tokens, without a look at anything new. */
const STALLED_REPEATS = 6;
const STALLED_TOKENS = 32;
/** Dots and dashes all look alike, and many fit in one cell. */
const STALLED_MARKS = 128;

/** Takes each new token with the cell that it was read from. At a loop it gives the number of tokens worth keeping. */
export type LoopWatch = (id: number, cell: number) => number | undefined;

export function watchForLoops(isWordy: (ids: number[]) => boolean): LoopWatch {
  const ids: number[] = [];
  const lastLook = new Map<number, number>();
  // By length of phrase: how many tokens in a row have echoed the one that far back, and how many of the last of
  // those were read from a cell that had been read since the phrase first began.
  const echoes = new Int32Array(LONGEST_PHRASE + 1);
  const stalls = new Int32Array(LONGEST_PHRASE + 1);

  return (id, cell) => {
    const at = ids.push(id) - 1;
    const lookedAt = lastLook.get(cell) ?? -1;
    lastLook.set(cell, at);
    for (let length = 1; length <= Math.min(at, LONGEST_PHRASE); length++) {
      echoes[length] = id === ids[at - length] ? echoes[length] + 1 : 0;
      const start = ids.length - echoes[length] - length;
      stalls[length] = echoes[length] > 0 && lookedAt >= start ? stalls[length] + 1 : 0;
      if (stalls[length] < Math.max(STALLED_TOKENS, STALLED_REPEATS * length)) continue;
      if (stalls[length] < STALLED_MARKS && !isWordy(ids.slice(-length))) continue;
      return start + Math.ceil((ids.length - stalls[length] - start) / length) * length;
    }
    return undefined;
  };
}

// Which tokens may come next when there is no schema: any field of the vocabulary, so long as nothing can be lost.
// Tags close in order, a key comes once in an object, and text never stands beside fields.

import type { Constraint } from "./constraint.ts";
import { type Spelling, spellings } from "./spelling.ts";
import { categoryOf, DEEPEST, EMPTY_LIST, EMPTY_OBJECT, END, LIST_CLOSE, LIST_OPEN, SEPARATOR } from "./tokens.ts";

/** The inside of a field, of a list in brackets, or of the whole sequence. */
interface Level {
  closer: number;
  /** The place that the closer leads to. */
  after: Constraint;
  depth: number;
}

type Moves = Map<number, () => Constraint>;

/** As `constrain`, for a task whose schema is not known. */
export function constrainNesting(pieces: readonly string[]): Constraint {
  const tags = new Map<string, number>();
  pieces.forEach((piece, id) => {
    if (piece.startsWith("<")) tags.set(piece, id);
  });
  const isWhole = (piece: string): boolean =>
    piece === EMPTY_LIST || piece === EMPTY_OBJECT || categoryOf(piece) !== undefined;
  const wholes = [...tags].filter(([tag]) => isWhole(tag)).map(([, id]) => id);
  const text = spellings(pieces.map((piece) => (isWhole(piece) ? "" : piece)))(["text"]) as Spelling;
  const pairOf = (opener: string, closer: string): number[][] => {
    const pair = [tags.get(opener), tags.get(closer)].filter((id) => id !== undefined);
    return pair.length === 2 ? [pair] : [];
  };
  const fields = [...tags.keys()].flatMap((tag) => (tag.startsWith("<s_") ? pairOf(tag, `</${tag.slice(1)}`) : []));
  const lists = pairOf(LIST_OPEN, LIST_CLOSE);
  const separator = tags.get(SEPARATOR);

  /** A place where the item may end, take one of `moves`, or go on with text that has reached the state `spelt`. */
  function place(level: Level, moves: Moves = new Map(), spelt?: string): Constraint {
    moves.set(level.closer, () => level.after);
    if (separator !== undefined) moves.set(separator, () => start(level));
    return {
      isFinished: false,
      allowed(into = new Uint8Array(pieces.length)) {
        if (spelt === undefined) into.fill(0);
        else into.set(text.mask(spelt));
        for (const id of moves.keys()) into[id] = 1;
        return into;
      },
      next(id) {
        const state = spelt === undefined ? undefined : text.after(spelt, id);
        return state === undefined ? moves.get(id)?.() : place(level, new Map(), state);
      },
    };
  }

  function openers(level: Level, pairs: number[][], after: (opener: number) => Constraint): Moves {
    const depth = level.depth + 1;
    if (depth >= DEEPEST) return new Map();
    return new Map(pairs.map(([opener, closer]) => [opener, () => start({ closer, after: after(opener), depth })]));
  }

  function fieldMoves(level: Level, unused: number[][]): Moves {
    const without = (used: number): number[][] => unused.filter(([opener]) => opener !== used);
    return openers(level, unused, (used) => place(level, fieldMoves(level, without(used))));
  }

  function start(level: Level): Constraint {
    const moves = new Map([...fieldMoves(level, fields), ...openers(level, lists, () => place(level))]);
    for (const id of wholes) moves.set(id, () => place(level));
    return place(level, moves, "");
  }

  const finished: Constraint = {
    isFinished: true,
    allowed: (into = new Uint8Array(pieces.length)) => into.fill(0),
    next: () => undefined,
  };
  return start({ closer: tags.get(END) as number, after: finished, depth: 0 });
}

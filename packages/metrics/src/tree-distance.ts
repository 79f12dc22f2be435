// Zhang and Shasha's tree edit distance, exact, with two changes.
//
// No table is stored. The nodes of `a` are visited once, and each adds a row for every keyroot above it, innermost
// first. A node's distances to the subtrees of `b` are then needed only during its visit, and an older row only while
// the subtree that began after it is open.
//
// Only a band of each row is filled. An edit costs at least the change it makes in a tree's own cost, so a script
// within a limit never pairs two places whose costs before and after differ by more. A result within the limit is
// therefore exact, and any other is an upper bound, from which the band is widened.

import { InputError } from "@donut/core";
import { distance } from "fastest-levenshtein";
import { type Columns, columnsOf, NEVER, type Outline, outlineOf, type Tree } from "./tree-layout.ts";

/** About a minute's work. */
const MOST_CELLS = 1e10;
const MOST_CELLS_HELD = 1e8;
const MOST_COLUMNS = 5e6;
const FIRST_SLACK = 32;
const WIDENING = 8;

/** Columns `from` up to `to`, which belong to the nodes of `b` from `firstNode` up to `endNode`. */
interface Band {
  from: number;
  to: number;
  firstNode: number;
  endNode: number;
}

/** Its cells are NEVER outside the band. */
interface Row {
  cells: Int32Array;
  band: Band;
}

/** The rows of one of a's keyroots: the latest, and the one before each open subtree. */
interface Table {
  row: Row;
  starts: Row[];
}

/** The band of each node of `a`. */
function bandsOf(a: Outline, { sums }: Outline, { offsets }: Columns, limit: number): Band[] {
  const surplus = a.sums[a.sums.length - 1] - sums[sums.length - 1];
  let [low, high] = [0, 0];
  return a.sums.slice(1).map((sum) => {
    while (low < sums.length && 2 * (sum - sums[low]) > surplus + limit) low++;
    while (high < sums.length && 2 * (sum - sums[high]) >= surplus - limit) high++;
    return { from: offsets[low], to: offsets[high], firstNode: Math.max(0, low - 1), endNode: high - 1 };
  });
}

/** Gives the costs of changing a node of `a` into the nodes of its band. */
function relabeller(a: Tree, b: Tree): (node: number, band: Band) => number[] {
  const costs = b.firsts.slice();
  return (node, { firstNode, endNode }) => {
    const [label, isValue] = [a.labels[node], a.isValue[node]];
    for (let other = firstNode; other < endNode; other++) {
      const wanted = b.labels[other];
      if (b.isValue[other] !== isValue) costs[other] = 1 + (isValue ? label : wanted).length;
      else if (label === wanted) costs[other] = 0;
      else costs[other] = isValue ? distance(label, wanted) : 1;
    }
    return costs;
  };
}

/** The lesser, with no branch: which one it is cannot be predicted. */
function least(a: number, b: number): number {
  const difference = (a - b) | 0;
  return (b + (difference & (difference >> 31))) | 0;
}

/**
 * `start` is the row before the node's subtree. With `relabels`, the node starts where its table does, and the row
 * yields its distance to each subtree of `b`.
 */
function fill(
  { nodes, lefts, befores, costs, offsets }: Columns,
  { cells, band }: Row,
  above: Int32Array,
  start: Int32Array,
  removal: number,
  subtrees: number[],
  relabels?: number[],
): void {
  for (let column = band.from, end = band.to; column < end; column++) {
    const node = nodes[column];
    const left = lefts[column];
    const unmatched = least(above[column] + removal, cells[left] + costs[column]);
    if (relabels !== undefined && offsets[node + 1] === column) {
      subtrees[node] = least(unmatched, above[left] + relabels[node]);
      cells[column] = subtrees[node];
    } else cells[column] = least(unmatched, start[befores[column]] + subtrees[node]);
  }
}

/** The distance, or `ceiling` if it is more. Labels must have one UTF-16 unit a character. */
export function treeDistance(a: Tree, b: Tree, ceiling = NEVER): number {
  const [outlineA, outlineB] = [outlineOf(a), outlineOf(b)];
  const { sums, keyroots } = outlineA;
  const { width } = outlineB;
  const gap = Math.abs(sums[a.labels.length] - outlineB.sums[b.labels.length]);
  if (gap >= ceiling) return ceiling;

  function refuseIf(isTooLarge: boolean): void {
    if (!isTooLarge) return;
    throw new InputError(`its trees, of ${a.labels.length} and ${b.labels.length} nodes, are too large to compare`);
  }

  refuseIf(width > MOST_COLUMNS);
  const columns = columnsOf(b, outlineB);
  const relabelsOf = relabeller(a, b);
  const subtrees = [...b.firsts, NEVER];
  const spare: Row[] = [];
  let held = 0;

  function newRow(band: Band): Row {
    const old = spare.pop();
    if (old) return { cells: old.cells.fill(NEVER, old.band.from, old.band.to), band };
    refuseIf(++held * width > MOST_CELLS_HELD);
    return { cells: new Int32Array(width).fill(NEVER), band };
  }

  function within(bands: Band[]): number {
    const empty: Row = { cells: columns.inserted, band: bands[0] };
    const tables: Table[] = [];
    for (let node = 0; ; node++) {
      const isLeaf = a.firsts[node] === node;
      if (isLeaf) {
        for (const table of tables) table.starts.push(table.row);
        tables.push({ row: empty, starts: [] });
      }
      const removal = sums[node + 1] - sums[node];
      for (let level = tables.length - 1; level >= 0; level--) {
        const { row: above, starts } = tables[level];
        const row = newRow(bands[node]);
        const relabels = level === tables.length - 1 ? relabelsOf(node, row.band) : undefined;
        fill(columns, row, above.cells, (starts.at(-1) ?? empty).cells, removal, subtrees, relabels);
        // The row before a leaf is a subtree's start, or the empty forest's.
        if (!isLeaf) spare.push(above);
        tables[level].row = row;
      }
      if (keyroots[a.firsts[node]] !== node) continue;
      const { row } = tables.pop() as Table;
      spare.push(row);
      for (const { starts } of tables) spare.push(starts.pop() as Row);
      if (tables.length === 0) return row.cells[width - 1];
    }
  }

  for (let limit = Math.min(gap + FIRST_SLACK, ceiling); ;) {
    const bands = bandsOf(outlineA, outlineB, columns, limit);
    const meanBand = bands.reduce((sum, { from, to }) => sum + to - from, 0) / bands.length;
    refuseIf(outlineA.width * meanBand > MOST_CELLS);
    const bound = Math.min(within(bands), ceiling);
    if (bound <= limit) return bound;
    limit = Math.min(bound, WIDENING * limit);
  }
}

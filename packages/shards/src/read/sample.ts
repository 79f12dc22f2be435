// Statistics that take as long for a million rows as for a few hundred.

import { join } from "node:path";
import { InputError } from "@donut/core";
import { CHECKSUMS_NAME, LINE_BYTES } from "../imagefolder/checksums.ts";
import { sizeOf } from "../imagefolder/leftovers.ts";
import { type Manifest, readManifest } from "../manifest.ts";
import type { DatasetRow } from "./row.ts";
import type { OpenDataset, PlacedRow } from "./seek.ts";
import { type DatasetStats, statsOf } from "./stats.ts";

/** Neighbours cost little more than one row, and a run of them has each language in turn. */
const SAMPLE = { runs: 20, rows: 10 };

export interface DatasetSample {
  /** In the whole dataset. */
  rows: number;
  /** If so, `rows` is the files' size over that of the sampled rows. */
  isEstimate: boolean;
  /** Of the sample, which is the whole of a small dataset. */
  stats: DatasetStats;
  /** The sampled rows that could not be read. */
  unreadable: number;
}

/** Other tools write a manifest.json too. */
function ownManifest(root: string): Manifest | undefined {
  try {
    return readManifest(root);
  } catch {
    return undefined;
  }
}

/** Undefined unless donut made the dataset and finished it, and no shard has been taken away or added since. */
function recordedCount({ root, end }: OpenDataset): number | undefined {
  const { count, shards } = ownManifest(root) ?? {};
  if (!shards) return sizeOf(join(root, CHECKSUMS_NAME)) === LINE_BYTES * Number(count) ? count : undefined;
  const bytes = shards.flatMap(({ files }) => files).reduce((sum, file) => sum + file.bytes, 0);
  return shards.at(-1)?.to === count && bytes === end ? count : undefined;
}

const estimate = (rows: readonly PlacedRow[], bytes: number): number =>
  Math.round((bytes * rows.length) / rows.reduce((sum, { place, end }) => sum + end - place, 0));

async function spreadRows({ end, rowsFrom }: OpenDataset): Promise<PlacedRow[]> {
  const rows: PlacedRow[] = [];
  for (let run = 0; run < SAMPLE.runs; run++) {
    const place = Math.max(Math.floor(((run + 0.5) * end) / SAMPLE.runs), rows.at(-1)?.end ?? 0);
    rows.push(...(await rowsFrom(place, SAMPLE.rows)));
  }
  return rows;
}

export async function sampleDataset(dataset: OpenDataset): Promise<DatasetSample> {
  const { root, end, rowsFrom } = dataset;
  const most = 2 * SAMPLE.runs * SAMPLE.rows;
  const isLarge = estimate(await rowsFrom(0, SAMPLE.rows), end) > most;
  const first = isLarge ? undefined : await rowsFrom(0, most + 1);
  const whole = first && first.length <= most ? first : undefined;
  const rows = whole ?? (await spreadRows(dataset));
  const sound = rows.filter((row): row is PlacedRow & DatasetRow => !("error" in row));
  const stats = await statsOf(sound, true);
  if (stats.pages === 0) throw new InputError(`${root} has no rows that can be read`);
  const known = whole?.length ?? recordedCount(dataset);
  return {
    rows: known ?? estimate(rows, end),
    isEstimate: known === undefined,
    stats,
    unreadable: rows.length - stats.pages,
  };
}

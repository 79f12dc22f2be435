// The manifest holds only what decides a dataset's bytes, and whom to credit. With no times, paths or worker counts,
// it is as reproducible as the pages are.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, isJsonObject, parseFields, sha256 } from "@donut/core";
import { asRecordedIn, type Credits, type Generator, type Recipe, SPLITS, type Split } from "@donut/synthdog";
import { listDifferences } from "./differences.ts";
import { FORMAT_NAMES, type FormatName, type ShardFormatName } from "./formats.ts";
import type { Shard } from "./sharded/layout.ts";
import { locate } from "./store/index.ts";
import type { Checksum, Store } from "./store/store.ts";

export const MANIFEST_NAME = "manifest.json";
/** Version 1 had no checksums and no credits. A dataset keeps the version that it was begun with. */
const VERSION = 2;

export interface Manifest {
  version: number;
  format: FormatName;
  /** The dataset is pages 0 to count − 1. It is recorded before they are written. */
  count: number;
  shardSize?: number;
  recipe: Recipe;
  credits?: Credits;
  /** Filled in when all of them have been made. */
  shards?: ShardRecord[];
}

export interface ShardedManifest extends Manifest {
  format: ShardFormatName;
  shardSize: number;
  shards: ShardRecord[];
}

export interface ShardRecord extends Shard {
  files: ShardFile[];
}

export interface ShardFile extends Checksum {
  path: string;
  split: Split;
  pages: number;
}

/** How a run wants its pages stored. */
type Storage = Pick<Manifest, "format" | "count" | "shardSize">;

export function isSharded(manifest: Manifest): manifest is ShardedManifest {
  return manifest.format !== "imagefolder";
}

export function digestOf(value: object | undefined): string {
  return sha256(JSON.stringify(value ?? null));
}

function parseManifest(file: Buffer, path: string): Manifest {
  const { checksum, ...manifest } = parseFields(new TextDecoder().decode(file));
  const { version, format, count, recipe } = manifest;
  if (typeof version === "number" && version > VERSION) {
    throw new InputError(
      `${path} has format version ${version}, but this donut reads up to ${VERSION}. Upgrade donut.`,
    );
  }
  const isWhole = version === 1 ? Number.isSafeInteger(count) && isJsonObject(recipe) : checksum === digestOf(manifest);
  if (!isWhole || !FORMAT_NAMES.includes(format as FormatName)) {
    throw new InputError(`${path} is damaged, or is not the manifest of a Donut dataset`);
  }
  return manifest as unknown as Manifest;
}

/** The manifest of the dataset in `folder`, or undefined if it has none. */
export function readManifest(folder: string): Manifest | undefined {
  const path = join(folder, MANIFEST_NAME);
  return existsSync(path) ? parseManifest(readFileSync(path), path) : undefined;
}

export async function loadManifest(store: Store): Promise<Manifest | undefined> {
  const file = await store.read(MANIFEST_NAME);
  return file && parseManifest(file, locate(store, MANIFEST_NAME));
}

export async function demandManifest(store: Store): Promise<Manifest> {
  const manifest = await loadManifest(store);
  if (manifest) return manifest;
  throw new InputError(
    `${locate(store, MANIFEST_NAME)} is missing, so this is not the folder of a dataset that donut made`,
  );
}

/** Replaces `stored` if `manifest` differs from it. With none stored, one that has appeared since then stays. */
export async function updateManifest(store: Store, stored: Manifest | undefined, manifest: Manifest): Promise<void> {
  const checksum = digestOf(manifest);
  if (checksum === digestOf(stored)) return;
  const text = `${JSON.stringify(manifest.version === 1 ? manifest : { ...manifest, checksum }, null, 2)}\n`;
  await store.write(MANIFEST_NAME, text, { ifAbsent: !stored }).catch(async (error) => {
    // A run that finished at the same moment has written the same, and cleared our draft away.
    if (checksum !== digestOf(await loadManifest(store))) throw error;
  });
}

/** The manifest that a run will leave. */
export function nextManifest(stored: Manifest | undefined, storage: Storage, { recipe, credits }: Generator): Manifest {
  const { format, count, shardSize } = storage;
  if (!stored)
    return { version: VERSION, format, count, shardSize, recipe, credits, shards: shardSize ? [] : undefined };
  // A licence may have been stated since the last run. One that is on record is not forgotten if a file has moved.
  const unknowns = (of?: Credits): number => JSON.stringify(of ?? {}).split('"licence":"unknown"').length;
  return { ...stored, count, ...(unknowns(credits) < unknowns(stored.credits) && { credits }) };
}

/** The store's manifest, or undefined if it holds no dataset. Refuses a store that holds some other dataset. */
export async function findManifest(store: Store, storage: Storage, recipe: Recipe): Promise<Manifest | undefined> {
  // The manifest is written before any split, so in this order a dataset that is just being begun is not refused.
  const names = await store.list("");
  const manifest = await loadManifest(store);
  if (!manifest) {
    const split = SPLITS.find((name) => names.includes(name));
    if (!split) return undefined;
    throw new InputError(
      `--out: ${store.name} has a ${split} folder but no ${MANIFEST_NAME}, so it cannot be resumed. Choose another folder.`,
    );
  }
  const changes = listDifferences(
    { format: manifest.format, shardSize: manifest.shardSize, ...manifest.recipe },
    { format: storage.format, shardSize: storage.shardSize, ...asRecordedIn(manifest.recipe, recipe) },
  );
  if (changes.length === 0) return manifest;
  throw new InputError(
    [
      `--out: ${store.name} holds a dataset that was made differently:`,
      ...changes,
      `Nothing was changed. Choose another folder, or repeat what its ${MANIFEST_NAME} records.`,
    ].join("\n"),
  );
}

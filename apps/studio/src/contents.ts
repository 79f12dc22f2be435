// Finds the datasets, runs and models in the studio's folders. The search is bounded, since one may be a home folder.

import { type Dirent, existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { entriesUpTo, formatOf, MANIFEST_NAME, splitNamedBy } from "@donut/shards";
import type { Fence } from "./fence.ts";

const MOST = { depth: 5, folders: 5000, entriesInOne: 10_000, entries: 200_000 };
const PASSED_OVER = /^(\.|node_modules$|__pycache__$|site-packages$)/;
const WEIGHTS = /^(model\.safetensors|pytorch_model\.bin)(\.index\.json)?$/;

/** Paths, which start as the folders were given. */
export interface Contents {
  folders: readonly string[];
  datasets: string[];
  runs: string[];
  models: string[];
}

/** Undefined if there are too many. */
function entriesOf(folder: string): Dirent[] | undefined {
  try {
    return entriesUpTo(folder, MOST.entriesInOne);
  } catch {
    return [];
  }
}

function subfoldersOf(fence: Fence, folder: string, entries: readonly Dirent[]): string[] {
  const isFolder = (entry: Dirent, path = join(folder, entry.name)): boolean =>
    (entry.isSymbolicLink() && fence.holds(path) ? statSync(path) : entry).isDirectory();
  return entries.filter((entry) => !PASSED_OVER.test(entry.name) && isFolder(entry)).map(({ name }) => name);
}

/** A dataset from the Hub has its shards in `data`, and one that was published has `samples` for its card. */
const isPart = (name: string): boolean =>
  ["data", "samples"].includes(name) || (/^[a-z]+$/i.test(name) && Boolean(splitNamedBy(name)));

export function findContents(fence: Fence): Contents {
  const found = { datasets: new Set<string>(), runs: new Set<string>(), models: new Set<string>() };
  // Breadth first, so that what is near the top is found even if the search is cut short.
  const queue = fence.folders.map((folder) => ({ folder, depth: 0, owner: folder }));
  let seen = 0;
  for (const { folder, depth, owner } of queue) {
    const listed = entriesOf(folder);
    const entries = listed ?? [];
    const has = (name: string): boolean => existsSync(join(folder, name));
    if (has("donut-run.json")) found.runs.add(folder);
    if (entries.some(({ name }) => WEIGHTS.test(name)) && has("config.json")) found.models.add(folder);

    const subfolders = subfoldersOf(fence, folder, entries);
    const formats = entries.map(({ name }) => formatOf(name));
    const hasImages = formats.includes("imagefolder") || has("metadata.jsonl");
    // A stray archive, or a folder named test, does not make a dataset of all that lies around it.
    const isTidy = subfolders.every(isPart) || has(MANIFEST_NAME);
    if (hasImages || (isTidy && formats.some(Boolean))) found.datasets.add(owner);

    seen += listed?.length ?? MOST.entriesInOne;
    if (seen > MOST.entries) break;
    if (hasImages || depth === MOST.depth) continue;
    for (const name of subfolders.slice(0, Math.max(0, MOST.folders - queue.length))) {
      const child = join(folder, name);
      const isOwn = isTidy && isPart(name) && !existsSync(join(child, MANIFEST_NAME));
      queue.push({ folder: child, depth: depth + 1, owner: isOwn ? owner : child });
    }
  }
  const sorted = (paths: Set<string>): string[] => [...paths].sort(new Intl.Collator("en", { numeric: true }).compare);
  return {
    folders: fence.folders,
    datasets: sorted(found.datasets),
    runs: sorted(found.runs),
    models: sorted(found.models),
  };
}

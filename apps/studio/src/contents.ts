// Finds the datasets, runs and models in the studio's folders. The search is bounded, since one may be a home folder.

import { type Dirent, existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { entriesUpTo, formatOf, splitNamedBy } from "@donut/shards";
import type { Fence } from "./fence.ts";

const MOST = { depth: 5, folders: 5000, entries: 10_000 };
const PASSED_OVER = /^(\.|node_modules$|__pycache__$|site-packages$)/;
const WEIGHTS = /^(model\.safetensors|pytorch_model\.bin)(\.index\.json)?$/;

/** Paths, which start as the folders were given. */
export interface Contents {
  folders: readonly string[];
  datasets: string[];
  runs: string[];
  models: string[];
}

function entriesOf(folder: string): Dirent[] {
  try {
    return entriesUpTo(folder, MOST.entries) ?? [];
  } catch {
    return [];
  }
}

export function findContents(fence: Fence): Contents {
  const found = { datasets: new Set<string>(), runs: new Set<string>(), models: new Set<string>() };
  // Breadth first, so that what is near the top is found even if the search is cut short.
  const queue = fence.folders.map((folder) => ({ folder, depth: 0, owner: folder }));
  for (const { folder, depth, owner } of queue) {
    const entries = entriesOf(folder);
    const has = (name: string): boolean => existsSync(join(folder, name));
    if (has("donut-run.json")) found.runs.add(folder);
    if (entries.some(({ name }) => WEIGHTS.test(name)) && has("config.json")) found.models.add(folder);
    const formats = entries.map(({ name }) => formatOf(name));
    const hasImages = formats.includes("imagefolder") || has("metadata.jsonl");
    if (hasImages || formats.some(Boolean)) found.datasets.add(owner);
    if (hasImages || depth === MOST.depth) continue;
    for (const entry of entries) {
      const child = join(folder, entry.name);
      if (PASSED_OVER.test(entry.name) || queue.length >= MOST.folders) continue;
      if (!(entry.isSymbolicLink() && fence.holds(child) ? statSync(child) : entry).isDirectory()) continue;
      queue.push({ folder: child, depth: depth + 1, owner: isPartOf(folder, child) ? owner : child });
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

/** A split's folder belongs to the dataset above it, and so does the `data` of one from the Hub, which has a card. */
function isPartOf(folder: string, child: string): boolean {
  const name = basename(child);
  if (name === "data") return existsSync(join(folder, ".gitattributes")) && !existsSync(join(child, "manifest.json"));
  return /^[a-z]+$/i.test(name) && splitNamedBy(name) !== undefined && !existsSync(join(child, "manifest.json"));
}

// What a target already holds, and whether a dataset may join it.

import { InputError, type Notify, parseFields } from "@donut/core";
import { SPLITS } from "@donut/synthdog";
import { MANIFEST_NAME, type Manifest, type ShardedManifest } from "../manifest.ts";
import { identityOf } from "../sharded/records.ts";
import { quoteServer } from "../store/http.ts";
import type { Target, Upload } from "./target.ts";

const IN_SPLIT = new RegExp(`^(${SPLITS.join("|")})/`);
const HIDDEN = /(^|\/)\./;
const DATA = /\.(parquet|tar|arrow|csv|tsv|jsonl)(\.gz|\.zst)?$/i;
/** A run that generated straight into a bucket may have left these, and they would overrule the new manifest. */
const RECEIPT = /^\.receipts\/\d+\.json$/;

interface Newcomer {
  manifest: Manifest;
  /** All of its files but the manifest and the card, and those of them that the target lacks. */
  files: readonly Upload[];
  lacked: readonly Upload[];
}

export function some(paths: readonly string[]): string {
  const more = paths.length > 1 ? ` and ${(paths.length - 1).toLocaleString("en")} more` : "";
  return quoteServer(paths[0], []) + more;
}

/** Refuses a target that holds another dataset, unless that is to be replaced. Gives the files to delete. */
export async function checkTarget(
  target: Target,
  { manifest, files, lacked }: Newcomer,
  { replace, notify }: { replace?: boolean; notify: Notify },
): Promise<{ stale: string[]; isSame: boolean }> {
  const present = new Set(target.paths);
  const text = present.has(MANIFEST_NAME) ? await target.read(MANIFEST_NAME) : undefined;
  const stored = text && (parseFields(String(text)) as unknown as ShardedManifest);
  const isSame = stored !== undefined && identityOf(stored) === identityOf(manifest as ShardedManifest);

  const own = new Set(files.map(({ path }) => path));
  const others = target.paths.filter((path) => !own.has(path) && !HIDDEN.test(path));
  const strays = others.filter((path) => IN_SPLIT.test(path));
  // Once the dataset is there, its owner may put what they like beside it.
  const beside = isSame ? [] : others.filter((path) => !IN_SPLIT.test(path) && DATA.test(path));
  // With no manifest, only the same content shows that files are from an interrupted run of ours.
  const clashes = stored ? [] : lacked.map(({ path }) => path).filter((path) => present.has(path));
  const foreign = [...strays, ...clashes, ...beside];

  const objection =
    (stored && !isSame && `another dataset: its ${MANIFEST_NAME} has other settings, assets or software`) ||
    (stored && stored.count > manifest.count && `more of this dataset: ${stored.count.toLocaleString("en")} pages`) ||
    (foreign.length > 0 && `files that are not this dataset's and would mix with it: ${some(foreign)}`);
  if (objection && !replace) {
    throw new InputError(
      `--to: ${target.name} holds ${objection}. Nothing was changed. ` +
        `Choose another place, or add --replace to delete whatever else is in its ${SPLITS.join(", ")} folders.`,
    );
  }
  if (beside.length > 0) notify(`Outside the splits' folders nothing is deleted, so this stays: ${some(beside)}`);
  return { stale: [...strays, ...target.paths.filter((path) => RECEIPT.test(path))], isSame };
}

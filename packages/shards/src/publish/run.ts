// What publishing a dataset and publishing a model share.

import type { Notify } from "@donut/core";
import { NoKeysError } from "../store/keys.ts";
import { CARD_NAME } from "./card/stamp.ts";
import { emptyTarget, type Kind, openTarget, type Target, type TargetOptions } from "./target.ts";
import type { UploadProgress } from "./upload.ts";

export interface PublishOptions extends TargetOptions {
  /** `hf://datasets/OWNER/NAME` for a dataset, `hf://OWNER/NAME` for a model, or `s3://BUCKET/PREFIX`. */
  to: string;
  /** Finds what would be done, and writes nothing. */
  dryRun?: boolean;
  /** The licence that the card states, as an identifier such as `cc-by-sa-4.0`. */
  licence?: string;
  /** Deletes another dataset or model that the target holds. */
  replace?: boolean;
  /** Writes the card even over one that someone has edited. */
  overwriteCard?: boolean;
  onProgress?: (progress: UploadProgress) => void;
}

export interface Publication {
  to: string;
  dryRun: boolean;
  /** Whether the repository was created, and whether anyone can read it. A bucket has no `public`. */
  created: boolean;
  public?: boolean;
  /** A dataset's pages. */
  count?: number;
  uploaded: string[];
  uploadedBytes: number;
  /** The number of files that were there already. */
  skipped: number;
  deleted: string[];
  /** The card's text, or null if the target keeps one that someone edited. */
  card: string | null;
}

export const keptCard = ({ name }: Target): string =>
  `${name}/${CARD_NAME} was written or edited by someone, so it is kept as it is. --overwrite-card replaces it.`;

export function tellVisibility({ name, isNew, isPublic }: Target, options: PublishOptions, notify: Notify): void {
  if (isNew) return;
  if (isPublic) notify(`${name} already exists and is public: anyone can read what is published there.`);
  else if (options.public) notify(`${name} already exists and stays private. Its settings page can make it public.`);
}

/** A dry run needs no keys. */
export function openForRun(kind: Kind, options: PublishOptions & { notify: Notify }): Promise<Target> {
  return openTarget(String(options.to), options, kind).catch((error) => {
    if (!options.dryRun || !(error instanceof NoKeysError)) throw error;
    options.notify(`${error.message}\nThis plan takes ${error.place} to be empty.`);
    return emptyTarget(error.place, options);
  });
}

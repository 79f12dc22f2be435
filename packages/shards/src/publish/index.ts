import type { PublishedModel } from "./model.ts";
import type { Publication, PublishOptions } from "./run.ts";

export type { UploadProgress } from "./upload.ts";
export type { Publication, PublishedModel, PublishOptions };

/** Copies a dataset that verifies, with a card, to the Hub or a bucket. However a run ends, the same call finishes it. */
export async function publishDataset(folder: string, options: PublishOptions): Promise<Publication> {
  // Most runs publish nothing, and should not wait for this code to load.
  return (await import("./dataset.ts")).publish(folder, options);
}

/** Copies a checkpoint's files, with a card, to the Hub or a bucket. */
export async function publishModel(model: PublishedModel, options: PublishOptions): Promise<Publication> {
  return (await import("./model.ts")).publish(model, options);
}

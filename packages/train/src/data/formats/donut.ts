// Donut's own format: folders with a metadata.jsonl, Parquet or WebDataset.

import { dirname, relative } from "node:path";
import { statInput } from "@donut/core";
import { datasetFiles, datasetSplits, readDataset } from "@donut/shards";
import type { Rows } from "./rows.ts";

export async function donutRows(path: string): Promise<Rows> {
  const [{ format }] = datasetFiles(path);
  const root = statInput(path, "--data").isDirectory() ? path : dirname(path);
  return {
    splits: await datasetSplits(path),
    isSequential: format === "parquet",
    async *of(split) {
      for await (const { where, groundTruth, imagePath, readImage } of readDataset(path, { split })) {
        yield { where, key: relative(root, imagePath ?? where), label: groundTruth, image: imagePath ?? readImage };
      }
    },
  };
}

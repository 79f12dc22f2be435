export type { Coverage } from "./coverage.ts";
export { datasetSplits, type ReadOptions, readDataset } from "./dataset.ts";
export { type DatasetFile, datasetFiles, entriesUpTo, formatOf, splitNamedBy } from "./find.ts";
export type { DatasetRow, RowLabel } from "./row.ts";
export { type DatasetSample, sampleDataset } from "./sample.ts";
export { type OpenDataset, type OpenOptions, openDataset, type PlacedRow } from "./seek.ts";
export { type DatasetStats, datasetStats } from "./stats.ts";
export type { Spread } from "./tally.ts";

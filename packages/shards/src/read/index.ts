export type { Coverage } from "./coverage.ts";
export { datasetSplits, type ReadOptions, readDataset } from "./dataset.ts";
export { type DatasetFile, datasetFiles, splitNamedBy } from "./find.ts";
export type { DatasetRow, RowLabel } from "./row.ts";
export { type DatasetStats, datasetStats } from "./stats.ts";
export type { Spread } from "./tally.ts";

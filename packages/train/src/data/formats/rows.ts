import type { RowLabel } from "@donut/shards";
import type { Split } from "@donut/synthdog";

/** One image of a user's dataset, with its label in Donut's form. */
export interface Row {
  where: string;
  /** Names the image, and stays the same when the dataset is moved. */
  key: string;
  label: RowLabel;
  /** The path of its file, or a way to get its bytes. */
  image: string | (() => Promise<Uint8Array>);
}

/** A dataset in any format. Rows that are in no named split are in `train`. */
export interface Rows {
  splits: Split[];
  of(split: Split): Iterable<Row> | AsyncIterable<Row>;
  /** Whether an image is slow to get except in the rows' order. */
  isSequential?: boolean;
}

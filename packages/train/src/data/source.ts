import type { Weights } from "@donut/synthdog";
import type { Dataset } from "./dataset.ts";
import type { PageOptions } from "./pages.ts";

export interface PageSource {
  pages: PageOptions;
  /** Of the languages and templates in `pages`. */
  weights?: Weights;
  /** Whether the examples are lines cut from the pages, which then keep their own sizes. */
  cropped?: boolean;
  /** The share of crops that are trimmed to their ink, stretched, and perhaps shrunk or faded. */
  wear?: number;
}

/** Where examples come from. `weight` is its part in a mix, and is 1 unless given. */
export type Source = { weight?: number } & (PageSource | { dataset: Dataset });

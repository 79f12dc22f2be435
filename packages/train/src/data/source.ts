import type { Weights } from "@donut/synthdog";
import type { Dataset } from "./dataset.ts";
import type { PageOptions } from "./pages.ts";

/** Where examples come from. `weight` is its part in a mix, and is 1 unless given. */
export type Source = { weight?: number } & (
  | {
      pages: PageOptions;
      /** Of the languages and templates in `pages`. */
      weights?: Weights;
    }
  | { dataset: Dataset }
);

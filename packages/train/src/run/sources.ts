// Opens what a plan names. A dataset is read once, however many stages use it.

import type { Notify } from "@donut/core";
import { trainingIndex } from "@donut/synthdog";
import { type Dataset, openDataset } from "../data/dataset.ts";
import { sampleOf } from "../data/held-out.ts";
import { itemsOfPage, openGenerator } from "../data/pages.ts";
import { Shelf } from "../data/shelf.ts";
import type { Source } from "../data/source.ts";
import type { Plan, PlannedStage } from "./plan.ts";

export interface Sources {
  /** For the vocabulary and for validation. */
  whole(stage: PlannedStage, plan: Plan): Promise<Source[]>;
  /** The same, each cut down to the plan's limit. */
  toTrain(stage: PlannedStage, plan: Plan): Promise<Source[]>;
  close(): void;
}

export function openSources({ signal, notify }: { signal?: AbortSignal; notify: Notify }): Sources {
  const datasets = new Map<string, Dataset>();
  const shelves: Shelf[] = [];

  async function whole({ ingredients }: PlannedStage, { task }: Plan): Promise<Source[]> {
    const sources: Source[] = [];
    for (const ingredient of ingredients) {
      if ("pages" in ingredient) sources.push(ingredient);
      else {
        const { data, weight } = ingredient;
        const dataset = datasets.get(data) ?? (await openDataset(data, { task, signal }));
        datasets.set(data, dataset);
        sources.push({ dataset, weight });
      }
    }
    return sources;
  }

  /** Generated pages are kept as JPEG, as a dataset of them would be. */
  async function limited(source: Source, count: number, { size }: PlannedStage, { task, seed }: Plan): Promise<Source> {
    const train = new Shelf();
    shelves.push(train);
    if ("dataset" in source) {
      for (const item of sampleOf([source.dataset.splits.train], count)) train.add([item], item.image as string);
    } else {
      const generator = await openGenerator({ ...source.pages, seed }, "train", { task, size, notify });
      const indices = Array.from({ length: count }, (_, at) => trainingIndex(at, generator.recipe.settings.split));
      const run = { indices, places: task !== "classify", weights: source.weights, workers: 1, signal };
      for await (const page of generator.pages(run)) train.add(itemsOfPage(page, task).slice(0, 1), page.image);
    }
    const path = "dataset" in source ? source.dataset.path : "the generated pages";
    const splits = { train, validation: train, test: train };
    return { weight: source.weight, dataset: { path, stored: ["train"], splits, close() {} } };
  }

  return {
    whole,
    async toTrain(stage, plan) {
      const sources: Source[] = [];
      for (const source of await whole(stage, plan)) {
        sources.push(plan.limit ? await limited(source, plan.limit, stage, plan) : source);
      }
      return sources;
    },
    close() {
      for (const open of [...datasets.values(), ...shelves]) open.close();
    },
  };
}

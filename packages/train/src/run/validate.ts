// Scores the model in training on a stage's held-out items, which are the same each time.

import type { Notify } from "@donut/core";
import type { Checkpoint, EngineOptions } from "@donut/model";
import { heldOutItems } from "../data/held-out.ts";
import type { Item } from "../data/item.ts";
import type { Source } from "../data/source.ts";
import { evaluate, type Outcome } from "../evaluate.ts";
import type { Plan, PlannedStage } from "./plan.ts";

/** The figure that decides which model is the best. */
const MEASURES = { read: "cer", parse: "ted_accuracy", classify: "accuracy", vqa: "anls" };

export interface Scores {
  /** The figures of `donut score`. There are none where nothing is held out. */
  scores: Record<string, number>;
  languages: Record<string, Record<string, number>>;
  samples: Outcome[];
}

export interface Validation extends Scores {
  step: number;
  /** Counted from 1. */
  stage: number;
  pages: number;
  seconds: number;
}

export async function holdOut(
  sources: readonly Source[],
  { task, validationCount: count }: Plan,
  { size }: PlannedStage,
  watchers: { signal?: AbortSignal; notify: Notify },
): Promise<Item[]> {
  const items: Item[] = [];
  for (const source of sources) {
    if ("dataset" in source && source.dataset.splits.validation.count === 0) {
      watchers.notify(`${source.dataset.path} has too few rows to hold any out for validation`);
    } else if (!("pages" in source) || source.pages.split?.[1] !== 0) {
      for await (const item of heldOutItems(source, { task, size, count, ...watchers })) items.push(item);
    }
  }
  return items;
}

export async function validate(
  model: Checkpoint,
  items: Item[],
  options: EngineOptions & { signal?: AbortSignal },
): Promise<Scores> {
  if (items.length === 0) return { scores: {}, languages: {}, samples: [] };
  // A model that has not learnt to stop would take longest just when it is worth least. No token is under a byte.
  const longest = items.reduce((most, { parses }) => Math.max(most, Buffer.byteLength(JSON.stringify(parses[0]))), 0);
  const maxNewTokens = Math.min(longest, model.config.decoder.maxLength);
  const { languages, samples, ...rest } = await evaluate(model, items, model.skills[0].task, {
    ...options,
    maxNewTokens,
    worst: 0,
  });
  const figures = Object.entries(rest).filter((entry): entry is [string, number] => typeof entry[1] === "number");
  return { scores: Object.fromEntries(figures), languages, samples };
}

/** Scores of different stages cannot be compared, so the later wins, as it does a tie. */
export function isBetter({ task }: Plan, next: Validation, best?: Validation): boolean {
  if (next.stage !== best?.stage) return !best || next.stage > best.stage;
  const error = ({ scores }: Validation): number => (task === "read" ? 1 : -1) * (scores[MEASURES[task]] ?? 0);
  return error(next) <= error(best);
}

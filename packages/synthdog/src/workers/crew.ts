// Where pages are made: on worker threads, a batch at a time, handed back in order.

import { clamp } from "../geometry.ts";
import type { Job } from "../job.ts";
import { checkIndex } from "../options.ts";
import type { Encoding, Page, Refiner } from "../page.ts";
import { textureMemory } from "../textures/memory.ts";
import { loadSharp } from "../textures/photos.ts";
import { shutAll } from "./gate.ts";
import { Hand } from "./hand.ts";

/** Enough that a worker never waits while an earlier batch is finished elsewhere. */
const BATCHES_PER_WORKER = 4;
/** A batch is long enough to make its messages cheap, and short enough to keep little in memory. */
const BATCH_MEGAPIXELS = { jpeg: 10, raw: 2 };
const LONGEST_BATCH = 64;

const running = new Set<() => void>();
process.on("exit", () => {
  for (const shut of running) shut();
});

function* batchesOf(indices: Iterable<number>, length: number): Generator<number[]> {
  let batch: number[] = [];
  for (const index of indices) {
    checkIndex(index);
    if (batch.push(index) < length) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** Worker threads that stay warm from one call to the next. They start when they are first needed. */
export interface Crew {
  /** The pages, in the order of `indices`. Loops may run side by side: the earliest is served first. */
  pages(indices: Iterable<number>): AsyncGenerator<Page>;
  stop(): Promise<void>;
}

export interface CrewOptions {
  workers: number;
  encoding: Encoding;
  signal?: AbortSignal;
  ahead?: number;
  refiner?: Refiner;
}

/** One call of `pages`. */
interface Order {
  batches: Iterator<number[]>;
  /** Whether all its batches have been given to hands. */
  isGivenOut: boolean;
  coming: Promise<Page[]>[];
  /** Set while it waits for room. */
  wake?: () => void;
}

export function createCrew(job: Job, { workers, encoding, signal, ahead = 0, refiner }: CrewOptions): Crew {
  const length = clamp(Math.floor(BATCH_MEGAPIXELS[encoding] / job.megapixels), 1, LONGEST_BATCH);
  const most = Math.max(workers * BATCHES_PER_WORKER, Math.ceil(ahead / length));
  const memory = {
    backgrounds: textureMemory(job.backgrounds, most * length),
    papers: textureMemory(job.papers, most * length),
  };
  const orders = new Set<Order>();
  let hands: Hand[] = [];
  let ending: { reason: unknown } | undefined;

  const leastBusy = (): Hand => {
    hands = hands.filter((hand) => !hand.hasEnded);
    if (hands.length < workers) hands.push(new Hand({ job, memory, encoding, refiner }));
    return hands.reduce((best, hand) => (hand.owed.length < best.owed.length ? hand : best));
  };
  const nextInLine = (): Order | undefined => [...orders].find((order) => !order.isGivenOut);
  const giveOut = (order: Order): void => {
    let inHand = [...orders].reduce((sum, { coming }) => sum + coming.length, 0);
    for (; inHand < most && nextInLine() === order; inHand++) {
      const { done, value } = order.batches.next();
      if (done) order.isGivenOut = true;
      else order.coming.push(leastBusy().make(value));
    }
    if (order.isGivenOut) nextInLine()?.wake?.();
  };
  const end = (reason: unknown): void => {
    ending ??= { reason };
    for (const hand of hands) hand.fail(ending.reason);
    for (const order of orders) order.wake?.();
  };
  const throwIfEnded = (): void => {
    signal?.throwIfAborted();
    if (ending) throw ending.reason;
  };
  const abort = (): void => end(signal?.reason);
  const shut = (): void => shutAll(hands.map((hand) => hand.gate));
  signal?.addEventListener("abort", abort);
  running.add(shut);

  return {
    async *pages(indices) {
      const order: Order = { batches: batchesOf(indices, length), isGivenOut: false, coming: [] };
      orders.add(order);
      try {
        // sharp must be loaded by the main thread first, or it is unloaded under the others when a worker ends.
        if (job.backgrounds.photos || job.papers.photos || job.templates.some(({ own }) => own)) await loadSharp();
        while (!order.isGivenOut || order.coming.length > 0) {
          throwIfEnded();
          giveOut(order);
          if (order.coming.length === 0) {
            if (!order.isGivenOut) await new Promise<void>((resolve) => Object.assign(order, { wake: resolve }));
            continue;
          }
          const pages = await order.coming[0];
          order.coming.shift();
          throwIfEnded();
          giveOut(order);
          for (const page of pages) {
            throwIfEnded();
            yield page;
          }
        }
      } finally {
        orders.delete(order);
        nextInLine()?.wake?.();
      }
    },
    async stop() {
      end(new Error("The crew was stopped before its pages were made"));
      signal?.removeEventListener("abort", abort);
      running.delete(shut);
      shut();
      await Promise.all(hands.map((hand) => hand.stop()));
    },
  };
}

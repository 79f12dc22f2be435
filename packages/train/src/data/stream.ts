// Batches without end. Each place in the whole batch, over all ranks, is a lane. A rank makes only its own lanes, a pool
// of batches at a time, and needs no word from the others. Batches mix lengths, because a step on short texts alone is
// mostly noise: the learner buckets by length within each.

import { setImmediate } from "node:timers/promises";
import { checkCount, InputError, type Notify, Random, sha256 } from "@donut/core";
import type { Refusal, Trainee } from "./encode.ts";
import type { Example } from "./example.ts";
import type { Source } from "./source.ts";
import { type Draw, openSupply, type Supply } from "./supply.ts";

const VERSION = 1;
/** Of pixels, over all ranks. Two pools are in memory: one is given out while the next is made. */
const POOL_BYTES = 128e6;
const MOST_POOLED_BATCHES = 16;

/** Plain JSON, and the same on every rank. */
export interface Position {
  version: typeof VERSION;
  /** A hash of all that decides the batches. */
  stream: string;
  /** Slots number the examples of a whole run. These are the stream's first, and those of the current pool. */
  origin: number;
  start: number;
  end: number;
  /** Each source's draws before this pool. */
  turns: number[];
  /** The batches of this pool that have been given. */
  given: number;
}

export interface Batch {
  examples: Example[];
  /** Where the stream is once this batch has been given. */
  position: Position;
}

export interface StreamOptions {
  /** For this rank. */
  batchSize: number;
  /** For the mix, the order, and the pages of a source that has no seed of its own. */
  seed?: number;
  /** The same stream goes on exactly from here. Any other starts with pages that have not been seen. */
  from?: Position;
  rank?: number;
  ranks?: number;
  /** Threads for each source of generated pages. The default is 1. */
  workers?: number;
  /** The batches that are made at a time. The default is 16, or as many as fit in 128 MB. */
  pool?: number;
  signal?: AbortSignal;
  notify?: Notify;
}

export interface Stream {
  /** One call at a time. */
  next(): Promise<Batch>;
  /** How many of this rank's draws were replaced by others, and why. */
  leftOut: Record<Refusal["reason"], number>;
  close(): Promise<void>;
}

function checkStream(weights: number[], counts: Record<string, number>, { rank = 0, from }: StreamOptions): void {
  if (!weights.every((weight) => weight >= 0 && weight < Infinity) || !weights.some(Boolean)) {
    throw new InputError("Training needs a source, and weights that are 0 or more and not all 0");
  }
  for (const [name, count] of Object.entries(counts)) checkCount(name, count);
  if (!Number.isInteger(rank) || rank < 0 || rank >= counts.ranks)
    throw new InputError(`There is no rank ${rank} among ${counts.ranks}`);
  if (from && from.version !== VERSION) {
    throw new InputError(`The data's position has version ${from.version}, and this release reads ${VERSION}`);
  }
}

export async function openStream(
  sources: readonly Source[],
  trainee: Trainee,
  options: StreamOptions,
): Promise<Stream> {
  const { batchSize, seed = 0, from, rank = 0, ranks = 1, workers = 1, signal, notify } = options;
  const { image, decoder } = trainee.config;
  const lanes = batchSize * ranks;
  const fitting = Math.floor(POOL_BYTES / (lanes * image.width * image.height * 3));
  const { pool: depth = Math.max(1, Math.min(MOST_POOLED_BATCHES, fitting)) } = options;
  const weights = sources.map(({ weight = 1 }) => weight);
  checkStream(weights, { batchSize, ranks, pool: depth }, options);

  const leftOut = { "too long": 0, "not in the vocabulary": 0, unreadable: 0 };
  const room = Math.max(POOL_BYTES, depth * batchSize * image.width * image.height * 3);
  const supplies: Supply[] = [];
  const close = async (): Promise<void> => {
    await Promise.all(supplies.map((supply) => supply.close()));
  };
  try {
    for (const source of sources)
      supplies.push(await openSupply(source, trainee, { seed, lanes, room, workers, leftOut, signal, notify }));
  } catch (error) {
    await close();
    throw error;
  }

  const identities = supplies.map(({ identity }) => identity);
  const stream = sha256(
    JSON.stringify([identities, weights, seed, lanes, depth, image.width, image.height, decoder.maxLength]),
  ).slice(0, 16);
  const origin = from?.stream === stream ? from.origin : (from?.end ?? 0);

  function startPool(start: number, before: number[]) {
    const random = new Random(seed, start, "pool");
    const turns = [...before];
    const draws = sources.map((): (Draw & { nth: number; lane: number })[] => []);
    for (let i = 0; i < depth * lanes; i++) {
      const [source, lane] = [random.weighted(weights), (i % lanes) - rank * batchSize];
      const turn = turns[source]++;
      if (lane >= 0 && lane < batchSize)
        draws[source].push({ slot: start + i, origin, turn, nth: Math.floor(i / lanes), lane });
    }
    const batches = Promise.all(supplies.map((supply, i) => supply.examples(draws[i]))).then((made) => {
      const own = Array.from({ length: depth }, (): Example[] => []);
      for (const [source, examples] of made.entries()) {
        for (const [i, { nth, lane }] of draws[source].entries()) own[nth][lane] = examples[i];
      }
      return own;
    });
    // A failure is reported when this pool's turn comes.
    batches.catch(() => undefined);
    return { start, end: start + depth * lanes, before, turns, batches };
  }

  const resumed = from?.stream === stream ? from : { start: origin, turns: sources.map(() => 0), given: 0 };
  let pool = startPool(resumed.start, resumed.turns);
  let coming: typeof pool | undefined;
  let { given } = resumed;

  return {
    leftOut,
    close,
    async next() {
      if (given === depth) [pool, coming, given] = [coming ?? startPool(pool.end, pool.turns), undefined, 0];
      const batches = await pool.batches;
      coming ??= startPool(pool.end, pool.turns);
      // A caller that blocks between batches would otherwise never let the coming pool's messages through.
      await setImmediate();
      signal?.throwIfAborted();
      const examples = batches[given++];
      return {
        examples,
        position: { version: VERSION, stream, origin, start: pool.start, end: pool.end, turns: pool.before, given },
      };
    },
  };
}

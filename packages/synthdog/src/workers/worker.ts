import { setFlagsFromString } from "node:v8";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Job } from "../job.ts";
import { type Encoding, type Page, PageMaker, type Refiner, type TextureMemory } from "../page.ts";
import { enter, type Gate, leave } from "./gate.ts";

export interface WorkerData {
  job: Job;
  memory: TextureMemory;
  encoding: Encoding;
  refiner?: Refiner;
  gate: Gate;
}

/** The answer to a list of indices. An error's class does not survive the trip, so its name goes too. */
export type Reply = { pages: Page[] } | { error: Error; name?: string };

// A collection in the middle of a page finds all its objects alive, and V8 then takes those of every later page to be
// long-lived. The flag has no form for one thread alone.
setFlagsFromString("--no-allocation-site-pretenuring");

const port = parentPort as MessagePort;
const { job, memory, encoding, refiner, gate }: WorkerData = workerData;
const maker = new PageMaker(job, memory);
const refine = refiner && (await import(refiner.module)).default;
leave(gate);

async function make(index: number): Promise<Page> {
  const page = await maker.make(index, encoding);
  if (!refiner) return page;
  return { ...page, refined: await refine(page, refiner.settings), image: new Uint8Array(), groundTruth: "" };
}

async function answer(indices: number[]): Promise<void> {
  try {
    const pages: Page[] = [];
    for (const index of indices) {
      if (!enter(gate)) return;
      pages.push(await make(index).finally(() => leave(gate)));
    }
    port.postMessage(
      { pages } satisfies Reply,
      pages.map((page) => page.image.buffer),
    );
  } catch (error) {
    port.postMessage({ error: error as Error, name: (error as Error | undefined)?.name } satisfies Reply);
  }
}

let turn = Promise.resolve();
port.on("message", (indices: number[]) => {
  turn = turn.then(() => answer(indices));
});

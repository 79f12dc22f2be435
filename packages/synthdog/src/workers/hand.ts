import { Worker } from "node:worker_threads";
import { EnvironmentError, InputError } from "@donut/core";
import type { Job } from "../job.ts";
import type { Page } from "../page.ts";
import { createGate, leave } from "./gate.ts";
import type { Reply, WorkerData } from "./worker.ts";

/**
 * V8 lets a heap grow to four times what is live, unless its limit is as low as this. Documents make several times the
 * garbage of a grid, and need more room for it.
 */
const heapLimits = ({ varied }: Job) => ({ maxYoungGenerationSizeMb: varied ? 48 : 24, maxOldGenerationSizeMb: 768 });

function revived(error: Error, name?: string): Error {
  if (name === "InputError") return new InputError(error.message);
  return name === "EnvironmentError" ? new EnvironmentError(error.message) : error;
}

/** One thread, and the batches that it owes. */
export class Hand {
  readonly owed: { resolve(pages: Page[]): void; reject(error: unknown): void }[] = [];
  readonly gate = createGate();
  hasEnded = false;
  private readonly worker: Worker;

  constructor(data: Omit<WorkerData, "gate">) {
    const workerData: WorkerData = { ...data, gate: this.gate };
    // The program's own flags, such as --eval, are not meant for this script.
    const options = { workerData, execArgv: [], resourceLimits: heapLimits(data.job) };
    this.worker = new Worker(new URL("../../dist/workers/worker.js", import.meta.url), options);
    this.worker.on("error", (error) => {
      this.hasEnded = true;
      leave(this.gate);
      this.fail(error);
    });
    this.worker.on("exit", () => {
      this.hasEnded = true;
      this.fail(new Error("A worker stopped before its pages were made"));
    });
    this.worker.on("message", (reply: Reply) => {
      const waiting = this.owed.shift();
      // An idle worker must not keep alive a program that has dropped its iterator.
      if (this.owed.length === 0) this.worker.unref();
      if ("pages" in reply) waiting?.resolve(reply.pages);
      else waiting?.reject(revived(reply.error, reply.name));
    });
  }

  make(indices: number[]): Promise<Page[]> {
    this.worker.ref();
    this.worker.postMessage(indices);
    const pages = new Promise<Page[]>((resolve, reject) => this.owed.push({ resolve, reject }));
    // A failure is reported when its batch's turn comes.
    pages.catch(() => undefined);
    return pages;
  }

  fail(error: unknown): void {
    for (const { reject } of this.owed.splice(0)) reject(error);
  }

  async stop(): Promise<void> {
    // A last reply would unref the worker, and the program could then end while it waits here.
    this.worker.removeAllListeners("message");
    await this.worker.terminate();
  }
}

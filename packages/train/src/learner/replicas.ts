// A small model's operations are too short to divide among threads. So each thread runs the whole model on some of
// the examples, reading parameters from shared memory and writing its gradient there.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type Floats, zeros } from "@donut/model";
import { type Accumulator, addTo } from "./accumulate.ts";
import type { Objective } from "./gradient.ts";

export interface ReplicaData {
  objective: Objective;
  parameters: Float32Array;
  gradient: Float32Array;
}

const shared = (length: number): Float32Array => new Float32Array(new SharedArrayBuffer(4 * length));

/** For the `cpu` back end, which must be open. A gradient holds until the next run. */
export function openReplicas(objective: Objective, count: number): Accumulator {
  const { length } = objective.layout;
  const parameters = shared(length);
  // onnxruntime cannot read shared memory.
  const total = zeros([length]);
  const start = () => {
    const workerData: ReplicaData = { objective, parameters, gradient: shared(length) };
    const worker = new Worker(new URL("./replica.js", import.meta.url), { workerData, execArgv: [] });
    const state: { failure?: unknown } = {};
    worker.on("error", (error) => Object.assign(state, { failure: error }));
    return { worker, state, gradient: workerData.gradient };
  };
  const replicas: ReturnType<typeof start>[] = [];
  return {
    async run(vector, parts) {
      // A machine may have more cores than a batch has examples.
      while (replicas.length < Math.min(count, parts.length)) replicas.push(start());
      parameters.set((vector as Floats).data);
      // Parts come sorted by length, and are dealt there and back so that the threads finish together.
      const seat = (part: number): number => Math.min(part % (2 * count), 2 * count - 1 - (part % (2 * count)));
      const busy = replicas.slice(0, parts.length);
      const answers = await Promise.all(
        busy.map(({ worker, state }, replica) => {
          if (state.failure) throw state.failure;
          worker.postMessage(parts.filter((_, part) => seat(part) === replica));
          return once(worker, "message");
        }),
      );
      const [losses] = answers[0];
      total.data.set(busy[0].gradient);
      for (let at = 1; at < busy.length; at++) {
        addTo(losses, answers[at][0]);
        addTo(total.data, busy[at].gradient);
      }
      return { losses, gradient: total };
    },
    async close() {
      // A thread that is ended while onnxruntime runs in it takes the process down, so each is asked to leave.
      await Promise.all(
        replicas.map(({ worker, state }) => {
          worker.postMessage(null);
          return state.failure ?? once(worker, "exit");
        }),
      );
    },
  };
}

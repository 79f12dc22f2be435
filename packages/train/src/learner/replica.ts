// One thread of replicas.ts.

import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type Floats, openBackend, zeros } from "@donut/model";
import { openAccumulator } from "./accumulate.ts";
import type { ReplicaData } from "./replicas.ts";

const { objective, parameters, gradient } = workerData as ReplicaData;
const port = parentPort as MessagePort;
const accumulator = await openAccumulator(await openBackend({ threads: 1 }), objective, false);
// onnxruntime cannot read shared memory.
const own = zeros([parameters.length]);

for await (const [parts] of on(port, "message")) {
  if (!parts) break;
  own.data.set(parameters);
  const total = await accumulator.run(own, parts);
  gradient.set((total.gradient as Floats).data);
  port.postMessage(total.losses);
}
await accumulator.close();

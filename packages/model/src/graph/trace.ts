// A tfjs back end that computes nothing: it records the kernels that a routine calls, gradients included.

import * as tf from "@tensorflow/tfjs-core";
import type { Routine } from "../routine.ts";
import { type Graph, type Port, prune } from "./graph.ts";
import { KERNELS, type Kernel, type Traced } from "./kernels.ts";
import { Recorder } from "./recorder.ts";

const NAME = "donut-trace";
/** Below every real back end's, so that tfjs never chooses this one by itself. */
const PRIORITY = -1;

/** tfjs takes any object as the handle of a tensor's data. */
interface Handle {
  name: string;
}

let recorder: Recorder;
let substitutes: Record<string, Kernel>;

class TracingBackend extends tf.KernelBackend {
  override write(values: tf.backend_util.BackendValues, shape: number[], dtype: tf.DataType): Handle {
    return { name: recorder.constant({ type: dtype as Port["type"], shape, data: values as ArrayBufferView }) };
  }
  override refCount = (): number => 1;
  override incRef(): void {}
  override disposeData = (): boolean => true;
  override numDataIds = (): number => 0;
  override floatPrecision = (): 32 => 32;
  override dispose(): void {}
}

const infoOf = ({ name, shape, dtype }: Traced): tf.TensorInfo => ({ dataId: { name }, shape, dtype });
const tracedOf = ({ dataId, shape, dtype }: tf.TensorInfo): Traced => ({ name: (dataId as Handle).name, shape, dtype });

tf.registerBackend(NAME, () => new TracingBackend(), PRIORITY);
for (const [kernelName, kernel] of Object.entries(KERNELS)) {
  tf.registerKernel({
    kernelName,
    backendName: NAME,
    kernelFunc: ({ inputs, attrs }) => {
      const traced = Object.entries(inputs ?? {}).map(([key, input]) => [key, tracedOf(input as tf.TensorInfo)]);
      const made = (substitutes[kernelName] ?? kernel)(recorder, Object.fromEntries(traced), attrs);
      return Array.isArray(made) ? made.map(infoOf) : infoOf(made);
    },
  });
}

function placeholder(name: string, { type, shape }: Port): tf.Tensor {
  // tfjs has no bytes. A routine casts them before anything else.
  const dtype = type === "float32" ? type : "int32";
  return tf.engine().makeTensorFromTensorInfo(infoOf({ name, shape: recorder.traced(shape), dtype }));
}

function record({ inputs, weights, run }: Routine): void {
  const given = Object.entries(inputs).map(([name, port]) => [name, placeholder(name, port)]);
  const outputs = run(Object.fromEntries(given), (name) => {
    const shape = weights?.get(name);
    if (!shape) throw new Error(`the routine has no weight ${name}`);
    recorder.graph.weights.set(name, shape);
    return placeholder(name, { type: "float32", shape });
  });
  for (const [name, tensor] of Object.entries(outputs)) {
    recorder.graph.nodes.push({ op: "Identity", inputs: [tracedOf(tensor).name], outputs: [name], attributes: {} });
    recorder.graph.outputs.set(name, { type: tensor.dtype as Port["type"], shape: recorder.declared(tensor.shape) });
  }
}

export interface TraceOptions {
  /** Keeps to standard operators. */
  portable?: boolean;
  /** Take the place of their namesakes, for a device that needs other nodes. */
  kernels?: Record<string, Kernel>;
}

/** An output may not have the name of an input. */
export function trace(routine: Routine, { portable = false, kernels = {} }: TraceOptions = {}): Graph {
  substitutes = kernels;
  const previous = tf.getBackend();
  recorder = new Recorder(routine.inputs, routine.weights?.values() ?? [], portable);
  // This takes effect at once, because the back end's factory is synchronous.
  void tf.setBackend(NAME);
  try {
    tf.tidy(() => record(routine));
    return prune(recorder.graph);
  } finally {
    if (previous) void tf.setBackend(previous);
    // The program may register a back end later, which tfjs chooses only if it has none.
    else Object.assign(tf.engine(), { backendName: undefined, backendInstance: undefined });
  }
}

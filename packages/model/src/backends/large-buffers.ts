// WebGPU may bind as little as 128 MiB of a buffer at once, and base has tensors five times that size. Most of
// onnxruntime's shaders then bind a buffer in pieces. Its Softmax and Pad leave all but the first piece wrong, with no
// error, and its ScatterElements fails. These kernels do without the three.

import * as tf from "@tensorflow/tfjs-core";
import { filled, floats, KERNELS, type Kernel, type Traced } from "../graph/kernels.ts";
import { ELEMENT_TYPES } from "../graph/onnx.ts";
import type { Recorder } from "../graph/recorder.ts";

const softmax: Kernel = (recorder, { logits }, attributes) => {
  // Decoding keeps the single shader. One query's scores are far smaller than the keys that they come from.
  if (logits.shape.at(-2) === 1) return KERNELS[tf.Softmax](recorder, { logits }, attributes);
  const across = (op: string, x: string): string =>
    recorder.node(op, [x, recorder.integers([logits.shape.length - 1])]);
  const powers = recorder.node("Exp", [recorder.node("Sub", [logits.name, across("ReduceMax", logits.name)])]);
  return floats(recorder.node("Div", [powers, across("ReduceSum", powers)]), logits.shape);
};

const pad: Kernel = (recorder, { x }, { paddings }: tf.PadV2Attrs) =>
  paddings.reduce((padded, [before, after], axis) => {
    if (before + after === 0) return padded;
    const zeros = (count: number): Traced[] => (count > 0 ? [filled(recorder, padded.shape.with(axis, count), 0)] : []);
    const parts = [...zeros(before), padded, ...zeros(after)];
    return KERNELS[tf.Concat](recorder, Object.fromEntries(parts.entries()), { axis }) as Traced;
  }, x);

/** [indices, count], with a one in each row at its index. */
function oneHot(recorder: Recorder, indices: Traced, count: number): string {
  const scalar = (value: number): string =>
    recorder.node("Cast", [recorder.node("Squeeze", [recorder.shape([value])])], { to: ELEMENT_TYPES.int32 });
  const all = recorder.node("Range", [0, count, 1].map(scalar));
  const hits = recorder.node("Equal", [recorder.reshape(indices, [indices.shape[0], 1]), all]);
  return recorder.node("Cast", [hits], { to: ELEMENT_TYPES.float32 });
}

const segmentSum: Kernel = (recorder, inputs, attributes: tf.UnsortedSegmentSumAttrs) => {
  const { x, segmentIds } = inputs;
  const { numSegments } = attributes;
  // Where the table grows with the batch, the product would grow with its square.
  if (recorder.varies(numSegments)) return KERNELS[tf.UnsortedSegmentSum](recorder, inputs, attributes);
  const total = recorder.node("Gemm", [oneHot(recorder, segmentIds, numSegments), x.name], { transA: 1 });
  return floats(total, [numSegments, x.shape[1]]);
};

const addAt: Kernel = (recorder, { x, columns, values }) => {
  const spread = recorder.node("Mul", [oneHot(recorder, columns, x.shape[1]), values.name]);
  return floats(recorder.node("Add", [x.name, spread]), x.shape);
};

export const LARGE_BUFFER_KERNELS: Record<string, Kernel> = {
  [tf.Softmax]: softmax,
  [tf.PadV2]: pad,
  [tf.UnsortedSegmentSum]: segmentSum,
  AddAt: addAt,
};

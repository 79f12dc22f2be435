// Each tfjs kernel that the model, its losses and its optimizer use, as ONNX nodes.

import * as tf from "@tensorflow/tfjs-core";
import { ELEMENT_TYPES, VENDOR } from "./onnx.ts";
import type { Recorder } from "./recorder.ts";

/** A tensor of the graph. */
export interface Traced {
  name: string;
  shape: number[];
  dtype: tf.DataType;
}

// biome-ignore lint/suspicious/noExplicitAny: each kernel has attributes of its own, typed where it names them
export type Kernel = (recorder: Recorder, inputs: Record<string, Traced>, attributes: any) => Traced | Traced[];

const { assertAndGetBroadcastShape, computeOutAndReduceShapes, expandShapeToKeepDim } = tf.backend_util;
export const floats = (name: string, shape: number[]): Traced => ({ name, shape, dtype: "float32" });
const names = (...tensors: (Traced | undefined)[]): string[] => tensors.flatMap((tensor) => tensor?.name ?? []);

const unary =
  (op: string): Kernel =>
  (recorder, { x }) => ({ ...x, name: recorder.node(op, [x.name]) });

const binary =
  (op: string): Kernel =>
  (recorder, { a, b }) => ({
    name: recorder.node(op, [a.name, b.name]),
    shape: assertAndGetBroadcastShape(a.shape, b.shape),
    dtype: a.dtype,
  });

const sum: Kernel = (recorder, { x }, { axis, keepDims }: tf.SumAttrs) => {
  const axes = tf.util.parseAxisParam(axis, x.shape);
  const [shape] = computeOutAndReduceShapes(x.shape, axes);
  const name = recorder.node("ReduceSum", [x.name, recorder.integers(axes)], { keepdims: Number(keepDims) });
  return floats(name, keepDims ? expandShapeToKeepDim(shape, axes) : shape);
};

const matMul: Kernel = (recorder, { a, b }, { transposeA, transposeB }: tf.BatchMatMulAttrs) => {
  const batch = assertAndGetBroadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
  const shape = [...batch, a.shape.at(transposeA ? -1 : -2), b.shape.at(transposeB ? -2 : -1)] as number[];
  const flags = { transA: Number(transposeA), transB: Number(transposeB) };
  if (batch.length === 0) return floats(recorder.node("Gemm", names(a, b), flags), shape);
  if (!recorder.portable) return floats(recorder.node(`${VENDOR}.FusedMatMul`, names(a, b), flags), shape);
  const turned = ({ name, shape: { length: rank } }: Traced): string =>
    recorder.node("Transpose", [name], { perm: [...Array(rank - 2).keys(), rank - 1, rank - 2] });
  return floats(recorder.node("MatMul", [transposeA ? turned(a) : a.name, transposeB ? turned(b) : b.name]), shape);
};

const slice: Kernel = (recorder, { x }, attributes: tf.SliceAttrs) => {
  const [begin, shape] = tf.slice_util.parseSliceParams(
    x as unknown as tf.TensorInfo,
    attributes.begin,
    attributes.size,
  );
  const axes = [...shape.keys()].filter((axis) => shape[axis] !== x.shape[axis]);
  if (axes.length === 0) return x;
  // An offset that varies is counted from the end.
  const offsets = (offsetOn: (axis: number) => number): string =>
    recorder.integers(
      axes.map((axis) => {
        const offset = offsetOn(axis);
        if (offset === x.shape[axis]) return 2 ** 31 - 1;
        return recorder.varies(offset) ? offset - x.shape[axis] : offset;
      }),
    );
  const bounds = [offsets((axis) => begin[axis]), offsets((axis) => begin[axis] + shape[axis])];
  return { ...x, shape, name: recorder.node("Slice", [x.name, ...bounds, recorder.integers(axes)]) };
};

const concat: Kernel = (recorder, inputs, attributes: tf.ConcatAttrs) => {
  const parts = Object.values(inputs);
  const [axis] = tf.util.parseAxisParam(attributes.axis, parts[0].shape);
  const shape = tf.backend_util.computeOutShape(
    parts.map((part) => part.shape),
    axis,
  );
  return { ...parts[0], shape, name: recorder.node("Concat", names(...parts), { axis }) };
};

export const filled = (recorder: Recorder, shape: number[], value: number): Traced =>
  floats(recorder.node("Expand", [recorder.scalar(value), recorder.shape(shape)]), shape);

// ScatterND would need no index for each column, but its threads race where two rows have one index.
const segmentSum: Kernel = (recorder, { x, segmentIds }, { numSegments }: tf.UnsortedSegmentSumAttrs) => {
  const total = filled(recorder, [numSegments, x.shape[1]], 0);
  const rows = recorder.node("Expand", [recorder.reshape(segmentIds, [x.shape[0], 1]), recorder.shape(x.shape)]);
  return {
    ...total,
    name: recorder.node("ScatterElements", [total.name, rows, x.name], { axis: 0, reduction: "add" }),
  };
};

export const KERNELS: Record<string, Kernel> = {
  [tf.Add]: binary("Add"),
  [tf.Sub]: binary("Sub"),
  [tf.Multiply]: binary("Mul"),
  [tf.RealDiv]: binary("Div"),
  [tf.Erf]: unary("Erf"),
  [tf.Exp]: unary("Exp"),
  [tf.Log]: unary("Log"),
  [tf.Relu]: unary("Relu"),
  [tf.Sqrt]: unary("Sqrt"),
  [tf.Sum]: sum,
  [tf.BatchMatMul]: matMul,
  [tf.Slice]: slice,
  [tf.Concat]: concat,
  [tf.UnsortedSegmentSum]: segmentSum,
  [tf.Identity]: (_, { x }) => x,
  [tf.Fill]: (recorder, _, { shape, value }: tf.FillAttrs) => filled(recorder, shape, value as number),
  [tf.Softmax]: (recorder, { logits }) => floats(recorder.node("Softmax", [logits.name], { axis: -1 }), logits.shape),
  [tf.Cast]: (recorder, { x }, { dtype }: { dtype: "float32" | "int32" }) => ({
    ...x,
    dtype,
    name: recorder.node("Cast", [x.name], { to: ELEMENT_TYPES[dtype] }),
  }),
  [tf.Reshape]: (recorder, { x }, attributes: tf.ReshapeAttrs) => {
    const shape = tf.util.inferFromImplicitShape(attributes.shape, tf.util.sizeFromShape(x.shape));
    return tf.util.arraysEqual(shape, x.shape) ? x : { ...x, shape, name: recorder.reshape(x, shape) };
  },
  [tf.Transpose]: (recorder, { x }, { perm }: tf.TransposeAttrs) => ({
    ...x,
    shape: perm.map((axis) => x.shape[axis]),
    name: recorder.node("Transpose", [x.name], { perm }),
  }),
  [tf.PadV2]: (recorder, { x }, { paddings }: tf.PadV2Attrs) => ({
    ...x,
    shape: x.shape.map((length, axis) => length + paddings[axis][0] + paddings[axis][1]),
    name: recorder.node("Pad", [
      x.name,
      recorder.integers([0, 1].flatMap((side) => paddings.map((pair) => pair[side]))),
    ]),
  }),
  [tf.GatherV2]: (recorder, { x, indices }, { axis }: tf.GatherV2Attrs) => ({
    ...x,
    shape: x.shape.toSpliced(axis, 1, ...indices.shape),
    name: recorder.node("Gather", names(x, indices), { axis }),
  }),

  // These are not tfjs's. Each stands for several of its kernels: see `fused` in network/ops.ts.
  Linear: (recorder, { x, weight, bias }) =>
    floats(recorder.node("Gemm", names(x, weight, bias), { transB: 1 }), [x.shape[0], weight.shape[0]]),
  Gelu: unary("Gelu"),
  LayerNorm: (recorder, { x, weight, bias }, { epsilon }: { epsilon: number }) => {
    const [y, ...statistics] = recorder.nodeWithOutputs(
      "LayerNormalization",
      names(x, weight, bias),
      { epsilon: { float: epsilon } },
      3,
    );
    return [floats(y, x.shape), ...statistics.map((name) => floats(name, [x.shape[0], 1]))];
  },
  Ramp: (recorder, { x }, { slope, offset }: { slope: number; offset: number }) =>
    floats(recorder.node("HardSigmoid", [x.name], { alpha: { float: slope }, beta: { float: offset } }), x.shape),
  Pick: (recorder, { x, columns }) =>
    floats(recorder.node("GatherElements", names(x, columns), { axis: 1 }), columns.shape),
  AddAt: (recorder, { x, columns, values }) =>
    floats(recorder.node("ScatterElements", names(x, columns, values), { axis: 1, reduction: "add" }), x.shape),
};

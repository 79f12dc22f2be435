// A weight's gradient is a small matrix, summed over every token of a batch. onnxruntime's WebGPU matmul divides its
// work by the output alone, so a few workgroups would walk the whole batch while the rest of the GPU waits.

import * as tf from "@tensorflow/tfjs-core";
import { floats, KERNELS, type Kernel, type Traced } from "../graph/kernels.ts";
import type { Recorder } from "../graph/recorder.ts";

/** A larger output fills a GPU by itself, and its partial sums would be large too. */
const MOST_OUTPUTS = 2 ** 17;
const RUN = { least: 32, most: 320 };

/** How many of the rows to sum at a time: an even part of each image, or else each sequence. */
function runOf(recorder: Recorder, rows: number): number | undefined {
  const varying = recorder.varyingFactors(rows);
  if (varying.length === 0) return undefined;
  const fixed = varying.reduce((rest, factor) => rest / factor, rows);
  for (let run = RUN.most; run >= RUN.least; run--) if (fixed % run === 0) return run;
  return varying.length > 1 ? rows / varying[0] : undefined;
}

const matMul: Kernel = (recorder, { a, b }, attributes: tf.BatchMatMulAttrs) => {
  const whole = KERNELS[tf.BatchMatMul];
  const sumsRows = a.shape.length === 2 && attributes.transposeA && !attributes.transposeB;
  const run = sumsRows && a.shape[1] * b.shape[1] <= MOST_OUTPUTS && runOf(recorder, a.shape[0]);
  if (!run) return whole(recorder, { a, b }, attributes);
  const inRuns = (x: Traced): Traced => {
    const shape = [x.shape[0] / run, run, x.shape[1]];
    return floats(recorder.reshape(x, shape), shape);
  };
  const parts = whole(recorder, { a: inRuns(a), b: inRuns(b) }, attributes) as Traced;
  return KERNELS[tf.Sum](recorder, { x: parts }, { axis: 0, keepDims: false });
};

export const LONG_SUM_KERNELS: Record<string, Kernel> = { [tf.BatchMatMul]: matMul };

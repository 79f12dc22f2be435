// Backpropagation by tfjs's tape. Its core ships no gradients, so here are those of the kernels that we differentiate.

import * as tf from "@tensorflow/tfjs-core";

/** Sums a gradient over the axes along which its input was broadcast. */
function reduceTo(dy: tf.Tensor, { shape }: tf.Tensor): tf.Tensor {
  const axes = tf.backend_util.getReductionAxes(shape, dy.shape);
  return tf.reshape(axes.length > 0 ? tf.sum(dy, axes) : dy, shape);
}

type Rule<Attributes> = (dy: tf.Tensor, saved: tf.Tensor[], attributes: Attributes) => Record<string, () => tf.Tensor>;

function rule<Attributes>(kernelName: string, inputsToSave: string[], gradient: Rule<Attributes>): tf.GradConfig {
  return { kernelName, inputsToSave, gradFunc: gradient as tf.GradConfig["gradFunc"] };
}

const RULES: tf.GradConfig[] = [
  rule(tf.Identity, [], (dy) => ({ x: () => dy })),
  rule(tf.Add, ["a", "b"], (dy, [a, b]) => ({ a: () => reduceTo(dy, a), b: () => reduceTo(dy, b) })),
  rule(tf.Multiply, ["a", "b"], (dy, [a, b]) => ({
    a: () => reduceTo(tf.mul(dy, b), a),
    b: () => reduceTo(tf.mul(dy, a), b),
  })),
  rule(tf.Log, ["x"], (dy, [x]) => ({ x: () => tf.div(dy, x) })),
  rule(tf.Reshape, ["x"], (dy, [x]) => ({ x: () => tf.reshape(dy, x.shape) })),
  rule<tf.TransposeAttrs>(tf.Transpose, [], (dy, _, { perm }) => ({
    x: () => tf.transpose(dy, tf.backend_util.getUndoAxesPermutation(perm)),
  })),
  rule<{ begin: number[] }>(tf.Slice, ["x"], (dy, [x], { begin }) => ({
    x: () =>
      tf.pad(
        dy,
        begin.map((before, axis) => [before, x.shape[axis] - before - dy.shape[axis]]),
      ),
  })),
  {
    ...rule<tf.ConcatAttrs>(tf.Concat, [], (dy, parts, { axis }) => {
      let end = 0;
      const gradients = parts.map(({ shape }, at) => {
        const begin = shape.map((_, each) => (each === axis ? end : 0));
        end += shape[axis];
        return [at, () => tf.slice(dy, begin, shape)];
      });
      return Object.fromEntries(gradients);
    }),
    saveAllInputs: true,
  },
  rule<tf.SumAttrs>(tf.Sum, ["x"], (dy, [x], { axis }) => {
    const axes = tf.util.parseAxisParam(axis, x.shape);
    const kept = x.shape.map((length, at) => (axes.includes(at) ? 1 : length));
    const summed = x.shape.map((length, at) => (axes.includes(at) ? length : 1));
    return { x: () => tf.mul(tf.reshape(dy, kept), tf.fill(summed, 1)) };
  }),
  rule<tf.BatchMatMulAttrs>(tf.BatchMatMul, ["a", "b"], (dy, [a, b], { transposeA, transposeB }) => ({
    a: () => (transposeA ? tf.matMul(b, dy, transposeB, true) : tf.matMul(dy, b, false, !transposeB)),
    b: () => (transposeB ? tf.matMul(dy, a, true, transposeA) : tf.matMul(a, dy, !transposeA, false)),
  })),
  {
    ...rule(tf.Softmax, [], (dy, [y]) => ({ logits: () => tf.mul(tf.sub(dy, tf.sum(tf.mul(dy, y), -1, true)), y) })),
    outputsToSave: [true],
  },
];

/**
 * The value of `f`, and the gradient of each of `xs`: of the value itself if it is a scalar, or else from its own
 * gradient `dy`. The rules hold for this call only, since the program may also use the whole of tfjs.
 */
export function differentiate(
  f: () => tf.Tensor,
  xs: tf.Tensor[],
  dy?: tf.Tensor,
): { value: tf.Tensor; grads: tf.Tensor[] } {
  const others = RULES.map(({ kernelName }) => tf.getGradient(kernelName));
  for (const config of RULES) tf.registerGradient(config);
  try {
    return tf.engine().gradients(f, xs, dy);
  } finally {
    for (const [at, other] of others.entries()) {
      if (other) tf.registerGradient(other);
      else tf.unregisterGradient(RULES[at].kernelName);
    }
  }
}

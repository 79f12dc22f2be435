// All parameters lie in one vector, and so do their gradients and the optimizer's state. One buffer is then all that
// threads share and processes reduce, and the optimizer updates whole groups with a few operations.

import { type Floats, sizeOf, type Weights } from "@donut/model";
import type { Tensors } from "@donut/model/network";
import * as tf from "@tensorflow/tfjs-core";

export interface Slot {
  start: number;
  shape: number[];
}

export interface Group<Kind> {
  kind: Kind;
  start: number;
  length: number;
}

export interface Layout<Kind = unknown> {
  /** In the vector's order. */
  slots: Map<string, Slot>;
  groups: Group<Kind>[];
  length: number;
}

/** Parameters of an equal kind lie side by side. */
export function layOut<Kind>(
  shapes: Map<string, number[]>,
  kindOf: (name: string, shape: number[]) => Kind,
): Layout<Kind> {
  const members = new Map<string, [string, number[]][]>();
  for (const entry of shapes) {
    const key = JSON.stringify(kindOf(...entry));
    members.set(key, [...(members.get(key) ?? []), entry]);
  }
  const layout: Layout<Kind> = { slots: new Map(), groups: [], length: 0 };
  for (const entries of members.values()) {
    const start = layout.length;
    for (const [name, shape] of entries) {
      layout.slots.set(name, { start: layout.length, shape });
      layout.length += sizeOf(shape);
    }
    layout.groups.push({ kind: kindOf(...entries[0]), start, length: layout.length - start });
  }
  return layout;
}

export function pack({ slots, length }: Layout, weights: Weights): Floats {
  const data = new Float32Array(length);
  for (const [name, { start }] of slots) data.set(weights(name).data, start);
  return { shape: [length], data };
}

/** Views of the vector, not copies. */
export const unpack =
  ({ slots }: Layout, vector: Float32Array): Weights =>
  (name) => {
    const { start, shape } = slots.get(name) as Slot;
    return { shape, data: vector.subarray(start, start + sizeOf(shape)) };
  };

export const splitTensor = ({ slots }: Layout, vector: tf.Tensor): Tensors =>
  Object.fromEntries(
    [...slots].map(([name, { start, shape }]) => [name, tf.reshape(tf.slice(vector, start, sizeOf(shape)), shape)]),
  );

export const joinTensors = ({ slots }: Layout, tensors: Tensors): tf.Tensor =>
  tf.concat([...slots.keys()].map((name) => tf.reshape(tensors[name], [-1])));

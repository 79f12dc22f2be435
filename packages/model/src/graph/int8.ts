// Turns each matmul by a frozen weight into one of bytes. Each output of a weight has its own scale, and so has each
// token of an activation: one loud token then costs the others nothing, and no image affects another in its batch.

import type { NdArray } from "../array.ts";
import { type Attributes, type Constant, emptyGraph, type Graph, prune } from "./graph.ts";
import { VENDOR } from "./onnx.ts";

/** Without VNNI, x86 adds two products in 16 bits. With weights within ±64, 2 · 255 · 64 cannot overflow. */
const WEIGHT_LIMIT = 64;
const ACTIVATION_LIMIT = 127;
const ACTIVATION_ZERO: Constant = { type: "uint8", shape: [], data: Uint8Array.of(128) };
const WEIGHT_ZERO: Constant = { type: "int8", shape: [], data: Int8Array.of(0) };
const COLUMNS: Constant = { type: "int64", shape: [1], data: BigInt64Array.of(1n) };
/** Keeps the scale of a row of zeros from being zero. */
const LEAST_MAGNITUDE = 1e-20;

/** Adds to a graph, each name once: queries, keys and values share an input, which is then quantized once. */
function builder(graph: Graph) {
  const made = new Set<string>();
  const constant = (name: string, value: Constant): string => {
    graph.constants.set(name, value);
    return name;
  };
  const scalar = (value: number): string =>
    constant(`${value}`, { type: "float32", shape: [], data: Float32Array.of(value) });
  const node = (output: string, op: string, inputs: string[], attributes: Attributes = {}): string => {
    if (!made.has(output)) graph.nodes.push({ op, inputs, outputs: [output], attributes });
    made.add(output);
    return output;
  };
  const columns = constant("columns", COLUMNS);

  function quantizeRows(x: string, limit: number, middle: Constant): { bytes: string; scales: string; zero: string } {
    const [highest, lowest] = ["ReduceMax", "ReduceMin"].map((op) =>
      node(`${x} ${op}`, op, [x, columns], { keepdims: 0 }),
    );
    const largest = node(`${x} largest`, "Max", [
      highest,
      node(`${x} depth`, "Neg", [lowest]),
      scalar(LEAST_MAGNITUDE),
    ]);
    const scales = node(`${x} scales`, "Div", [largest, scalar(limit)]);
    const zero = constant("zero", middle);
    const zeros = node(`${x} zeros`, "Expand", [zero, node(`${x} rows`, "Shape", [scales])]);
    return { bytes: node(`${x} bytes`, "QuantizeLinear", [x, scales, zeros], { axis: 0 }), scales, zero };
  }
  return { constant, scalar, node, columns, quantizeRows };
}

/** `weight` → its `scales`, and its `bytes` transposed, as the matmul takes them. */
export function quantizer(): Graph {
  const graph = emptyGraph();
  const { node, quantizeRows } = builder(graph);
  const { bytes, scales } = quantizeRows("weight", WEIGHT_LIMIT, WEIGHT_ZERO);
  node("bytes", "Transpose", [bytes]);
  node("scales", "Identity", [scales]);
  graph.inputs.set("weight", { type: "float32", shape: ["outputs", "inputs"] });
  graph.outputs.set("bytes", { type: "int8", shape: ["inputs", "outputs"] });
  graph.outputs.set("scales", { type: "float32", shape: ["outputs"] });
  return graph;
}

/** @param quantize Runs the `quantizer` on the weight of this name. */
export async function toInt8(
  source: Graph,
  quantize: (name: string) => Promise<Record<string, NdArray>>,
): Promise<Graph> {
  const graph: Graph = { ...source, constants: new Map(source.constants), nodes: [] };
  const { constant, scalar, node, columns, quantizeRows } = builder(graph);
  for (const original of source.nodes) {
    const [x, name, bias] = original.inputs;
    if (original.op !== "Gemm" || !original.attributes.transB || !source.weights.has(name)) {
      graph.nodes.push(original);
      continue;
    }
    const [y] = original.outputs;
    const tokens = quantizeRows(x, ACTIVATION_LIMIT, ACTIVATION_ZERO);
    if (!graph.constants.has(`${name} bytes`)) {
      const { bytes, scales } = await quantize(name);
      constant(`${name} bytes`, { type: "int8", ...bytes });
      constant(`${name} scales`, { type: "float32", ...scales });
    }
    const product = node(`${y} product`, `${VENDOR}.MatMulIntegerToFloat`, [
      tokens.bytes,
      `${name} bytes`,
      scalar(1),
      `${name} scales`,
      tokens.zero,
    ]);
    const scaled = node(bias ? `${y} scaled` : y, "Mul", [
      product,
      node(`${x} column`, "Unsqueeze", [tokens.scales, columns]),
    ]);
    if (bias) node(y, "Add", [scaled, bias]);
  }
  return prune(graph);
}

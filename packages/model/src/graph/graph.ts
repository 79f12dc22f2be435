// A computation as plain data, in ONNX's terms.

export type ElementType = "float32" | "int32" | "int64" | "uint8" | "int8";

/** A length that is known only when the graph runs goes by a name. */
export type Shape = readonly (number | string)[];

export interface Port {
  type: "float32" | "int32" | "uint8";
  shape: Shape;
}

export interface Constant {
  type: ElementType;
  shape: readonly number[];
  data: ArrayBufferView;
}

/** A bare number is an integer. */
export type Attributes = Record<string, number | readonly number[] | string | { float: number }>;

export interface GraphNode {
  /** One of onnxruntime's own operators has its domain in front: `com.microsoft.FusedMatMul`. */
  op: string;
  inputs: string[];
  outputs: string[];
  attributes: Attributes;
}

export interface Graph {
  inputs: Map<string, { type: ElementType; shape: Shape }>;
  outputs: Map<string, { type: ElementType; shape: Shape }>;
  /** The frozen weights that the nodes read. A back end makes them inputs or constants. */
  weights: Map<string, readonly number[]>;
  constants: Map<string, Constant>;
  /** Shapes that a runtime could not infer. Without them, its planning takes time in the square of the nodes. */
  hints: Map<string, Port>;
  /** Each comes after the nodes that it reads. */
  nodes: GraphNode[];
}

export const emptyGraph = (): Graph => ({
  inputs: new Map(),
  outputs: new Map(),
  weights: new Map(),
  constants: new Map(),
  hints: new Map(),
  nodes: [],
});

/** Drops what no output depends on. */
export function prune(graph: Graph): Graph {
  const needed = new Set(graph.outputs.keys());
  const nodes = graph.nodes.toReversed().filter((node) => {
    if (!node.outputs.some((name) => needed.has(name))) return false;
    for (const name of node.inputs) needed.add(name);
    return true;
  });
  const kept = <T>(named: Map<string, T>): Map<string, T> => new Map([...named].filter(([name]) => needed.has(name)));
  const { inputs, outputs, weights, constants, hints } = graph;
  return {
    inputs: kept(inputs),
    outputs,
    weights: kept(weights),
    constants: kept(constants),
    hints: kept(hints),
    nodes: nodes.reverse(),
  };
}

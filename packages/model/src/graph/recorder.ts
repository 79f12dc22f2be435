// Collects the nodes of a graph while tfjs runs a routine on tensors that have shapes but no values.
//
// tfjs knows only fixed shapes. So a length that may vary, such as the batch's, is traced as a large prime that stands
// in for it. Any length that this prime divides is then computed in the graph, and one graph serves every size.

import { type Attributes, type Constant, emptyGraph, type Port, type Shape } from "./graph.ts";

/** Above any count of windows or patches along an image's side, so that no fixed length has one as a factor. */
const STAND_INS = [4099, 4111, 4127, 4129, 4133, 4139, 4153, 4157];

interface Axis {
  standIn: number;
  /** The input that has this axis, and where. */
  input: string;
  position: number;
}

export class Recorder {
  readonly graph = emptyGraph();
  private readonly axes = new Map<string, Axis>();
  private readonly lengths = new Map<number, string>();
  private count = 0;

  /** @param portable Whether to keep to standard operators. */
  constructor(
    inputs: Record<string, Port>,
    weightShapes: Iterable<readonly number[]>,
    readonly portable: boolean,
  ) {
    const fixed = [...weightShapes, ...Object.values(inputs).map(({ shape }) => shape)].flat();
    const free = STAND_INS.filter(
      (prime) => !fixed.some((length) => typeof length === "number" && length % prime === 0),
    );
    for (const [input, port] of Object.entries(inputs)) {
      this.graph.inputs.set(input, port);
      for (const [position, axis] of port.shape.entries()) {
        if (typeof axis === "string" && !this.axes.has(axis)) {
          this.axes.set(axis, { standIn: free[this.axes.size], input, position });
        }
      }
    }
  }

  /** A declared shape as tfjs sees it. */
  traced(shape: Shape): number[] {
    return shape.map((axis) => (typeof axis === "number" ? axis : (this.axes.get(axis) as Axis).standIn));
  }

  /** A traced shape as it is declared. A long axis may be a sum with a stand-in, so it is left open. */
  declared(shape: readonly number[]): Shape {
    return shape.map((length) => (length < STAND_INS[0] ? length : this.symbol(length)));
  }

  /** The stand-ins that divide a traced length. */
  varyingFactors(length: number): number[] {
    return [...this.axes.values()].flatMap(({ standIn }) => (length > 0 && length % standIn === 0 ? standIn : []));
  }

  varies(length: number): boolean {
    return this.varyingFactors(length).length > 0;
  }

  nodeWithOutputs(op: string, inputs: string[], attributes: Attributes, count: number): string[] {
    const outputs = Array.from({ length: count }, () => `t${this.count++}`);
    this.graph.nodes.push({ op, inputs, outputs, attributes });
    return outputs;
  }

  node(op: string, inputs: string[], attributes: Attributes = {}): string {
    return this.nodeWithOutputs(op, inputs, attributes, 1)[0];
  }

  constant(constant: Constant): string {
    const name = `c${this.count++}`;
    this.graph.constants.set(name, constant);
    return name;
  }

  scalar(value: number): string {
    return this.constant({ type: "float32", shape: [], data: Float32Array.of(value) });
  }

  integers(values: readonly number[]): string {
    return this.constant({ type: "int64", shape: [values.length], data: BigInt64Array.from(values, BigInt) });
  }

  /** A traced shape as a tensor of the graph. */
  shape(shape: readonly number[]): string {
    if (!shape.some((length) => this.varies(length))) return this.integers(shape);
    return this.node(
      "Concat",
      shape.map((length) => this.length(length)),
      { axis: 0 },
    );
  }

  reshape({ name, dtype }: { name: string; dtype: string }, shape: readonly number[]): string {
    const inferred = shape.map((length) => (this.varies(length) ? -1 : length));
    const ambiguous = inferred.indexOf(-1) !== inferred.lastIndexOf(-1);
    const output = this.node("Reshape", [name, this.shape(ambiguous ? shape : inferred)]);
    const hint = shape.map((length) => (this.varies(length) ? this.symbol(length) : length));
    if (dtype === "float32") this.graph.hints.set(output, { type: dtype, shape: hint });
    return output;
  }

  private symbol(length: number): string {
    return [...this.axes].find(([, { standIn }]) => standIn === length)?.[0] ?? `length${length}`;
  }

  private length(length: number): string {
    let name = this.lengths.get(length);
    if (name) return name;
    const axis = [...this.axes.values()].find(({ standIn }) => length % standIn === 0);
    if (!axis) name = this.integers([length]);
    else if (length !== axis.standIn)
      name = this.node("Mul", [this.length(axis.standIn), this.length(length / axis.standIn)]);
    else name = this.node("Shape", [axis.input], { start: axis.position, end: axis.position + 1 });
    this.lengths.set(length, name);
    return name;
  }
}

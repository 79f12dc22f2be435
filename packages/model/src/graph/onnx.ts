// Writes a graph as an ONNX model. The numbers are the field numbers of onnx.proto.

import protobuf, { type Writer } from "protobufjs/minimal.js";
import type { Attributes, ElementType, Graph, GraphNode, Shape } from "./graph.ts";

const IR_VERSION = 9;
/** The first with Gelu. */
const OPSET = 20;
export const VENDOR = "com.microsoft";

export const ELEMENT_TYPES: Record<ElementType, number> = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7 };
const ATTRIBUTE_TYPES = { float: 1, integer: 2, string: 3, integers: 7 };
const EXTERNAL = 1;

type Field = (writer: Writer) => void;

const tag = (writer: Writer, field: number, wireType: number): Writer => writer.uint32((field << 3) | wireType);
const integer =
  (field: number, value: number): Field =>
  (writer) =>
    tag(writer, field, 0).int64(value);
const float =
  (field: number, value: number): Field =>
  (writer) =>
    tag(writer, field, 5).float(value);
const text =
  (field: number, value: string): Field =>
  (writer) =>
    tag(writer, field, 2).string(value);
const bytes =
  (field: number, { buffer, byteOffset, byteLength }: ArrayBufferView): Field =>
  (writer) =>
    tag(writer, field, 2).bytes(new Uint8Array(buffer, byteOffset, byteLength));
const message =
  (field: number, fields: Field[]): Field =>
  (writer) => {
    tag(writer, field, 2).fork();
    for (const write of fields) write(writer);
    writer.ldelim();
  };

function attributeValue(value: Attributes[string]): Field[] {
  if (typeof value === "number") return [integer(3, value), integer(20, ATTRIBUTE_TYPES.integer)];
  if (typeof value === "string") return [text(4, value), integer(20, ATTRIBUTE_TYPES.string)];
  if ("float" in value) return [float(2, value.float), integer(20, ATTRIBUTE_TYPES.float)];
  return [...value.map((item) => integer(8, item)), integer(20, ATTRIBUTE_TYPES.integers)];
}

function node({ op, inputs, outputs, attributes }: GraphNode): Field[] {
  const dot = op.lastIndexOf(".");
  return [
    ...inputs.map((name) => text(1, name)),
    ...outputs.map((name) => text(2, name)),
    text(3, outputs[0]),
    text(4, op.slice(dot + 1)),
    ...Object.entries(attributes).map(([name, value]) => message(5, [text(1, name), ...attributeValue(value)])),
    text(7, op.slice(0, Math.max(dot, 0))),
  ];
}

/** Where a tensor's bytes lie, outside the model's own file. */
export interface Place {
  location: string;
  offset: number;
  length: number;
}

function tensor(name: string, type: ElementType, shape: readonly number[], content: ArrayBufferView | Place): Field[] {
  const head = [...shape.map((length) => integer(1, length)), integer(2, ELEMENT_TYPES[type]), text(8, name)];
  if (ArrayBuffer.isView(content)) return [...head, bytes(9, content)];
  const entries = Object.entries(content).map(([key, value]) => message(13, [text(1, key), text(2, String(value))]));
  return [...head, ...entries, integer(14, EXTERNAL)];
}

function port(name: string, { type, shape }: { type: ElementType; shape: Shape }): Field[] {
  const axes = shape.map((axis) => message(1, [typeof axis === "number" ? integer(1, axis) : text(2, axis)]));
  return [text(1, name), message(2, [message(1, [integer(1, ELEMENT_TYPES[type]), message(2, axes)])])];
}

/** A constant with no place is written inside, and a weight with none is an input. */
export function encodeOnnx(graph: Graph, places?: ReadonlyMap<string, Place>): Uint8Array {
  const writer = protobuf.Writer.create();
  const usesVendor = graph.nodes.some(({ op }) => op.startsWith(VENDOR));
  const fields = [
    integer(1, IR_VERSION),
    text(2, "donut"),
    message(7, [
      ...graph.nodes.map((each) => message(1, node(each))),
      text(2, "donut"),
      ...[...graph.constants].map(([name, { type, shape, data }]) =>
        message(5, tensor(name, type, shape, places?.get(name) ?? data)),
      ),
      ...[...graph.inputs].map(([name, input]) => message(11, port(name, input))),
      ...[...graph.weights].map(([name, shape]) => {
        const place = places?.get(name);
        return place
          ? message(5, tensor(name, "float32", shape, place))
          : message(11, port(name, { type: "float32", shape }));
      }),
      ...[...graph.outputs].map(([name, output]) => message(12, port(name, output))),
      ...[...graph.hints].map(([name, hint]) => message(13, port(name, hint))),
    ]),
    message(8, [text(1, ""), integer(2, OPSET)]),
    ...(usesVendor ? [message(8, [text(1, VENDOR), integer(2, 1)])] : []),
  ];
  for (const write of fields) write(writer);
  return writer.finish();
}

// TensorBoard's event files: protocol buffers of the type `Event`, each framed as a TFRecord.

import crc32c from "crc-32/crc32c.js";

const WIRE = { varint: 0, double: 1, bytes: 2, float: 5 };
const EVENT = { time: 1, step: 2, fileVersion: 3, summary: 5 };
const SUMMARY = { value: 1 };
const VALUE = { tag: 1, number: 2, tensor: 8, metadata: 9 };
const TENSOR = { type: 1, text: 8 };
const METADATA = { plugin: 1, pluginName: 1 };
const STRING_TYPE = 7;
const CRC_MASK = 0xa282ead8;

const varint = (value: number): number[] =>
  value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))];
const field = (id: number, wire: number, body: Uint8Array): Buffer => Buffer.concat([Buffer.of(8 * id + wire), body]);
const integer = (id: number, value: number): Buffer => field(id, WIRE.varint, Buffer.from(varint(value)));
const bytesOf = (array: Float32Array | Float64Array | Uint32Array): Buffer => Buffer.from(array.buffer);

function nested(id: number, ...parts: (Buffer | string)[]): Buffer {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return field(id, WIRE.bytes, Buffer.concat([Buffer.from(varint(body.length)), body]));
}

function checksum(bytes: Buffer): Buffer {
  const crc = crc32c.buf(bytes);
  return bytesOf(Uint32Array.of(((crc >>> 15) | (crc << 17)) + CRC_MASK));
}

function record(...fields: Buffer[]): Buffer {
  const event = Buffer.concat([field(EVENT.time, WIRE.double, bytesOf(Float64Array.of(Date.now() / 1000))), ...fields]);
  const length = bytesOf(Uint32Array.of(event.length, 0));
  return Buffer.concat([length, checksum(length), event, checksum(event)]);
}

function content(value: number | string): Buffer[] {
  if (typeof value === "number") return [field(VALUE.number, WIRE.float, bytesOf(Float32Array.of(value)))];
  return [
    nested(VALUE.tensor, integer(TENSOR.type, STRING_TYPE), nested(TENSOR.text, value)),
    nested(VALUE.metadata, nested(METADATA.plugin, nested(METADATA.pluginName, "text"))),
  ];
}

export const firstEvent = (): Buffer => record(nested(EVENT.fileVersion, "brain.Event:2"));

/** Numbers become curves, and strings are shown as Markdown. */
export function summaryEvent(step: number, values: Record<string, number | string>): Buffer {
  const each = Object.entries(values).map(([tag, value]) =>
    nested(SUMMARY.value, nested(VALUE.tag, tag), ...content(value)),
  );
  return record(integer(EVENT.step, step), nested(EVENT.summary, ...each));
}

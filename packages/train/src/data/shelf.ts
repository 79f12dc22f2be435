// Items in a temporary file, so that any of them can be had at once while memory holds only where each starts.

import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { type JsonObject, parseExactJson, Random, stringifyExactJson } from "@donut/core";
import type { Row } from "./formats/rows.ts";
import type { Item } from "./item.ts";

type Range = [start: number, length: number];

interface Entry extends Omit<Item, "parses" | "image"> {
  parses: string;
  /** A path, a range of this file, or a place in `readers`. */
  image: string | Range | number;
}

export class Shelf {
  private readonly file: number;
  private readonly ranges: number[] = [];
  private readonly readers: (() => Promise<Uint8Array>)[] = [];
  private bytes = 0;

  constructor() {
    const path = join(tmpdir(), `donut-${randomUUID()}`);
    this.file = openSync(path, "wx+", 0o600);
    // With no name, it goes when the process does, however that ends.
    unlinkSync(path);
  }

  get count(): number {
    return this.ranges.length / 2;
  }

  /** Adds the items of one image. Given as bytes, it is copied to the file. */
  add(items: readonly Omit<Item, "image">[], given: Row["image"] | Uint8Array): void {
    const image =
      typeof given === "string"
        ? given
        : typeof given === "function"
          ? this.readers.push(given) - 1
          : this.append(given);
    for (const item of items) {
      const entry: Entry = { ...item, parses: stringifyExactJson(item.parses), image };
      this.ranges.push(...this.append(serialize(entry)));
    }
  }

  at(index: number): Item {
    const { parses, image, ...rest }: Entry = deserialize(
      this.read([this.ranges[2 * index], this.ranges[2 * index + 1]]),
    );
    return {
      ...rest,
      parses: parseExactJson(parses) as JsonObject[],
      image:
        typeof image === "string"
          ? image
          : typeof image === "number"
            ? this.readers[image]
            : async () => this.read(image),
    };
  }

  *[Symbol.iterator](): Generator<Item> {
    for (let index = 0; index < this.count; index++) yield this.at(index);
  }

  /** Every index once, in an order that the keys decide. */
  shuffled(...keys: (string | number)[]): number[] {
    return new Random(...keys).shuffled(Array.from({ length: this.count }, (_, index) => index));
  }

  close(): void {
    closeSync(this.file);
  }

  private append(bytes: Uint8Array): Range {
    writeFileSync(this.file, bytes);
    this.bytes += bytes.length;
    return [this.bytes - bytes.length, bytes.length];
  }

  private read([start, length]: Range): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    readSync(this.file, bytes, 0, length, start);
    return bytes;
  }
}

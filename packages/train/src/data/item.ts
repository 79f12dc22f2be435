// What generated pages and every kind of dataset have in common.

import type { Json, JsonObject } from "@donut/core";
import { decodeImage, type Picture } from "@donut/model";

/** A page's text, and an x and a y in its image for each UTF-16 unit. NaN where that is unknown. */
export interface PlacedText {
  text: string;
  points: Float32Array;
  /** The item's parse again, with each value replaced by where in `text` it starts. */
  starts?: Json;
}

/** One image and one thing to say about it, so a page with five questions is five items. */
export interface Item {
  /** `FILE:LINE` or the like, with which a message about it starts. */
  where: string;
  lang?: string;
  /** What is right, as Donut's `gt_parse`. Only a question with several answers has more than one. */
  parses: JsonObject[];
  places?: PlacedText;
  /** Pixels, the path of a file, or a way to get a file's bytes. */
  image: Picture | string | (() => Promise<Uint8Array>);
}

export async function readPicture({ image, where }: Item): Promise<Picture> {
  if (typeof image === "object") return image;
  if (typeof image === "string") return decodeImage(image, { name: image === where ? image : `${where}: ${image}` });
  return decodeImage(await image(), { name: where });
}

/** Runs of up to `length`. */
export async function* inChunks<T>(values: Iterable<T> | AsyncIterable<T>, length: number): AsyncGenerator<T[]> {
  let chunk: T[] = [];
  for await (const value of values) {
    if (chunk.push(value) < length) continue;
    yield chunk;
    chunk = [];
  }
  if (chunk.length > 0) yield chunk;
}

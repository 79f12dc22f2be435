// Pictures that are made once and kept in the cache: the default ones, and a small pool of photos. Painting or decoding
// one costs several pages. A stock is kept as the heap lays pictures out, so taking one is a single read.

import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { cachePath, type Notify, Random, readCached, writeAtomically, writeCached } from "@donut/core";
import type { Size } from "../geometry.ts";
import type { Raster } from "../surfaces/index.ts";
import type { TextureKind } from "./source.ts";

/** Raise this when the pictures or their layout in memory change. */
const REVISION = 1;
const PAINTED = { background: 192, paper: 32 };

export interface StockItem extends Size {
  offset: number;
  darkest: number;
  lightest: number;
}

/** Plain data, so that it can be sent to workers. */
export interface Stock {
  path: string;
  items: StockItem[];
}

export function paintedStock(kind: TextureKind, notify?: Notify): Promise<Stock> {
  return stockOf(kind, PAINTED[kind], async (item) => {
    if (item === 0) notify?.(`Painting the default ${kind}s (first use only)`);
    const { makeBackground, makePaper } = await import("../surfaces/index.ts");
    return (kind === "paper" ? makePaper : makeBackground)(new Random(item, "paint", kind));
  });
}

/** `name` must change whenever the pictures do. */
export async function stockOf(name: string, count: number, make: (item: number) => Promise<Raster>): Promise<Stock> {
  const path = cachePath("surfaces", `${name}-${REVISION}`);
  const known = existsSync(path) ? await readCached<StockItem[]>(`${path}.json`) : undefined;
  if (known) return { path, items: known };

  const { scoped } = await import("../pixels/heap.ts");
  const { levelRangeOf, pack, pictureFromRaster } = await import("../pixels/picture.ts");
  const items: StockItem[] = [];
  async function* pictures(): AsyncGenerator<Uint8Array> {
    for (let offset = 0; items.length < count;) {
      const raster = await make(items.length);
      const bytes = scoped(() => {
        const picture = pictureFromRaster(raster);
        items.push({ width: raster.width, height: raster.height, offset, ...levelRangeOf(picture[0]) });
        return pack(picture);
      });
      offset += bytes.length;
      yield bytes;
    }
  }
  await writeAtomically(path, (temporary) => writeFile(temporary, pictures()));
  await writeCached(`${path}.json`, items);
  return { path, items };
}

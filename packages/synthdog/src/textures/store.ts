import { closeSync, openSync } from "node:fs";
import type { Random } from "@donut/core";
import { scoped } from "../pixels/heap.ts";
import { levelRangeOf, type Picture, pack, pictureFromRaster, unpack } from "../pixels/picture.ts";
import { itemAt, pickFrom, pickTurn } from "../pool.ts";
import { HEADER_BYTES, SLOT_BYTES } from "./memory.ts";
import { decodePhoto } from "./photos.ts";
import type { TextureSource } from "./source.ts";

/** Places in a slot's header. A key is kept plus one, so that fresh memory holds none. */
const [KEY, WIDTH, HEIGHT, DARKEST, LIGHTEST] = [1, 2, 3, 4, 5];
const [FREE, HELD] = [0, 1];

/** A copy on the heap, with the range of its luma once specks are averaged away. */
export interface Texture {
  picture: Picture;
  darkest: number;
  lightest: number;
}

/** Gives each page its texture of one kind: from the stock, or a photo from the shared memory if it is there. */
export class TextureStore {
  private readonly source: TextureSource;
  private readonly memory: SharedArrayBuffer;
  private readonly seed: number;
  private stockFile?: number;

  constructor(source: TextureSource, memory: SharedArrayBuffer, seed: number) {
    this.source = source;
    this.memory = memory;
    this.seed = seed;
  }

  close(): void {
    if (this.stockFile !== undefined) closeSync(this.stockFile);
    this.stockFile = undefined;
  }

  /** If `grey`, the picture's chroma is left unset. */
  async take(index: number, grey: boolean, random: Random): Promise<Texture> {
    const { source } = this;
    if (source.photos) {
      const turn = pickTurn(source.rotation, index, random);
      return this.takePhoto(itemAt(source.photos, this.seed, turn), turn, grey);
    }
    const item = pickFrom(source.stock.items, random);
    this.stockFile ??= openSync(source.stock.path, "r");
    const picture = unpack({ file: this.stockFile, offset: item.offset }, item, grey);
    return { picture, darkest: item.darkest, lightest: item.lightest };
  }

  private async takePhoto(path: string, key: number, grey: boolean): Promise<Texture> {
    const start = (key % (this.memory.byteLength / SLOT_BYTES)) * SLOT_BYTES;
    const lock = new Int32Array(this.memory, start, 1);
    const header = new Float64Array(this.memory, start, HEADER_BYTES / 8);
    const pixels = new Uint8Array(this.memory, start + HEADER_BYTES, SLOT_BYTES - HEADER_BYTES);
    while (Atomics.compareExchange(lock, 0, FREE, HELD) !== FREE) Atomics.wait(lock, 0, HELD);
    try {
      if (header[KEY] !== key + 1) {
        const raster = await decodePhoto(path);
        scoped(() => {
          const picture = pictureFromRaster(raster);
          pack(picture, pixels);
          const { darkest, lightest } = levelRangeOf(picture[0]);
          header.set([key + 1, raster.width, raster.height, darkest, lightest], KEY);
        });
      }
      const picture = unpack(pixels, { width: header[WIDTH], height: header[HEIGHT] }, grey);
      return { picture, darkest: header[DARKEST], lightest: header[LIGHTEST] };
    } finally {
      Atomics.store(lock, 0, FREE);
      Atomics.notify(lock, 0);
    }
  }
}

import { createGenerator, type GeneratorOptions, type Page } from "@donut/synthdog";
import sharp from "sharp";
import { cpuMilliseconds } from "./run.ts";

const SAMPLED_PAGES = 150;
const AT_ONCE = 50;

export interface Yardstick {
  /** The CPU time that sharp takes to encode a page from raw RGB. */
  milliseconds: number;
  megapixels: number;
}

/** The yardsticks of these raw pages together, in milliseconds. */
export function encodeAll(pages: readonly Page[]): Promise<number> {
  return cpuMilliseconds(async () => {
    for (const { image, width, height } of pages) {
      await sharp(image, { raw: { width, height, channels: 3 } })
        .jpeg({ quality: 75, optimiseCoding: false })
        .toBuffer();
    }
  });
}

/** Measured on pages spread evenly over the first `count`. */
export async function measureYardstick(options: GeneratorOptions, count: number): Promise<Yardstick> {
  const generator = await createGenerator(options);
  const indices = Array.from({ length: SAMPLED_PAGES }, (_, i) => Math.floor((i * count) / SAMPLED_PAGES));
  let [milliseconds, pixels] = [0, 0];
  while (indices.length > 0) {
    // The workers have stopped before the clock starts.
    const pages = [];
    for await (const page of generator.pages({ indices: indices.splice(0, AT_ONCE), encoding: "raw" })) {
      pages.push(page);
    }
    milliseconds += await encodeAll(pages);
    pixels += pages.reduce((sum, { width, height }) => sum + width * height, 0);
  }
  return { milliseconds: milliseconds / SAMPLED_PAGES, megapixels: pixels / 1e6 / SAMPLED_PAGES };
}

// Image files as users bring them, turned into upright RGB.

import { InputError, statInput } from "@donut/core";
import type { Metadata, Sharp } from "sharp";
import type { Picture } from "./picture.ts";

export const IMAGE_EXTENSIONS = [".jpg", ".jpeg", ".jfif", ".png", ".webp", ".tif", ".tiff", ".gif", ".avif"];

/** Room for an A2 sheet at 600 dpi, and for a 200-megapixel phone. */
export const MAX_PIXELS = 200_000_000;

export interface DecodeOptions {
  /** The page of a TIFF, counted from 0. */
  page?: number;
  /** What errors call the image. By default, the file's path. */
  name?: string;
}

export async function loadSharp() {
  const { default: sharp } = await import("sharp");
  // Its cache would hold on to decoded images, and give the old pixels of a file that has changed.
  sharp.cache(false);
  return sharp;
}

async function withImage<T>(
  source: string | Uint8Array,
  { page = 0, name = typeof source === "string" ? source : "the image" }: DecodeOptions,
  use: (image: Sharp, header: Metadata) => T | Promise<T>,
): Promise<T> {
  if (typeof source === "string") statInput(source, "image");
  const sharp = await loadSharp();
  try {
    // Donut ignores colour profiles too.
    const image = sharp(source, { page, autoOrient: true, ignoreIcc: true, failOn: "error", limitInputPixels: false });
    return await use(image, await image.metadata());
  } catch (error) {
    throw new InputError(`${name} cannot be read as an image: ${(error as Error).message.split("\n")[0]}`);
  }
}

/** The pages of a TIFF. Other files have one: the frames of an animation are not pages. */
export function countPages(source: string | Uint8Array, options: Pick<DecodeOptions, "name"> = {}): Promise<number> {
  return withImage(source, options, (_, { format, pages = 1 }) => (format === "tiff" ? pages : 1));
}

/** A file or its bytes as the eye sees it: turned as its EXIF says, with white behind whatever is transparent. */
export function decodeImage(source: string | Uint8Array, options: DecodeOptions = {}): Promise<Picture> {
  return withImage(source, options, async (image, { width, height }) => {
    if (width * height > MAX_PIXELS) {
      throw new Error(`at ${width}x${height} it is over the limit of ${MAX_PIXELS / 1e6} million pixels`);
    }
    const rgb = image.flatten({ background: "white" }).toColourspace("srgb").raw({ depth: "uchar" });
    const { data, info } = await rgb.toBuffer({ resolveWithObject: true });
    return { pixels: data, width: info.width, height: info.height };
  });
}

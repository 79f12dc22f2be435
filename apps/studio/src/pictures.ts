import { InputError } from "@donut/core";

/** By sharp's names. Anything else is converted, so that a dataset's file is never served as a document. */
const SHOWN_AS_IS = ["jpeg", "png", "webp", "gif"];

export interface Picture {
  bytes: Uint8Array<ArrayBuffer>;
  type: string;
}

export function dataUrl({ bytes, type }: Picture): string {
  return `data:${type};base64,${Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("base64")}`;
}

/** An image in a format that browsers show, at its own size. */
export async function forBrowser(bytes: Uint8Array, name: string): Promise<Picture> {
  const { default: sharp } = await import("sharp");
  try {
    const image = sharp(bytes, { autoOrient: true });
    const { format } = await image.metadata();
    if (SHOWN_AS_IS.includes(format)) return { bytes: bytes as Picture["bytes"], type: `image/${format}` };
    return { bytes: (await image.png({ compressionLevel: 1 }).toBuffer()) as Picture["bytes"], type: "image/png" };
  } catch (error) {
    throw new InputError(`${name} cannot be read as an image: ${(error as Error).message.split("\n")[0]}`);
  }
}

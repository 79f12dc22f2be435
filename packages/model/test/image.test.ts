import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { InputError } from "@donut/core";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { SHARED, temporaryFolder, withShared } from "../../../test/support.ts";
import { countPages, decodeImage } from "../src/image/decode.ts";
import { fitImage, toInput, toPicture } from "../src/image/fit.ts";

const input = (width, height, more = {}) => ({ width, height, alignLongAxis: false, thumbnail: "bilinear", ...more });
const flat = (width, height, level) => ({ pixels: new Uint8Array(width * height * 3).fill(level), width, height });
const filled = (background, channels = 3) => sharp({ create: { width: 8, height: 4, channels, background } });
const colourAt = ({ pixels, width }, x, y) => [...pixels.subarray((y * width + x) * 3, (y * width + x + 1) * 3)];

describe("fitImage", () => {
  test.for([
    ["bilinear", "output", "content"],
    ["bicubic", "original_output", "original_content"],
  ])("gives Python's very bytes with a %s thumbnail", async ([thumbnail, output, content], context) => {
    withShared(context);
    const folder = join(SHARED, "reference/preprocess");
    for (const row of JSON.parse(readFileSync(join(folder, "cases.json"), "utf8"))) {
      const config = input(row.width, row.height, { thumbnail, alignLongAxis: row.align_long_axis });
      const { pixels, placement } = fitImage(await decodeImage(join(folder, row.input)), config);
      expect(placement).toMatchObject(row[content]);
      expect(Buffer.compare(pixels, (await decodeImage(join(folder, row[output]))).pixels), row[output]).toBe(0);
    }
  });

  test("does not copy a picture that has the input's size", () => {
    const picture = flat(256, 64, 9);
    expect(fitImage(picture, input(256, 64)).pixels).toBe(picture.pixels);
  });

  test.for(["bilinear", "bicubic"])("fits a sliver that the first resize would make terabytes of (%s)", (thumbnail) => {
    const { pixels, placement } = fitImage(flat(200_000, 1, 200), input(1920, 2560, { thumbnail }));
    expect(placement).toMatchObject({ left: 0, top: 1279, width: 1920, height: 1 });
    expect(colourAt({ pixels, width: 1920 }, 900, 1279)).toEqual([200, 200, 200]);
  });

  test.for([false, true])("moves points as it moves pixels (turned: %s)", (alignLongAxis) => {
    const picture = flat(300, 100, 0);
    for (let y = 10; y < 30; y++) picture.pixels.fill(255, (y * 300 + 240) * 3, (y * 300 + 260) * 3);
    const { pixels, placement } = fitImage(picture, input(64, 96, { alignLongAxis }));
    const [x, y] = toInput([250, 20], placement);
    expect(placement.turned).toBe(alignLongAxis);
    expect(colourAt({ pixels, width: 64 }, Math.floor(x), Math.floor(y))).toEqual([255, 255, 255]);
    expect(toPicture([x, y], placement)).toEqual([expect.closeTo(250), expect.closeTo(20)]);
  });

  test("refuses bytes that are not RGB", () => {
    expect(() => fitImage({ pixels: new Uint8Array(16), width: 2, height: 2 }, input(8, 8))).toThrow(InputError);
  });
});

describe("decodeImage", () => {
  test.for([
    ["transparency", () => filled({ r: 0, g: 0, b: 0, alpha: 0 }, 4).png(), [255, 255, 255]],
    ["grey", () => filled("#555").toColourspace("b-w").png(), [85, 85, 85]],
    ["grey with alpha", () => filled("#00000080", 4).toColourspace("b-w").png(), [127, 127, 127]],
    ["a palette", () => filled("#c83214").png({ palette: true }), [200, 50, 20]],
    ["16 bits", () => filled("#c83214").toColourspace("rgb16").png(), [200, 50, 20]],
    ["16 bits of grey", () => filled("#555").toColourspace("grey16").png(), [85, 85, 85]],
    ["16 bits with alpha", () => filled("#00000080", 4).toColourspace("rgb16").png(), [127, 127, 127]],
    ["CMYK", () => filled("#a06050").toColourspace("cmyk").jpeg({ quality: 100 }), [160, 96, 80], 12],
  ])("reads %s as RGB", async ([, make, colour, tolerance = 1]) => {
    const picture = await decodeImage(await make().toBuffer());
    expect(picture.pixels.length).toBe(8 * 4 * 3);
    for (const [channel, level] of colourAt(picture, 3, 2).entries()) {
      expect(Math.abs(level - colour[channel])).toBeLessThanOrEqual(tolerance);
    }
  });

  test("turns a photo as its EXIF says", async () => {
    const { pixels } = flat(8, 4, 0);
    pixels.fill(255, 0, 3);
    const photo = sharp(pixels, { raw: { width: 8, height: 4, channels: 3 } }).withMetadata({ orientation: 6 });
    const picture = await decodeImage(await photo.png().toBuffer());
    expect(picture).toMatchObject({ width: 4, height: 8 });
    expect(colourAt(picture, 3, 0)).toEqual([255, 255, 255]);
  });

  test("reads each page of a TIFF", async () => {
    const pages = await Promise.all(["#f00", "#00f"].map((colour) => filled(colour).png().toBuffer()));
    const joined = () => sharp(pages, { join: { animated: true } });
    const tiff = await joined().tiff({ compression: "lzw" }).toBuffer();
    expect(await countPages(tiff)).toBe(2);
    expect(await countPages(await joined().gif().toBuffer())).toBe(1);
    expect(colourAt(await decodeImage(tiff, { page: 1 }), 0, 0)).toEqual([0, 0, 255]);
    await expect(decodeImage(tiff, { page: 2 })).rejects.toThrow(InputError);
  });

  test("refuses an oversized image from its header", async () => {
    const png = await filled("#fff").png().toBuffer();
    png.writeUInt32BE(50_000, 16);
    png.writeUInt32BE(40_000, 20);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    await expect(decodeImage(png)).rejects.toThrow(/50000x40000 it is over the limit/);
  });

  test("names a file that is missing, empty, cut short or no image", async () => {
    const noise = { width: 200, height: 200, channels: 3, noise: { type: "gaussian" } };
    const jpeg = await sharp({ create: noise }).jpeg().toBuffer();
    const folder = temporaryFolder();
    const files = { "empty.png": "", "text.png": "hello", "cut.jpg": jpeg.subarray(0, jpeg.length / 2) };
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
    for (const name of ["missing.png", ...Object.keys(files)]) {
      const error = await decodeImage(join(folder, name)).catch((error) => error);
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toContain(name);
    }
  });
});

// A picture with each field's box, name and confidence drawn on it.

import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { errorCode, InputError, writeAtomically } from "@donut/core";
import { loadSharp } from "../image/decode.ts";
import { CHANNELS, type Picture } from "../image/picture.ts";
import { type Origin, OVERLAY_ENDING } from "./inputs.ts";
import type { Field } from "./output.ts";

const COLOURS = [
  { from: 0.9, colour: "#008a3c" },
  { from: 0.5, colour: "#c77700" },
  { from: 0, colour: "#d4145a" },
];
/** The SVG renderer's limit. */
const LONGEST_SIDE = 32_767;
const LONGEST_STEM = 48;

const asXmlText = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd").replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A PNG. Green boxes are sure, amber ones less so, and red ones are more likely wrong than right. */
export async function drawOverlay({ pixels, width, height }: Picture, fields: readonly Field[]): Promise<Buffer> {
  const size = Math.max(10, Math.round(Math.sqrt(width * height) / 70));
  const marks = fields.map(({ path, confidence, box: [left, top, right, bottom] }) => {
    const colour = COLOURS.find(({ from }) => confidence >= from)?.colour;
    const label = asXmlText(`${path.join(".")} ${Math.round(100 * confidence)}%`);
    const isAtRight = left > width / 2;
    const baseline = top > size ? top - size / 4 : top + size;
    return {
      box: `<rect x="${left}" y="${top}" width="${right - left}" height="${bottom - top}" stroke="${colour}" fill="${colour}"/>`,
      label: `<text x="${isAtRight ? right : left}" y="${baseline}" text-anchor="${isAtRight ? "end" : "start"}" fill="${colour}">${label}</text>`,
    };
  });
  const labels = marks.map(({ label }) => label).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${Math.min(width, LONGEST_SIDE)}" height="${Math.min(height, LONGEST_SIDE)}">
    <g fill-opacity="0.08" stroke-width="${size / 8}">${marks.map(({ box }) => box).join("")}</g>
    <g font-family="sans-serif" font-size="${size}">
      <g stroke="white" stroke-width="${size / 4}" stroke-linejoin="round">${labels}</g>${labels}
    </g>
  </svg>`;
  const sharp = await loadSharp();
  return sharp(pixels, { raw: { width, height, channels: CHANNELS }, limitInputPixels: false })
    .composite([{ input: Buffer.from(svg), left: 0, top: 0, limitInputPixels: false }])
    .removeAlpha()
    .png({ compressionLevel: 3 })
    .toBuffer();
}

export async function makeOverlayFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw new InputError(`--overlay: ${folder} cannot be made a folder (${errorCode(error)})`);
  });
}

/** Never replaces a file, since any might be an input that is still to come. Gives the path that it chose. */
export async function saveOverlay(folder: string, { file, index, page }: Origin, png: Uint8Array): Promise<string> {
  const name = file === undefined ? `input-${index}` : [...parse(file).name].slice(0, LONGEST_STEM).join("");
  const stem = join(folder, page === undefined ? name : `${name}-page-${page}`);
  let path = stem + OVERLAY_ENDING;
  for (let copy = 2; existsSync(path); copy++) path = `${stem}-${copy}${OVERLAY_ENDING}`;
  await writeAtomically(path, (temporary) => writeFile(temporary, png));
  return path;
}

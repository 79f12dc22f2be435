// Makes the pictures of docs/gallery/.

import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type GeneratorOptions, generatePages } from "@donut/synthdog";
import sharp, { type OverlayOptions } from "sharp";

const FOLDER = fileURLToPath(new URL("../../../docs/gallery/", import.meta.url));
const WIDTH = 1500;
const GAP = 6;
const SHEETS = ["grid", "article", "vertical", "table", "receipt", "invoice", "form", "ticket", "letter"];
const LANGUAGES = ["en", "ja", "ar", "de", "zh", "hi", "fr", "th", "ko", "ru", "vi", "es"];

const ofTemplate = (template: string, rows = 1): Strip => ({
  rows,
  options: { template: [template], lang: LANGUAGES, effects: "none" },
});
const ofEffects = (effects: string): Strip => ({ rows: 1, options: { template: SHEETS, lang: LANGUAGES, effects } });

interface Strip {
  rows: number;
  /** Of a row, roughly. */
  height?: number;
  options: GeneratorOptions;
}

const STRIPS: Record<string, Strip> = {
  overview: { ...ofEffects("mixed"), rows: 2, height: 300 },
  grid: { rows: 1, height: 300, options: { lang: ["en", "zh", "ja", "ko"] } },
  article: ofTemplate("article"),
  vertical: { rows: 1, options: { template: ["vertical"], lang: ["ja", "zh-Hant", "ko", "zh"], effects: "none" } },
  table: ofTemplate("table"),
  receipt: ofTemplate("receipt"),
  invoice: ofTemplate("invoice"),
  form: ofTemplate("form"),
  ticket: { ...ofTemplate("ticket", 2), height: 200 },
  card: { ...ofTemplate("card", 2), height: 200 },
  letter: ofTemplate("letter"),
  scripts: {
    rows: 6,
    height: 64,
    options: {
      template: ["line"],
      lang: "ar he hi bn pa gu or ta te kn ml si th lo km my bo am ka hy el ru chr dv aii iu zgh ur ff-Adlm zh-Hant".split(
        " ",
      ),
      size: { width: 384, height: 80 },
      effects: "none",
    },
  },
  scan: ofEffects("scan"),
  photo: ofEffects("photo"),
};

/** Rows of pages, each row scaled to fill the width. */
async function drawStrip(name: string, { rows, height = 420, options }: Strip): Promise<void> {
  const parts: OverlayOptions[] = [];
  let row: { image: Uint8Array; shape: number }[] = [];
  let [top, left, rowsDone] = [GAP, GAP, 0];
  for await (const page of generatePages({ ...options, seed: Object.keys(STRIPS).indexOf(name) })) {
    row.push({ image: page.image, shape: page.width / page.height });
    const fitted = (WIDTH - GAP * (row.length + 1)) / row.reduce((sum, { shape }) => sum + shape, 0);
    if (fitted > 1.1 * height) continue;
    for (const { image, shape } of row) {
      const size = [Math.floor(fitted * shape), Math.floor(fitted)];
      parts.push({ input: await sharp(image).resize(size[0], size[1], { fit: "fill" }).png().toBuffer(), left, top });
      left += size[0] + GAP;
    }
    [row, top, left] = [[], top + Math.floor(fitted) + GAP, GAP];
    if (++rowsDone === rows) break;
  }
  const sheet = sharp({ create: { width: WIDTH, height: top, channels: 3, background: "#888" } });
  await sheet.composite(parts).webp({ quality: 70 }).toFile(`${FOLDER}${name}.webp`);
}

mkdirSync(FOLDER, { recursive: true });
for (const [name, strip] of Object.entries(STRIPS)) await drawStrip(name, strip);

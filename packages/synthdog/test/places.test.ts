import { expect, test } from "vitest";
import { centresOf } from "../dist/fonts/centres.js";
import { splitAt, trainingIndex } from "../dist/index.js";
import { planJob } from "../dist/job.js";
import { checkOptions } from "../dist/options.js";
import { PageMaker } from "../dist/page.js";
import { textureMemory } from "../dist/textures/memory.js";
import { FLAT, makerOf, QUICK } from "./support.ts";

async function placedPages(count, options, weights) {
  const job = { ...(await planJob(checkOptions(options))), places: true, weights };
  const maker = new PageMaker(job, {
    backgrounds: textureMemory(job.backgrounds, 1),
    papers: textureMemory(job.papers, 1),
  });
  const pages = [];
  for (let index = 0; index < count; index++) pages.push(await maker.make(index, "raw"));
  maker.close();
  return pages.map((page) => ({ ...page, label: JSON.parse(page.groundTruth) }));
}

const pointAt = ({ points }, unit) => [points[2 * unit], points[2 * unit + 1]];

const isInside = (quad, [x, y]) =>
  quad.every(([ax, ay], i) => {
    const [bx, by] = quad[(i + 1) % 4];
    return (bx - ax) * (y - ay) - (by - ay) * (x - ax) >= 0;
  });

/** The points of the two groups of each match. */
const pairsOf = (pages, pattern) =>
  pages.flatMap(({ places }) =>
    [...places.text.matchAll(pattern)].map(({ index }) => [pointAt(places, index), pointAt(places, index + 1)]),
  );

test("every character lies in its word's quad after all warps, and no byte changes", async () => {
  const options = { ...QUICK, lang: ["en", "ar", "ja"], template: ["ticket", "vertical"], effects: "photo", mix: 0.5 };
  const pages = await placedPages(9, options);
  const { maker } = await makerOf(options);
  for (const { index, image, groundTruth, label, places } of pages) {
    const plain = await maker.make(index, "raw");
    expect([Buffer.compare(plain.image, image), plain.groundTruth, plain.places]).toEqual([0, groundTruth, undefined]);
    expect(places.text).toBe(label.gt_parse.text_sequence);
    let at = 0;
    for (const { text, quad } of label.lines.flatMap((line) => line.words)) {
      at = places.text.indexOf(text, at);
      for (const end = at + text.length; at < end; at++) expect(isInside(quad, pointAt(places, at)), text).toBe(true);
    }
  }
  maker.close();
});

test.for([
  ["Arabic runs to the left", "ar", /[ب-غ]{2}/g, ([a, b]) => b[0] < a[0]],
  ["Hindi's short i stands before its consonant", "hi", /(?<!्)[क-ह]ि/g, ([a, b]) => b[0] < a[0]],
  ["a Thai vowel stands over its consonant", "th", /[ก-ฮ][ีิ]/g, ([a, b]) => b[1] < a[1] - 3],
])("%s", async ([, lang, pattern, holds]) => {
  const pairs = pairsOf(await placedPages(4, { ...FLAT, lang: [lang] }), pattern);
  expect(pairs.length).toBeGreaterThan(10);
  expect(pairs.filter((pair) => !holds(pair))).toEqual([]);
});

test("a ligature's letters share its width, and a mark with no glyph stays with its letter", () => {
  const glyphs = [{ unit: 0, ink: { left: 0, top: 0, right: 40, bottom: 10 } }];
  expect(centresOf("fi", glyphs, false)).toEqual([10, 5, 30, 5]);
  expect(centresOf("لا", glyphs, true)).toEqual([30, 5, 10, 5]);
  expect(centresOf("क्ष", glyphs, false)).toEqual([10, 5, 10, 5, 30, 5]);
});

test.for(["parse", "vqa"])("each value of %s knows where it starts, even if it is printed twice", async (task) => {
  const leaves = (json) => (typeof json === "string" ? [json] : Object.values(json).flatMap(leaves));
  const valuesOf = ({ gt_parse, gt_parses }) => gt_parses?.map(({ answer }) => answer) ?? leaves(gt_parse);
  for (const { label, places } of await placedPages(3, { ...QUICK, template: ["receipt"], task })) {
    const [values, starts] = [valuesOf(label), valuesOf(places.starts).map(Number)];
    expect(starts.map((start, i) => places.text.substr(start, values[i].length))).toEqual(values);
    if (task === "parse") expect(new Set(starts).size).toBe(values.length);
  }
});

test("weights set the shares of languages and templates", async () => {
  const options = { ...FLAT, size: { width: 256, height: 64 }, lang: ["en", "ar"], template: ["line", "grid"] };
  const pages = await placedPages(60, options, { lang: { ar: 9 }, template: { line: 9 } });
  for (const isHeavy of [({ lang }) => lang === "ar", ({ label }) => label.meta.template === "line"]) {
    expect(pages.filter(isHeavy).length).toBeGreaterThan(45);
    expect(pages.filter(isHeavy).length).toBeLessThan(60);
  }
});

test.for([[[0.8, 0.1, 0.1]], [[1, 0, 0]], [[0.37, 0.6, 0.03]]])(
  "training indices of %j are all, in order",
  ([shares]) => {
    const wanted = Array.from({ length: 2000 }, (_, i) => i).filter((index) => splitAt(index, shares) === "train");
    expect(wanted.map((_, nth) => trainingIndex(nth, shares))).toEqual(wanted);
  },
);

import { createGenerator } from "@donut/synthdog";
import { expect, test } from "vitest";
import { cropsOf } from "../dist/data/crops.js";
import { openStream } from "../dist/index.js";
import { collect, IMAGE, take, traineeOf } from "./data-support.ts";

const INPUT = { width: 256, height: 64 };

async function pagesOf(options, count) {
  const generator = await createGenerator({ lang: ["en"], notify() {}, ...options });
  const indices = [...Array(count).keys()];
  return collect(generator.pages({ indices, encoding: "raw", places: true, workers: 1 }));
}

test.for(["scan", "photo"])("a %s crop holds the characters of its label, and no others", async (effects) => {
  let checked = 0;
  for (const page of await pagesOf({ template: ["receipt", "table"], effects, lang: ["en", "ar"] }, 6)) {
    const { text, points } = page.places;
    for (const { image, places, parses } of cropsOf(page, { image: INPUT, count: 20 }).filter(Boolean)) {
      expect(parses).toEqual([{ text_sequence: places.text }]);
      const starts = [...text.split("").keys()].filter((start) => text.startsWith(places.text, start));
      // Of the places where the page has this text, the crop's is the one that is a whole number of pixels away.
      const [left, top] = starts
        .map((start) => [0, 1].map((axis) => points[2 * start + axis] - places.points[axis]))
        .find((corner) => {
          if (corner.some((edge) => Math.abs(edge - Math.round(edge)) > 1e-3)) return false;
          const at = 3 * (Math.round(corner[1]) * page.width + Math.round(corner[0]));
          return image.pixels.subarray(0, 3 * image.width).every((byte, i) => byte === page.image[at + i]);
        });
      const isInside = (unit) =>
        [points[2 * unit] - left, points[2 * unit + 1] - top].every(
          (at, axis) => at > 0 && at < [image.width, image.height][axis],
        );
      const letters = (all) => all.match(/[\p{L}\p{N}]/gu)?.join("");
      expect(
        letters(
          text
            .split("")
            .filter((_, unit) => isInside(unit))
            .join(""),
        ),
      ).toBe(letters(places.text));
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(100);
});

test("a worn crop is smaller, and still holds every letter of its label", async () => {
  const heights = [[], []];
  for (const page of await pagesOf({ template: ["receipt"], effects: "scan" }, 4)) {
    for (const wear of [0, 1]) {
      for (const { image, places } of cropsOf(page, { image: INPUT, count: 30, wear }).filter(Boolean)) {
        heights[wear].push(image.height);
        for (const { index } of places.text.matchAll(/\w/g)) {
          const [x, y] = places.points.subarray(2 * index);
          expect(x > 0 && x < image.width && y > 0 && y < image.height, places.text).toBe(true);
        }
      }
    }
  }
  const [plain, worn] = heights.map((all) => all.reduce((sum, height) => sum + height) / all.length);
  expect(worn).toBeLessThan(0.85 * plain);
});

test("a stream of crops goes on from a position with the same batches", async () => {
  const sources = [
    { pages: { template: ["card"], effects: "none", size: { width: 320, height: 200 } }, cropped: true },
  ];
  const trainee = await traineeOf(sources, { image: { ...IMAGE, ...INPUT } });
  const open = (from) => openStream(sources, trainee, { batchSize: 12, pool: 2, from });
  const whole = await take(open(), 5);
  expect([...(await take(open(whole[2].position), 2))]).toEqual(whole.slice(3));
  expect(new Set(whole.flatMap(({ examples }) => examples.map(({ ids }) => ids.join()))).size).toBeGreaterThan(45);
});

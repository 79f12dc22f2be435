import { PRESETS } from "@donut/model";
import { heldOutItems } from "@donut/train";
import { expect, test } from "vitest";
import { sampleCells } from "../dist/learner/blank.js";
import { divide, workFor } from "../dist/learner/divide.js";
import { SKIPPING, sparseExamples } from "./learner-suite.ts";

const { tiny } = PRESETS;
const cellOf = (x, y) => Math.floor(y / 8) * 32 + Math.floor(x / 8);

test("every cell has a source in its own square, and a token's cell is its own", () => {
  for (const example of sparseExamples(40)) {
    const { kept, sources } = sampleCells(SKIPPING.config, example);
    const squareOf = (cell) => [(cell % 13) >> 2, Math.floor(cell / 13) >> 2];
    expect(kept.length).toBeLessThan(0.7 * sources.length);
    for (const [cell, source] of sources.entries()) expect(squareOf(kept[source])).toEqual(squareOf(cell));
    for (let at = 0; at < example.points.length; at += 2) {
      const cell = Math.floor(example.points[at + 1] / 4) * 13 + Math.floor(example.points[at] / 4);
      if (!Number.isNaN(cell)) expect(kept[sources[cell]]).toBe(cell);
    }
  }
});

test("nothing is skipped without places, or in a step on whole images", () => {
  const [example] = sparseExamples(1);
  expect(sampleCells(SKIPPING.config, example, true).kept).toHaveLength(13 * 7);
  expect(sampleCells(SKIPPING.config, { ...example, points: example.points.fill(Number.NaN) }).kept).toHaveLength(
    13 * 7,
  );
});

test("a mark far from the values is kept, since a field may depend on it", () => {
  const pixels = new Uint8Array(256 * 64 * 3).fill(230);
  for (const x of [12, 204]) for (let y = 26; y < 30; y++) pixels.fill(20, 3 * (256 * y + x), 3 * (256 * y + x + 2));
  for (let id = 0; id < 20; id++) {
    const points = Float32Array.of(Number.NaN, Number.NaN, Number.NaN, Number.NaN, 12, 28, Number.NaN, Number.NaN);
    const { kept } = sampleCells(tiny, { pixels, points, ids: Int32Array.of(0, id, 1, 2), promptLength: 1 });
    expect(kept).toContain(cellOf(204, 28));
  }
});

test("the ink of generated strips is kept, and most of their paper is not", async () => {
  const pages = { template: ["line"], effects: "none" };
  const counts = { ink: 0, lost: 0, kept: 0, cells: 0 };
  for await (const { image, places } of heldOutItems({ pages }, { task: "read", size: tiny.image, count: 30 })) {
    const points = Float32Array.of(Number.NaN, Number.NaN, ...places.points, Number.NaN, Number.NaN);
    const example = { pixels: image.pixels, points, ids: new Int32Array(points.length / 2), promptLength: 1 };
    const kept = new Set(sampleCells(tiny, example).kept);
    const greens = image.pixels.filter((_, at) => at % 3 === 1);
    const paper = greens.toSorted()[greens.length >> 1];
    for (const [at, green] of greens.entries()) {
      if (Math.abs(green - paper) < 60) continue;
      counts.ink++;
      if (!kept.has(cellOf(at % 256, at >> 8))) counts.lost++;
    }
    counts.kept += kept.size;
    counts.cells += 256;
  }
  expect(counts.lost / counts.ink).toBeLessThan(0.01);
  expect(counts.kept / counts.cells).toBeLessThan(0.6);
});

test("micro-batches are of like length and like work", () => {
  const examples = [3, 9, 4, 8, 5, 2].map((length) => ({ ids: { length } }));
  const lengths = (parts) => parts.map((part) => part.map(({ ids }) => ids.length));
  expect(lengths(divide(examples, { bulkOf: () => 1, workOf: () => 1 }, 2, 1))).toEqual([
    [9, 8],
    [5, 4],
    [3, 2],
  ]);
  const bulkOf = ({ ids }) => ids.length / 9;
  expect(lengths(divide(examples, { bulkOf, workOf: bulkOf }, 2, 2))).toEqual([
    [9, 8],
    [5, 4, 3, 2],
  ]);
  const halves = (vocabulary) => {
    const workOf = workFor({ ...tiny, decoder: { ...tiny.decoder, vocabulary } });
    return lengths(divide(examples, { bulkOf: () => 1, workOf }, 3, 2));
  };
  expect(halves(300)[0]).toEqual([9, 8, 5]);
  expect(halves(1e6)[0]).toEqual([9, 8]);
});

import { linkSync, renameSync, rmSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pack } from "tar-stream";
import { describe, expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support.ts";
import { saved } from "../../corpus/test/support.ts";
import { datasetFiles, datasetStats, generateDataset, openDataset, readDataset, sampleDataset } from "../dist/index.js";
import { newOut, SMALL } from "./support.ts";

const COUNT = 450;
const contentOf = async ({ split, groundTruth, readImage }) => [
  split,
  groundTruth,
  (await readImage()).toString("hex"),
];
const placesOf = (rows) => rows.map(({ place }) => place);
const labelOf = (number) => ({ gt_parse: { number: `${number}` }, meta: { width: 1, height: 1 } });
const lineOf = (number, file_name = "a.png") =>
  JSON.stringify({ file_name, ground_truth: JSON.stringify(labelOf(number)) });

describe.each(["imagefolder", "parquet", "webdataset"])("%s", (format) => {
  const out = newOut();
  const size = { width: 64, height: 48 };
  // A shard of Parquet has several row groups.
  const shardSize = format === "imagefolder" ? undefined : 150;

  test("any place leads to the rows that a full pass has there, forwards and back", async () => {
    await generateDataset({ ...SMALL, size, out, format, shardSize, count: COUNT, workers: 1 });
    const dataset = await openDataset(out);
    const all = await dataset.rowsFrom(0, Infinity);
    expect(dataset.splits.map(({ split }) => split)).toEqual(["train", "validation", "test"]);
    const passed = [];
    for (const { split } of dataset.splits) for await (const row of readDataset(out, { split })) passed.push(row);
    expect(all.map((row) => row.groundTruth)).toEqual(passed.map((row) => row.groundTruth));

    for (const at of [0, 1, 99, 100, 101, 149, 150, 179, 180, 313, COUNT - 1]) {
      const { place, end } = all[at];
      expect(await contentOf((await dataset.rowsFrom(place, 1))[0])).toEqual(await contentOf(passed[at]));
      for (const inside of [end, (place + end) / 2]) {
        expect(placesOf(await dataset.rowsFrom(inside, 3))).toEqual(placesOf(all.slice(at + 1, at + 4)));
      }
      expect(placesOf(await dataset.rowsBefore(place, 5))).toEqual(placesOf(all.slice(Math.max(0, at - 5), at)));
    }
  });

  test("a sample takes the count from the manifest, and estimates it without one", async () => {
    const sample = await sampleDataset(await openDataset(out));
    expect(sample).toMatchObject({ rows: COUNT, isEstimate: false, unreadable: 0, stats: { width: { p50: 64 } } });
    expect(sample.stats.pages).toBeLessThanOrEqual(200);
    expect(sample.stats.splits.train / sample.stats.pages).toBeCloseTo(0.4, 1);
    if (format !== "imagefolder") {
      const { path } = datasetFiles(out)[0];
      renameSync(path, `${path}.away`);
      expect((await sampleDataset(await openDataset(out))).rows).toBeLessThan(COUNT);
      renameSync(`${path}.away`, path);
    }
    saved('{"made by": "another tool"}', "manifest.json", out);
    expect((await sampleDataset(await openDataset(out))).isEstimate).toBe(true);
    rmSync(join(out, "manifest.json"));
    const { rows, isEstimate } = await sampleDataset(await openDataset(out));
    expect(isEstimate).toBe(true);
    expect(rows / COUNT).toBeCloseTo(1, 1);
  });

  test("damage is reported in its place, and the files after it can still be read", async () => {
    const { path } = datasetFiles(out).find(({ split }) => split === "train");
    truncateSync(path, Math.floor(statSync(path).size / 2) + 7);
    const rows = await (await openDataset(out)).rowsFrom(0, Infinity);
    expect(rows.filter((row) => row.error).map((row) => row.error)).toEqual([expect.stringContaining(path)]);
    expect(rows.at(-1).split).toBe("test");
  });
});

test("a small dataset's sample is the whole of it, even as Windows saves it", async () => {
  const root = temporaryFolder();
  saved("?", "a.png", root);
  saved(`\ufeff${[0, 1, 2].map((number) => lineOf(number)).join("\r\n\r\n")}`, "metadata.jsonl", root);
  const stats = await datasetStats(root);
  expect(await sampleDataset(await openDataset(root))).toEqual({ rows: 3, isEstimate: false, unreadable: 0, stats });
});

test("an image that cannot be measured costs a sample only its own row", async () => {
  const root = temporaryFolder();
  saved("?", "a.png", root);
  const unsized = JSON.stringify({ file_name: "a.png", ground_truth: { gt_parse: {} } });
  saved(`${unsized}\n${lineOf(1)}`, "metadata.jsonl", root);
  expect(await sampleDataset(await openDataset(root))).toMatchObject({ rows: 2, unreadable: 1, stats: { pages: 1 } });
  await expect(datasetStats(root)).rejects.toThrow("the image is damaged");
});

test("a row is reached without reading what comes before it", async () => {
  const root = temporaryFolder();
  saved("?", "a.png", root);
  saved(`${"not JSON\n".repeat(1000)}${lineOf(7)}\n`, "metadata.jsonl", root);
  const { rowsFrom } = await openDataset(root);
  expect(await rowsFrom(8995, 5)).toMatchObject([{ place: 9000, groundTruth: labelOf(7) }]);
  expect((await rowsFrom(9, 1))[0].error).toContain("metadata.jsonl:byte 9: expected one JSON object");
});

test("every place in a tar with long names and labels first leads to a whole sample", async () => {
  const archive = pack();
  for (const number of [0, 1, 2]) {
    const key = `${"長".repeat(60)}${number}`;
    archive.entry({ name: `${key}.json` }, JSON.stringify(labelOf(number)));
    archive.entry({ name: `${key}.png` }, `image ${number}`);
  }
  archive.finalize();
  const { end, rowsFrom } = await openDataset(saved(await buffer(archive), "shard.tar"));
  const all = await rowsFrom(0, 5);
  expect(all.map((row) => row.groundTruth)).toEqual([0, 1, 2].map(labelOf));
  for (let place = 0; place < end; place += 256) {
    expect(placesOf(await rowsFrom(place, 5))).toEqual(placesOf(all).filter((start) => start >= place));
  }
});

test("a metadata file is found among more images than are worth listing", async () => {
  const root = temporaryFolder();
  const image = saved("?", "a.png", root);
  for (let copy = 0; copy < 10_000; copy++) linkSync(image, join(root, `${copy}.png`));
  const paths = [saved(lineOf(0), "metadata.jsonl", root), saved(lineOf(1, "../a.png"), "test/metadata.jsonl", root)];
  expect(datasetFiles(root).map(({ path }) => path)).toEqual(paths);
});

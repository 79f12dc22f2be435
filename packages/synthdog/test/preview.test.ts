import { dirname } from "node:path";
import { sha256 } from "@donut/core";
import { afterAll, expect, test } from "vitest";
import { saved } from "../../corpus/test/support.ts";
import { createPreviewer, InputError } from "../dist/index.js";
import { FLAT, pagesOf, QUICK } from "./support.ts";

const previewer = createPreviewer();
afterAll(previewer.close);

test("a preview is the dataset's page, whatever was previewed before it", async () => {
  const fingerprintOf = ({ image, groundTruth }) => [sha256(image), groundTruth];
  for (const change of [{}, { effects: "none" }, { effects: "scan", config: { quality: [30, 30] } }, { seed: 2 }]) {
    const options = { ...QUICK, ...change };
    const [, page] = await pagesOf(2, { ...options, encoding: "jpeg" });
    expect(fingerprintOf(await previewer.page(options, 1))).toEqual(fingerprintOf(page));
  }
});

test("configs in two folders that give the same relative path each get their own file", async () => {
  for (const word of ["tea", "coffee"]) {
    const config = saved("document: { content: { text: { path: words.txt } } }", "config.yaml");
    saved(`${word}\n`.repeat(50), "words.txt", dirname(config));
    expect((await previewer.page({ ...FLAT, config }, 0)).groundTruth).toContain(word);
  }
});

test.for([-1, 0.5, Number.NaN])("%d is refused as an index", (index) =>
  expect(previewer.page(QUICK, index)).rejects.toThrow(InputError),
);

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { SHARED, temporaryFolder, withShared } from "../../../test/support.ts";
import { createPredictor, decodeImage, drawOverlay, loadCheckpoint, PRESETS } from "../dist/index.js";
import { defaultBatchSize } from "../src/predict/predict.ts";
import { grey, scriptedModel } from "./scripted.ts";

const READ = { task: "read" };
const png = (level) =>
  sharp(grey(level).pixels, { raw: { width: 128, height: 64, channels: 3 } })
    .png()
    .toBuffer();
const counting = () => scriptedModel((level) => "abcdefghij".slice(0, level));

async function all(results) {
  const list = [];
  for await (const result of results) list.push(result);
  return list;
}

describe("streaming", () => {
  test("gives results in order, and drops rows as they end", async () => {
    const { predict, log } = counting();
    const results = await predict([grey(3), await png(1), { image: grey(2) }, grey(1)], { ...READ, batchSize: 3 });
    expect(results.map(({ index, text }) => `${index} ${text}`)).toEqual(["0 abc", "1 a", "2 ab", "3 a"]);
    expect(log).toEqual({ batches: [3, 1], rowsByStep: [3, 3, 2, 1, 1, 1], open: 0 });
  });

  test("reads folders and the pages of a TIFF, and goes on past what it cannot read", async () => {
    const folder = temporaryFolder();
    const pages = sharp([await png(2), await png(3)], { join: { animated: true } });
    writeFileSync(join(folder, "a.PNG"), await png(1));
    writeFileSync(join(folder, "b.jpg"), "not an image");
    writeFileSync(join(folder, "c.tif"), await pages.tiff({ compression: "lzw" }).toBuffer());
    writeFileSync(join(folder, "d.PDF"), "%PDF-1.7");
    writeFileSync(join(folder, "notes.txt"), "");
    expect(await counting().predict([join(folder, "gone.png"), folder], READ)).toMatchObject([
      { index: 0, error: expect.stringContaining("gone.png does not exist") },
      { index: 1, file: join(folder, "a.PNG"), text: "a" },
      { index: 1, error: expect.stringContaining("b.jpg") },
      { page: 1, text: "ab" },
      { page: 2, text: "abc" },
      { error: expect.stringMatching(/d.PDF .* Convert it/) },
    ]);
  });

  test("reads an endless source only a little ahead, and closes it", async () => {
    let [taken, isClosed] = [0, false];
    async function* endless() {
      try {
        for (; ; taken++) yield grey(1);
      } finally {
        isClosed = true;
      }
    }
    for await (const { index } of counting().stream(endless(), { ...READ, batchSize: 4 })) {
      expect(taken).toBeLessThan(index + 16);
      if (index === 50) break;
    }
    await expect.poll(() => isClosed, { timeout: 60_000 }).toBe(true);
  });

  test("stops at the next token when it is aborted", async () => {
    const controller = new AbortController();
    const { predict, log } = scriptedModel(() => {
      controller.abort(new Error("stop"));
      return "abcdef";
    });
    await expect(predict(grey(1), { ...READ, signal: controller.signal })).rejects.toThrow("stop");
    expect(log).toMatchObject({ rowsByStep: [1], open: 0 });
  });

  test("takes base's pages one at a time, and strips by the dozen", () => {
    expect(defaultBatchSize({ ...PRESETS.base, image: { width: 960, height: 1280 } })).toBe(1);
    const strips = { encoder: { patch: 4, width: 32 }, image: { width: 256, height: 64 } };
    expect(defaultBatchSize(strips)).toBeGreaterThanOrEqual(24);
  });
});

describe("overlays", () => {
  test("replace no file, and are not taken for inputs", async () => {
    const folder = temporaryFolder();
    mkdirSync(join(folder, "more"));
    const original = await png(2);
    for (const name of ["a.png", "a.overlay.png", "more/a.png"]) writeFileSync(join(folder, name), original);
    const results = await counting().predict(folder, { ...READ, overlay: folder });
    expect(results.map(({ overlay }) => basename(overlay))).toEqual(["a-2.overlay.png", "a-3.overlay.png"]);
    expect(readdirSync(folder)).toHaveLength(5);
    for (const name of ["a.png", "a.overlay.png"]) expect(readFileSync(join(folder, name))).toEqual(original);
  });

  test("alone in a folder are reported", async () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "a.overlay.png"), await png(1));
    expect(await counting().predict(folder, READ)).toMatchObject([{ error: expect.stringContaining("only overlays") }]);
  });

  test("draw a box, and take a field's name as text", async () => {
    const path = ['</text><rect width="999" height="999"/>&\0'];
    const { pixels } = await decodeImage(
      await drawOverlay(grey(255, 800, 800), [{ path, confidence: 1, box: [100, 100, 200, 200] }]),
    );
    const red = (x, y) => pixels[(y * 800 + x) * 3];
    expect(red(100, 150)).toBeLessThan(128);
    expect(red(500, 500)).toBe(255);
  });
});

describe("the reference model", () => {
  const reference = (...path) => join(SHARED, "reference", ...path);

  test.for(["model", "model-original"])("writes Python's tokens from %s", async (layout, context) => {
    withShared(context);
    const { cases, prompt, max_new_tokens } = JSON.parse(readFileSync(reference(layout, "expected.json"), "utf8"));
    const predictor = await createPredictor(reference(layout), { threads: 1 });
    const files = cases.map(({ image }) => reference("model", image));
    for (const options of [{ prompt }, { batchSize: 1 }]) {
      const results = await all(predictor.predict(files, { ...options, raw: true, maxNewTokens: max_new_tokens }));
      expect(results).toMatchObject(cases.map(({ ids, text }) => ({ ids, text, stop: "length" })));
    }
    await predictor.close();
  });

  test("says which tasks a model has, without reading its weights", async (context) => {
    withShared(context);
    const predictor = await createPredictor({ ...(await loadCheckpoint(reference("model"))), weights: undefined });
    await expect(all(predictor.predict(grey(0), { task: "parse" }))).rejects.toThrow(/task parse. It can do: read\./);
    await predictor.close();
  });
});

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { sha256 } from "@donut/core";
import { configSchema } from "@donut/synthdog";
import { expect, test } from "vitest";
import { faceOf } from "../../../packages/synthdog/test/font-support.ts";
import { temporaryFolder } from "../../../test/support.ts";
import { CONTROLS, configOf } from "../dist/controls.js";
import { fieldsOf } from "../src/web/page/label.ts";
import { bytesOf, follow, studioOn, TEXT } from "./support.ts";

const { call, ask } = await studioOn(temporaryFolder());
const SMALL = { short_size: [200, 240], "document.short_size": [180, 240] };
const DESIGN = { lang: ["en"], template: ["grid"], effects: "classic", task: "read", seed: 3, count: 3, values: SMALL };

async function design(changes) {
  const lines = (await (await call("design", {}, JSON.stringify({ ...DESIGN, ...changes }))).text()).trim().split("\n");
  const events = lines.map((line) => JSON.parse(line));
  return { ...Object.assign({}, ...events), pages: events.flatMap(({ page }) => page ?? []) };
}

async function expectSamePages({ instructions, pages, error }) {
  expect(error).toBeUndefined();
  const made = await follow(instructions);
  expect(made.map(({ label }) => label)).toEqual(pages.map(({ label }) => label));
  expect(made.map(({ image }) => sha256(image))).toEqual(pages.map(({ image }) => sha256(bytesOf(image))));
}

function formOf(bytes, name) {
  const form = new FormData();
  form.append("font", new Blob([bytes]), name);
  return form;
}

test("the command and YAML give the same bytes, though the preview was warmed by other designs", async () => {
  const values = { ...SMALL, "effect.args.0.prob": 1, "effect.args.0.args.rgb.1": [9, 20], "scan.fax.prob": 0.5 };
  const shown = { lang: ["en", "AR"], effects: "mixed", seed: -4, count: 6, values };
  await design({ ...shown, seed: 1 });
  const before = await design({ ...shown, effects: "none", values: SMALL });
  const after = await design(shown);
  expect(after.pages[0].image).not.toBe(before.pages[0].image);
  expect(after.instructions.yaml).toContain("short_size: [200, 240]");
  await expectSamePages(after);
});

test("so they do with pasted text and a dropped font", async () => {
  const { id } = await ask("fonts", {}, formOf(readFileSync(await faceOf("Noto Serif")), "../My font's.TTF"));
  const corpus = { lang: "en", text: TEXT };
  const [plain, shown] = [await design({ corpus }), await design({ corpus, fonts: id })];
  expect(shown.pages.map(({ image }) => image)).not.toEqual(plain.pages.map(({ image }) => image));
  for (const { words } of shown.pages[0].label.lines) expect(TEXT).toContain(words[0].text);
  await expectSamePages(shown);
});

test("characters that no font has are named", async () => {
  const { notice } = await design({ corpus: { lang: "en", text: TEXT.replaceAll(" by ", " \u{13000} ") } });
  expect(notice).toMatch(/No font has these.*: \u{13000}$/u);
});

test("a field is found on its own words, even where its value is printed twice", async () => {
  const { pages, instructions } = await design({ template: ["receipt"], task: "parse", values: {}, count: 1 });
  expect(instructions).toMatchObject({ yaml: "", command: expect.not.stringContaining("--config") });
  const [{ label, starts }] = pages;
  const texts = new Map(label.lines.flatMap((line) => [...line.words, line]).map(({ quad, text }) => [quad, text]));
  const [exact, searched] = [fieldsOf(label, starts), fieldsOf(label)];
  for (const [i, { text, quads }] of exact.entries()) {
    expect(quads.map((quad) => texts.get(quad)).join(" ")).toContain(text);
    expect(searched[i].quads.length).toBeGreaterThan(0);
  }
  expect(searched.flatMap(({ quads }) => quads).length).toBeGreaterThan(exact.flatMap(({ quads }) => quads).length);
});

test("the controls are the config's numbers, with its defaults and limits", () => {
  const standards = Object.fromEntries(CONTROLS.map(({ key, standard }) => [key, standard]));
  expect(configSchema.parse(configOf(standards))).toEqual(configSchema.parse({}));
  expect(CONTROLS.find(({ key }) => key === "effect.args.4.args.k")).toMatchObject({
    names: ["effect", "Motion blur", "k"],
    description: expect.stringContaining("pixels"),
    standard: [3, 5],
    most: 63,
    isWhole: true,
  });
  for (const { key, standard, least, most } of CONTROLS) {
    const isTaken = (value) =>
      configSchema.safeParse(configOf({ [key]: standard.length ? [value, value] : value })).success;
    expect([least - 1, least, most].map(isTaken), key).toEqual([false, true, true]);
  }
});

test.each([
  [{ template: ["./mine.ts"] }, "template[0]"],
  [{ values: { "document.content.text.path": 1 } }, "is not a number or a range"],
  [{ values: { quality: [90, 10] } }, "quality: the low end is above the high end"],
  [{ fonts: "../fonts" }, "fonts"],
  [{ count: 49 }, "count"],
  [{ lang: [] }, "at least one language"],
  [{ lang: ["no such"] }, "is not a language tag"],
  [{ corpus: { lang: "en", text: "مدرسة جديدة" } }, "is not written in the script of en"],
])("%j is refused with its cause", async (changes, cause) => {
  expect(await design(changes)).toMatchObject({ error: expect.stringContaining(cause), pages: [] });
});

test("what is not a font is refused by name", async () => {
  expect((await ask("fonts", {}, formOf("?", "notes.txt"))).error).toContain("notes.txt is not a font");
  const { id } = await ask("fonts", {}, formOf("?", "broken.ttf"));
  expect((await design({ fonts: id })).error).toContain("broken.ttf");
});

test("the model's libraries are loaded only once a model is asked for", async () => {
  const isLoaded = () =>
    Object.keys(createRequire(import.meta.url).cache).some((path) => /tfjs|onnxruntime/.test(path));
  await ask("contents");
  expect(isLoaded()).toBe(false);
  await ask("model", { path: "tiny" });
  expect(isLoaded()).toBe(true);
});

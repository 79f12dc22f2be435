import { mkdirSync, readFileSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { sha256 } from "@donut/core";
import sharp from "sharp";
import { describe, expect, onTestFinished, test } from "vitest";
import { SHARED, temporaryFolder, withShared } from "../../../test/support.ts";
import { saved } from "../../corpus/test/support.ts";
import { createGenerator, EnvironmentError } from "../dist/index.js";
import {
  FLAT,
  fontFolder,
  linesIn,
  makerOf,
  pagesOf,
  photoFolder,
  QUICK,
  refusalOf,
  textsOf,
  wordsIn,
} from "./support.ts";

describe.for([
  ["en", "Noto Sans"],
  ["ja", "Noto Sans JP"],
])("the original's config for %s", ([lang, family]) => {
  const config = join(SHARED, "synthdog", `config_${lang}.yaml`);
  const assets = async () => ({
    backgrounds: await photoFolder("blue"),
    papers: await photoFolder("yellow"),
    corpus: join(SHARED, "text", `${lang}.txt`),
    fonts: await fontFolder(family),
  });
  const PATHS = {
    backgrounds: ["background.image.paths", "resources/background"],
    papers: ["document.paper.image.paths", "resources/paper"],
    corpus: ["document.content.text.path", `resources/corpus/${lang}wiki.txt`],
    fonts: ["document.content.font.paths", `resources/font/${lang}`],
  };

  test("makes the same pages from its own paths as from options that override them", async (context) => {
    withShared(context);
    const given = await assets();
    const copy = saved(readFileSync(config), "config.yaml");
    for (const [option, [, path]] of Object.entries(PATHS)) {
      const link = join(dirname(copy), path);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(given[option], link);
    }
    const hashesOf = async (options) =>
      (await pagesOf(3, { ...QUICK, lang: [lang], ...options })).map(({ image }) => sha256(image));
    expect(await hashesOf({ config: copy })).toEqual(await hashesOf({ config, ...given }));
  });

  test.for(Object.keys(PATHS))("is refused by key and path if its %s cannot be found", async (option, context) => {
    withShared(context);
    const message = await refusalOf({ ...(await assets()), [option]: undefined, lang: [lang], config });
    for (const part of [config, ...PATHS[option], "does not exist"]) expect(message).toContain(part);
  });
});

test.for(["en", "zh", "ja", "ko"])("every line from real text in %s is in that text", async (lang, context) => {
  withShared(context);
  const bare = (text) => text.normalize("NFC").replace(/[^\p{L}\p{N}]/gu, "");
  const source = bare(readFileSync(join(SHARED, "text", `${lang}.txt`), "utf8"));
  const pages = await pagesOf(6, { ...FLAT, lang: [lang], corpus: join(SHARED, "text") });
  const complete = pages.filter(({ missing }) => Object.keys(missing).length === 0);
  expect(complete.length).toBeGreaterThan(2);
  expect(textsOf(linesIn(complete)).filter((text) => !source.includes(bare(text)))).toEqual([]);
});

test.for([
  ["bare CRs", (yaml) => yaml.replaceAll("\n", "\r")],
  ["no-break spaces", (yaml) => yaml.replaceAll(" ", "\u00a0")],
])("a config saved with %s means the same", async ([, change]) => {
  const yaml = "quality: [60, 70]\neffect:\n  args:\n    - prob: 0.5\n";
  const { recipe } = await createGenerator({ config: saved(change(yaml), "config.yaml") });
  expect(recipe.settings.config).toMatchObject({ quality: [60, 70] });
  expect(recipe.settings.config.effect.args[0].prob).toBe(0.5);
});

test("each language takes its own corpus", async () => {
  const corpus = { ko: saved("한글\n".repeat(50)), "*": saved("tea\n".repeat(50)) };
  for (const page of await pagesOf(2, { ...FLAT, lang: ["en", "ko"], corpus })) {
    expect(new Set(textsOf(wordsIn([page])))).toEqual(new Set([page.lang === "ko" ? "한글" : "tea"]));
  }
});

describe("an error names", () => {
  test.for(["config", "corpus", "fonts", "backgrounds", "papers"])("a missing --%s", async (option) => {
    const path = join(temporaryFolder(), "absent");
    expect(await refusalOf({ [option]: path })).toBe(`--${option}: ${path} does not exist`);
  });

  test.for([
    ["is empty", "", "holds no text"],
    ["is blank", "\ufeff \r\n\r\n", "holds no text"],
    ["is in Latin-1", Buffer.from("café au lait", "latin1"), "not UTF-8"],
    ["is in UTF-16", Buffer.from("\ufeffgreen tea", "utf16le"), "not UTF-8"],
    ["has a stray NUL", "green\0tea", "NUL bytes"],
    ["is in another language", "한글 읽기", "script of en"],
  ])("a corpus that %s", async ([, content, cause]) => {
    const corpus = saved(content);
    const message = await refusalOf({ corpus });
    for (const part of [corpus, cause]) expect(message).toContain(part);
  });

  test.for(["corpus", "fonts", "backgrounds", "papers"])("a folder with nothing for --%s", async (option) => {
    const folder = dirname(saved("", "notes.pdf"));
    expect(await refusalOf({ [option]: folder })).toContain(`--${option}: ${folder} holds no`);
  });

  test.for([
    ["empty", () => ""],
    ["no font", () => "<html>Not found</html>"],
    ["cut short", (font) => font.subarray(0, font.length / 10)],
  ])("a font file that is %s", async ([, damage]) => {
    const folder = await fontFolder("Noto Sans");
    const path = saved(damage(readFileSync(join(folder, "NotoSans_400Regular.ttf"))), "broken.ttf", folder);
    expect(await refusalOf({ fonts: folder })).toContain(path);
  });

  test("a folder whose fonts lack the language", async () => {
    const fonts = await fontFolder("Noto Sans");
    expect(await refusalOf({ lang: ["ko"], fonts })).toContain(`no font in ${fonts} can draw the text for ko`);
  });

  test.for([
    ["backgrounds", "empty", () => ""],
    ["papers", "no picture", () => "<html>Not found</html>"],
    ["backgrounds", "cut short", (jpeg) => jpeg.subarray(0, 100)],
  ])("one of the %s that is %s", async ([option, , damage]) => {
    const folder = await photoFolder("white");
    const path = saved(damage(await sharp(join(folder, "plain.png")).jpeg().toBuffer()), "broken.jpg", folder);
    expect(await refusalOf({ [option]: folder })).toContain(path);
  });

  test("the cause, and does not hang, if no word of the corpus fits a page", async () => {
    expect(await refusalOf({ corpus: saved("long".repeat(100)) })).toContain("No en word fits a 480x360 grid page");
  });
});

test("a fault of the machine is still an EnvironmentError when a worker meets it", async () => {
  // No other test has this colour, so its place in the cache is this test's own.
  const options = { ...QUICK, papers: await photoFolder("#fedcba") };
  const { path } = (await makerOf(options)).job.papers.stock;
  onTestFinished(() => rmSync(path));
  truncateSync(path);
  await expect(pagesOf(1, { ...options, workers: 1 })).rejects.toThrow(EnvironmentError);
});

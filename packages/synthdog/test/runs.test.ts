import { spawnSync } from "node:child_process";
import { sha256 } from "@donut/core";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import * as synthdog from "../dist/index.js";
import { collect, FLAT, LANGUAGES, pagesOf, QUICK, refusalOf } from "./support.ts";

const { createGenerator, generatePages } = synthdog;

test("the package exports its interface and no more", () => {
  expect(Object.keys(synthdog).sort()).toEqual([
    "CHOICES",
    "EnvironmentError",
    "FONT_EXTENSIONS",
    "InputError",
    "SPLITS",
    "addFonts",
    "asRecordedIn",
    "checkFonts",
    "checkWorkers",
    "checked",
    "configJsonSchema",
    "configSchema",
    "createGenerator",
    "createPreviewer",
    "defaultLanguages",
    "findLanguage",
    "generatePages",
    "listFonts",
    "readYaml",
    "splitAt",
    "trainingIndex",
  ]);
});

describe("a page has the same bytes", () => {
  const options = { ...QUICK, lang: LANGUAGES };
  // Textures are used in rotation, so far-off pages have other ones.
  const indices = [...Array(32).keys(), 5000, 5001, 1_000_000];
  const fingerprintOf = ({ image, groundTruth, split, missing }) => [
    sha256(image),
    sha256(groundTruth),
    split,
    missing,
  ];
  const made = async (run) => {
    const pages = await collect((await createGenerator(options)).pages({ workers: 1, ...run }));
    return pages.map(fingerprintOf);
  };
  let reference = [];
  beforeAll(async () => {
    reference = await made({ indices });
  });

  test.for([
    ["with three workers", indices, 3],
    ["in reverse order", indices.toReversed(), 1],
    ["in a subset", [5001, 31, 7, 7], 1],
  ])("%s", async ([, some, workers]) => {
    expect(await made({ indices: some, workers })).toEqual(some.map((index) => reference[indices.indexOf(index)]));
  });

  test("from generatePages", async () => {
    expect((await pagesOf(3, { ...options, encoding: "jpeg", workers: 1 })).map(fingerprintOf)).toEqual(
      reference.slice(0, 3),
    );
  });

  test("as no other page, of this seed or the next", async () => {
    const next = await pagesOf(4, { ...options, encoding: "jpeg", seed: QUICK.seed + 1 });
    const all = [...reference, ...next.map(fingerprintOf)];
    expect(new Set(all.map(([image]) => image)).size).toBe(all.length);
  });
});

test("languages get equal shares of the pages", async () => {
  const pages = await pagesOf(8, { ...FLAT, lang: LANGUAGES });
  expect(pages.map(({ lang }) => lang).sort()).toEqual([...LANGUAGES, ...LANGUAGES].sort());
});

test.for([
  [{ workers: 0 }, "--workers"],
  [{ workers: 1025 }, "--workers"],
  [{ count: -1 }, "count"],
  [{ encoding: "png" }, "png"],
  [{ template: ["gird"] }, '"gird" is not one of grid'],
  [{ lang: ["tlh"] }, "tlh"],
  [{ split: [0.5, 0.1, 0.1] }, "--split"],
  [{ font: "fonts" }, "Unknown option font"],
])("%j is refused by name", async ([options, name]) => {
  expect(await refusalOf(options)).toContain(name);
});

describe("workers have ended after", () => {
  // Raw pages come in short batches, so few are made before the first is given.
  const options = { ...FLAT, encoding: "raw", workers: 2 };

  function watchWorkers() {
    const counts = { started: 0, ended: 0 };
    const watch = (worker) => {
      counts.started++;
      worker.once("exit", () => counts.ended++);
    };
    process.on("worker", watch);
    onTestFinished(() => process.off("worker", watch));
    return counts;
  }

  test("the loop is left", async () => {
    const counts = watchWorkers();
    for await (const _ of generatePages(options)) break;
    expect(counts).toEqual({ started: 2, ended: 2 });
  });

  test("an abort, which lets no further page through", async () => {
    const counts = watchWorkers();
    const controller = new AbortController();
    const pages = generatePages({ ...options, signal: controller.signal });
    await pages.next();
    controller.abort("enough");
    await expect(pages.next()).rejects.toBe("enough");
    expect(counts).toEqual({ started: 2, ended: 2 });
  });
});

test.for([
  ["leaves the loop", "for await (const page of generatePages(options)) break;"],
  ["drops the iterator", "await generatePages(options).next();"],
  ["calls exit in the loop", "for await (const page of generatePages(options)) process.exit();"],
  [
    "aborts while it waits",
    `try {
      for await (const page of generatePages({ ...options, signal: AbortSignal.timeout(300) }));
    } catch (error) {
      if (error.name !== "TimeoutError") throw error;
    }`,
  ],
])("a program that %s exits cleanly", ([, code]) => {
  const script = `
    import { generatePages } from "${new URL("../dist/index.js", import.meta.url)}";
    const options = { size: { width: 1920, height: 2560 }, effects: "none", workers: 1 };
    ${code}`;
  const run = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    encoding: "utf8",
    timeout: 150_000,
  });
  expect(run.status, run.stderr).toBe(0);
});

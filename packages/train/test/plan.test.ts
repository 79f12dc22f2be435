import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PRESETS, randomWeights } from "@donut/model";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support.ts";
import { planRun } from "../dist/run/plan.js";
import { rateAt } from "../dist/run/schedule.js";
import { readLayers } from "../dist/run/settings.js";

async function plan({ recipe = [], ...options }, { kind = "pretrain", ranks = 1, from } = {}) {
  return planRun(kind, await readLayers(recipe, options), ranks, from)[0];
}

function recipeFile(text) {
  const path = join(temporaryFolder(), "recipe.yaml");
  writeFileSync(path, text);
  return path;
}

const reader = (pages, crops) => ({
  config: PRESETS.tiny,
  weights: randomWeights(PRESETS.tiny, 0),
  skills: [{ task: "read", name: "synthdog", pages, crops }],
});

const CURRICULUM = `
steps: 100
effects: scan
template: grid
corpus: words.txt
stages:
  - { share: 1, template: line, size: 128x64, effects: none, batchSize: 32 }
  - { share: 3, size: 256x256 }
`;

test("options override a file, except for what makes an early stage easy", async () => {
  const recipe = recipeFile(CURRICULUM);
  const size = { width: 320, height: 320 };
  const { stages, length } = await plan({
    recipe,
    size,
    template: ["table"],
    effects: "photo",
    batchSize: 2,
    minutes: 3,
  });
  const corpus = { en: join(recipe, "../words.txt") };
  expect(length).toEqual({ minutes: 3 });
  expect(stages).toMatchObject([
    { until: 0.25, batchSize: 2, size: { width: 128 }, pages: { template: ["line"], effects: "photo", corpus } },
    { until: 1, batchSize: 2, size, pages: { template: ["table"], effects: "photo", corpus } },
  ]);
  expect((await plan({ recipe })).stages.map(({ pages }) => pages.effects)).toEqual(["none", "scan"]);
});

test("the plain recipe has the paper's loss alone, AdamW and no curriculum", async () => {
  const { stages, guidance, optimizer } = await plan({ recipe: [recipeFile(CURRICULUM), "plain"] });
  expect([guidance, optimizer.name]).toEqual([undefined, "adamw"]);
  expect(stages).toMatchObject([{ until: 1, pages: { template: ["grid"] } }]);
});

test("AdamW takes a lower rate than Muon, unless the rate is given or is the paper's", async () => {
  const rate = async (options) => (await plan(options)).schedule.learningRate;
  expect(await rate({ recipe: ["plain"] })).toBeLessThan((await rate({})) / 4);
  expect(await rate({ recipe: ["plain"], learningRate: 0.02 })).toBe(0.02);
  expect(await rate({ recipe: ["plain"], preset: "base" })).toBe(1e-4);
});

test("base has the paper's settings, and shares its batch among the processes", async () => {
  expect(await plan({ preset: "base" }, { ranks: 4 })).toMatchObject({
    length: { steps: 200_000 },
    schedule: { learningRate: 1e-4 },
    stages: [{ batchSize: 49, size: { width: 1920, height: 2560 } }],
  });
});

test("a new language is mixed with the old ones, each with its own text", async () => {
  const from = reader({ lang: ["en", "ja"], template: ["line"], effects: "scan", corpus: { ja: "/ja.txt" } });
  const { stages, seed } = await plan({ from: "old", lang: ["th"], corpus: "/th.txt", replay: 0.2 }, { from });
  expect(stages[0].ingredients).toEqual([
    { weight: 1, pages: { lang: ["th"], template: ["line"], effects: "scan", corpus: "/th.txt" } },
    { weight: 0.25, pages: { lang: ["en", "ja"], template: ["line"], effects: "scan", corpus: { ja: "/ja.txt" } } },
  ]);
  expect(stages[0].pages).toMatchObject({ lang: ["en", "ja", "th"], corpus: { ja: "/ja.txt", th: "/th.txt" } });
  expect(seed).not.toBe(0);
});

test.each([
  [["en", "en-MY"], {}, 0.3, 4e-3],
  [["en", "zh", "ja", "ko"], {}, 0.6, 2e-3],
  [["en", "zh", "ja", "ko", "fr", "ru", "ar", "th", "el"], {}, 0.6, 2e-3],
  [["en", "zh", "ja", "ko"], { lang: ["hi", "zh", "ja", "ko"] }, 0.3, 4e-3],
  [["en", "zh", "ja", "ko"], { replay: 0.1, learningRate: 5e-3 }, 0.1, 5e-3],
  [["en", "zh", "ja", "ko"], { replay: 0 }, 0, 4e-3],
])("to keep %j, with %j, the replay is %d and the rate %d", async (lang, options, replay, rate) => {
  const from = reader({ lang, template: ["line"] });
  const { stages, schedule } = await plan({ from: "old", lang: ["hi"], ...options }, { from });
  const [own, old = { weight: 0 }] = stages[0].ingredients;
  expect(old.weight / (own.weight + old.weight)).toBeCloseTo(replay);
  expect(schedule.learningRate).toBe(rate);
});

test("code that a checkpoint names is not run unless the user names it", async () => {
  await expect(plan({ from: "old" }, { from: reader({ template: ["/theirs.js"] }) })).rejects.toThrow("which is code");
});

test("datasets replace pages unless pages are described, and weights find what they name", async () => {
  expect((await plan({ preset: "small", lang: ["en"], data: ["a"] })).stages).toMatchObject([
    { ingredients: [{ data: resolve("a"), weight: 1 }] },
  ]);
  const weights = { a: 2, pages: 3, ja: 4, line: 5 };
  const { stages } = await plan({ data: ["a", "b"], lang: ["en", "ja"], template: ["line", "grid"], weights });
  expect(stages[0].ingredients).toMatchObject([
    { data: resolve("a"), weight: 2 },
    { data: resolve("b"), weight: 1 },
    { weight: 3, weights: { lang: { ja: 4 }, template: { line: 5 } } },
  ]);
});

test("crops are a source beside the pages, and are recorded apart from them", async () => {
  const options = { crops: ["receipt", "form", "mine.ts"], weights: { crops: 4, receipt: 2 } };
  const [stage] = (await plan(options)).stages;
  expect(stage.pages.template).toEqual(["line"]);
  expect(stage.ingredients[1]).toMatchObject({ cropped: true, weight: 4, weights: { template: { receipt: 2 } } });
  expect(stage.crops).toEqual({ lang: ["en"], template: ["receipt", "form"], weights: { receipt: 2 }, wear: 0.8 });
});

const CROPS = { lang: ["en"], template: ["receipt", "card"], weights: { receipt: 3 }, wear: 0.5 };
const afterCrops = async (options, crops = CROPS) => {
  const from = reader({ lang: ["en"], template: ["line"], effects: "scan", corpus: "/en.txt" }, crops);
  return (await plan({ from: "old", replay: 0.5, ...options }, { from })).stages[0];
};

test("a checkpoint's crops share the replay with its other languages, and stay on record", async () => {
  const { ingredients, crops } = await afterCrops({ lang: ["th"] });
  const pages = { lang: ["en"], template: CROPS.template, effects: "scan", corpus: { en: "/en.txt" } };
  expect(ingredients.map(({ weight }) => weight)).toEqual([1, 0.5, 0.5]);
  expect(ingredients[2]).toEqual({
    pages,
    cropped: true,
    wear: 0.5,
    weights: { template: { receipt: 3 } },
    weight: 0.5,
  });
  expect(crops).toEqual(CROPS);
  expect((await afterCrops({})).ingredients).toMatchObject([{ weight: 1 }, { pages, weight: 1 }]);
  expect((await afterCrops({ lang: ["th"], crops: ["form"] })).crops).toMatchObject({
    lang: ["en", "th"],
    template: ["form"],
  });
});

test.each([{ preset: "small" }, { replay: 0 }, { limit: 5 }])("with %j, no crops are replayed", async (options) => {
  const { ingredients, crops } = await afterCrops(options);
  expect([ingredients.length, crops]).toEqual([1, undefined]);
});

test("a checkpoint's crops cannot name code", async () => {
  await expect(afterCrops({}, { ...CROPS, template: ["/theirs.js"] })).rejects.toThrow("built-in template");
});

test.each([
  [{ crops: ["form"], limit: 5 }, "--crops"],
  [{ steps: 5, minutes: 1 }, "--steps: it cannot be given together with --minutes"],
  [{ learningRate: 0 }, "--learning-rate"],
  [{ stepz: 1 }, "Unknown option stepz"],
  [{ weights: { ko: 2 } }, "--weight: ko"],
  [{ task: "parse" }, "donut finetune"],
  [{ recipe: recipeFile("stages:\n  - { sise: 64x64 }") }, "unknown key stages[0].sise"],
  [{ recipe: recipeFile("optimizer: { name: sgd }") }, "optimizer.name"],
  [{ recipe: "absent.yaml" }, "absent.yaml does not exist"],
])("%j is refused by name", async (options, message) => {
  await expect(plan(options)).rejects.toMatchObject({ name: "InputError", message: expect.stringContaining(message) });
});

test("the rate rises, holds and falls, and a short run cuts its warm-up", () => {
  const schedule = { learningRate: 2, warmup: 4, decay: 0.5, curve: "linear" };
  const at = (step, changes) => rateAt({ ...schedule, ...changes }, { step, done: step / 100 }, { step: 0, done: 0 });
  expect([0, 1, 3, 50, 75].map((step) => at(step))).toEqual([0.5, 1, 2, 2, 1]);
  expect(at(10, { warmup: 1000 })).toBe(2);
  expect([at(0, { warmup: 0 }), at(99, { decay: 0 })]).toEqual([2, 2]);
  expect(at(25, { decay: 1, curve: "cosine" })).toBeCloseTo(1 + Math.SQRT1_2);
});

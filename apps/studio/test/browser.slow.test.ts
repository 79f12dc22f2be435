import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@donut/core";
import { type Browser, chromium, type Page } from "playwright-core";
import sharp from "sharp";
import { afterAll, afterEach, beforeEach, expect, test } from "vitest";
import { saved as savedModel, smallModel } from "../../../packages/model/test/checkpoint/support.ts";
import { fieldTokens, inferSchema } from "../../../packages/sequence/dist/index.js";
import { faceOf } from "../../../packages/synthdog/test/font-support.ts";
import { trainTokenizer } from "../../../packages/tokenizer/dist/index.js";
import { temporaryFolder, withProgram } from "../../../test/support.ts";
import { bytesOf, follow, logLine, runIn, saved, stepLines, studioOn, TEXT } from "./support.ts";

const OFFLINE = ["gpu", "quic", "background-networking", "component-update", "sync"].map((name) => `--disable-${name}`);
const PATIENCE = { timeout: 90_000 };
const MARKUP = '<img src="x" onerror="document.title=1">';
const ARABIC = "السعر 75 EUR";
const PNG = await sharp({ create: { width: 200, height: 100, channels: 3, background: "#ddd" } })
  .png()
  .toBuffer();

const [root, model] = [temporaryFolder(), await savedModel()];
const quadAt = (y) => [
  [10, y],
  [190, y],
  [190, y + 20],
  [10, y + 20],
];
const labelOf = (index) => ({
  gt_parse: { [MARKUP]: MARKUP, price: ARABIC },
  meta: { index, lang: "ar", template: MARKUP },
  lines: [{ text: MARKUP, quad: quadAt(10) }, { text: ARABIC, quad: quadAt(50) }, "not a line"],
});
const rowOf = (_, index) => JSON.stringify({ file_name: "a.png", ground_truth: JSON.stringify(labelOf(index)) });
saved(PNG, "set/a.png", root);
saved(Array.from({ length: 30 }, rowOf).join("\n"), "set/metadata.jsonl", root);
const validation = (step, pred) =>
  logLine({ kind: "validation", step, scores: { cer: 1 / step }, samples: [{ gt: ARABIC, pred }] });
const log = runIn(join(root, "run"), stepLines(1, 10) + validation(10, "first"));

/** Its weights are random, so it is each skill's schema that gives the answers their shape. */
async function modelOfThreeTasks() {
  const skills = Object.entries({
    parse: [{ menu: [{ name: "tea" }], total: "cash" }],
    classify: [{ class: "letter" }, { class: "receipt" }],
    vqa: [{ question: "?", answer: "tea" }],
  }).map(([task, labels]) => ({
    task,
    name: task,
    schema: inferSchema(labels, { categorical: ["name", "total", "class", "answer"] }),
    pages: { template: ["line"] },
  }));
  const tokens = skills.flatMap(({ name, schema }) => [`<s_${name}>`, ...fieldTokens(schema)]);
  const tokenizer = await trainTokenizer(["a"], { size: "characters", tokens });
  return savedModel({ ...smallModel(0, { vocabulary: tokenizer.size, maxLength: 128 }), tokenizer, skills });
}
const versatile = await modelOfThreeTasks();
const { url } = await studioOn(root, model, versatile);

let browser: Browser | undefined;
let page: Page;
let faults: string[] = [];

beforeEach(async (context) => {
  withProgram(context, "Chromium", ["chromium", "--version"]);
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser ??= await chromium.launch({ executablePath, args: [...OFFLINE, "--no-first-run"] });
  page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  page.setDefaultTimeout(PATIENCE.timeout);
  faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
});
afterEach(async () => {
  await page?.close();
  expect(faults).toEqual([]);
});
afterAll(() => browser?.close());

const button = (name) => page.getByRole("button", { name });
const shown = (selector) => page.locator(`main:not([hidden]) ${selector}`);
const settled = () => shown('.gallery[aria-busy="false"] .tile').first().waitFor();

async function commandHas(text) {
  await page.locator(".how-to", { hasText: text }).waitFor();
  await settled();
}

async function copied(what) {
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const before = await clipboard();
  await button(`Copy ${what}`).click();
  await expect.poll(clipboard, PATIENCE).not.toBe(before);
  return clipboard();
}

async function drop(selector, bytes, name) {
  const dataTransfer = await page.evaluateHandle(
    ([base64, name]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      return transfer;
    },
    [bytes.toString("base64"), name],
  );
  await shown(selector).dispatchEvent("drop", { dataTransfer });
}

async function tabTo(target) {
  for (let presses = 0; presses < 100; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${target}`);
}

test("what is copied from a design gives the pages on the screen, byte for byte", async () => {
  await page.goto(url);
  await page.getByLabel("How many pages").selectOption("4");
  await page.getByLabel("grid", { exact: true }).check();
  await page.getByLabel("classic", { exact: true }).check();
  const size = page.getByRole("textbox", { name: "Size" });
  await size.fill("wide");
  await size.press("Enter");
  await page.getByRole("alert").getByText("Expected WIDTHxHEIGHT").waitFor();
  await size.fill("480 × 360");
  await size.press("Enter");
  await commandHas("--size 480x360");
  await page.locator("summary", { hasText: "effect" }).click();
  await page.getByRole("slider", { name: "effect Shadow intensity low" }).fill("200");
  await page.evaluate((text) => navigator.clipboard.writeText(text), TEXT);
  await page.getByRole("textbox", { name: "Your text" }).press("ControlOrMeta+v");
  await commandHas("--corpus");
  await drop(".gallery", readFileSync(await faceOf("Noto Serif")), "mine.ttf");
  await commandHas("--fonts");
  await page.reload();
  await commandHas("--fonts");

  const [command, yaml] = [await copied("command"), await copied("YAML")];
  expect(yaml).toContain("intensity: [200, 200]");
  const images = await shown(".tile img").evaluateAll((all) => all.map(({ src }) => src));
  expect(images).toHaveLength(4);
  expect((await follow({ command, yaml })).map(({ image }) => sha256(image))).toEqual(images.map(bytesOf).map(sha256));
});

test("the keyboard alone changes a design, opens a page and finds a field on it", async () => {
  await page.goto(url);
  for (const [target, keys] of [
    [page.getByLabel("Add a language"), [..."Hebrew", "Enter"]],
    [page.getByLabel("receipt", { exact: true }), ["Space"]],
    [page.locator("summary", { hasText: "image" }), ["Enter"]],
    [page.getByRole("slider", { name: "quality low" }), ["ArrowRight"]],
    [page.getByLabel("Quads"), ["Space"]],
    [page.getByLabel("Reading order"), ["Space"]],
  ]) {
    await tabTo(target);
    for (const key of keys) await page.keyboard.press(key);
  }
  await commandHas(/--lang en,he --template receipt.*quality: \[51, 95\]/s);
  const tile = shown(".tile").first();
  await tabTo(tile);
  await page.keyboard.press("Enter");
  await tabTo(page.locator("dialog .marks button").first());
  expect(await page.locator("dialog .pointed").getAttribute("d")).toMatch(/^M[\d., ]+Z/);
  const lines = await page.getByRole("region", { name: "Lines" }).getByRole("button").count();
  expect((await page.locator("dialog path.lines").getAttribute("d")).match(/M/g)).toHaveLength(lines);
  expect(await page.locator("dialog .order text").count()).toBe(lines);
  await page.keyboard.press("ArrowRight");
  await page.getByRole("dialog", { name: "Page 1" }).waitFor();
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  expect(await tile.evaluate((element) => element === document.activeElement)).toBe(true);
});

test("a dataset is paged through, and its labels are shown as text, each in its own direction", async () => {
  await page.goto(`${url}#browse`);
  await page.getByRole("region", { name: "Templates" }).getByText(MARKUP).waitFor();
  await button("Next").click();
  await button("train 12").waitFor();
  await page.getByLabel("Place in the dataset").press("End");
  await button("train 29").waitFor();
  await button("Previous").click();
  await button("train 6 ").click();
  const fields = page.getByRole("region", { name: "Fields" }).locator(".text");
  const seen = await fields.evaluateAll((all) =>
    all.map((text) => [text.textContent, getComputedStyle(text).direction]),
  );
  expect(seen).toEqual([
    [MARKUP, "ltr"],
    [ARABIC, "rtl"],
  ]);
  await fields.last().hover();
  expect(await page.locator(".pointed").getAttribute("d")).toBe("M10,50 190,50 190,70 10,70Z");
  expect([await page.locator('img[src="x"]').count(), await page.title()]).toEqual([0, "Donut studio"]);
});

test("a dataset that is replaced is shown afresh, with its numbers as they are spelt", async () => {
  const write = (total) =>
    saved(`{"file_name":"a.png","ground_truth":{"gt_parse":{"total":${total}}}}`, "spelt/metadata.jsonl", root);
  saved(PNG, "spelt/a.png", root);
  write("2.0");
  await page.goto(`${url}#browse`);
  await page.getByRole("combobox", { name: "Dataset" }).selectOption(join(root, "spelt"));
  await button("train 2.0").waitFor();
  write("12345678901234567890");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await button("train 12345678901234567890").waitFor();
});

test("a run's curves and samples follow its log", async () => {
  await page.goto(`${url}#training`);
  const legend = page.getByRole("figure", { name: "Losses" }).locator(".u-value");
  await expect.poll(() => legend.allTextContents(), PATIENCE).toEqual(["10", "0.1"]);
  appendFileSync(log, stepLines(11, 20) + validation(20, MARKUP));
  await expect.poll(() => legend.allTextContents(), PATIENCE).toEqual(["20", "0.05"]);
  await expect.poll(() => shown(".samples dd").allTextContents(), PATIENCE).toEqual([ARABIC, MARKUP]);
  await page.getByRole("slider", { name: "Validation" }).press("ArrowLeft");
  await expect.poll(() => shown(".samples dd").allTextContents(), PATIENCE).toEqual([ARABIC, "first"]);
});

test("a dropped image is read, with its confidence and its box", async () => {
  await page.goto(`${url}#model`);
  const picker = page.getByRole("combobox", { name: "Model" });
  expect(await picker.inputValue()).toBe("tiny");
  await picker.selectOption(model);
  await page.getByText("reads at 112×64").waitFor();
  const answered = page.waitForResponse(/predict/);
  await drop(".intake", PNG, "scan.png");
  const { text, fields } = await (await answered).json();
  expect(await shown("output").textContent()).toBe(text);
  expect(await shown(".marks .badge").textContent()).toMatch(/^[\d.]+%$/);
  expect(await shown("path.box").getAttribute("d")).toContain(`M${fields[0].box.slice(0, 2)} `);
  await drop(".intake", Buffer.from("text"), "notes.txt");
  await page.getByRole("alert").getByText("cannot be read as an image").waitFor();
});

test("a parse, a class and an answer are shown as JSON, each field with its confidence and its box", async () => {
  async function expectShown(act) {
    const [response] = await Promise.all([page.waitForResponse(/predict/), act()]);
    const { json, fields } = await response.json();
    await expect.poll(async () => JSON.parse(await shown("output").textContent()), PATIENCE).toEqual(json);
    expect(fields.length).toBeGreaterThan(0);
    const listed = fields.flatMap(({ path, value }) => [path.join("."), value, expect.stringMatching(/^[\d.]+%$/)]);
    expect(await shown(".marks span").allTextContents()).toEqual(listed);
    await shown(".marks button").last().hover();
    await shown("path.pointed").waitFor({ state: "attached" });
    expect(await shown("path.pointed").getAttribute("d")).toContain(`M${fields.at(-1).box.slice(0, 2)} `);
    expect(await shown("path.box").count()).toBe(fields.length);
    return json;
  }
  await page.goto(`${url}#model`);
  await page.getByRole("combobox", { name: "Model" }).selectOption(versatile);
  await page.getByLabel("classify").waitFor();
  const parse = await expectShown(() => drop(".intake", PNG, "scan.png"));
  expect(["menu", "total"]).toContain(Object.keys(parse)[0]);
  expect(await expectShown(() => page.getByLabel("classify").check())).toHaveProperty("class");
  await page.getByLabel("vqa").check();
  await page.getByRole("alert").getByText("Type a question").waitFor();
  const question = page.getByLabel("Question");
  await question.fill("What is it?");
  expect(await expectShown(() => question.press("Enter"))).toEqual({ question: "What is it?", answer: "tea" });
  const { question: own } = await expectShown(() => button("Try a generated page").click());
  expect([own === "What is it?", await question.inputValue()]).toEqual([false, own]);
});

test("no view is wider than a phone", async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(url);
  for (const [name, sign] of Object.entries({
    Design: ".how-to",
    Browse: ".bars",
    Training: ".samples",
    Model: ".intake",
  })) {
    await page.getByRole("link", { name }).click();
    await shown(sign).first().waitFor();
    const overflows = (all) =>
      all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className || box.tagName);
    expect(await page.locator("html, aside, .stage").evaluateAll(overflows), name).toEqual([]);
  }
});

import { once } from "node:events";
import { appendFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join, relative } from "node:path";
import { generateDataset } from "@donut/shards";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { saved as savedModel } from "../../../packages/model/test/checkpoint/support.ts";
import { SMALL } from "../../../packages/shards/test/support.ts";
import { temporaryFolder } from "../../../test/support.ts";
import { DONUT, donut, start } from "../../cli/test/support.ts";
import { startStudio } from "../dist/index.js";
import { bytesOf, logLine, runIn, saved, stepLines, studioOn } from "./support.ts";

const [root, outside, model] = [temporaryFolder(), temporaryFolder(), await savedModel()];
const { url, call, ask } = await studioOn(root, model);
const blank = () => sharp({ create: { width: 90, height: 40, channels: 3, background: "#fff" } });
const PNG = await blank().png().toBuffer();
const row = (file_name) => `${JSON.stringify({ file_name, ground_truth: '{"gt_parse":{"total":"secret"}}' })}\n`;

/** `fetch` will not send a Host of one's choosing. */
async function statusOf(path, headers, method = "GET") {
  const sent = request(new URL(path, url), { headers, method, agent: false });
  sent.flushHeaders();
  const [response] = await once(sent, "response");
  sent.destroy();
  return response.statusCode;
}

describe("guards", () => {
  test.each([
    ["/api/contents", {}, 200],
    [
      "/api/contents",
      { host: "localhost:9000", origin: "http://localhost:9000", "sec-fetch-site": "same-origin" },
      200,
    ],
    ["/", { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" }, 200],
    ["/", { host: "studio.example", "sec-fetch-dest": "document" }, 403],
    ["/api/contents", { host: "127.0.0.1.example" }, 403],
    ["/api/contents", { origin: "https://site.example" }, 403],
    ["/api/contents", { origin: "http://127.0.0.1:1" }, 403],
    ["/api/contents", { origin: "null" }, 403],
    ["/api/contents", { "sec-fetch-site": "same-site", "sec-fetch-dest": "image" }, 403],
    ["/package.json", {}, 404],
  ])("%s with %j answers %i", async (path, headers, status) => {
    expect(await statusOf(path, headers)).toBe(status);
  });

  test("the page may load nothing from elsewhere, and nothing inline", async () => {
    const policy = (await fetch(url)).headers.get("content-security-policy");
    expect(policy).toMatch(/^default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'/);
    expect(policy).not.toMatch(/unsafe|http|\*/);
  });

  test.each(["design", "fonts", "model/predict"])("%s refuses a large upload before it is sent", async (route) => {
    expect(await statusOf(`/api/${route}`, { "content-length": 100e6 + 1 }, "POST")).toBe(413);
  });

  test("neither a path nor a link leads out of the folders", async () => {
    const inner = temporaryFolder();
    const { ask } = await studioOn(inner);
    saved(PNG, "a.png", outside);
    saved(row("a.png"), "metadata.jsonl", outside);
    runIn(outside, stepLines(1, 3));
    symlinkSync(outside, join(inner, "link"));
    for (const path of [outside, `${inner}/${relative(inner, outside)}`, join(inner, "link"), `${inner}/link/..`, ""]) {
      for (const route of ["dataset", "dataset/rows", "dataset/image", "dataset/sample", "run", "model"]) {
        expect(await ask(route, { path })).toEqual({
          error: `${path} is not in the folders that the studio was given`,
        });
      }
    }
    expect(await ask("contents")).toMatchObject({ datasets: [], runs: [] });

    const [files, images] = [join(inner, "files"), join(inner, "images")];
    mkdirSync(files);
    for (const name of ["metadata.jsonl", "log.jsonl"]) symlinkSync(join(outside, name), join(files, name));
    saved(row("a.png") + row(relative(images, join(outside, "a.png"))), "metadata.jsonl", images);
    symlinkSync(join(outside, "a.png"), join(images, "a.png"));
    for (const path of [files, images]) {
      const { rows } = await ask("dataset/rows", { path });
      expect(rows.map(({ error }) => /is not in the folders|is outside/.test(error))).toEqual(
        path === files ? [true] : [true, true],
      );
      expect((await ask("dataset/image", { path })).error).toContain("is not in the folders");
    }
    for (const route of ["run", "model"])
      expect((await ask(route, { path: files })).error).toContain("is not in the folders");
  });
});

test("datasets, runs and models are found, and stray files are not taken for them", async () => {
  const home = temporaryFolder();
  const files = [
    "a/train/metadata.jsonl",
    "a/test/metadata.jsonl",
    "b/data/train-0.parquet",
    "c/d/0.tar",
    "backup.tar",
  ];
  const others = ["node_modules/e/metadata.jsonl", "run/donut-run.json", "run/config.json", "run/model.safetensors"];
  for (const name of [...files, ...others]) saved("", name, home);
  const inHome = (...names) => names.map((name) => join(home, name));
  expect(await (await studioOn(home)).ask("contents")).toEqual({
    folders: [home],
    datasets: inHome("a", "b", "c/d"),
    runs: inHome("run"),
    models: inHome("run"),
  });
});

test("a dataset is browsed to its end and back", async () => {
  const format = "parquet";
  const path = join(root, format);
  await generateDataset({ ...SMALL, size: { width: 96, height: 64 }, out: path, format, count: 15, workers: 1 });
  const { end, ...outline } = await ask("dataset", { path });
  expect(outline).toMatchObject({ format, files: 3 });
  const first = await ask("dataset/rows", { path });
  const second = await ask("dataset/rows", { path, place: first.rows.at(-1).end });
  expect([first.hasMore, second.hasMore]).toEqual([true, false]);
  expect(new Set([...first.rows, ...second.rows].map(({ label }) => label.meta.index)).size).toBe(15);
  expect(await ask("dataset/rows", { path, place: second.rows[0].place, side: "before" })).toEqual(first);
  expect((await ask("dataset/rows", { path, place: end })).rows.slice(-3)).toEqual(second.rows);
  const image = await (await call("dataset/image", { path, place: second.rows[1].place })).arrayBuffer();
  expect(await sharp(image).metadata()).toMatchObject({ format: "jpeg", width: 96 });
  expect((await ask("dataset/image", { path, place: second.rows[1].place - 99 })).error).toContain("has no row there");
  expect(await ask("dataset/sample", { path })).toMatchObject({ rows: 15, stats: { languages: { en: 15 } } });
});

test("a dataset's file is served only as a picture", async () => {
  const path = join(root, "foreign");
  saved(await blank().tiff().toBuffer(), "a.tif", path);
  saved('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', "b.svg", path);
  saved("<p>Hello</p>", "c.html", path);
  saved(["a.tif", "b.svg", "c.html"].map(row).join(""), "metadata.jsonl", path);
  const { rows } = await ask("dataset/rows", { path });
  const answers = await Promise.all(rows.map(({ place }) => call("dataset/image", { path, place })));
  expect(answers.map(({ headers }) => headers.get("content-type"))).toEqual([
    "image/png",
    "image/png",
    "application/json",
  ]);
});

test("a run's log is followed as it grows, is torn and is cut back", async () => {
  const path = join(root, "run");
  const log = runIn(path, "");
  expect(await ask("run", { path })).toMatchObject({ steps: [], validations: [] });
  const third = stepLines(3, 3);
  appendFileSync(log, stepLines(1, 2) + third.slice(0, 20));
  expect(await ask("run", { path })).toMatchObject({ steps: [1, 2], losses: { text: [1, 0.5] } });
  const validation = { step: 3, scores: { cer: 0.5 }, languages: {}, samples: [{ gt: "a", pred: "b" }] };
  appendFileSync(log, third.slice(20) + logLine({ kind: "validation", ...validation }));
  expect(await ask("run", { path })).toMatchObject({ steps: [1, 2, 3], validations: [validation] });

  writeFileSync(
    log,
    stepLines(1, 1201, (step) => step),
  );
  const { latest, steps, losses, stepsPerPoint, validations } = await ask("run", { path });
  expect({ step: latest.step, stepsPerPoint, validations }).toEqual({ step: 1201, stepsPerPoint: 3, validations: [] });
  expect([steps[0], losses.text[0], steps.at(-1), losses.text.at(-1), steps.length]).toEqual([3, 2, 1201, 1201, 401]);
});

test("a log is read as an editor saves it, and its last row only once", async () => {
  const path = join(root, "edited");
  const log = runIn(path, `\ufeff${stepLines(1, 3).trim().replaceAll("\n", "\r\n\r\n")}`);
  expect((await ask("run", { path })).steps).toEqual([1, 2, 3]);
  appendFileSync(log, `\r\n${stepLines(4, 4)}`);
  expect((await ask("run", { path })).steps).toEqual([1, 2, 3, 4]);
});

test("a model answers as donut predict does, and refuses what is no image", async () => {
  const path = model;
  expect(await ask("model", { path })).toMatchObject({ size: { width: 112, height: 64 }, skills: [{ task: "read" }] });
  const { stdout } = await donut("predict", "--model", path, "--json", saved(PNG, "a.png"));
  const { file: _, ...printed } = JSON.parse(stdout);
  const reading = await ask("model/predict", { path }, PNG);
  expect(reading).toMatchObject(printed);
  expect(bytesOf(reading.image)).toEqual(PNG);
  expect((await ask("model/predict", { path }, "text")).error).toContain("cannot be read as an image");
});

describe("donut studio", () => {
  test("prints its address, serves the working folder, and stops on Ctrl-C", async () => {
    const cwd = temporaryFolder();
    runIn(join(cwd, "runs/a"), "");
    const { child, ended } = start([...DONUT, "studio", "--port", "0"], { cwd });
    const [address] = await once(child.stdout, "data");
    const contents = await fetch(`${address.trim()}api/contents`)
      .then((response) => response.json())
      .finally(() => child.kill("SIGINT"));
    expect(contents.runs).toEqual(["runs/a"]);
    expect(await ended).toMatchObject({ code: 0, stdout: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/\n$/) });
  });

  test("refuses a folder that is absent, and a port that is wrong or taken", async () => {
    const stderr = expect.stringMatching(/^donut: studio: .*absent does not exist\n$/);
    expect(await donut("studio", join(root, "absent"))).toEqual({ code: 2, stdout: "", stderr });
    expect(await donut("studio", "")).toMatchObject({ code: 2, stderr: expect.stringContaining("The path is empty") });
    await expect(startStudio({ port: 70_000 })).rejects.toThrow("--port: it must be");
    await expect(startStudio({ port: Number(new URL(url).port) })).rejects.toThrow("is taken");
  });
});

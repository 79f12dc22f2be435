import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { SHARED, temporaryFolder, withShared } from "../../../test/support.ts";
import { DONUT, donut, start } from "./support.ts";

const MODEL = join(SHARED, "reference/model");
const IMAGE = join(MODEL, "image-0.png");
const PREDICT = ["predict", "--model", MODEL, "--threads", "1"];

beforeEach(withShared);

test("--raw --json prints Python's tokens, and a bad image is reported while the rest go on", async () => {
  const { cases } = JSON.parse(readFileSync(join(MODEL, "expected.json"), "utf8"));
  const folder = temporaryFolder();
  for (const { image } of cases) copyFileSync(join(MODEL, image), join(folder, image));
  writeFileSync(join(folder, "image-1\x1b[2J.png"), "not an image");
  const { code, stdout, stderr } = await donut(...PREDICT, folder, "--raw", "--json", "--max-new-tokens", "24");
  const results = stdout.trim().split("\n").map(JSON.parse);
  expect(results).toMatchObject(cases.map(({ image, ids, text }) => ({ file: join(folder, image), ids, text })));
  expect(stderr).toContain("image-1\ufffd[2J.png cannot be read as an image");
  expect(stderr).toContain("cut by the length limit");
  expect(stderr).toMatch(/1 of 4 failed\n$/);
  expect(code).toBe(2);
});

test("one image gives its text alone", async () => {
  const { code, stdout } = await donut(...PREDICT, IMAGE, "--max-new-tokens", "2");
  expect({ code, stdout }).toEqual({ code: 0, stdout: "science操作系统\n" });
});

test.for([
  [["--task", "vqa"], "no token for the task vqa"],
  [["--threads", "0"], "--threads"],
])("%j is bad usage", async ([flags, message]) => {
  const { code, stdout, stderr } = await donut(...PREDICT, IMAGE, ...flags);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("    at ");
});

test("Ctrl-C ends a long run", async () => {
  const images = Array(2000).fill("image-0.png");
  const { child, ended } = start([...DONUT, ...PREDICT, "--batch-size", "1", "--json", ...images], { cwd: MODEL });
  await once(child.stdout, "data");
  child.kill("SIGINT");
  const { code, stdout } = await ended;
  expect(code).not.toBe(0);
  expect(stdout.split("\n").length).toBeLessThan(images.length);
});

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { contentsOf, newOut } from "../../../packages/shards/test/support.ts";
import { ROOT, temporaryFolder } from "../../../test/support.ts";
import { DONUT, generate, start } from "./support.ts";

const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const hasPnpm = spawnSync("pnpm", ["--version"], { cwd: ROOT }).status === 0;
const PNPM = hasPnpm ? ["pnpm"] : ["npx", "-y", "-p", packageManager, "pnpm"];

// pnpm and vitest point NODE_PATH into the checkout, which would hide a dependency that a package fails to declare.
const attempt = (command, cwd, env) => start(command, { cwd, env: { ...process.env, NODE_PATH: "", ...env } }).ended;

async function run(command, cwd, env) {
  const { code, stdout, stderr } = await attempt(command, cwd, env);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

test("packed and installed with npm, the command and the library need no checkout", { timeout: 600_000 }, async () => {
  const project = temporaryFolder();
  await run([...PNPM, "--filter", "@donut/cli...", "pack", "--pack-destination", project], ROOT);
  const tarballs = readdirSync(project).map((name) => `./${name}`);
  writeFileSync(join(project, "package.json"), "{}");
  const install = ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund"];
  // This value makes onnxruntime's install script fail, as it does offline.
  await run([...install, ...tarballs], project, { ONNXRUNTIME_NODE_INSTALL: "nothing" });

  const [installed, checkout] = [newOut(), newOut()];
  await run([join(project, "node_modules/.bin/donut"), ...generate(installed, 4, "--effects", "classic")], project);
  await run([...DONUT, ...generate(checkout, 4, "--effects", "classic")], ROOT);
  expect(contentsOf(installed)).toEqual(contentsOf(checkout));

  const script = 'import("@donut/shards").then((shards) => console.log(Object.keys(shards).join()))';
  expect(await run([process.execPath, "-e", script], project)).toContain("generateDataset");

  const donut = join(project, "node_modules/.bin/donut");
  const train = [donut, "pretrain", "--lang", "en", "--steps", "1", "--validation-count", "1", "--out", "model"];
  const { code, stderr } = await attempt(train, project);
  const [, runtime] = stderr.match(/ONNXRUNTIME_NODE_INSTALL=skip npm install (\S+)/) ?? [];
  expect([code, runtime], stderr).toEqual([1, expect.stringMatching(/^onnxruntime-node@\d/)]);
  await run([...install, runtime], project, { ONNXRUNTIME_NODE_INSTALL: "skip" });
  await run(train, project);
  const read = [
    donut,
    "predict",
    "--model",
    "model",
    "--raw",
    "--max-new-tokens",
    "2",
    "--json",
    join(installed, "train"),
  ];
  expect(JSON.parse((await run(read, project)).split("\n")[0]).ids.length).toBeGreaterThan(0);
});

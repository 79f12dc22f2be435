// Gathers the built workspace into dist/, which is the `donut` package.
//
// The packages are copied unchanged into dist/node_modules, where they find each other by name and where npm does not
// look. `exports` may not point there, so `donut/NAME` is a file that forwards to `@donut/NAME`. Links by `file:` would
// show users the packages under their own names, but npm then crashes whenever it upgrades the package that holds them.

import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { manifestOf, ROOT, shippedFolders } from "./workspace.js";

const DIST = join(ROOT, "dist");
const MODULES = join(DIST, "node_modules");

/** @type {(path: string, text: string) => void} */
function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** @type {(folder: string) => void} */
function copyPackage(folder) {
  const { name, files, exports = {} } = manifestOf(folder);
  for (const file of ["package.json", ...files].filter((file) => existsSync(join(folder, file)))) {
    cpSync(join(folder, file), join(MODULES, name, file), { recursive: true });
  }
  for (const [subpath, target] of Object.entries(typeof exports === "string" ? { ".": exports } : exports)) {
    if (!target.endsWith(".js")) continue;
    const specifier = posix.join(name, subpath);
    const stem = join(DIST, specifier.replace("@donut/", ""));
    for (const extension of [".js", ".d.ts"]) write(stem + extension, `export * from "${specifier}";\n`);
  }
}

/** Of tfjs-core's 40 MB, Node loads one self-contained file. */
function copyTfjs() {
  const folder = join(ROOT, "packages/model/node_modules/@tensorflow/tfjs-core");
  const { name, version, license, main, types } = manifestOf(folder);
  write(join(MODULES, name, "package.json"), JSON.stringify({ name, version, license, main, types }));
  cpSync(join(folder, main), join(MODULES, name, main));
  for (const file of readdirSync(join(folder, "dist"), { recursive: true })) {
    if (!/(?<!_test)\.d\.ts$/.test(file)) continue;
    // Its WebGPU types clash with TypeScript's own, and it names types that it does not import.
    const text = readFileSync(join(folder, "dist", file), "utf8").replace(/^\/\/\/ <reference types="@webgpu.*$/m, "");
    write(join(MODULES, name, "dist", file), `// @ts-nocheck: changed by donut to need no other types\n${text}`);
  }
}

rmSync(DIST, { recursive: true, force: true });
shippedFolders().forEach(copyPackage);
copyTfjs();
chmodSync(join(ROOT, manifestOf(ROOT).bin.donut), 0o755);

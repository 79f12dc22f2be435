// Packs gpu.ts with Node and all that it loads, for a Linux machine on x64 that has no network.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { inTemporaryFolder } from "./run.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const NAME = "donut-gpu";
const LIMIT_MIB = 64;
const NEEDED = ["@donut/core", "@donut/model", "@donut/tokenizer", "sharp"];
/** Types, source maps, other platforms' binaries, and the CUDA provider, which alone is past the limit. */
const UNNEEDED =
  /\.(map|[cm]?ts)$|\/napi-v6\/(darwin|win32|linux\/arm64)$|\/tokenizers\.(?!linux-x64-gnu)[^/]+\.node$|libonnxruntime_providers_/;

const RUN = `#!/bin/sh
here=$(cd "$(dirname "$0")" && pwd)
export LD_LIBRARY_PATH="\${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$here/lib"
exec "$here/node" "$here/apps/bench/dist/gpu.js" "$@"
`;

/** Copies a package and those that it needs, with pnpm's links between them. */
function copyPackage(folder: string, bundle: string, only?: string[]): void {
  const placeOf = (path: string): string => join(bundle, relative(ROOT, path));
  if (existsSync(placeOf(folder))) return;
  const filter = (path: string): boolean => basename(path) !== "node_modules" && !UNNEEDED.test(path);
  cpSync(folder, placeOf(folder), { recursive: true, filter });

  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  // A workspace's links lie inside it, and an installed package's lie beside it.
  const links = folder.includes("node_modules") ? folder.slice(0, -manifest.name.length) : join(folder, "node_modules");
  for (const name of only ?? Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies })) {
    const link = join(links, name);
    if (!existsSync(link)) continue;
    cpSync(link, placeOf(link), { verbatimSymlinks: true });
    copyPackage(realpathSync(link), bundle);
  }
}

const { values } = parseArgs({
  options: { out: { type: "string", default: join(ROOT, `${NAME}.tar.xz`) }, vulkan: { type: "string" } },
});
if (process.platform !== "linux" || process.arch !== "x64") {
  console.error("The bundle takes this machine's Node, so it must be built on Linux on x64.");
  process.exit(2);
}

await inTemporaryFolder(async (folder) => {
  const bundle = join(folder, NAME);
  copyPackage(join(ROOT, "apps/bench"), bundle, NEEDED);
  cpSync(process.execPath, join(bundle, "node"));
  if (values.vulkan) cpSync(values.vulkan, join(bundle, "lib/libvulkan.so.1"), { dereference: true });
  writeFileSync(join(bundle, "run"), RUN, { mode: 0o755 });
  execFileSync("tar", ["-cf", resolve(values.out), "-I", "xz --x86 --lzma2=preset=6", "-C", folder, NAME]);
});
const mebibytes = statSync(values.out).size / 2 ** 20;
console.log(`Wrote ${values.out}: ${mebibytes.toFixed(1)} MiB, of at most ${LIMIT_MIB}.`);
if (mebibytes >= LIMIT_MIB) process.exitCode = 1;

// npm runs this before it packs the checkout, for `npm pack` and for an install from git, and after `npm install` in it.

import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { manifestOf, ROOT } from "./workspace.js";

/**
 * To install from git, npm clones and runs `npm install` in the clone. With -g that install is global too, and leaves a
 * link to the clone where the package is about to be unpacked. The clone is then deleted, and the package with it.
 * That install also discards whatever was unpacked before it, so package.json bundles a dependency: npm unpacks a
 * package that has a bundle before any other.
 */
function removeGlobalLink() {
  const installed = join(execSync("npm root --global", { encoding: "utf8" }).trim(), manifestOf(ROOT).name);
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(ROOT)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

await import("./setup.js");
await import("./assemble.js");
// This runs twice in npm's clone: for the clone's own install, which sets the variable, and then to pack it.
// biome-ignore lint/suspicious/noUndeclaredEnvVars: turbo does not run this script
if (basename(ROOT).startsWith("git-clone") && !process.env._PACOTE_NO_PREPARE_) removeGlobalLink();

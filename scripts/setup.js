// Installs and builds what is missing. It runs before anything is compiled, so it is JavaScript with no dependencies.

import "../apps/cli/require-node.js";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { manifestOf, PACKAGES, ROOT, shippedFolders } from "./workspace.js";

const MODULES = join(ROOT, "node_modules");
const STATE = join(MODULES, ".donut");
/** Exists if npm has installed here, in a layout that is not pnpm's. */
const NPM_RECORD = join(MODULES, ".package-lock.json");
const NPM_LOCKFILE = join(ROOT, "package-lock.json");
const LOCK = join(ROOT, ".setup-lock");
const LOCK_EXPIRES_MS = 10 * 60_000;
/** Options of an npm command that is running this script. npx would take them for its own. */
const CALLERS_OPTIONS = /^npm_config_(global|location|force|dry_run|package_lock|package_lock_only|omit|json)$/i;

/** @type {(path: string) => string} */
function stampOf(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return `${relative(ROOT, path)} ${stats?.size} ${stats?.mtimeMs}\n`;
  return readdirSync(path)
    .map((name) => stampOf(join(path, name)))
    .join("");
}

/** @type {(folders: string[], names: string[]) => string} */
const stampAll = (folders, names) =>
  folders.flatMap((folder) => names.map((name) => stampOf(join(folder, name)))).join("");

/** What a package ships without building it. The root's dist/ has copies, which must not grow stale. */
const dataFilesOf = (folder) => manifestOf(folder).files.filter((name) => name !== "dist");

const STEPS = [
  {
    name: "install",
    command: "pnpm install --frozen-lockfile --yes",
    prepare() {
      if (existsSync(NPM_RECORD)) rmSync(MODULES, { recursive: true });
      // With no lockfile, `npm install` would follow pnpm's links and resolve every package's devDependencies.
      if (!existsSync(NPM_LOCKFILE)) writeFileSync(NPM_LOCKFILE, '{ "lockfileVersion": 3, "packages": {} }\n');
      // pnpm goes on skipping a package that an earlier lockfile had as optional, even once it is required.
      rmSync(join(MODULES, ".modules.yaml"), { force: true });
    },
    stamp: () =>
      stampAll([ROOT], ["pnpm-lock.yaml"]) +
      existsSync(NPM_RECORD) +
      PACKAGES.map((folder) => existsSync(join(folder, "node_modules"))),
  },
  {
    name: "build",
    command: "turbo run build && node scripts/assemble.js",
    stamp: () =>
      stampAll([ROOT], ["pnpm-lock.yaml", "tsconfig.base.json"]) +
      stampAll(PACKAGES, ["package.json", "src", "assembly"]) +
      stampAll([ROOT], ["scripts/assemble.js"]) +
      shippedFolders().map((folder) => stampAll([folder], dataFilesOf(folder))) +
      [ROOT, ...PACKAGES].map((folder) => existsSync(join(folder, "dist"))),
  },
];

/** @type {(step: (typeof STEPS)[number]) => boolean} */
function isDue({ name, stamp }) {
  return !existsSync(join(STATE, name)) || readFileSync(join(STATE, name), "utf8") !== stamp();
}

/** Several commands may start at once in a fresh checkout; one sets up while the others wait. */
async function takeLock() {
  for (;;) {
    try {
      return writeFileSync(LOCK, `${process.pid}`, { flag: "wx" });
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
    }
    if (isAbandoned()) rmSync(LOCK, { force: true });
    else await sleep(200);
  }
}

function isAbandoned() {
  try {
    process.kill(Number(readFileSync(LOCK, "utf8")), 0);
    return Date.now() - statSync(LOCK).mtimeMs > LOCK_EXPIRES_MS;
  } catch (error) {
    return error.code === "ESRCH";
  }
}

if (STEPS.some(isDue)) {
  await takeLock();
  const { packageManager } = manifestOf(ROOT);
  const inherited = Object.entries(process.env).filter(([name]) => !CALLERS_OPTIONS.test(name));
  // pnpm reads ~/.npmrc, but not npm's variables.
  const pnpm_config_registry = inherited.find(([name]) => /^npm_config_registry$/i.test(name))?.[1];
  const env = { pnpm_config_registry, ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: "1" };
  for (const step of STEPS) {
    if (!isDue(step)) continue;
    console.error(`donut: running the ${step.name} step`);
    step.prepare?.();
    utimesSync(LOCK, new Date(), new Date());
    // Its output goes to stderr, because stdout is for the command's results.
    const options = { cwd: ROOT, env, shell: true, stdio: ["ignore", 2, 2] };
    if (spawnSync(`npx -y -p ${packageManager} -c "${step.command}"`, options).status !== 0) {
      rmSync(LOCK);
      console.error(`donut: the ${step.name} step failed`);
      process.exit(1);
    }
    mkdirSync(STATE, { recursive: true });
    writeFileSync(join(STATE, step.name), step.stamp());
  }
  rmSync(LOCK);
}

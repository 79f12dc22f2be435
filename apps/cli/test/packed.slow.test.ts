// Installs the package as users do, from a repository that holds the working tree and nothing built.

import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { contentsOf, newOut } from "../../../packages/shards/test/support.ts";
import { ROOT, temporaryFolder } from "../../../test/support.ts";
import { DONUT, generate, start } from "./support.ts";

const INSTALL = ["npm", "install", "--no-audit", "--no-fund"];
const LIBRARIES = readdirSync(join(ROOT, "dist"))
  .flatMap((name) => (name.endsWith(".js") ? `donut/${name.slice(0, -3)}` : []))
  .concat("donut", "donut/synthdog/template", "donut/model/network");

const [repository, scratch, expected] = [temporaryFolder(), temporaryFolder(), newOut()];
const pages = (out) => generate(out, 4, "--effects", "classic");
let tarball = null;

/** A user's shell. pnpm and vitest point into the checkout, which would hide what the package lacks. */
function usersShell() {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(NODE_PATH|npm_(?!config_))/.test(name));
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(ROOT));
  return {
    ...Object.fromEntries(inherited),
    PATH: [dirname(process.execPath), ...path].join(delimiter),
    // The clones build the sources once between them.
    TURBO_CACHE_DIR: join(scratch, "turbo"),
  };
}

async function run(command, cwd, env = process.env) {
  const { code, stdout, stderr } = await start(command, { cwd, env }).ended;
  expect(code, `${command.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** The installs together are too many files to leave to the clean-up hook and its timeout. */
const remove = (folder) => rm(folder, { recursive: true });

beforeAll(async () => {
  const git = ["git", "--git-dir", join(repository, ".git"), "-c", "user.name=test", "-c", "user.email=test@localhost"];
  await run(["git", "init", "--quiet"], repository);
  await run([...git, "--work-tree", ROOT, "add", "--all"], ROOT);
  await run([...git, "commit", "--quiet", "--no-gpg-sign", "--message", "All"], repository);
  await run([...DONUT, ...pages(expected)], ROOT);
});

async function pack() {
  const clone = temporaryFolder();
  await run(["git", "clone", "--quiet", repository, clone], scratch);
  const name = await run(["npm", "pack", "--silent", "--pack-destination", scratch], clone, usersShell());
  await remove(clone);
  return join(scratch, name.trim());
}

const SOURCES = {
  "a tarball": () => (tarball ??= pack()),
  git: () => `git+${pathToFileURL(repository)}`,
};

async function checkCommands(donut, cwd, env) {
  const out = newOut();
  await run([...donut, ...pages(out)], cwd, env);
  expect(contentsOf(out)).toEqual(contentsOf(expected));

  // This cache starts empty, so the first install fetches the model's runtime.
  const read = ["predict", "--model", "tiny", "--raw", "--max-new-tokens", "2", "--json", join(out, "train")];
  const said = await run([...donut, ...read], cwd, { ...env, DONUT_CACHE: join(scratch, "cache") });
  expect(JSON.parse(said.split("\n")[0]).ids.length).toBeGreaterThan(0);

  const { child, ended } = start([...donut, "studio", "--port", "0", "--json"], { cwd, env, detached: true });
  try {
    const failed = ended.then(({ stderr }) => Promise.reject(new Error(stderr)));
    const { url } = JSON.parse(await Promise.race([once(child.stdout, "data"), failed]));
    const [, script] = (await (await fetch(url)).text()).match(/<script [^>]*src="([^"]+)"/);
    expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");
  } finally {
    if (child.exitCode === null) process.kill(-child.pid, "SIGINT");
    await ended;
  }
}

async function checkLibraries(project, env) {
  const program = `${LIBRARIES.map((name, at) => `export * as library${at} from "${name}";`).join("\n")}
    import { InputError } from "donut/core";
    import { generatePages } from "donut/synthdog";
    try {
      // @ts-expect-error: the types are real
      for await (const page of generatePages({ lang: ["en"], count: "many" })) console.log(page);
    } catch (error) {
      console.log(error instanceof InputError);
    }`;
  writeFileSync(join(project, "program.mts"), program);
  const types = ["--types", "node", "--typeRoots", join(ROOT, "node_modules/@types"), "--skipLibCheck", "false"];
  await run(
    [join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", ...types, "program.mts"],
    project,
  );
  expect(await run(["node", "program.mjs"], project, env)).toBe("true\n");
}

test.for([
  ["a tarball", "in a project"],
  ["git", "globally"],
  ["a tarball", "globally"],
  ["git", "in a project"],
])("installed from %s %s, it needs no checkout", { timeout: 900_000 }, async ([from, where]) => {
  const [project, env, source] = [temporaryFolder(), usersShell(), await SOURCES[from]()];
  if (where === "globally") {
    await run([...INSTALL, "--global", "--prefix", project, source], project, env);
    await checkCommands([join(project, "bin/donut")], project, env);
  } else {
    writeFileSync(join(project, "package.json"), "{}");
    await run([...INSTALL, source], project, env);
    await checkCommands(["npx", "--no", "donut"], project, env);
    await checkLibraries(project, env);
  }
  await remove(project);
});

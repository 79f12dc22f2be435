import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { temporaryFolder } from "../../../test/support.ts";
import { bindingFolder, cachePath, EnvironmentError, fetchBinding, packageFiles } from "../src/index.ts";

let [bin, pin, notices] = [];

/** Puts first on the path an `npm` that hands out one small package and logs its calls. */
beforeEach(async () => {
  const archive = pack();
  for (const name of ["en", "ja"]) archive.entry({ name: `package/${name}` }, `text in ${name}`);
  archive.finalize();
  const tarball = gzipSync(await buffer(archive));
  bin = temporaryFolder();
  writeFileSync(join(bin, "words.tgz"), tarball);
  writeFileSync(join(bin, "npm"), `#!/bin/sh\necho "$2" >> "${bin}/calls"\ncp "${bin}/words.tgz" .\n`, { mode: 0o755 });
  vi.stubEnv("PATH", bin + delimiter + process.env.PATH);
  vi.stubEnv("DONUT_CACHE", temporaryFolder());
  const integrity = `sha512-${createHash("sha512").update(tarball).digest("base64")}`;
  pin = { name: "words", version: "1.0.0", integrity };
  notices = [];
});
afterEach(() => vi.unstubAllEnvs());

async function read(file, from = pin) {
  const [path] = await packageFiles(from, [file], (notice) => notices.push(notice));
  return readFileSync(path, "utf8");
}

test.for([
  ["at once", () => Promise.all([read("en"), read("ja")])],
  ["in turn", async () => [await read("en"), await read("ja")]],
])("a package is fetched and announced once, for files wanted %s", async ([, readBoth]) => {
  expect(await readBoth()).toEqual(["text in en", "text in ja"]);
  expect(readFileSync(join(bin, "calls"), "utf8")).toBe("words@1.0.0\n");
  expect(notices).toEqual(["Fetching words@1.0.0 (first use only)"]);
});

test("a kept tarball that is damaged is fetched again", async () => {
  await read("en");
  truncateSync(cachePath("packages", "words@1.0.0", ".package.tgz"), 10);
  expect(await read("ja")).toBe("text in ja");
});

test("a package with another checksum leaves nothing behind, and does not fail the next request", async () => {
  await expect(read("en", { ...pin, integrity: "sha512-other" })).rejects.toThrow(EnvironmentError);
  expect(readdirSync(cachePath("packages"))).toEqual([]);
  expect(await read("en")).toBe("text in en");
});

test("a file that the package lacks is named", async () => {
  await expect(read("ko")).rejects.toThrow("words@1.0.0 has no file ko");
});

test("many packages share a few calls and one notice", async () => {
  const pins = Array.from({ length: 30 }, (_, i) => ({ ...pin, name: `words-${i}` }));
  expect(await Promise.all(pins.map((each) => read("en", each)))).toEqual(Array(30).fill("text in en"));
  expect(readFileSync(join(bin, "calls"), "utf8").trim().split("\n").length).toBe(3);
  expect(notices).toEqual(["Fetching 30 packages, among them words-0@1.0.0 (first use only)"]);
});

const bindingIn = (project, pins = [pin]) => ({ pins, files: /^ja$/, importer: join(project, "main.js") });

test("runs that fetch a binding together leave one copy, with only this platform's files", async () => {
  const binding = bindingIn(temporaryFolder());
  await Promise.all([fetchBinding(binding, () => {}), fetchBinding(binding, () => {})]);
  expect(readdirSync(bindingFolder(binding))).toEqual(["ja"]);
  expect(readdirSync(cachePath("packages", "words@1.0.0"))).toEqual([`${process.platform}-${process.arch}`]);
  await fetchBinding(binding, (notice) => notices.push(notice));
  expect(notices).toEqual([]);
});

test("a binding is not kept if a package that it requires has another checksum", async () => {
  const binding = bindingIn(temporaryFolder(), [pin, { ...pin, name: "more", integrity: "sha512-other" }]);
  await expect(fetchBinding(binding, () => {})).rejects.toThrow("more@1.0.0 does not match its pinned checksum");
  expect(readdirSync(cachePath("packages", "words@1.0.0"))).toEqual([]);
});

test.for([
  ["1.0.0", false],
  ["2.0.0", true],
])("with version %s of a binding installed, fetching 1.0.0 is %s", async ([version, fetches]) => {
  const project = temporaryFolder();
  mkdirSync(join(project, "node_modules/words"), { recursive: true });
  writeFileSync(join(project, "node_modules/words/package.json"), JSON.stringify({ version }));
  await fetchBinding(bindingIn(project), () => {});
  expect(existsSync(join(bin, "calls"))).toBe(fetches);
  expect(bindingFolder(bindingIn(project)).startsWith(cachePath())).toBe(fetches);
});

test("an installed copy that does not export its manifest is passed over", async () => {
  const project = temporaryFolder();
  mkdirSync(join(project, "node_modules/words"), { recursive: true });
  writeFileSync(join(project, "node_modules/words/package.json"), '{"version": "2.0.0", "exports": "./index.js"}');
  await fetchBinding(bindingIn(project), () => {});
  expect(readdirSync(bindingFolder(bindingIn(project)))).toEqual(["ja"]);
});

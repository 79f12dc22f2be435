import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RUNTIME } from "../../../packages/model/dist/backends/onnxruntime.js";
import { LIBRARY } from "../../../packages/tokenizer/dist/native.js";
import { manifestOf, ROOT, shippedFolders } from "../../../scripts/workspace.js";

const FETCHED = [RUNTIME, LIBRARY].flatMap(({ pins }) => pins);
const needed = shippedFolders()
  .map(manifestOf)
  .flatMap(({ dependencies, optionalDependencies }) => Object.entries({ ...dependencies, ...optionalDependencies }))
  .map(([name, version]) => `${name}@${version}`);

// npm reads the root's manifest from git before any script has run, so it cannot be generated.
test("the root's package.json lists what the packages need, except what is in dist/ or is fetched", () => {
  const fetched = FETCHED.map(({ name, version }) => `${name}@${version}`);
  const outside = needed.filter((spec) => !/^@(donut\/|tensorflow\/tfjs-core@)/.test(spec) && !fetched.includes(spec));
  const listed = Object.entries(manifestOf(ROOT).dependencies).map(([name, version]) => `${name}@${version}`);
  expect(new Set(listed)).toEqual(new Set(outside));
});

test.for(FETCHED)("$name is fetched as the lockfile has it", ({ name, version, integrity }) => {
  const lockfile = readFileSync(join(ROOT, "pnpm-lock.yaml"), "utf8");
  expect(lockfile).toContain(`  ${name}@${version}:\n    resolution: {integrity: ${integrity}}`);
});

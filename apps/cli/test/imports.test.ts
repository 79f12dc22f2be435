import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { manifestOf, PACKAGES, ROOT } from "../../../scripts/workspace.js";

const architecture = readFileSync(join(ROOT, "docs/architecture.md"), "utf8");
const TABLE = Array.from(architecture.matchAll(/^\| `((?:apps|packages)\/\w+|fonts)` \|/gm), ([, row]) =>
  join(ROOT, row),
);

/** The workspace that an import leads to, by name or by path. */
function targetOf(file, specifier) {
  return TABLE.find((folder) =>
    specifier.startsWith(".")
      ? join(dirname(file), specifier).startsWith(folder + sep)
      : `${specifier}/`.startsWith(`${manifestOf(folder).name}/`),
  );
}

test("the architecture's table has each workspace once", () => {
  expect(TABLE.toSorted()).toEqual([...PACKAGES, join(ROOT, "fonts")].sort());
});

test("imports point down that table", () => {
  const imports = PACKAGES.flatMap((folder) =>
    readdirSync(join(folder, "src"), { recursive: true })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => join(folder, "src", name))
      .flatMap((file) =>
        Array.from(
          readFileSync(file, "utf8").matchAll(/\b(?:from |import[ (])"((?:@donut|\.\.)\/[^"]+)"/g),
          ([, specifier]) => ({ file, specifier, from: folder, to: targetOf(file, specifier) }),
        ),
      ),
  );
  expect(imports.some(({ from, to }) => to && to !== from)).toBe(true);
  const upward = imports.filter(({ from, to }) => to && TABLE.indexOf(to) < TABLE.indexOf(from));
  expect(upward.map(({ file, specifier }) => `${relative(ROOT, file)} imports ${specifier}`)).toEqual([]);
});

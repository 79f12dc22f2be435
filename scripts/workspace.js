// Where the workspace's packages are, and which of them users get.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The folders that have code to build. */
export const PACKAGES = ["apps", "packages"].flatMap((group) =>
  readdirSync(join(ROOT, group))
    .map((name) => join(ROOT, group, name))
    .filter((folder) => existsSync(join(folder, "package.json"))),
);

/** @type {(folder: string) => any} */
export const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The folders that make up the `donut` package. */
export const shippedFolders = () => [...PACKAGES, join(ROOT, "fonts")].filter((folder) => !manifestOf(folder).private);

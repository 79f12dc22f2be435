// A user's template module. It is bundled with all that it imports, so that it may import pictures and use all of
// TypeScript, it needs no installed copy of this package, and one hash covers everything that its pages depend on.

import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, extname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { cachePath, InputError, sha256, statInput, writeAtomically } from "@donut/core";
import type { BuildFailure, Plugin } from "esbuild";
import { z } from "zod";
import type { Template } from "../../api.ts";
import { MAX_SIDE, MIN_SIDE } from "../../config/schema.ts";
import { checked } from "../../config/yaml.ts";
import { PICTURE_EXTENSIONS } from "../../textures/photos.ts";

const OUR_CODE = new URL("../../../dist/", import.meta.url);

export interface Bundle {
  /** As the user gave it. */
  origin: string;
  path: string;
}

const rangeOf = (least: number, most: number) =>
  z.tuple([z.number().min(least).max(most), z.number().min(least).max(most)]).optional();
const method = z.custom((value) => typeof value === "function", "expected a function");
const templateSchema = z.strictObject(
  {
    draw: method,
    suits: method.optional(),
    shape: rangeOf(1 / 32, 32),
    shortSide: rangeOf(MIN_SIDE, MAX_SIDE),
    turned: z.number().min(0).max(1).optional(),
  },
  "its default export must be an object with draw, and optionally shape, shortSide, turned and suits",
);

/** Our API stays outside the bundle, and an imported picture becomes its path. */
const plugin: Plugin = {
  name: "donut",
  setup(build) {
    build.onResolve({ filter: /^@?donut\/synthdog\/template$/ }, () => ({
      path: new URL("api.js", OUR_CODE).href,
      external: true,
    }));
    build.onLoad({ filter: /\.\w+$/ }, ({ path }) =>
      PICTURE_EXTENSIONS.includes(extname(path).toLowerCase()) ? { contents: path, loader: "text" } : undefined,
    );
  },
};

export async function bundleModule(origin: string): Promise<{ sha256: string; bundle: Bundle }> {
  statInput(origin, "--template");
  const folder = dirname(resolve(origin));
  const { build } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    entryPoints: [resolve(origin)],
    absWorkingDir: folder,
    outfile: cachePath("templates", "bundle.mjs"),
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node26",
    sourcemap: "inline",
    metafile: true,
    write: false,
    logLevel: "silent",
    plugins: [plugin],
  }).catch(({ errors: [{ text, location }] }: BuildFailure) => {
    throw new InputError(`${location ? `${resolve(folder, location.file)}:${location.line}` : origin}: ${text}`);
  });
  const [{ contents }] = outputFiles;
  const bundle = { origin, path: cachePath("templates", `${sha256(contents)}.mjs`) };
  await writeAtomically(bundle.path, (temporary) => writeFile(temporary, contents));
  await importModule(bundle);
  const inputs = Object.keys(metafile.inputs).map((input) => sha256(readFileSync(resolve(folder, input))));
  return { sha256: sha256(inputs.join()), bundle };
}

export async function importModule({ origin, path }: Bundle): Promise<Template> {
  const blame = (error: unknown): never => {
    throw new InputError(`${placeOf(error) ?? origin}: ${error instanceof Error ? error.message : error}`);
  };
  process.setSourceMapsEnabled(true);
  const { default: template }: { default: Template } = await import(pathToFileURL(path).href).catch(blame);
  checked(templateSchema, template, origin);
  const draw: Template["draw"] = (canvas) => {
    try {
      const result: unknown = template.draw(canvas);
      if (result instanceof Promise) throw new Error("draw cannot be async");
    } catch (error) {
      blame(error);
    }
  };
  return { ...template, draw };
}

/** The file and line of the innermost frame that is the user's. */
function placeOf(error: unknown): string | undefined {
  const places = (error instanceof Error ? `${error.stack}` : "").matchAll(/^ +at (?:.* \()?(.+:\d+):\d+\)?$/gm);
  const isOurs = (place: string): boolean =>
    [OUR_CODE.href, fileURLToPath(OUR_CODE), "node:"].some((start) => place.replace(/^async /, "").startsWith(start));
  return Array.from(places, ([, place]) => place).find((place) => !isOurs(place));
}

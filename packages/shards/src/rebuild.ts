// From a manifest back to pages. It names assets by content, so the user's own must be given again.

import { InputError } from "@donut/core";
import { asRecordedIn, createGenerator, type Generator, type GeneratorOptions, type Page } from "@donut/synthdog";
import { listDifferences } from "./differences.ts";
import { generateWith } from "./generate.ts";
import { demandManifest, type Manifest } from "./manifest.ts";
import { type DatasetOptions, demand } from "./options.ts";
import { openStore } from "./store/index.ts";
import type { Summary } from "./summary.ts";

/** `template` and `config` are needed only if they name files of the user's own. */
export type AssetOptions = Pick<
  GeneratorOptions,
  "corpus" | "fonts" | "backgrounds" | "papers" | "template" | "config" | "notify"
>;

export type RebuildOptions = AssetOptions &
  Partial<Pick<DatasetOptions, "out" | "count" | "workers" | "part" | "queue" | "signal" | "onProgress">>;

/** The options that made a dataset, but for the paths of its assets. */
function settingsOf({ recipe }: Manifest): GeneratorOptions {
  const { size, ...settings } = recipe.settings;
  return { ...settings, size: size ?? undefined };
}

/** A generator of the manifest's pages. Refuses assets or software that would give other bytes. */
export async function generatorFor(manifest: Manifest, options: GeneratorOptions): Promise<Generator> {
  const own = Object.keys(manifest.recipe.assets.templates ?? {});
  if (own.length > 0 && !options.template) {
    const list = settingsOf(manifest).template?.map((name) => (own.includes(name) ? `FILE_OF_${name}` : name));
    throw new InputError(`The dataset was made with a template of your own. Give it again: --template ${list}`);
  }
  const generator = await createGenerator({ ...settingsOf(manifest), ...options });
  const changes = listDifferences(manifest.recipe, asRecordedIn(manifest.recipe, generator.recipe));
  if (changes.length === 0) return generator;
  const advice =
    "Give the --corpus, --fonts, --backgrounds, --papers, --template or --config that made it, on the same versions of donut and Node.";
  throw new InputError(["The dataset was made with other assets or software:", ...changes, advice].join("\n"));
}

/** Makes what the dataset at `place` lacks, or with `out` a copy of it, from its manifest alone. */
export async function rebuildDataset(place: string, options: RebuildOptions = {}): Promise<Summary> {
  const manifest = await demandManifest(await openStore(place, "dataset", options));
  const { out = place, count = manifest.count, workers, part, queue, signal, onProgress, ...assets } = options;
  const { format, shardSize } = manifest;
  const create = () => generatorFor(manifest, assets);
  return generateWith(create, { ...settingsOf(manifest), ...options, out, count, format, shardSize });
}

/** One page of the dataset at `place`, made afresh from its manifest alone. */
export async function rebuildPage(place: string, index: number, assets: AssetOptions = {}): Promise<Page> {
  const manifest = await demandManifest(await openStore(place, "dataset", assets));
  const isPage = Number.isInteger(index) && index >= 0 && index < manifest.count;
  demand(isPage, "--page", `a whole number from 0 to ${manifest.count - 1}`, index);
  const pages = (await generatorFor(manifest, assets)).pages({ indices: [index], workers: 1 });
  const { value } = await pages.next();
  await pages.return(undefined);
  return value;
}

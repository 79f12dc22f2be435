import { createRequire } from "node:module";
import { fontIdentity } from "./fonts/choose.ts";
import type { Size } from "./geometry.ts";
import type { Job, LanguageJob } from "./job.ts";
import type { TextureSource } from "./textures/source.ts";

/** Raise this with any change that gives the same recipe other bytes. */
const REVISION = 1;
/** Versions that were compared and gave the same pages, so a dataset that was begun with one may go on with another. */
const SAME_PAGES: Record<string, string[]> = { "@julusian/jpeg-turbo": ["2.3.0", "3.0.1"], icu: ["78.2", "78.3"] };
const DICTIONARY_SCRIPTS = ["Hans", "Hant", "Jpan", "Thai", "Laoo", "Khmr", "Mymr"];

/** All that a page depends on besides its index, as plain JSON with no paths: equal recipes give equal bytes. */
export interface Recipe {
  settings: {
    lang: string[];
    seed: number;
    split: number[];
    size: Size | null;
    template: string[];
    effects: string;
    task: string;
    mix: number;
    config: object;
  };
  assets: {
    corpus: Record<string, { sha256: string; bytes: number; divided: boolean }>;
    fonts: Record<string, { files: number; sha256: string }>;
    backgrounds: TextureSource["identity"];
    papers: TextureSource["identity"];
    /** The hashes of the user's own. */
    templates: Record<string, string>;
  };
  software: Record<string, string>;
}

/** The config's paths and their weights are recorded with the assets, by content. */
function withoutPaths({ givenConfig }: Job): object {
  const copy = structuredClone(givenConfig);
  const { paper, content } = copy.document;
  for (const pool of [copy.background.image, paper.image, content.font]) {
    delete pool.paths;
    delete pool.weights;
  }
  delete content.text.path;
  return copy;
}

function software(job: Job): Recipe["software"] {
  const { dependencies } = createRequire(import.meta.url)("../package.json");
  const libraries = ["@julusian/jpeg-turbo", "bidi-js", "harfbuzzjs", "linebreak"];
  if (
    [job.backgrounds, job.papers].some(({ identity }) => identity !== "procedural") ||
    job.templates.some(({ own }) => own)
  )
    libraries.push("sharp");
  const versions = Object.fromEntries(libraries.map((name) => [name, dependencies[name]]));
  // Node's ICU holds the dictionaries that divide text into words, and the forms of dates and numbers.
  const needsIcu = job.varied || job.languages.some(({ script }) => DICTIONARY_SCRIPTS.includes(script));
  if (needsIcu) versions.icu = process.versions.icu;
  return { generator: `${REVISION}`, ...versions };
}

export function recipeOf(job: Job): Recipe {
  const { seed, split, size = null, templates, effects, task, mix, languages } = job;
  const byLanguage = <T>(describe: (language: LanguageJob) => T): Record<string, T> =>
    Object.fromEntries(languages.map((language) => [language.tag, describe(language)]));
  const lang = languages.map(({ tag }) => tag);
  const template = templates.map(({ name }) => name);
  return {
    settings: { lang, seed, split, size, template, effects, task, mix, config: withoutPaths(job) },
    assets: {
      corpus: byLanguage(({ corpus, divided }) => ({ sha256: corpus.sha256, bytes: corpus.bytes, divided })),
      fonts: byLanguage(({ fonts }) => fontIdentity(fonts)),
      backgrounds: job.backgrounds.identity,
      papers: job.papers.identity,
      templates: Object.fromEntries(templates.flatMap(({ name, own }) => (own ? [[name, own.sha256]] : []))),
    },
    software: software(job),
  };
}

/** `recipe` with the versions that `stored` records, where those give the same pages. It is for comparing the two. */
export function asRecordedIn(stored: Recipe, recipe: Recipe): Recipe {
  const software = { ...recipe.software };
  for (const [name, versions] of Object.entries(SAME_PAGES)) {
    const was = stored.software?.[name];
    if (versions.includes(was) && versions.includes(software[name])) software[name] = was;
  }
  return { ...recipe, software };
}

// Turns options into a job: all that a worker needs to make any page, with every asset found and checked.

import { InputError } from "@donut/core";
import { type LoadedConfig, loadConfig } from "./config/load.ts";
import type { Config } from "./config/schema.ts";
import { PRESETS } from "./effects/presets.ts";
import { chooseFonts, type FontChoice } from "./fonts/choose.ts";
import type { Size } from "./geometry.ts";
import { findLanguage, type Language } from "./languages.ts";
import type { CheckedOptions } from "./options.ts";
import type { Folders } from "./pool.ts";
import type { Task } from "./tasks.ts";
import { chooseTemplates, type TemplateSource } from "./templates/choose.ts";
import { chooseText, type GivenCorpus, type TextChoice } from "./text/choose.ts";
import { leastSizeFor } from "./text/least-size.ts";
import { type TextureSource, textureSource } from "./textures/source.ts";

export interface LanguageJob extends Language, Omit<TextChoice, "letters"> {
  fonts: FontChoice;
  /** The smallest size, in pixels, at which its usual letters can be read. */
  leastSize: number;
}

/** Plain data, so that it can be sent to workers. */
export interface Job {
  seed: number;
  split: number[];
  size?: Size;
  templates: TemplateSource[];
  /** Whether any template needs more than the paper's does: kinds of type, and invented content. */
  varied: boolean;
  effects: string;
  task: Task;
  mix: number;
  config: Config;
  /** The config before the `--effects` preset changed it. */
  givenConfig: Config;
  /** Of a typical page. */
  megapixels: number;
  languages: LanguageJob[];
  given: { corpus: string[]; fonts: boolean };
  backgrounds: TextureSource;
  papers: TextureSource;
  /** These two belong to one run, and so to no dataset. */
  places?: boolean;
  weights?: Weights;
}

/** By tag and by name. Those that are not given weigh 1. */
export interface Weights {
  lang?: Record<string, number>;
  template?: Record<string, number>;
}

const middle = ([low, high]: readonly [number, number]): number => (low + high) / 2;

export async function planJob(options: CheckedOptions): Promise<Job> {
  const { seed, split, size, effects, task, mix, notify } = options;
  const loaded = await loadConfig(options.config);
  const config = PRESETS[effects](loaded.config);
  const languages = options.lang.map((tag) => findLanguage(tag, "--lang"));
  if (new Set(languages.map(({ tag }) => tag)).size < languages.length) {
    throw new InputError("--lang: each may be given only once");
  }
  if (mix > 0 && languages.length < 2) throw new InputError("--mix: it needs at least two languages in --lang");
  const templates = await chooseTemplates(options.template, task);
  const varied = templates.some(({ name, own }) => own || name !== "grid");
  const corpora = givenCorpora(options, languages, loaded);

  const folders = (option: "fonts" | "backgrounds" | "papers", key: string, pool: ConfigPool): Folders | undefined =>
    options[option]
      ? { paths: [options[option]], weights: [1], what: `--${option}` }
      : configFolders(loaded, key, pool);
  const fonts = folders("fonts", "document.content.font", config.document.content.font);
  const backgrounds = folders("backgrounds", "background.image", config.background.image);
  const papers = folders("papers", "document.paper.image", config.document.paper.image);
  const pixels = size ? size.width * size.height : middle(config.short_size) ** 2 * middle(config.aspect_ratio);
  const page = { seed, megapixels: pixels / 1e6 };

  const job: Job = {
    ...page,
    split,
    size,
    templates,
    varied,
    effects,
    task,
    mix,
    config,
    givenConfig: loaded.config,
    languages: [],
    given: { corpus: languages.filter((_, i) => corpora[i]).map(({ tag }) => tag), fonts: fonts !== undefined },
    backgrounds: await textureSource("background", backgrounds, page, notify),
    papers: await textureSource("paper", papers, page, notify),
  };
  const plan = async (language: Language, i: number): Promise<void> => {
    const { letters, ...text } = await chooseText(language, corpora[i], split, notify);
    const chosen = await chooseFonts(fonts, { language, letters, varied, seed, notify });
    job.languages[i] = { ...language, ...text, fonts: chosen, leastSize: leastSizeFor(letters.join("")) };
  };
  // Languages can share the user's files, so they take turns and each file is read once. Defaults are fetched at once.
  if (fonts || corpora.some(Boolean)) for (const [i, language] of languages.entries()) await plan(language, i);
  else await Promise.all(languages.map(plan));
  return job;
}

interface ConfigPool {
  paths?: string[];
  weights?: number[];
}

function configFolders({ origin, locate }: LoadedConfig, key: string, pool: ConfigPool): Folders | undefined {
  if (!pool.paths) return undefined;
  const weights = pool.weights ?? pool.paths.map(() => 1);
  const paths = pool.paths.filter((_, i) => weights[i] > 0).map(locate);
  return { paths, weights: weights.filter((weight) => weight > 0), what: `${origin}: ${key}.paths` };
}

function givenCorpora(
  { corpus }: CheckedOptions,
  languages: readonly Language[],
  { config, origin, locate }: LoadedConfig,
): (GivenCorpus | undefined)[] {
  const paths = new Map<string, string>();
  for (const [key, path] of Object.entries(typeof corpus === "string" ? { "*": corpus } : (corpus ?? {}))) {
    const name = key === "*" ? key : findLanguage(key, "--corpus").tag;
    if (name !== "*" && !languages.some(({ tag, code }) => name === tag || name === code)) {
      throw new InputError(`--corpus: ${key}=${path} is for a language that --lang does not list`);
    }
    paths.set(name, path);
  }
  const configured = config.document.content.text.path;
  return languages.map(({ tag, code }) => {
    const path = paths.get(tag) ?? paths.get(code) ?? paths.get("*");
    if (path) return { path, what: "--corpus" };
    return configured ? { path: locate(configured), what: `${origin}: document.content.text.path` } : undefined;
  });
}

// What a stage trains on, as plain data: generated pages, datasets, and what a checkpoint must not forget.

import { InputError } from "@donut/core";
import { findLanguage, type Weights } from "@donut/synthdog";
import type { PageOptions } from "../data/pages.ts";
import type { PageSource } from "../data/source.ts";
import { type CropRecord, recordCrops } from "./crop-record.ts";
import { PAGE_KEYS, pick, SHARED_PAGE_KEYS, type Stage } from "./settings.ts";

export type Ingredient = { weight: number } & (PageSource | { data: string });

export interface Mix {
  ingredients: Ingredient[];
  /** What the skill records, so that evaluation makes pages in all of its languages. */
  pages?: PageOptions;
  crops?: CropRecord;
}

export interface Context {
  /** Whether pages are generated in a stage that has datasets, or in a run that is given any. */
  generates: boolean;
  /** The pages that the checkpoint was trained on. */
  recorded?: PageOptions;
  /** And its crops, if the input is still as high as it was for them. */
  crops?: CropRecord;
  replay: number;
  /** Receives the names of the weights that were used. */
  weighed: Set<string>;
}

interface Generated {
  whole?: PageSource;
  cropped?: PageSource;
}

const tagsOf = ({ lang = ["en"] }: PageOptions): string[] => lang.map((tag) => findLanguage(tag, "--lang").tag);

/** How many of the recorded languages are not among those of `own`. Two regions of a language count as one. */
export function countLeftOut(recorded: PageOptions, own: PageOptions): number {
  const codesOf = (pages: PageOptions) => new Set(tagsOf(pages).map((tag) => findLanguage(tag, "--lang").code));
  return codesOf(recorded).difference(codesOf(own)).size;
}

/** A corpus for each language by name, so that a language which is added later is not given another's. */
function corporaOf(pages: PageOptions, wanted = tagsOf(pages)): Record<string, string> {
  const given = Object.entries(typeof pages.corpus === "string" ? { "*": pages.corpus } : (pages.corpus ?? {}));
  const paths = new Map(given.map(([key, path]) => [key === "*" ? key : findLanguage(key, "--corpus").tag, path]));
  return Object.fromEntries(
    wanted.flatMap((tag) => {
      const path = paths.get(tag) ?? paths.get(findLanguage(tag, "--lang").code) ?? paths.get("*");
      return path && tagsOf(pages).includes(tag) ? [[tag, path]] : [];
    }),
  );
}

function withCorpora({ corpus: _, ...pages }: PageOptions, corpus: Record<string, string>): PageOptions {
  return Object.keys(corpus).length > 0 ? { ...pages, corpus } : pages;
}

function weightsFor(pages: PageOptions, { weights = {}, data = [] }: Stage, weighed: Set<string>): Weights | undefined {
  const { lang = ["en"], template = [] } = pages;
  const lists = (names: readonly string[], key: string) =>
    names.some((name) => name.toLowerCase() === key.toLowerCase());
  const found: Weights = {};
  for (const [key, weight] of Object.entries(weights)) {
    if (key === "pages" || key === "crops" || data.includes(key)) continue;
    // No template has a name as short as a language's. The generator knows what `mixed` and files hold.
    const mayBeTemplate = !/^[a-z]{2,3}([-_]|$)/i.test(key) && template.some((name) => /^mixed$|\./i.test(name));
    const kind = lists(lang, key) ? "lang" : lists(template, key) || mayBeTemplate ? "template" : undefined;
    if (!kind) continue;
    found[kind] = { ...found[kind], [key]: weight };
    weighed.add(key);
  }
  return found.lang || found.template ? found : undefined;
}

/** The checkpoint's text and fonts serve only the languages that they were for. */
function ownPages(stage: Stage, recorded: PageOptions = {}): PageOptions {
  const given: PageOptions = pick(stage, PAGE_KEYS);
  const tags = tagsOf(given);
  const isKnown = tags.every((tag) => tagsOf(recorded).includes(tag));
  const pages = { ...(isKnown && pick(recorded, tags.length > 1 ? ["fonts", "mix"] : ["fonts"])), ...given };
  return given.corpus ? pages : withCorpora(pages, corporaOf(recorded, tags));
}

function ownIngredients(stage: Stage, { generates, recorded, weighed }: Context): Ingredient[] {
  const { data = [], weights = {}, crops, wear } = stage;
  const weightOf = (name: string): number => {
    weighed.add(name);
    return weights[name] ?? 1;
  };
  const weighted = (pages: PageOptions, name: string) => ({
    pages,
    weights: weightsFor(pages, stage, weighed),
    weight: weightOf(name),
  });
  const ingredients: Ingredient[] = data.map((path) => ({ data: path, weight: weightOf(path) }));
  if (generates) ingredients.push(weighted(ownPages(stage, recorded), "pages"));
  if (crops)
    ingredients.push({ ...weighted({ ...ownPages(stage, recorded), template: crops }, "crops"), cropped: true, wear });
  return ingredients;
}

const LOOKS = ["template", ...SHARED_PAGE_KEYS] as const;

/** The checkpoint's pages and crops, in the languages that the stage's own lack. */
function replayed(stage: Stage, own: Generated, { recorded, crops, replay, weighed }: Context): Generated {
  if (!recorded || replay === 0) return {};
  const lacking = (old: PageOptions, source?: PageSource): PageOptions | undefined => {
    const lang = tagsOf(old).filter((tag) => !source || !tagsOf(source.pages).includes(tag));
    const pages = { ...pick(stage, LOOKS), ...pick(recorded, ["fonts"]), lang };
    return lang.length > 0 ? withCorpora(pages, corporaOf(recorded, lang)) : undefined;
  };
  const [pages, cut] = [lacking(recorded, own.whole), crops && lacking(crops, own.cropped)];
  const cropped = cut && { ...cut, template: crops?.template };
  return {
    whole: pages && { pages, weights: weightsFor(pages, stage, weighed) },
    cropped: cropped && {
      pages: cropped,
      cropped: true,
      wear: crops?.wear,
      weights: weightsFor(cropped, pick(crops as CropRecord, ["weights"]), new Set()),
    },
  };
}

function pagesToRecord(own?: PageOptions, old?: PageOptions): PageOptions | undefined {
  if (!own || !old) return own ? withCorpora(own, corporaOf(own)) : old;
  // One folder of fonts cannot be recorded for some languages only.
  const both = {
    ...pick(own, LOOKS),
    ...(own.fonts === old.fonts && pick(own, ["fonts"])),
    lang: [...tagsOf(old), ...tagsOf(own)],
  };
  return withCorpora(both, { ...corporaOf(old), ...corporaOf(own) });
}

function cropsToRecord(own?: PageSource, old?: PageSource): CropRecord | undefined {
  const lang = [old, own].flatMap((source) => (source ? tagsOf(source.pages) : []));
  const recordOf = (source?: PageSource) =>
    source &&
    recordCrops({ lang, template: source.pages.template ?? [], weights: source.weights?.template, wear: source.wear });
  return recordOf(own) ?? recordOf(old);
}

export function mixOf(stage: Stage, context: Context): Mix {
  const ingredients = ownIngredients(stage, context);
  if (ingredients.length === 0) return { ingredients };
  const generated = ingredients.filter((ingredient) => "pages" in ingredient);
  const own = { whole: generated.find(({ cropped }) => !cropped), cropped: generated.find(({ cropped }) => cropped) };
  const old = replayed(stage, own, context);
  const sources = [old.whole, old.cropped].filter((source) => source !== undefined);
  const rest = ingredients.reduce((sum, { weight }) => sum + weight, 0);
  const weight = (rest * context.replay) / (1 - context.replay) / sources.length;
  return {
    ingredients: [...ingredients, ...sources.map((source) => ({ ...source, weight }))],
    pages: pagesToRecord(own.whole?.pages, old.whole?.pages),
    crops: cropsToRecord(own.cropped, old.cropped),
  };
}

export function checkWeighed(stages: readonly Stage[], weighed: Set<string>): void {
  const unused = stages.flatMap(({ weights = {} }) => Object.keys(weights)).find((name) => !weighed.has(name));
  if (unused) throw new InputError(`--weight: ${unused} is not one of this run's languages, templates or datasets`);
}

// What a stage trains on, as plain data: generated pages, datasets, and a checkpoint's other languages.

import { InputError } from "@donut/core";
import { findLanguage, type Weights } from "@donut/synthdog";
import type { PageOptions } from "../data/pages.ts";
import type { PageSource } from "../data/source.ts";
import { PAGE_KEYS, pick, type Stage } from "./settings.ts";

export type Ingredient = { weight: number } & (PageSource | { data: string });

export interface Mix {
  ingredients: Ingredient[];
  /** What the skill records, so that evaluation makes pages in all of its languages. */
  pages?: PageOptions;
}

export interface Context {
  /** Whether pages are generated in a stage that has datasets, or in a run that is given any. */
  generates: boolean;
  /** The pages that the checkpoint was trained on. */
  recorded?: PageOptions;
  replay: number;
  /** Receives the names of the weights that were used. */
  weighed: Set<string>;
}

const tagsOf = ({ lang = ["en"] }: PageOptions): string[] => lang.map((tag) => findLanguage(tag, "--lang").tag);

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

export function mixOf(stage: Stage, { generates, recorded, replay, weighed }: Context): Mix {
  const { data = [], weights = {} } = stage;
  const weightOf = (name: string): number => {
    weighed.add(name);
    return weights[name] ?? 1;
  };
  const ingredients: Ingredient[] = data.map((path) => ({ data: path, weight: weightOf(path) }));
  const own = generates ? ownPages(stage, recorded) : undefined;
  if (own) ingredients.push({ pages: own, weights: weightsFor(own, stage, weighed), weight: weightOf("pages") });
  if (stage.crops) {
    const pages = { ...ownPages(stage, recorded), template: stage.crops };
    ingredients.push({
      pages,
      cropped: true,
      wear: stage.wear,
      weights: weightsFor(pages, stage, weighed),
      weight: weightOf("crops"),
    });
  }
  const others = recorded && replay > 0 ? tagsOf(recorded).filter((tag) => !own || !tagsOf(own).includes(tag)) : [];
  if (!recorded || others.length === 0 || ingredients.length === 0) {
    return { ingredients, pages: own && withCorpora(own, corporaOf(own)) };
  }

  const looks = pick(stage, ["template", "effects", "config", "split", "backgrounds", "papers"]);
  const old = withCorpora({ ...looks, ...pick(recorded, ["fonts"]), lang: others }, corporaOf(recorded, others));
  const rest = ingredients.reduce((sum, { weight }) => sum + weight, 0);
  const weight = (rest * replay) / (1 - replay);
  ingredients.push({ pages: old, weights: weightsFor(old, stage, weighed), weight });
  if (!own) return { ingredients, pages: old };
  // One folder of fonts cannot be recorded for some languages only.
  const both = { ...looks, ...(own.fonts === old.fonts && pick(own, ["fonts"])), lang: [...others, ...tagsOf(own)] };
  return { ingredients, pages: withCorpora(both, { ...corporaOf(old), ...corporaOf(own) }) };
}

export function checkWeighed(stages: readonly Stage[], weighed: Set<string>): void {
  const unused = stages.flatMap(({ weights = {} }) => Object.keys(weights)).find((name) => !weighed.has(name));
  if (unused) throw new InputError(`--weight: ${unused} is not one of this run's languages, templates or datasets`);
}

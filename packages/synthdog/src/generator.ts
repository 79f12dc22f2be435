import { availableParallelism } from "node:os";
import { checkWorkers, InputError } from "@donut/core";
import { type Credits, creditsOf } from "./credits.ts";
import { type Job, planJob, type Weights } from "./job.ts";
import { findLanguage } from "./languages.ts";
import { checkOptions, type GeneratorOptions } from "./options.ts";
import type { Encoding, Page, Refiner } from "./page.ts";
import { type Recipe, recipeOf } from "./recipe.ts";
import { type Split, splitAt } from "./schedule.ts";
import type { Survey } from "./survey.ts";
import { type Crew, type CrewOptions, createCrew } from "./workers/crew.ts";

export interface RunOptions {
  /** The default is one for each core. */
  workers?: number;
  /** The default is `jpeg`. */
  encoding?: Encoding;
  signal?: AbortSignal;
  /** Gives each page its `places`. */
  places?: boolean;
  /** Draws languages and templates by weight. The pages then differ from a dataset's of the same options. */
  weights?: Weights;
  /** How many pages the workers may make before any is taken, if that is more than keeps them busy. */
  ahead?: number;
  refiner?: Refiner;
}

export interface Generator {
  recipe: Recipe;
  credits: Credits;
  splitOf(index: number): Split;
  /** The pages, in the order of `indices`. Leaving the loop stops the workers. */
  pages(options: RunOptions & { indices: Iterable<number> }): AsyncGenerator<Page>;
  /** For many short lists of pages, which would each pay for starting workers. Stop it when you have done. */
  crew(options?: RunOptions): Crew;
  /** The characters and fields that its pages can hold. It works on the calling thread. */
  survey(signal?: AbortSignal): Promise<Survey>;
}

function checkWeights(job: Job, { lang, template }: Weights): Weights {
  const check = (option: string, given: Weights["lang"], names: string[], nameOf: (key: string) => string) => {
    const entries = Object.entries(given ?? {}).map(([key, weight]) => {
      if (!names.includes(nameOf(key))) throw new InputError(`${key} has a weight, but ${option} does not list it`);
      if (!(weight > 0 && weight < Infinity)) throw new InputError(`${option}: the weight of ${key} must be above 0`);
      return [nameOf(key), weight];
    });
    return given && Object.fromEntries(entries);
  };
  const [tags, names] = [job.languages.map(({ tag }) => tag), job.templates.map(({ name }) => name)];
  return {
    lang: check("--lang", lang, tags, (key) => findLanguage(key, "--lang").tag),
    template: check("--template", template, names, (key) => (names.includes(key) ? key : key.toLowerCase())),
  };
}

function checkRun(job: Job, run: RunOptions = {}): [Job, CrewOptions] {
  const { workers = availableParallelism(), encoding = "jpeg", signal, places, weights, ahead, refiner } = run;
  checkWorkers(workers);
  if (encoding !== "jpeg" && encoding !== "raw") throw new InputError(`encoding: "${encoding}" is not jpeg or raw`);
  return [
    { ...job, places, weights: weights && checkWeights(job, weights) },
    { workers, encoding, signal, ahead, refiner },
  ];
}

async function* pagesOnce(job: Job, options: CrewOptions, indices: Iterable<number>): AsyncGenerator<Page> {
  const crew = createCrew(job, options);
  try {
    yield* crew.pages(indices);
  } finally {
    await crew.stop();
  }
}

/** Finds and checks every asset, fetching default fonts and text on first use. */
export async function createGenerator(options: GeneratorOptions = {}): Promise<Generator> {
  const job = await planJob(checkOptions(options));
  return {
    recipe: recipeOf(job),
    credits: creditsOf(job),
    splitOf: (index) => splitAt(index, job.split),
    pages: (run) => pagesOnce(...checkRun(job, run), run.indices),
    crew: (run) => createCrew(...checkRun(job, run)),
    survey: async (signal) => (await import("./survey.ts")).survey(job, signal),
  };
}

/** The first `count` pages, or pages without end. */
export async function* generatePages(
  options: GeneratorOptions & RunOptions & { count?: number } = {},
): AsyncGenerator<Page> {
  const { count = Infinity, workers, encoding, signal, places, weights, ahead, refiner, ...rest } = options;
  if (!(count === Infinity || Number.isInteger(count)) || count < 0) {
    throw new InputError("count: it must be a whole number, 0 or more");
  }
  function* indices(): Iterable<number> {
    for (let index = 0; index < count; index++) yield index;
  }
  yield* (await createGenerator(rest)).pages({
    indices: indices(),
    workers,
    encoding,
    signal,
    places,
    weights,
    ahead,
    refiner,
  });
}

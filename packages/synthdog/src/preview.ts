// A few pages at a time, for options that keep changing. Starting a worker would take longer than the pages do, so
// they are made on the calling thread, and what a change does not touch stays warm.

import { loadConfig } from "./config/load.ts";
import { PRESETS } from "./effects/presets.ts";
import { type Job, planJob } from "./job.ts";
import { type CheckedOptions, checkIndex, checkOptions, type GeneratorOptions } from "./options.ts";
import type { Page, PageMaker } from "./page.ts";
import type { Typecase } from "./text/typecase.ts";
import { textureMemory } from "./textures/memory.ts";

/** How many languages' fonts stay open. */
const LANGUAGES = 8;

export interface Previewer {
  /** The page that a dataset of these options has, with its `places`. Assets must not change under their paths. */
  page(options: GeneratorOptions, index: number): Promise<Page>;
  close(): Promise<void>;
}

/** The pixel heap belongs to the thread, so all previewers take turns. */
let turn: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => T | Promise<T>): Promise<T> {
  const result = turn.then(work);
  turn = result.catch(() => undefined);
  return result;
}

export function createPreviewer(): Previewer {
  let warm: { key: string; job: Job; maker: PageMaker } | undefined;
  let typecase: Typecase | undefined;

  function cool(): void {
    warm?.maker.close();
    warm = undefined;
  }

  async function makerFor(options: CheckedOptions): Promise<PageMaker> {
    const { config: source, effects, ...others } = options;
    const { config, locate } = await loadConfig(source);
    const { text, font } = config.document.content;
    const corpus = text.path && locate(text.path);
    const pools = [font, config.background.image, config.document.paper.image].map((pool) => [
      pool.paths?.map(locate),
      pool.weights,
    ]);
    // How fast photos rotate depends on the pages' size.
    const hasPhotos = options.backgrounds || options.papers || pools.slice(1).some(([paths]) => paths);
    const key = JSON.stringify([others, corpus, pools, hasPhotos && [config.short_size, config.aspect_ratio]]);
    if (warm?.key === key) {
      Object.assign(warm.job, { effects, config: PRESETS[effects](config), givenConfig: config });
      return warm.maker;
    }
    const job = { ...(await planJob(options)), places: true };
    const memory = { backgrounds: textureMemory(job.backgrounds, 1), papers: textureMemory(job.papers, 1) };
    // HarfBuzz and the kernels are for workers, so the package does not load them until here.
    const [{ PageMaker }, { Typecase }] = await Promise.all([import("./page.ts"), import("./text/typecase.ts")]);
    typecase ??= new Typecase(LANGUAGES, true);
    cool();
    warm = { key, job, maker: new PageMaker(job, memory, typecase) };
    return warm.maker;
  }

  return {
    page: (options, index) =>
      inTurn(async () => {
        checkIndex(index);
        return (await makerFor(checkOptions(options))).make(index, "jpeg");
      }),
    close: () =>
      inTurn(() => {
        cool();
        typecase?.close();
      }),
  };
}

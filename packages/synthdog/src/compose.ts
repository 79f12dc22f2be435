// The first half of a page: its sheet and what is written on it. No pixel is touched here.

import { InputError, Random } from "@donut/core";
import { CorpusReader } from "@donut/corpus";
import type { Template } from "./api.ts";
import { Canvas } from "./canvas/canvas.ts";
import { type Desk, Writer } from "./canvas/writer.ts";
import type { Overhear } from "./content/captions.ts";
import type { Job, LanguageJob } from "./job.ts";
import type { Scene } from "./scene.ts";
import { inTurn, SPLITS, type Split, splitAt } from "./schedule.ts";
import { type Framing, frame } from "./sheet.ts";
import { TASKS, type Target } from "./tasks.ts";
import { loadTemplate } from "./templates/choose.ts";
import { Typecase } from "./text/typecase.ts";

/** A sheet that holds no line is drawn again. */
const MOST_ATTEMPTS = 40;

export interface Composition extends Framing {
  lang: string;
  split: Split;
  template: string;
  scene: Scene;
  target: Target;
  missing: Record<string, number>;
}

export class Composer {
  private readonly job: Job;
  private readonly typecase: Typecase;
  private readonly isLent: boolean;
  private readonly desks = new Map<LanguageJob, Desk>();
  private readonly overhear?: Overhear;
  private templates?: (Template & { name: string })[];

  /** A `typecase` that is given stays open when this closes. */
  constructor(job: Job, overhear?: Overhear, typecase?: Typecase) {
    this.overhear = overhear;
    this.job = job;
    this.typecase = typecase ?? new Typecase(job.languages.length, job.places);
    this.isLent = typecase !== undefined;
  }

  async compose(index: number): Promise<Composition> {
    const { seed, config, task } = this.job;
    const languages = this.languagesOf(index);
    const desks = await Promise.all(languages.map((language) => this.deskOf(language)));
    const { name, shape, shortSide, turned, draw } = await this.templateOf(index, languages[0]);
    const split = splitAt(index, this.job.split);
    const lang = languages[0].tag;

    for (let attempt = 0; ; attempt++) {
      const { image, sheet } = frame(this.job, shape && { shape, shortSide, turned }, index, attempt);
      const missing: Record<string, number> = {};
      const countMissing = (characters: readonly string[]): void => {
        for (const character of characters) missing[character] = (missing[character] ?? 0) + 1;
      };
      const writers = desks.map((desk) => {
        const portion = desk.language.portions[SPLITS.indexOf(split)];
        return new Writer(desk, { seed, index, attempt, portion, countMissing });
      });
      const random = new Random(seed, index, "layout", attempt);
      const canvas = new Canvas(sheet, writers, config.document.content, random);
      draw(canvas);
      const scene = canvas.finish();
      if (scene.lines.length > 0) {
        const target = TASKS[task]({ scene, template: name, questions: () => canvas.content.questions, random });
        return { lang, split, template: name, image, sheet, scene, target, missing };
      }
      if (attempt === MOST_ATTEMPTS) {
        throw new InputError(
          `No ${lang} word fits a ${image.width}x${image.height} ${name} page at a size that can be read. ` +
            "Check that the page is not too small, that the corpus has spaces between words, and that the fonts can draw it.",
        );
      }
    }
  }

  close(): void {
    if (!this.isLent) this.typecase.close();
    for (const { reader } of this.desks.values()) reader.close();
    this.desks.clear();
  }

  private languagesOf(index: number): LanguageJob[] {
    const { languages, seed, mix, weights: { lang: weights } = {} } = this.job;
    const own = weights
      ? languages[new Random(seed, index, "language").weighted(languages.map(({ tag }) => weights[tag] ?? 1))]
      : inTurn(languages, seed, index, "language");
    const random = mix > 0 ? new Random(seed, index, "mix") : undefined;
    return random?.chance(mix) ? [own, random.pick(languages.filter((other) => other !== own))] : [own];
  }

  private async templateOf(index: number, language: LanguageJob): Promise<Template & { name: string }> {
    this.templates ??= await Promise.all(
      this.job.templates.map(async (source) => ({ ...(await loadTemplate(source)), name: source.name })),
    );
    const suited = this.templates.filter((template) => template.suits?.(language) ?? true);
    const choice = suited.length > 0 ? suited : this.templates;
    const [random, weights] = [new Random(this.job.seed, index, "template"), this.job.weights?.template];
    return weights ? choice[random.weighted(choice.map(({ name }) => weights[name] ?? 1))] : random.pick(choice);
  }

  private async deskOf(language: LanguageJob): Promise<Desk> {
    let desk = this.desks.get(language);
    if (!desk) {
      const { varied, task } = this.job;
      const invents = task === "vqa" || varied;
      const region = new Intl.Locale(language.tag).region;
      desk = {
        language,
        reader: new CorpusReader(language.corpus),
        typesetter: this.typecase.typesetterFor(language),
        makeContent: invents
          ? await (await import("./content/index.ts")).loadContent({ ...language, region }, this.overhear)
          : undefined,
      };
      this.desks.set(language, desk);
    }
    return desk;
  }
}

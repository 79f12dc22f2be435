// One page, from its index to its bytes. Each stage draws from its own random stream, so no stage moves another.

import { Random } from "@donut/core";
import { Composer } from "./compose.ts";
import { classic } from "./effects/classic.ts";
import { photo } from "./effects/photo.ts";
import { presetAt } from "./effects/presets.ts";
import { scan } from "./effects/scan.ts";
import type { Job } from "./job.ts";
import { labelPage } from "./label.ts";
import { toJpeg, toRgb } from "./pixels/develop.ts";
import { scopedAsync } from "./pixels/heap.ts";
import { type Places, placesOf } from "./places.ts";
import type { Split } from "./schedule.ts";
import type { Typecase } from "./text/typecase.ts";
import { Pictures } from "./textures/pictures.ts";
import { TextureStore } from "./textures/store.ts";

const CAMERAS = { classic, none: classic, scan, photo };

export type Encoding = "jpeg" | "raw";

export interface Page {
  index: number;
  split: Split;
  lang: string;
  width: number;
  height: number;
  /** A JPEG file, or rows of 8-bit RGB with nothing between them. */
  image: Uint8Array<ArrayBuffer>;
  /** A `GroundTruth` as JSON, as a dataset's row holds it. */
  groundTruth: string;
  lines: number;
  characters: number;
  /** How often each character was left out of the page and its label because no font has it. */
  missing: Record<string, number>;
  /** Only in a run that asks for them. */
  places?: Places;
  /** In a run with a `Refiner`, what that made of the page. `image` and `groundTruth` are then empty. */
  refined?: unknown;
}

/** Work on each page that is done on the thread that made it, so that only its result is sent. */
export interface Refiner {
  /** The URL of a module whose default export takes a page and `settings`. */
  module: string;
  settings?: unknown;
}

export interface TextureMemory {
  backgrounds: SharedArrayBuffer;
  papers: SharedArrayBuffer;
}

export class PageMaker {
  private readonly job: Job;
  private readonly composer: Composer;
  private readonly backgrounds: TextureStore;
  private readonly papers: TextureStore;
  private readonly pictures: Pictures;

  constructor(job: Job, memory: TextureMemory, typecase?: Typecase) {
    this.job = job;
    this.composer = new Composer(job, undefined, typecase);
    this.backgrounds = new TextureStore(job.backgrounds, memory.backgrounds, job.seed);
    this.papers = new TextureStore(job.papers, memory.papers, job.seed);
    this.pictures = new Pictures(this.backgrounds, job.seed);
  }

  /** Frees its fonts, corpora and textures. A worker that is about to end need not. */
  close(): void {
    this.composer.close();
    this.backgrounds.close();
    this.papers.close();
  }

  /** One page at a time: they share the heap. */
  make(index: number, encoding: Encoding): Promise<Page> {
    return scopedAsync(async () => {
      const composition = await this.composer.compose(index);
      const { lang, split, missing } = composition;
      const { preset, config } = presetAt(this.job, index);
      const { frame, quality, sheet, reach } = await CAMERAS[preset]({
        ...composition,
        config,
        index,
        stream: (stage) => new Random(this.job.seed, index, stage),
        backgrounds: this.backgrounds,
        papers: this.papers,
        pictures: this.pictures.forPage(index),
      });
      const { width, height } = frame;
      const label = labelPage(index, { ...composition, sheet }, reach);
      return {
        index,
        split,
        lang,
        width,
        height,
        image: encoding === "raw" ? toRgb(frame) : toJpeg(frame, quality),
        groundTruth: JSON.stringify(label),
        lines: label.lines.length,
        characters: label.lines.reduce((sum, line) => sum + line.text.length + 1, -1),
        missing,
        ...(this.job.places && { places: placesOf(composition.scene, sheet, composition.target) }),
      };
    });
  }
}

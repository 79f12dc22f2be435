// Runs one model at a time. Its libraries are loaded when a model is first asked for.

import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError, type JsonObject } from "@donut/core";
import type { Prediction, PredictOptions, Predictor } from "@donut/model";
import type { Size } from "@donut/synthdog";
import type { Fence } from "./fence.ts";
import { dataUrl, forBrowser } from "./pictures.ts";

const BUILT_IN = "tiny";

export interface ModelFacts {
  parameters: number;
  size: Size;
  /** The default comes first. A model that was trained elsewhere records none. */
  skills: { task: string; pages?: JsonObject }[];
}

export interface Reading extends Prediction {
  /** A data URL. */
  image: string;
  milliseconds: number;
}

export interface Models {
  /** `path` may be `tiny`. */
  describe(path: string): Promise<ModelFacts>;
  predict(path: string, image: Uint8Array, options: { task?: string; question?: string }): Promise<Reading>;
  close(): Promise<void>;
}

/** A source that is never taken for a name on the Hub, and a stamp that changes when a run saves a better model. */
function locate(fence: Fence, path: string): { source: string; stamp: string } {
  if (path === BUILT_IN) return { source: path, stamp: path };
  fence.check(path);
  const source = resolve(path);
  for (const entry of readdirSync(source, { withFileTypes: true })) {
    if (entry.isSymbolicLink()) fence.check(join(path, entry.name));
  }
  return { source, stamp: `${source} ${statSync(source).mtimeMs}` };
}

export function createModels(fence: Fence): Models {
  let open: { stamp: string; predictor: Predictor } | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  async function close(): Promise<void> {
    const closing = open?.predictor.close();
    open = undefined;
    await closing;
  }

  function using<T>(path: string, work: (predictor: Predictor) => Promise<T>): Promise<T> {
    const result = turn.then(async () => {
      const { source, stamp } = locate(fence, path);
      if (open?.stamp !== stamp) {
        await close();
        open = { stamp, predictor: await (await import("@donut/model")).createPredictor(source) };
      }
      return work(open.predictor);
    });
    turn = result.catch(() => undefined);
    return result;
  }

  return {
    describe: (path) =>
      using(path, async ({ checkpoint: { config, skills } }) => ({
        parameters: (await import("@donut/model")).parameterCount(config),
        size: { width: config.image.width, height: config.image.height },
        skills: skills.map(({ task, pages }) => ({ task, pages })),
      })),
    predict: (path, image, options) =>
      using(path, async (predictor) => {
        const start = performance.now();
        // Of a TIFF with several pages, only the first is read.
        for await (const result of predictor.predict(image, { ...options, batchSize: 1 } as PredictOptions)) {
          if ("error" in result) throw new InputError(result.error);
          const milliseconds = performance.now() - start;
          return { ...result, milliseconds, image: dataUrl(await forBrowser(image, "the image")) };
        }
        throw new InputError("The image has no page");
      }),
    close: () => turn.then(close),
  };
}

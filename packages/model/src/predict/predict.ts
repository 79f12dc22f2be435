// Streams images through an engine, a batch at a time.

import { checkCount, InputError } from "@donut/core";
import type { Task } from "@donut/sequence";
import type { Checkpoint } from "../checkpoint/checkpoint.ts";
import { activationsOf, type ModelConfig, outputGrid } from "../config.ts";
import type { Engine } from "../engine.ts";
import { viewOf } from "./gaze.ts";
import { decodeGreedily, type Row, type Written } from "./greedy.ts";
import {
  batchPages,
  complaint,
  type Inputs,
  inBackground,
  listPages,
  nameOf,
  type Origin,
  type Page,
  pictureOf,
} from "./inputs.ts";
import { describeOutput, type Output } from "./output.ts";
import { drawOverlay, makeOverlayFolder, saveOverlay } from "./overlay.ts";
import { type Plan, planTask, type TaskOptions } from "./task.ts";

export interface PredictOptions extends TaskOptions {
  /** By default, as many as the model has room for. */
  maxNewTokens?: number;
  /** How many sequences are written together. The default suits the model's size. */
  batchSize?: number;
  /** A folder for a copy of each image with its fields' boxes drawn on. */
  overlay?: string;
  signal?: AbortSignal;
}

export interface Prediction extends Origin, Output {
  task: Task;
  /** The file that was drawn, if one was asked for. */
  overlay?: string;
}

/** An image or a question that could not be used. The others go on. */
export interface Failure extends Origin {
  error: string;
}

type Model = Omit<Checkpoint, "weights">;

/** A result to be made, unless it has failed already. */
type Job = { page: Page; origin: Origin } & ({ row: Row } | { error: string });

/** The numbers that a batch may have in the encoder's first stage. Larger batches are no quicker. */
const BATCH_ACTIVATIONS = 2 ** 21;
const LARGEST_DEFAULT_BATCH = 32;

export function defaultBatchSize(config: ModelConfig): number {
  const fitting = Math.floor(BATCH_ACTIVATIONS / activationsOf(config));
  return Math.max(1, Math.min(LARGEST_DEFAULT_BATCH, fitting));
}

function questionsFor({ task }: Plan, options: PredictOptions, asked = options.question): Page["questions"] {
  const questions = [asked ?? []].flat();
  if (questions.length > 0 && task !== "vqa") throw new InputError(`a question needs --task vqa, not ${task}`);
  if (questions.length > 0) return questions;
  if (task === "vqa" && options.prompt === undefined) throw new InputError("the task vqa needs a --question");
  return [undefined];
}

/** The jobs of a batch, and the images that they need encoded. */
async function prepare(batch: Page[], plan: Plan, config: ModelConfig): Promise<{ jobs: Job[]; images: Uint8Array[] }> {
  const jobs: Job[] = [];
  const images: Uint8Array[] = [];
  for (const page of batch) {
    const image = images.length;
    for (const question of page.questions) {
      const origin = question === undefined ? page.origin : { ...page.origin, question };
      if (!page.fitted) {
        jobs.push({ page, origin, error: page.error as string });
        continue;
      }
      try {
        if (question?.trim() === "") throw new InputError("the question is empty");
        const view = viewOf(outputGrid(config), page.fitted.placement);
        jobs.push({ page, origin, row: { image, prompt: await plan.prompt(question), view } });
        images[image] = page.fitted.pixels;
      } catch (error) {
        jobs.push({ page, origin, error: `${nameOf(origin)}: ${complaint(error)}` });
      }
    }
  }
  return { jobs, images };
}

/** `engine` is first called when there is an image to encode, so that a mistake is answered without waiting for it. */
export async function* predictWith(
  model: Model,
  engine: () => Promise<Engine>,
  inputs: Inputs,
  options: PredictOptions = {},
): AsyncGenerator<Prediction | Failure> {
  const { config, tokenizer } = model;
  const { batchSize = defaultBatchSize(config), maxNewTokens, overlay, raw, signal } = options;
  checkCount("--batch-size", batchSize);
  checkCount("--max-new-tokens", maxNewTokens);
  const plan = planTask(model, options);
  await plan.prompt();
  if (overlay !== undefined) await makeOverlayFolder(overlay);

  async function write(images: Uint8Array[], rows: Row[]): Promise<Written[]> {
    if (rows.length === 0) return [];
    const policy = { tokenizer, maxLength: config.decoder.maxLength, maxNewTokens, raw, signal };
    const decoding = await (await engine()).encode(images);
    return decodeGreedily(decoding, images.length, rows, policy).finally(() => decoding.close());
  }

  const pages = listPages(inputs, (own) => questionsFor(plan, options, own));
  const batches = batchPages(pages, config.image, batchSize);
  try {
    for (let next = await batches.next(); !next.done;) {
      signal?.throwIfAborted();
      const upcoming = inBackground(batches.next());
      const { jobs, images } = await prepare(next.value, plan, config);
      const rows = jobs.flatMap((job) => ("row" in job ? job.row : []));
      const written = await write(images, rows);
      for (const job of jobs) {
        const { page, origin } = job;
        if ("error" in job) {
          yield { ...origin, error: job.error };
          continue;
        }
        const context = { tokenizer, schema: plan.schema, raw, question: origin.question };
        const output = describeOutput(job.row, written.shift() as Written, context);
        const prediction: Prediction = { ...origin, task: plan.task, ...output };
        if (overlay !== undefined) {
          signal?.throwIfAborted();
          const png = await drawOverlay(await pictureOf(page), output.fields);
          prediction.overlay = await saveOverlay(overlay, origin, png);
        }
        yield prediction;
      }
      next = await upcoming;
    }
  } finally {
    // Not awaited: it is queued behind a read of the caller's inputs, which may be waiting for more.
    inBackground(batches.return(undefined));
  }
}

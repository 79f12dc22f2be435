// From whatever the caller gives to batches of pages at the model's input size. A bad one becomes a failure in its place.

import { extname } from "node:path";
import { InputError, listFiles } from "@donut/core";
import type { ImageConfig } from "../config.ts";
import { countPages, decodeImage, IMAGE_EXTENSIONS } from "../image/decode.ts";
import { type FittedImage, fitImage } from "../image/fit.ts";
import type { Picture } from "../image/picture.ts";

/** The path of a file or folder, a file's bytes, or pixels. */
export type ImageSource = string | Uint8Array | Picture;

export type Input = ImageSource | { image: ImageSource; question?: string | readonly string[] };

export type Inputs = Input | Iterable<Input> | AsyncIterable<Input>;

/** What a result is of. */
export interface Origin {
  file?: string;
  /** Counted from 1, in a TIFF that has several. */
  page?: number;
  question?: string;
  /** The input's place among those given, from 0. A folder, a TIFF or several questions give several results. */
  index: number;
}

export interface Page {
  origin: Origin;
  image: ImageSource;
  /** One for each result. A task without questions has one result, whose question is undefined. */
  questions: readonly (string | undefined)[];
  error?: string;
  fitted?: FittedImage;
}

export const OVERLAY_ENDING = ".overlay.png";

/** These cannot be decoded. They are listed so that they are reported, and not passed over in silence. */
const UNREAD_EXTENSIONS = [".bmp", ".heic", ".heif", ".jp2", ".jxl", ".pdf"];
/** Images being decoded at once. A photo is large until it has been fitted. */
const DECODING_AT_ONCE = 4;
/** Each question holds its own copy of what the encoder made of the image, so more than this are taken in turns. */
const QUESTIONS_AT_ONCE = 8;

const isPicture = (input: Input): input is Picture => typeof input === "object" && "pixels" in input;
const isSource = (input: Input): input is ImageSource =>
  typeof input === "string" || input instanceof Uint8Array || isPicture(input);

/** The message of the user's mistake. Any other error goes on up. */
export function complaint(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}

export function nameOf({ file, index, page }: Origin): string {
  return (file ?? `input ${index}`) + (page === undefined ? "" : `, page ${page}`);
}

export async function pictureOf({ image, origin }: Page): Promise<Picture> {
  return isPicture(image) ? image : decodeImage(image, { page: (origin.page ?? 1) - 1, name: nameOf(origin) });
}

function filesOf(path: string): string[] {
  const listed = listFiles(path, [...IMAGE_EXTENSIONS, ...UNREAD_EXTENSIONS], "image");
  const files = listed.filter((file) => file === path || !file.endsWith(OVERLAY_ENDING));
  if (files.length > 0) return files;
  throw new InputError(`image: ${path} holds only overlays, which are passed over unless they are named`);
}

async function* pagesOf(whole: Page): AsyncGenerator<Page> {
  const { image, origin } = whole;
  try {
    const count = isPicture(image) ? 1 : await countPages(image, { name: nameOf(origin) });
    for (let page = 1; page <= count; page++) yield count === 1 ? whole : { ...whole, origin: { ...origin, page } };
  } catch (error) {
    const isUnread = UNREAD_EXTENSIONS.includes(extname(origin.file ?? "").toLowerCase());
    yield { ...whole, error: complaint(error) + (isUnread ? ". Convert it to PNG, JPEG or TIFF." : "") };
  }
}

export async function* listPages(
  inputs: Inputs,
  questionsFor: (own?: string | readonly string[]) => Page["questions"],
): AsyncGenerator<Page> {
  const isOne = isSource(inputs as Input) || "image" in (inputs as object);
  let index = 0;
  for await (const input of (isOne ? [inputs] : inputs) as AsyncIterable<Input>) {
    const { image, question } = isSource(input) ? { image: input, question: undefined } : input;
    const page: Page = { origin: { index: index++ }, image, questions: questionsFor(question) };
    if (typeof image !== "string") {
      yield* pagesOf(page);
      continue;
    }
    const named = (file: string): Page => ({ ...page, image: file, origin: { file, ...page.origin } });
    try {
      for (const file of filesOf(image)) yield* pagesOf(named(file));
    } catch (error) {
      yield { ...named(image), error: complaint(error) };
    }
  }
}

async function fit(page: Page, input: ImageConfig): Promise<Page> {
  try {
    return page.error ? page : { ...page, fitted: fitImage(await pictureOf(page), input) };
  } catch (error) {
    return { ...page, error: complaint(error) };
  }
}

/** For work that is started now and awaited later, or never: its failure is then not an unhandled one. */
export function inBackground<T>(work: Promise<T>): Promise<T> {
  work.catch(() => {});
  return work;
}

async function* fitPages(pages: AsyncIterable<Page>, input: ImageConfig, atOnce: number): AsyncGenerator<Page> {
  const pending: Promise<Page>[] = [];
  for await (const page of pages) {
    if (pending.push(inBackground(fit(page, input))) >= atOnce) yield pending.shift() as Promise<Page>;
  }
  yield* pending;
}

/** Each batch has about `size` results to make. */
export async function* batchPages(
  pages: AsyncIterable<Page>,
  input: ImageConfig,
  size: number,
): AsyncGenerator<Page[]> {
  const turn = Math.max(size, QUESTIONS_AT_ONCE);
  let batch: Page[] = [];
  let results = 0;
  for await (const page of fitPages(pages, input, Math.min(size, DECODING_AT_ONCE))) {
    for (let first = 0; first < page.questions.length; first += turn) {
      const questions = page.questions.slice(first, first + turn);
      batch.push({ ...page, questions });
      results += questions.length;
      if (results < size) continue;
      yield batch;
      [batch, results] = [[], 0];
    }
  }
  if (batch.length > 0) yield batch;
}

// A few words cut out of a page, as a text detector would give them: tightly, at any shape, and with the edges of their
// neighbours showing.

import { Random } from "@donut/core";
import type { ImageConfig, Picture } from "@donut/model";
import { blackPicture, CHANNELS, fitImage } from "@donut/model/image";
import type { GroundTruth, Page, Places, Size } from "@donut/synthdog";
import type { Draft } from "./encode.ts";
import type { Item } from "./item.ts";
import type { PageSource } from "./source.ts";
import { aroundInk, type Box, worn } from "./wear.ts";

/** Margins and gaps are in heights of a word's quad, which has room above and below its ink. */
const MARGIN = { across: [-0.04, 0.22], down: [-0.15, 0.06] } as const;
/** A slanting row makes a tall box, in which other rows would show. */
const MOST_HEIGHT = 1.35;
const MOST_GAP = 2.5;
/** The chances of starting at a line's first word, and of going on to the next word in the line and in the row. */
const CHANCES = { fromStart: 0.8, nextWord: 0.96, nextLine: 0.6 };
/** Once the crop is fitted to the model's input, a word's quad is at least this high, in pixels. */
const LEAST_FITTED_HEIGHT = 14;
const TRIES = 20;
/** The share of worn crops that are of one word, whose glyphs are then the largest that a model meets. */
const LONE_WORDS = 0.35;

interface Word extends Box {
  /** Where it starts and ends in the page's text. */
  start: number;
  end: number;
  line: number;
  /** Across the way that it is read. */
  thickness: number;
}

function wordsOf({ lines }: GroundTruth, text: string): Word[] {
  let end = 0;
  return lines.flatMap(({ words }, line) =>
    words.map(({ text: word, quad }) => {
      const start = text.indexOf(word, end);
      end = start + word.length;
      const [xs, ys] = [0, 1].map((axis) => quad.map((corner) => corner[axis]));
      const box = { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
      return { ...box, start, end, line, thickness: Math.hypot(xs[3] - xs[0], ys[3] - ys[0]) };
    }),
  );
}

const union = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** Whether enough of a word is in the box to be read there. */
function shows(box: Box, word: Word): boolean {
  const across = Math.min(box.right, word.right) - Math.max(box.left, word.left);
  const down = Math.min(box.bottom, word.bottom) - Math.max(box.top, word.top);
  return across > 0.15 * word.thickness && down > 0.4 * (word.bottom - word.top);
}

/** Words that follow each other in a row, and the box to cut. */
function pickRun(words: Word[], input: Size, isLone: boolean, random: Random): { run: Word[]; box: Box } {
  let at = random.weighted(words.map(({ start, end }) => end - start));
  if (!isLone && random.chance(CHANCES.fromStart)) while (words[at - 1]?.line === words[at].line) at--;
  const run = [words[at]];
  const { thickness } = words[at];
  let box: Box = words[at];
  for (const word of isLone ? [] : words.slice(at + 1)) {
    const wider = union(box, word);
    const fits =
      wider.bottom - wider.top <= MOST_HEIGHT * thickness &&
      Math.max(word.left - box.right, box.left - word.right) <= MOST_GAP * thickness &&
      (thickness * input.width) / (wider.right - wider.left) >= LEAST_FITTED_HEIGHT;
    if (!fits || !random.chance(word.line === run.at(-1)?.line ? CHANCES.nextWord : CHANCES.nextLine)) break;
    run.push(word);
    box = wider;
  }
  const margin = (way: keyof typeof MARGIN): number => random.uniform(MARGIN[way]) * thickness;
  const [left, right] = [box.left - margin("across"), box.right + margin("across")];
  return { run, box: { left, right, top: box.top - margin("down"), bottom: box.bottom + margin("down") } };
}

function cut({ pixels, width, height }: Picture, box: Box): { picture: Picture; corner: number[] } {
  const [left, top] = [box.left, box.top].map((edge) => Math.max(0, Math.floor(edge)));
  const [right, bottom] = [Math.min(width, Math.ceil(box.right)), Math.min(height, Math.ceil(box.bottom))];
  const picture = blackPicture({ width: right - left, height: bottom - top });
  for (let y = top; y < bottom; y++) {
    const row = pixels.subarray((y * width + left) * CHANNELS, (y * width + right) * CHANNELS);
    picture.pixels.set(row, (y - top) * row.length);
  }
  return { picture, corner: [left, top] };
}

export interface Cropping extends Pick<PageSource, "wear"> {
  /** The model's input. */
  image: Size;
  count: number;
}

const moved = (points: Float32Array, corner: number[], scales = [1, 1]): Float32Array =>
  points.map((value, at) => (value - corner[at % 2]) * scales[at % 2]);

function wearOut(whole: Picture, points: Float32Array, random: Random): [Picture, Float32Array] {
  const { picture, corner } = cut(whole, aroundInk(whole, random));
  const result = worn(picture, random);
  return [result, moved(points, corner, [result.width / picture.width, result.height / picture.height])];
}

/** The page is raw and has its places. A crop is left undefined if none was found that shows only its own words. */
export function cropsOf(page: Page, { image: input, count, wear = 0 }: Cropping): (Item | undefined)[] {
  const { text, points } = page.places as Places;
  const words = wordsOf(JSON.parse(page.groundTruth), text);
  return Array.from({ length: count }, (_, nth) => {
    const [random, wearing] = ["crop", "wear"].map((stage) => new Random(page.index, nth, stage));
    const isWorn = wearing.chance(wear);
    const isLone = isWorn && wearing.chance(LONE_WORDS);
    for (let tries = 0; tries < TRIES && words.length > 0; tries++) {
      const { run, box } = pickRun(words, input, isLone, random);
      if (words.some((word) => !run.includes(word) && shows(box, word))) continue;
      const { picture, corner } = cut({ ...page, pixels: page.image }, box);
      const [{ start }, { end }] = [run[0], run[run.length - 1]];
      const own = moved(points.subarray(2 * start, 2 * end), corner);
      const [image, placed] = isWorn ? wearOut(picture, own, wearing) : [picture, own];
      const places = { text: text.slice(start, end), points: placed };
      const where = `page ${page.index}, crop ${nth}`;
      return { where, lang: page.lang, image, parses: [{ text_sequence: places.text }], places };
    }
    return undefined;
  });
}

/** As a generator's `Refiner`. */
export default (page: Page, cropping: Cropping & { image: ImageConfig }): (Draft | undefined)[] =>
  cropsOf(page, cropping).map(
    (item) =>
      item && {
        where: item.where,
        places: item.places,
        parse: item.parses[0],
        ...fitImage(item.image as Picture, cropping.image),
      },
  );

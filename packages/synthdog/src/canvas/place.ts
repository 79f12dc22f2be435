// Turns a filled line into outlines and bounds on the sheet.

import { cleanText } from "@donut/corpus";
import { EM } from "../fonts/outline.ts";
import { type Bounds, boundsOf, emptyBounds, type Homography, include, project, projectBounds } from "../geometry.ts";
import { BLACK } from "../pixels/picture.ts";
import type { PlacedOutline } from "../pixels/rasterise.ts";
import type { SceneLine } from "../scene.ts";
import { hasRightToLeftLetter } from "../text/bidi.ts";
import { leastSizeFor } from "../text/least-size.ts";
import type { FilledLine, PlacedWord } from "../text/line.ts";
import type { Type } from "./style.ts";

/** The ems that a line's bounds leave free at each end. */
const LINE_PADDING = 0.12;
/** Of print, in ems. */
const USUAL_STROKE = 0.06;
/** The centre of a space, from its origin in font units. */
const SPACE = { x: 0.15 * EM, y: -0.3 * EM };

/** `turn` may only rotate and move. */
export function placeLine(line: FilledLine, left: number, baseline: number, type: Type, turn?: Homography): SceneLine {
  const { writer, face, em, stretch, thickening, colour } = type;
  const scale = em / EM;
  const across = stretch * scale;
  const [ink, bounds] = [emptyBounds(), emptyBounds()];
  const outlines: PlacedOutline[] = [];
  let text = "";
  let leastSize = 0;
  const words = line.words.map(({ word, x, spaced }) => {
    const start = left + across * x;
    for (const { outline, x: along, y, angle } of word.glyphs) {
      const placed = { outline, x: start + across * along, y: baseline + scale * y, scale, stretch, angle };
      outlines.push(placed);
      if (thickening > 0) outlines.push({ outline, x: placed.x + thickening, y: placed.y, scale, stretch, angle });
    }
    const box = {
      left: start + across * word.ink.left,
      top: baseline + scale * word.ink.top,
      right: start + across * word.ink.right + thickening,
      bottom: baseline + scale * word.ink.bottom,
    };
    include(ink, box);
    box.top = Math.min(box.top, baseline - type.ascent);
    box.bottom = Math.max(box.bottom, baseline + type.descent);
    include(bounds, box);
    text += spaced ? ` ${word.text}` : word.text;
    leastSize = Math.max(leastSize, word.leastSize);
    return { text: word.text, bounds: box };
  });
  bounds.left -= LINE_PADDING * em;
  bounds.right += LINE_PADDING * em;
  if (turn) for (const outline of outlines) turnOutline(outline, turn);
  return {
    text,
    lang: writer.language.tag,
    bounds,
    words,
    centres: line.words[0].word.centres && centresOf(line, left, baseline, type),
    turn,
    outlines,
    ink: turn ? boundsOf(projectBounds(turn, ink)) : ink,
    colour,
    clarity: type.clearSize / leastSize,
    stroke: face.font.stroke * em * Math.min(1, stretch) + thickening,
  };
}

function centresOf({ words }: FilledLine, left: number, baseline: number, type: Type): number[] {
  const scale = type.em / EM;
  const rtl = type.writer.language.direction === "rtl";
  const centres: number[] = [];
  const add = (x: number, y: number): void => {
    centres.push(left + type.stretch * scale * x + type.thickening / 2, baseline + scale * y);
  };
  const inOrder = words.toSorted((a, b) => a.x - b.x);
  const addSpaceBeside = (placed: PlacedWord, side: number): void => {
    const edge = ({ x, word }: PlacedWord, towards: number): number => (towards > 0 ? x + word.advance : x);
    const next = inOrder[inOrder.indexOf(placed) + side];
    add(next ? (edge(placed, side) + edge(next, -side)) / 2 : edge(placed, side) + side * SPACE.x, SPACE.y);
  };
  for (const [i, placed] of words.entries()) {
    if (placed.spaced && i > 0) {
      // Where bidi order parts two words, their space stays with the one that runs the line's way.
      const before = words[i - 1];
      const [host, other] = hasRightToLeftLetter(before.word.text) === rtl ? [before, placed] : [placed, before];
      addSpaceBeside(host, other.x > host.x ? 1 : -1);
    }
    const own = placed.word.centres as number[];
    for (let at = 0; at < own.length; at += 2) add(placed.x + own[at], own[at + 1]);
  }
  addSpaceBeside(inOrder[rtl ? 0 : inOrder.length - 1], rtl ? -1 : 1);
  return centres;
}

/** A line that is known only by its text and its bounds, which are also those of its one "word". */
export function printedLine(typed: string, bounds: Bounds, lang: string): SceneLine {
  const text = cleanText(typed).trim();
  const size = bounds.bottom - bounds.top;
  const [clarity, stroke] = [size / leastSizeFor(text), USUAL_STROKE * size];
  return { text, lang, bounds, words: [{ text, bounds }], outlines: [], ink: bounds, colour: BLACK, clarity, stroke };
}

function turnOutline(outline: PlacedOutline, turn: Homography): void {
  [outline.x, outline.y] = project(turn, outline.x, outline.y);
  outline.angle = (outline.angle ?? 0) + Math.atan2(turn[3], turn[0]);
}

// What a template draws on. It refuses whatever would make a label false, so no template can.

import type { Random } from "@donut/core";
import type { ContentConfig } from "../config/schema.ts";
import type { Content } from "../content/index.ts";
import type { FontWish } from "../fonts/family.ts";
import { type Bounds, type Box, boundsOfBox, clamp, inset, type Point, type Size } from "../geometry.ts";
import type { Language } from "../languages.ts";
import { BLACK, levelOf, type Rgb, WHITE } from "../pixels/picture.ts";
import type { Fact, Scene } from "../scene.ts";
import type { Sheet } from "../sheet.ts";
import {
  asPrinted,
  lengthOf,
  measureFor,
  placeRows,
  printedPart,
  type Row,
  roomIn,
  type Setting,
  stack,
  wrap,
} from "./block.ts";
import type { Block, Paint, Pen, PictureOptions, Place, ProseOptions, ShapeOptions, TextOptions } from "./options.ts";
import { Path } from "./path.ts";
import { printedLine } from "./place.ts";
import { type Layer, Space } from "./space.ts";
import { createStyle, type Family, type Style, type StyleOptions } from "./style.ts";
import type { Writer } from "./writer.ts";

/** A darker tint is lightened, since every ink must stand out from it. */
const DARKEST_TINT = 200;
const SHRINKING_STEP = 0.88;

/**
 * A sheet, in its own pixels. Draw as if it read from the left: on a right-to-left page every position is mirrored.
 * Text is read in the order in which it was added, and is painted over all art. Whatever would leave the sheet, or
 * bring text into contact with other text or with art, is refused: the call gives undefined or false.
 */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly random: Random;
  readonly config: ContentConfig;
  /** The page's own, and then a second one if the page is mixed. */
  readonly languages: readonly Language[];
  readonly rtl: boolean;
  /** No smaller type can be read once the sheet is photographed. */
  readonly leastSize: number;
  private readonly writers: readonly Writer[];
  private readonly scale: number;
  private readonly space: Space;
  private readonly facts: Fact[] = [];
  private paper = WHITE;
  private refusals = 0;

  /** @internal */
  constructor(sheet: Sheet, writers: readonly Writer[], config: ContentConfig, random: Random) {
    this.width = sheet.size.width;
    this.height = sheet.size.height;
    this.scale = sheet.scale;
    this.random = random;
    this.config = config;
    this.writers = writers;
    this.languages = writers.map((writer) => writer.language);
    this.rtl = this.languages[0].direction === "rtl";
    this.leastSize = writers[0].language.leastSize / sheet.scale;
    this.space = new Space(sheet.size);
  }

  /** Names, dates, prices and captions in the page's language. */
  get content(): Content {
    return this.writers[0].content;
  }

  /** The same in one of `languages`. */
  contentIn(language: Language): Content {
    return this.writerOf(language).content;
  }

  /** A family at random, as near to the wish as the language allows. Without a wish, it is one of the paper's. */
  family(wish?: FontWish, language?: Language): Family {
    const writer = this.writerOf(language);
    return { fonts: writer.family(wish), writer };
  }

  style(options: StyleOptions): Style {
    return createStyle(options, this.scale);
  }

  /** The room that `text` would take, or undefined if it does not fit or cannot be drawn. */
  measure(text: string, options: Setting & Partial<Size>): Size | undefined {
    const { style, vertical, width = Infinity, height = Infinity } = options;
    const rows = this.wrap(text, { width, height }, options);
    if (!rows) return undefined;
    const [long, deep] = [Math.max(...rows.map(({ line }) => lengthOf(line, style))), stack(rows, style).deep];
    return vertical ? { width: deep, height: long } : { width: long, height: deep };
  }

  /** Sets all of `text` or none. It wraps where it must, and at each `\n`. */
  text(text: string, options: TextOptions): Block | undefined {
    const box = this.boxAt(options);
    for (let { style } = options; ;) {
      const setting = style === options.style ? options : { ...options, style };
      const rows = this.wrap(text, box, setting);
      if (rows) return this.add(rows, box, setting);
      const smaller =
        options.shrink && this.style({ ...style.options, lineHeight: undefined, size: SHRINKING_STEP * style.size });
      if (!smaller || smaller.size >= style.size) return this.refuse();
      style = smaller;
    }
  }

  /** Fills the box, or `lines` lines of it, with the corpus's running text in the style's language. */
  prose(options: ProseOptions): Block | undefined {
    const { style, paragraph = Infinity, indent = 0, fill } = options;
    const { flow } = style.type.writer;
    const box = this.boxAt(options);
    const { length, mostLines } = roomIn(box, options);
    if (options.paragraph) flow.skipToPassage();
    const rows: Row[] = [];
    while (rows.length < mostLines && !(rows.length >= paragraph && flow.atPassage)) {
      const inset = rows.length === 0 ? indent : 0;
      const measure = measureFor(options, length - inset, this.scale);
      if (fill) measure.wanted = fill * measure.most;
      measure.closes = rows.length + 1 >= paragraph;
      const line = flow.takeLine(measure);
      if (!line) break;
      rows.push({ line, indent: inset, last: measure.closes && flow.atPassage });
    }
    return rows.length > 0 ? this.add(rows, box, options) : this.refuse();
  }

  /** Labels a line of dark text that a picture already shows, in a box that is among its `blanks`. */
  printed(text: string, box: Box): Block | undefined {
    const line = printedLine(text, this.seen(box), this.writers[0].language.tag);
    if (line.clarity * this.scale < 1) return this.refuse();
    this.space.addLine(line);
    return blockOf(box, line.text, 1, this.space.lines.items.length - 1);
  }

  /** Records a further field or question for text that is on the sheet. */
  mark(block: Block, { field, ask = [] }: Pick<TextOptions, "field" | "ask">): void {
    this.record(block.text, block.firstLine, field, ask);
  }

  /** Undoes all that `draw` did, and gives false, if anything in it was refused or if it returns false. */
  attempt(draw: () => unknown): boolean {
    const lists = [this.space.lines.items, this.space.layers.items, this.facts];
    const [lengths, refusals] = [lists.map((list) => list.length), this.refusals];
    const kept = draw() !== false && this.refusals === refusals;
    if (!kept) for (const [i, list] of lists.entries()) list.length = lengths[i];
    this.refusals = refusals;
    return kept;
  }

  /** Whether text could go anywhere in the box. */
  isFree(box: Box): boolean {
    return this.space.isFree(this.seen(box));
  }

  /** Colours the paper itself. It must be pale: use `box` for a dark ground. */
  tint(colour: Rgb): void {
    const kept = Math.min(1, (255 - DARKEST_TINT) / (255 - levelOf(colour)));
    this.paper = [255 - kept * (255 - colour[0]), 255 - kept * (255 - colour[1]), 255 - kept * (255 - colour[2])];
  }

  /** A flat ground, which may hold text that lies wholly on it. */
  box(box: Box, options: Paint & { radius?: number } = {}): boolean {
    const { colour = BLACK, opacity = 1, radius = 0 } = options;
    if (radius > 0)
      return this.shape(new Path().box(atOrigin(box), radius), box, {
        ...options,
        solid: inset(box, cornerOf(box, radius)),
      });
    const bounds = this.onSheet(box);
    return this.addLayer({ bounds, colour, opacity, grounds: [{ bounds, level: levelOf(colour) }] });
  }

  /** A straight line. */
  rule([x0, y0]: Point, [x1, y1]: Point, pen: Pen = {}): boolean {
    // The path's origin is the corner that the template measures from.
    const sign = this.rtl ? -1 : 1;
    const path = new Path().line([sign * x0, y0], [sign * x1, y1], pen.thickness ?? 1, pen.dash);
    return this.shape(path, { left: 0, top: 0, width: 0, height: 0 }, pen);
  }

  /** The outline of a box, drawn inside it. A rounded one is never dashed. */
  frame(box: Box, options: Pen & { radius?: number } = {}): boolean {
    const { thickness = 1, radius = 0 } = options;
    if (radius > 0) {
      const path = new Path().box(atOrigin(box), radius).box(inset(atOrigin(box), thickness), radius - thickness, true);
      return this.shape(path, box, { ...options, hollow: inset(box, thickness + cornerOf(box, radius)) });
    }
    const { left, top, right, bottom } = boundsOfBox(box);
    const half = thickness / 2;
    const drawn = this.attempt(() => {
      for (const y of [top + half, bottom - half]) this.rule([left, y], [right, y], options);
      for (const x of [left + half, right - half]) this.rule([x, top], [x, bottom], options);
    });
    return drawn || !!this.refuse();
  }

  /** Fills a path whose origin is the top left of `box`. The box is mirrored with the page, but the path is not. */
  shape(path: Path, box: Box, { colour = BLACK, opacity = 1, solid, hollow }: ShapeOptions = {}): boolean {
    const { left, top } = this.seen(box);
    const { outline, bounds } = path.place(left, top, this);
    const grounds = [
      ...(solid ? [{ bounds: this.seen(solid), level: levelOf(colour) }] : []),
      ...(hollow ? [{ bounds: this.seen(hollow) }] : []),
    ];
    return this.addLayer({ bounds, colour, opacity, outlines: [outline], grounds });
  }

  /** A photo or an image file, fitted to the box. */
  picture(box: Box, { path, blanks = [] }: PictureOptions = {}): boolean {
    const grounds = blanks.map((blank) => ({ bounds: this.seen(blank), level: blank.level }));
    return this.addLayer({
      bounds: this.onSheet(box),
      colour: BLACK,
      opacity: 1,
      picture: path ? { path } : "any",
      grounds,
    });
  }

  /** @internal */
  finish(): Scene {
    return { lines: this.space.lines.items, art: this.space.settle(this.paper), tint: this.paper, facts: this.facts };
  }

  private writerOf(language?: Language): Writer {
    return this.writers.find((writer) => writer.language.tag === language?.tag) ?? this.writers[0];
  }

  private boxAt({ left, top, width = this.width - left, height = this.height - top }: Place): Box {
    return { left, top, width, height };
  }

  /** Mirrors a box if the page is mirrored, which also takes it back. */
  private mirrored(box: Box): Box {
    return this.rtl
      ? { left: this.width - box.left - box.width, top: box.top, width: box.width, height: box.height }
      : box;
  }

  private seen(box: Box): Bounds {
    return boundsOfBox(this.mirrored(box));
  }

  private onSheet(box: Box): Bounds {
    const { left, top, right, bottom } = this.seen(box);
    const { width, height } = this;
    return {
      left: clamp(left, 0, width),
      top: clamp(top, 0, height),
      right: clamp(right, 0, width),
      bottom: clamp(bottom, 0, height),
    };
  }

  private refuse(): undefined {
    this.refusals++;
  }

  private wrap(text: string, size: Size, setting: Setting): Row[] | undefined {
    const { length, mostLines } = roomIn(size, setting);
    return wrap(text, measureFor(setting, length, this.scale), mostLines, setting.style);
  }

  private add(
    rows: Row[],
    box: Box,
    options: Setting & Pick<TextOptions, "field" | "ask" | "value">,
  ): Block | undefined {
    const { style, field, ask = [] } = options;
    const { lines, taken } = placeRows(rows, this.mirrored(box), options, this.rtl);
    if (!lines.every((line) => this.space.isFree(line.ink))) return this.refuse();
    const text = lines.map((line) => line.text).join(" ");
    const value = options.value === undefined ? text : printedPart(text, asPrinted(options.value, style));
    if (value === undefined) throw new Error(`The value "${options.value}" is not part of the text "${text}"`);
    const firstLine = this.space.lines.items.length;
    for (const line of lines) this.space.addLine(line);
    if (field || ask.length > 0) this.record(value, firstLine, field, ask);
    return blockOf(this.mirrored(taken), text, lines.length, firstLine);
  }

  private record(value: string, line: number, field: string | undefined, ask: string | readonly string[]): void {
    if (field && this.facts.some((other) => other.field && clash(field, other.field))) {
      throw new Error(`The field ${field} is given twice, or is both a value and a group`);
    }
    this.facts.push({ value, field, questions: [ask].flat(), line });
  }

  private addLayer(layer: Layer): boolean {
    const { left, top, right, bottom } = layer.bounds;
    if (!(left < right && top < bottom)) return true;
    return this.space.addLayer(layer) || !!this.refuse();
  }
}

function blockOf({ left, top, width, height }: Box, text: string, lines: number, firstLine: number): Block {
  return { left, top, width, height, right: left + width, bottom: top + height, text, lines, firstLine };
}

const atOrigin = ({ width, height }: Size): Box => ({ left: 0, top: 0, width, height });

/** How far a rounded corner cuts into its box, along each side. */
const cornerOf = ({ width, height }: Size, radius: number): number => 0.3 * Math.min(radius, width / 2, height / 2);

/** Whether two fields are one, or one holds the other. */
function clash(a: string, b: string): boolean {
  return a.length === b.length ? a === b : a.length > b.length ? clash(b, a) : b[a.length] === "." && b.startsWith(a);
}

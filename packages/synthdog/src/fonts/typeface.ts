// An open font: shaping and outlines. It knows nothing of fallback or of lines.

import { readFileSync } from "node:fs";
import * as hb from "harfbuzzjs";
import { type Bounds, emptyBounds, include } from "../geometry.ts";
import type { Outline } from "../pixels/rasterise.ts";
import { centresOf } from "./centres.ts";
import { EM, type Glyph, traceGlyph } from "./outline.ts";

const MISSING_GLYPH = 0;
const DOTTED_CIRCLE = "\u25cc";
const REGULAR_WEIGHT = 400;
const LEAVES_NO_INK = /[\s\p{Default_Ignorable_Code_Point}]/u;
/** How far above the baseline, in ems, the middle of a column of upright characters lies. */
const COLUMN_MIDDLE = 0.38;

/** `ttb` is upright characters in a column. */
export type Direction = "ltr" | "rtl" | "ttb";
const DIRECTIONS = { ltr: hb.Direction.LTR, rtl: hb.Direction.RTL, ttb: hb.Direction.TTB };

/**
 * Shaped text, in font units from the left end of its baseline, with y down. A column is laid out as a line too: its
 * glyphs lie on their backs, and stand upright once the line is turned clockwise.
 */
export interface Run {
  glyphs: { outline: Outline; x: number; y: number; angle: number }[];
  advance: number;
  ink: Bounds;
  /** An x and a y for each UTF-16 unit of the text, if they were asked for. */
  centres?: number[];
}

const buffer = new hb.Buffer();

export class Typeface {
  /** @internal The types of harfbuzzjs do not compile alone, so ours leave them out. */
  readonly font: hb.Font;
  private readonly dottedCircle?: number;
  private readonly glyphs = new Map<number, Glyph>();

  /** A collection gives its first font. */
  constructor(path: string) {
    const face = new hb.Face(new hb.Blob(readFileSync(path)));
    this.font = new hb.Font(face);
    this.font.setScale(EM, EM);
    this.dottedCircle = this.font.nominalGlyph(DOTTED_CIRCLE.charCodeAt(0));
    // The default of a variable font is often its thinnest.
    if (face.getAxisInfos().wght) this.font.setVariations([new hb.Variation("wght", REGULAR_WEIGHT)]);
  }

  /**
   * Undefined unless the glyphs show the text and nothing else. Fonts can map a character to an empty glyph, and
   * HarfBuzz draws a dotted circle in a misspelt syllable.
   */
  shape(text: string, lang: string, direction?: Direction, locates = false): Run | undefined {
    this.fillBuffer(text, lang, direction);
    const positions = buffer.getGlyphPositions();
    const infos = buffer.getGlyphInfos();
    const run: Run = { glyphs: [], advance: 0, ink: emptyBounds() };
    const inks: Bounds[] | undefined = locates ? [] : undefined;
    for (let i = 0; i < infos.length; i++) {
      const { codepoint: id, cluster } = infos[i];
      if (id === MISSING_GLYPH || (id === this.dottedCircle && !text.includes(DOTTED_CIRCLE))) return undefined;
      const glyph = this.glyph(id);
      if (glyph.outline.length > 0) place(glyph, positions[i], direction === "ttb", run, inks);
      else if (!LEAVES_NO_INK.test(text[cluster]) && !this.isInked(infos, cluster)) return undefined;
      // Many fonts have no vertical metrics, so every upright character gets a square of one em.
      run.advance += positions[i].yAdvance === 0 ? positions[i].xAdvance : EM;
    }
    if (inks) {
      const isMerged = infos.some(({ cluster }, i) => cluster === infos[i - 1]?.cluster);
      const inked = (isMerged ? this.unmerged(text, lang, direction) : infos).filter(
        ({ codepoint }) => this.glyph(codepoint).outline.length > 0,
      );
      const glyphs = inks.map((ink, i) => ({ unit: inked[i].cluster, ink }));
      run.centres = centresOf(text, glyphs, direction === "rtl");
    }
    return run;
  }

  private fillBuffer(text: string, lang: string, direction?: Direction): void {
    buffer.clearContents();
    buffer.addText(text);
    buffer.setLanguage(lang);
    if (direction) buffer.setDirection(DIRECTIONS[direction]);
    buffer.guessSegmentProperties();
    hb.shape(this.font, buffer);
  }

  /** The same glyphs, but marks and reordered vowels name their own characters in place of their syllable's first. */
  private unmerged(text: string, lang: string, direction?: Direction): hb.GlyphInfo[] {
    buffer.setClusterLevel(hb.ClusterLevel.CHARACTERS);
    this.fillBuffer(text, lang, direction);
    buffer.setClusterLevel(hb.ClusterLevel.MONOTONE_GRAPHEMES);
    return buffer.getGlyphInfos();
  }

  /** Complex scripts use empty glyphs inside a cluster, as spacers and for letters that a ligature took in. */
  private isInked(infos: readonly hb.GlyphInfo[], cluster: number): boolean {
    return infos.some((info) => info.cluster === cluster && this.glyph(info.codepoint).outline.length > 0);
  }

  private glyph(id: number): Glyph {
    let glyph = this.glyphs.get(id);
    if (!glyph) {
      glyph = traceGlyph(this.font, id);
      this.glyphs.set(id, glyph);
    }
    return glyph;
  }
}

function place(
  { outline, bounds }: Glyph,
  { xOffset, yOffset, yAdvance }: hb.GlyphPosition,
  upright: boolean,
  run: Run,
  inks?: Bounds[],
): void {
  const x = run.advance + (upright ? (COLUMN_MIDDLE + (yAdvance === 0 ? -0.5 : 0.5)) * EM : xOffset);
  const y = upright ? -xOffset - COLUMN_MIDDLE * EM : -yOffset;
  run.glyphs.push({ outline, x, y, angle: upright ? -Math.PI / 2 : 0 });
  const ink = upright ? { left: bounds.top, top: -bounds.right, right: bounds.bottom, bottom: -bounds.left } : bounds;
  include(run.ink, ink, x, y);
  inks?.push(include(emptyBounds(), ink, x, y));
}

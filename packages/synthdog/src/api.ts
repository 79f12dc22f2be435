// All that a template may use, ours or a user's: `@donut/synthdog/template`. See docs/templates.md.

import type { Canvas } from "./canvas/canvas.ts";
import type { Language } from "./languages.ts";
import type { Format } from "./sheet.ts";

export type { Random, Range } from "@donut/core";
export { type Align, hasColumns, type Setting } from "./canvas/block.ts";
export type * from "./canvas/options.ts";
export { Path } from "./canvas/path.ts";
export type { Family, Style, StyleOptions } from "./canvas/style.ts";
export type * from "./content/index.ts";
export { TRADES } from "./content/trades.ts";
export type { FontWish } from "./fonts/family.ts";
export type { FontKind } from "./fonts/font-file.ts";
export { type Box, clamp, inset, type Point, type Size } from "./geometry.ts";
export { BLACK, type Rgb, WHITE } from "./pixels/picture.ts";
export * from "./templates/parts/barcode.ts";
export * from "./templates/parts/logo.ts";
export * from "./templates/parts/pairs.ts";
export * from "./templates/parts/sale.ts";
export * from "./templates/parts/signature.ts";
export * from "./templates/parts/stamp.ts";
export * from "./templates/parts/table.ts";
export * from "./templates/parts/theme.ts";
export * from "./templates/parts/tick.ts";
export type { Canvas, Language };

/** Without a `shape`, its sheets are as the config says. With one, a small `--size` can still give it another. */
export interface Template extends Partial<Format> {
  /** It is called again, on another sheet, if it leaves the sheet without text. */
  draw(canvas: Canvas): void;
  /** Among several templates, it is used only for the languages that it suits. */
  suits?(language: Language): boolean;
}

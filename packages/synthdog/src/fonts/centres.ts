// Where each character of a shaped text is, from the glyphs that HarfBuzz traces back to it.

import type { Bounds } from "../geometry.ts";

/** These add nothing to the width of a ligature. */
const RIDER = /[\p{M}\p{Default_Ignorable_Code_Point}\udc00-\udfff]/u;

const areaOf = ({ left, top, right, bottom }: Bounds): number => (right - left) * (bottom - top);

/**
 * An x and a y for each UTF-16 unit. `glyphs` have the place in the text that they come from. A character of several
 * glyphs is at the largest. One with none was taken into the glyph before it, whose letters share its width.
 */
export function centresOf(text: string, glyphs: readonly { unit: number; ink: Bounds }[], rtl: boolean): number[] {
  const inks = new Array<Bounds | undefined>(text.length);
  for (const { unit, ink } of glyphs) {
    const other = inks[unit];
    if (!other || areaOf(ink) > areaOf(other)) inks[unit] = ink;
  }
  const sharers = new Map<Bounds, number[]>();
  let host = inks.find(Boolean);
  if (!host) return new Array(2 * text.length).fill(0);
  for (let unit = 0; unit < text.length; unit++) {
    const isLetter = !RIDER.test(text[unit]);
    if (isLetter) host = inks[unit] ?? host;
    const ink = inks[unit] ?? (isLetter || unit === 0 ? host : undefined);
    if (ink) sharers.set(ink, [...(sharers.get(ink) ?? []), unit]);
  }
  const centres = new Array<number>(2 * text.length);
  for (const [{ left, top, right, bottom }, units] of sharers) {
    for (const [i, unit] of units.entries()) {
      const along = ((i + 0.5) / units.length) * (right - left);
      centres[2 * unit] = rtl ? right - along : left + along;
      centres[2 * unit + 1] = (top + bottom) / 2;
    }
  }
  for (let i = 2; i < centres.length; i++) centres[i] ??= centres[i - 2];
  return centres;
}

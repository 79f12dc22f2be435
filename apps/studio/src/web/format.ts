export const count = (value: number): string => value.toLocaleString("en");

export const compact = (value: number): string =>
  value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });

export const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`;

/** Three digits of a loss or a rate. */
export const figure = (value: number): string =>
  value !== 0 && Math.abs(value) < 1e-3
    ? value.toExponential(1)
    : Math.abs(value) >= 1e4
      ? compact(value)
      : String(Number(value.toPrecision(3)));

export function duration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return `${Math.round(seconds)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A label's value, which may be any JSON. */
export const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value ?? null));

export const indented = (value: unknown): string => JSON.stringify(value, null, 2);

/** A browser that lacks these shows a number as JavaScript spells it. */
const raw: { rawJSON?(text: string): unknown; isRawJSON?(value: unknown): boolean } = JSON as object;

/** A reviver that keeps a label's `1.0`, or its twenty digits, as a model is taught them. */
export const keepSpelling = (_: string, value: unknown, { source }: { source?: string } = {}): unknown =>
  typeof value === "number" && source && source !== String(value) ? (raw.rawJSON?.(source) ?? value) : value;

export const isScalar = (value: unknown): boolean =>
  typeof value !== "object" || value === null || Boolean(raw.isRawJSON?.(value));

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

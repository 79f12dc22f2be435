/** Retry-After is a number of seconds, or a date by the server's clock. */
export function retryAfterSeconds(headers: { "retry-after"?: string; date?: string }): number | undefined {
  const value = headers["retry-after"] ?? "";
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value);
  const seconds = (Date.parse(value) - (Date.parse(headers.date ?? "") || Date.now())) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

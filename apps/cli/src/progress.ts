// Progress and messages share stderr. A terminal gets one line, drawn over and over; a log gets a line now and then.

import type { Progress } from "@donut/shards";
import { formatCount, formatDuration, formatRate } from "./units.ts";

const REDRAW_MS = 100;
const FIRST_LOG_GAP_MS = 2000;
const LONGEST_LOG_GAP_MS = 60_000;
const BAR_COLUMNS = { least: 5, most: 30 };
const TO_LINE_START = "\r";
const CLEAR_TO_LINE_END = "\x1b[K";

export interface Display {
  update(progress: Progress): void;
  /** For work that is not counted in pages. */
  show(share: number, text: () => string): void;
  notify(message: string): void;
  /** Takes the bar away, so that what follows starts on a clean line. */
  clear(): void;
}

export function createDisplay(stream = process.stderr): Display {
  const isLive = stream.isTTY && process.env.TERM !== "dumb";
  let gap = isLive ? REDRAW_MS : FIRST_LOG_GAP_MS;
  let shownAt = Number.NEGATIVE_INFINITY;
  let first: { at: number; written: number } | undefined;
  let isDrawn = false;

  const clear = (): void => {
    if (isDrawn) stream.write(TO_LINE_START + CLEAR_TO_LINE_END);
    isDrawn = false;
  };

  const show: Display["show"] = (share, text) => {
    const now = performance.now();
    if (now - shownAt < gap) return;
    shownAt = now;
    if (isLive) {
      stream.write(TO_LINE_START + withBar(text(), share, stream.columns || 80) + CLEAR_TO_LINE_END);
      isDrawn = true;
    } else {
      stream.write(`${text()}\n`);
      gap = Math.min(2 * gap, LONGEST_LOG_GAP_MS);
    }
  };

  return {
    clear,
    notify(message) {
      clear();
      stream.write(`${message}\n`);
    },
    show,
    update(progress) {
      const now = performance.now();
      // The rate is timed from the first page or shard, or the workers' start-up would spoil the estimate.
      if (progress.written > 0) first ??= { at: now, written: progress.written };
      const rate = first ? (1000 * (progress.written - first.written)) / (now - first.at) : 0;
      show(shareDone(progress), () => describe(progress, rate));
    },
  };
}

function shareDone({ count, existing, written }: Progress): number {
  return (existing + written) / count;
}

function describe(progress: Progress, rate: number): string {
  const { count, existing, written } = progress;
  const done = existing + written;
  const tally = `${formatCount(done)}/${formatCount(count)} pages (${Math.floor((100 * done) / count)}%)`;
  if (!rate) return tally;
  return `${tally}, ${formatRate(rate)}, ${formatDuration((count - done) / rate)} left`;
}

/** Stays short of the last column, since a line that wraps cannot be drawn over. */
function withBar(text: string, share: number, columns: number): string {
  const width = Math.min(BAR_COLUMNS.most, columns - text.length - 2);
  if (width < BAR_COLUMNS.least) return text.slice(0, columns - 1);
  return `${"█".repeat(Math.floor(share * width)).padEnd(width, "░")} ${text}`;
}

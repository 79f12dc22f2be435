// The same rows as JSON Lines and for TensorBoard. A save records both files' sizes, and a resume cuts them back to
// those, so no step is there twice.

import { closeSync, fstatSync, fsyncSync, ftruncateSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { StepResult } from "../learner/learner.ts";
import { firstEvent, summaryEvent } from "./tensorboard.ts";
import type { Validation } from "./validate.ts";

const FILES = ["log.jsonl", "tensorboard/events.out.tfevents.donut"];

export type LogSizes = number[];

export interface StepRow extends Pick<StepResult, "losses" | "gradientNorm" | "tokens"> {
  step: number;
  stage: number;
  pages: number;
  seconds: number;
  rate: number;
  /** The share of the run's time so far that went on waiting for data. */
  waiting: number;
  /** The process's resident bytes. */
  memory: number;
}

export interface Log {
  step(row: StepRow): void;
  validation(validation: Validation): void;
  /** Puts all rows on the disk. */
  sync(): LogSizes;
  close(): void;
}

const under = (prefix: string, values: Record<string, number>): Record<string, number> =>
  Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => (name === "count" ? [] : [[`${prefix}/${name}`, value]])),
  );

export function openLog(out: string, sizes: LogSizes): Log {
  const files = FILES.map((name, at) => {
    mkdirSync(dirname(join(out, name)), { recursive: true });
    const file = openSync(join(out, name), "a");
    ftruncateSync(file, Math.min(sizes[at] ?? 0, fstatSync(file).size));
    return file;
  });
  const [rows, events] = files;
  if (fstatSync(events).size === 0) writeFileSync(events, firstEvent());

  function write(row: object, step: number, values: Record<string, number | string>): void {
    writeFileSync(rows, `${JSON.stringify(row)}\n`);
    writeFileSync(events, summaryEvent(step, values));
  }

  return {
    step(row) {
      const { step, losses, ...rest } = row;
      write({ kind: "step", ...row }, step, { ...under("loss", losses), ...under("run", rest) });
    },
    validation(validation) {
      const { step, scores, languages, samples } = validation;
      const byLanguage = Object.entries(languages).map(([lang, figures]) => under(`validation ${lang}`, figures));
      // Indented lines are shown as they are, whatever the model wrote.
      const text = samples.map((sample) => `    ${JSON.stringify(sample)}`).join("\n");
      write(
        { kind: "validation", ...validation },
        step,
        Object.assign({ samples: text }, under("validation", scores), ...byLanguage),
      );
    },
    sync: () =>
      files.map((file) => {
        fsyncSync(file);
        return fstatSync(file).size;
      }),
    close() {
      for (const file of files) closeSync(file);
    },
  };
}

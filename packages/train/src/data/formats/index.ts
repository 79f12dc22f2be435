import { InputError } from "@donut/core";
import type { Task } from "@donut/sequence";
import { classRows } from "./classes.ts";
import { docvqaRows } from "./docvqa.ts";
import { donutRows } from "./donut.ts";
import type { Rows } from "./rows.ts";

/** The format that a task's data has when it is not Donut's. */
const OTHER_FORMATS: Partial<Record<Task, (path: string) => Rows>> = { classify: classRows, vqa: docvqaRows };

export function openRows(path: string, task: Task): Promise<Rows> {
  return donutRows(path).catch((error) => {
    const other = OTHER_FORMATS[task];
    if (other && error instanceof InputError && error.message.startsWith(`${path} is not a dataset`))
      return other(path);
    throw error;
  });
}

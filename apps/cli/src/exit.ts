// The ways a command ends: 0 for success, 2 for bad usage or bad input, 1 for anything else.

import { inspect } from "node:util";
import { EnvironmentError, errorCode, InputError } from "@donut/core";
import { CommanderError } from "commander";
import { printableText } from "./terminal.ts";

class Interruption extends Error {}

/** Aborts on Ctrl-C or SIGTERM. The same signal a second time ends the process on the spot. */
export function interruption(advice = "Run the same command to resume."): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) {
    process.once(name, () => controller.abort(new Interruption(`Stopped by ${name}. ${advice}`)));
  }
  return controller.signal;
}

/** A reader that has gone away, as `head` does, is no failure, and nor are messages that cannot be shown. */
export function guardOutput(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error) => {
    if (errorCode(error) !== "EPIPE") exitWith(new EnvironmentError(`Could not write to stdout: ${error.message}`));
  });
}

export function exitWith(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already printed its help or its complaint.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  // A message may quote a user's file, whose control characters must not reach the terminal.
  const message = printableText(describe(error));
  // Exiting outright ends work that an interruption left running, such as a download.
  process.stderr.write(`donut: ${message}\n`, () => process.exit(error instanceof InputError ? 2 : 1));
}

/** Only a fault of our own is shown with its stack. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return inspect(error);
  const isExpected = [InputError, EnvironmentError, Interruption].some((kind) => error instanceof kind);
  return isExpected || "syscall" in error ? error.message : inspect(error);
}

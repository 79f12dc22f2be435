/** A mistake in what the user gave us. The message names the file or option and is shown without a stack trace. */
export class InputError extends Error {
  override name = "InputError";
}

/** A fault of the machine or the network that the user can put right, also shown without a stack trace. */
export class EnvironmentError extends Error {
  override name = "EnvironmentError";
}

/** The system's code for an error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A count that was left out passes. */
export function checkCount(option: string, count = 1): void {
  if (!Number.isSafeInteger(count) || count < 1) throw new InputError(`${option} must be a whole number, at least 1`);
}

const MOST_WORKERS = 1024;

export function checkWorkers(workers: number): void {
  if (Number.isInteger(workers) && workers >= 1 && workers <= MOST_WORKERS) return;
  throw new InputError(`--workers: it must be a whole number from 1 to ${MOST_WORKERS}`);
}

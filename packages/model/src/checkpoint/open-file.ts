// Weights are read long after a checkpoint is loaded. Holding its file open keeps them right when it is replaced.

import { closeSync, fstatSync, openSync, read, readSync } from "node:fs";
import { promisify } from "node:util";
import { EnvironmentError, InputError, readInput, statInput } from "@donut/core";

/** One call to the system reads less than 2 GiB. */
const LONGEST_READ = 2 ** 30;

export interface OpenFile {
  path: string;
  size: number;
  /** Fills `target` from the place `start`. */
  fill(target: Uint8Array, start: number): void;
  /** The same on another thread. The file must stay open until it is done. */
  fillAside(target: Uint8Array, start: number): Promise<void>;
  read(start: number, length: number): Buffer;
  /** Without this call, the file is closed when it is garbage collected. */
  close(): void;
}

const forgotten = new FinalizationRegistry<number>(closeSync);

export function openFile(path: string): OpenFile {
  if (!statInput(path, "model").isFile()) throw new InputError(`${path} is not a file`);
  const state = { descriptor: readInput(path, "model", () => openSync(path, "r")), isOpen: true };
  forgotten.register(state, state.descriptor, state);
  const { size, mtimeMs } = fstatSync(state.descriptor);

  const expectWithin = (start: number, length: number): void => {
    if (!(start >= 0 && start + length <= size)) throw new InputError(`${path} is cut short or damaged`);
  };
  const fill = (target: Uint8Array, start: number): void => {
    if (!state.isOpen) throw new Error(`${path} was read after it was closed`);
    expectWithin(start, target.length);
    for (let at = 0, count = 1; at < target.length && count > 0; at += count) {
      count = readSync(state.descriptor, target, at, Math.min(target.length - at, LONGEST_READ), start + at);
    }
    const now = fstatSync(state.descriptor);
    if (now.size === size && now.mtimeMs === mtimeMs) return;
    throw new EnvironmentError(`Another program wrote into ${path} while it was in use. Load the model again.`);
  };
  return {
    path,
    size,
    fill,
    async fillAside(target, start) {
      const length = state.isOpen ? Math.min(target.length, LONGEST_READ) : 0;
      const { bytesRead } = await promisify(read)(state.descriptor, target, 0, length, start);
      fill(target.subarray(bytesRead), start + bytesRead);
    },
    read(start, length) {
      expectWithin(start, length);
      const bytes = Buffer.allocUnsafeSlow(length);
      fill(bytes, start);
      return bytes;
    },
    close() {
      if (forgotten.unregister(state)) closeSync(state.descriptor);
      state.isOpen = false;
    },
  };
}

/** Runs `work`, and closes `held` only if it fails. */
export function closingOnError<T>(held: { close(): void }, work: () => T): T {
  try {
    return work();
  } catch (error) {
    held.close();
    throw error;
  }
}

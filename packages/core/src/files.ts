import { createHash, randomUUID } from "node:crypto";
import { existsSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { type FileHandle, mkdir, open, rename, rm } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { errorCode, InputError } from "./errors.ts";

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** A new hidden name beside `path`, under which to fill it. */
export function draftPath(path: string): string {
  return join(dirname(path), `.${basename(path)}.${randomUUID()}.part`);
}

/** The name that a file was to have, if it is a draft. A writer that is killed leaves one behind. */
export function draftedName(name: string): string | undefined {
  return /^\.(.+)\.[0-9a-f-]{36}\.part$/.exec(name)?.[1];
}

/** Has `write` fill a hidden file beside `path`, then renames it: readers see the whole file or none. */
export async function writeAtomically<T>(path: string, write: (temporary: string) => Promise<T>): Promise<T> {
  const temporary = draftPath(path);
  await mkdir(dirname(path), { recursive: true });
  try {
    const result = await write(temporary);
    await rename(temporary, path);
    return result;
  } catch (error) {
    await rm(temporary, { recursive: true, force: true });
    throw error;
  }
}

/** Looks up a path that the user named. `what` says in an error where the path came from. */
export function statInput(path: string, what: string): Stats {
  return readInput(path, what, () => statSync(path));
}

/** Up to `length` bytes from the place `start`: fewer only where the file ends. */
export async function readRange(file: FileHandle, start: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafeSlow(length), 0, length, start);
  return buffer.subarray(0, bytesRead);
}

/** As `readRange`, opening the file for this read alone. */
export async function readFileRange(path: string, start: number, length: number): Promise<Buffer> {
  const file = await open(path);
  return readRange(file, start, length).finally(() => file.close());
}

/** Turns the system's refusal to read something that the user named into an `InputError`. */
export function readInput<T>(path: string, what: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const code = errorCode(error);
    throw new InputError(`${what}: ${path} ${code === "ENOENT" ? "does not exist" : `cannot be read (${code})`}`);
  }
}

/**
 * The file `path`, or the files at any depth of the folder `path` that have one of `extensions`, in any letter case.
 * Hidden entries are passed over, and the order is the same on every file system.
 */
export function listFiles(path: string, extensions: readonly string[], what: string): string[] {
  if (!statInput(path, what).isDirectory()) return [path];
  const files: string[] = [];
  const seen = new Set<string>();
  const visit = (folder: string): void => {
    const real = realpathSync(folder);
    if (seen.has(real)) return;
    seen.add(real);
    const entries = readInput(folder, what, () => readdirSync(folder, { withFileTypes: true }));
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.name.startsWith(".")) continue;
      const child = join(folder, entry.name);
      const target = entry.isSymbolicLink() && existsSync(child) ? statSync(child) : entry;
      if (target.isDirectory()) visit(child);
      else if (extensions.includes(extname(child).toLowerCase())) files.push(child);
    }
  };
  visit(path);
  if (files.length === 0) throw new InputError(`${what}: ${path} holds no ${extensions.join(", ")} file`);
  return files;
}

// Any number of processes, on any machines that share the folder, may write at once: each file is filled under a
// hidden name of its own, flushed, and renamed.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { type FileHandle, link, mkdir, open, readdir, readFile, rename, rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { draftedName, draftPath, errorCode } from "@donut/core";
import type { Checksum, Store } from "./store.ts";

const CHUNK_BYTES = 1 << 20;

function except(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!codes.includes(errorCode(error) ?? "")) throw error;
  };
}

/** Another process may tidy the folder away between our making it and using it. */
async function create(path: string): Promise<FileHandle> {
  await mkdir(dirname(path), { recursive: true });
  return (await open(path, "wx").catch(except("ENOENT"))) ?? create(path);
}

async function draftOf(path: string, place = rename) {
  const hidden = draftPath(path);
  const file = await create(hidden);
  return {
    file,
    async commit() {
      await file.sync();
      await file.close();
      await place(hidden, path);
    },
    async close() {
      await file.close();
      await rm(hidden, { force: true });
    },
  };
}

/** A link is refused if the name is taken. File systems that have no links, such as exFAT, cannot promise that. */
const placeIfAbsent: typeof rename = (from, to) =>
  link(from, to).catch((error) => (errorCode(error) === "EEXIST" ? undefined : rename(from, to)));

async function checksumOfFile(path: string, signal?: AbortSignal): Promise<Checksum | undefined> {
  const file = await open(path).catch(except("ENOENT"));
  if (!file) return undefined;
  try {
    const hash = createHash("sha256");
    const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, (await file.stat()).size + 1));
    for (let bytes = 0; ;) {
      signal?.throwIfAborted();
      const { bytesRead } = await file.read(buffer);
      if (bytesRead === 0) return { bytes, sha256: hash.digest("hex") };
      hash.update(buffer.subarray(0, bytesRead));
      bytes += bytesRead;
    }
  } finally {
    await file.close();
  }
}

export function folderStore(root: string): Store {
  const list = async (folder: string) => (await readdir(join(root, folder)).catch(except("ENOENT"))) ?? [];
  const remove = (path: string) => rm(join(root, path), { force: true });
  return {
    name: root,
    list,
    remove,
    read: (path) => readFile(join(root, path)).catch(except("ENOENT", "ENOTDIR")),
    draft: (path) => draftOf(join(root, path)),
    checksum: (path, signal) => checksumOfFile(join(root, path), signal),
    async write(path, text, { ifAbsent } = {}) {
      const { file, commit, close } = await draftOf(join(root, path), ifAbsent ? placeIfAbsent : rename);
      try {
        await file.writeFile(text);
        await commit();
      } finally {
        await close();
      }
    },
    async tidy(folder, isFinished) {
      const names = await list(folder);
      const dead = names.filter((name) => {
        const drafted = draftedName(name);
        return drafted !== undefined && isFinished(drafted);
      });
      for (const name of dead) await remove(join(folder, name));
      // A read-only file system refuses even to remove what is not there.
      if (dead.length < names.length || !existsSync(join(root, folder))) return;
      await rmdir(join(root, folder)).catch(except("ENOENT", "ENOTEMPTY", "ENOTDIR"));
    },
  };
}

import { createReadStream, existsSync, statSync } from "node:fs";
import { copyFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { cachePath } from "./cache.ts";
import { writeAtomically } from "./files.ts";
import { integrityOf, withTarball } from "./npm-client.ts";

/** An npm package of data, too big to install for users who may not need it. */
export interface PinnedPackage {
  name: string;
  version: string;
  /** The tarball's `sha512-…`, as `npm view NAME@VERSION dist.integrity` prints it. */
  integrity: string;
}

/** Receives messages meant for the user. */
export type Notify = (message: string) => void;

/** A tarball up to this size is kept, since other languages want other files of it. */
const MOST_KEPT_BYTES = 3e6;
const KEPT_NAME = ".package.tgz";

/** The latest request for each package's folder. The next waits for it, and so finds what it fetched. */
const requests = new Map<string, Promise<unknown>>();

/** Where a package's files are cached, once they have been fetched. */
export function packageFolder({ name, version }: PinnedPackage): string {
  return cachePath("packages", `${name}@${version}`);
}

/**
 * The cached paths of `files` in a package, fetched on first use through the user's npm configuration.
 * Packages that are asked for at the same time are fetched and announced together.
 */
export async function packageFiles(
  pin: PinnedPackage,
  files: readonly string[],
  notify?: Notify,
  { keepTarball = true } = {},
): Promise<string[]> {
  const folder = packageFolder(pin);
  const kept = join(folder, KEPT_NAME);
  const absentFile = (): string | undefined => files.find((file) => !existsSync(join(folder, file)));
  const save = (tarball: string) => extract(tarball, (file) => (files.includes(file) ? join(folder, file) : undefined));
  const unpack = async (): Promise<unknown> => {
    if (existsSync(kept) && (await integrityOf(kept)) === pin.integrity) return save(kept);
    return withTarball(pin, notify, async (tarball) => {
      await save(tarball);
      if (!keepTarball || statSync(tarball).size > MOST_KEPT_BYTES) return;
      await writeAtomically(kept, (temporary) => copyFile(tarball, temporary));
    });
  };
  const provide = async (): Promise<string[]> => {
    if (absentFile()) await unpack();
    if (absentFile()) throw new Error(`${pin.name}@${pin.version} has no file ${absentFile()}`);
    return files.map((file) => join(folder, file));
  };
  const request = (requests.get(folder) ?? Promise.resolve()).then(provide, provide);
  requests.set(folder, request);
  return request;
}

/** Says where a file of a package is to be saved, or nothing to pass it over. */
type Destination = (file: string) => string | undefined;

/** Fetches a package and saves some of its files outside the cache. Gives the paths that it wrote. */
export function unpackPackage(pin: PinnedPackage, destination: Destination, notify?: Notify): Promise<string[]> {
  return withTarball(pin, notify, (tarball) => extract(tarball, destination));
}

async function extract(tarball: string, destination: Destination): Promise<string[]> {
  const archive = (await import("tar-stream")).extract();
  const saved: string[] = [];
  const save = async (): Promise<void> => {
    for await (const entry of archive) {
      const path = destination(entry.header.name.replace(/^[^/]*\//, ""));
      if (path) {
        await writeAtomically(path, (temporary) => writeFile(temporary, entry as AsyncIterable<Buffer>));
        saved.push(path);
      } else entry.resume();
    }
  };
  await Promise.all([pipeline(createReadStream(tarball), createGunzip({ chunkSize: 1 << 18 }), archive), save()]);
  return saved;
}

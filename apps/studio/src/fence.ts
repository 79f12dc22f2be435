// What may be read: the folders that the studio was given, wherever a path or a link claims to lead.

import { realpathSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { InputError, statInput } from "@donut/core";

export interface Fence {
  /** As they were given. */
  folders: readonly string[];
  holds(path: string): boolean;
  /** The same refusal whether or not the path exists, so that it tells nothing of what is outside. */
  check(path: string): void;
}

export function fenceAround(folders: readonly string[]): Fence {
  const roots = folders.map((folder) => {
    if (!statInput(folder, "studio").isDirectory()) throw new InputError(`studio: ${folder} is not a folder`);
    return realpathSync.native(folder);
  });
  const isInside = (real: string): boolean =>
    roots.map((root) => relative(root, real)).some((way) => way.split(sep)[0] !== ".." && !isAbsolute(way));

  function holds(path: string): boolean {
    try {
      // After a link, `..` means one thing to the system and another to `join`. Readers use both.
      return [...new Set([path, resolve(path)])].every((form) => isInside(realpathSync.native(form)));
    } catch {
      return false;
    }
  }

  return {
    folders,
    holds,
    check(path) {
      if (!holds(path)) throw new InputError(`${path} is not in the folders that the studio was given`);
    },
  };
}

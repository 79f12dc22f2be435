// A folder for each class, as RVL-CDIP is shared: CLASS/IMAGE, or SPLIT/CLASS/IMAGE.

import { relative, sep } from "node:path";
import { InputError, listFiles } from "@donut/core";
import { IMAGE_EXTENSIONS } from "@donut/model";
import { splitNamedBy } from "@donut/shards";
import { SPLITS } from "@donut/synthdog";
import type { Rows } from "./rows.ts";

/** What macOS puts in a zip file beside the folders. */
const RESOURCE_FORKS = "__MACOSX";

export function classRows(root: string): Rows {
  const partsOf = (file: string): string[] => relative(root, file).split(sep);
  const files = listFiles(root, IMAGE_EXTENSIONS, "--data").filter((file) => !file.includes(RESOURCE_FORKS));
  const tops = new Set(files.map((file) => partsOf(file)[0]));
  // A class may have a split's word in its name, as "train ticket" does, but not all of them will.
  const hasSplits = [...tops].every(splitNamedBy);
  const splitOf = (top: string) => (hasSplits ? splitNamedBy(top) : "train");
  return {
    splits: SPLITS.filter((split) => [...tops].some((top) => splitOf(top) === split)),
    *of(split) {
      for (const file of files) {
        const parts = partsOf(file);
        if (splitOf(parts[0]) !== split) continue;
        const [name, next] = parts.slice(hasSplits ? 1 : 0);
        if (!next)
          throw new InputError(`${file} has no class. Put each image in a folder that is named for its class.`);
        yield { where: file, key: parts.join("/"), label: { gt_parse: { class: name.normalize("NFC") } }, image: file };
      }
    },
  };
}

// Pasted text and dropped fonts become files, named by their content, so that a command can name them too.

import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { cachePath, InputError, sha256, writeAtomically } from "@donut/core";
import { FONT_EXTENSIONS } from "@donut/synthdog";

const ID_DIGITS = 12;
const LONGEST_NAME = 60;
export const UPLOAD_ID = new RegExp(`^[0-9a-f]{${ID_DIGITS}}$`);

export interface KeptFonts {
  id: string;
  names: string[];
}

export const idOf = (content: string | Uint8Array): string => sha256(content).slice(0, ID_DIGITS);

export const fontsFolder = (id: string): string => cachePath("studio", `fonts-${id}`);

/** Writing it again would have its corpus prepared again. */
export async function keepText(text: string): Promise<string> {
  const path = cachePath("studio", `text-${idOf(text)}.txt`);
  if (!existsSync(path)) await writeAtomically(path, (temporary) => writeFile(temporary, text));
  return path;
}

export async function keepFonts(files: readonly File[]): Promise<KeptFonts> {
  if (files.length === 0) throw new InputError("There is no font in the request");
  const fonts = new Map<string, Uint8Array>();
  for (const file of files) {
    if (!FONT_EXTENSIONS.includes(extname(file.name).toLowerCase())) {
      throw new InputError(`${file.name} is not a font: give a ${FONT_EXTENSIONS.join(", ")} file`);
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    fonts.set(`${idOf(bytes)}-${file.name.replace(/[^\w.-]+/g, "_").slice(-LONGEST_NAME)}`, bytes);
  }
  const id = idOf([...fonts.keys()].sort().join());
  if (!existsSync(fontsFolder(id))) {
    await writeAtomically(fontsFolder(id), async (temporary) => {
      await mkdir(temporary);
      for (const [name, bytes] of fonts) await writeFile(join(temporary, name), bytes);
    });
  }
  return { id, names: files.map(({ name }) => name) };
}

// Families with their facts, from the catalogue or from a user's folder.

import { statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { listFiles, type Notify } from "@donut/core";
import type { Language } from "../languages.ts";
import { CATALOGUE, type CatalogueEntry, facesOf, fetchFaces, scriptsOf } from "./catalogue.ts";
import type { FontFamily } from "./family.ts";
import { type Face, FONT_KINDS, type FontFile } from "./font-file.ts";
import { inspectFont } from "./inspect.ts";
import { pinnedLicence } from "./licence.ts";

export const FONT_EXTENSIONS = [".ttf", ".otf", ".ttc", ".otc"];
const FACES: readonly Face[] = ["regular", "bold", "italic", "boldItalic"];

/** The catalogue knows better than a font's tables. One object a font keeps a job small. */
const labelled = new WeakMap<FontFile, FontFile>();

/** The script on which a font is measured for a language. */
function measuredScript(language: Language): string {
  return scriptsOf(language)[0].replace("-HK", "").replace("Aran", "Arab");
}

export async function catalogueFamily(
  entry: CatalogueEntry,
  language: Language,
  { allFaces, notify }: { allFaces: boolean; notify?: Notify },
): Promise<FontFamily> {
  const faces = allFaces ? facesOf(entry) : FACES.slice(0, 1);
  const paths = await fetchFaces(entry, faces, notify);
  const isOwn = entry.scripts.some((script) => scriptsOf(language).includes(script));
  const inspect = async (face: Face, i: number): Promise<[Face, FontFile]> => {
    const font = await inspectFont(paths[i], isOwn ? measuredScript(language) : "Latn", "font cache");
    const { family, kind, licence } = entry;
    return [face, labelled.getOrInsert(font, { ...font, family, kind, licence, face })];
  };
  const fonts = await Promise.all(faces.map(inspect));
  return { ...Object.fromEntries(fonts), regular: fonts[0][1] };
}

/** The folder's fonts, or those of its subfolder for the language, as the original lays them out. */
export async function fontsIn(path: string, language: Language, what: string): Promise<FontFile[]> {
  const subfolder = join(path, language.code);
  const isFolder = (candidate: string) => statSync(candidate, { throwIfNoEntry: false })?.isDirectory();
  const fonts: FontFile[] = [];
  for (const file of listFiles(isFolder(path) && isFolder(subfolder) ? subfolder : path, FONT_EXTENSIONS, what)) {
    const font = await inspectFont(file, measuredScript(language), what);
    // Few fonts declare that they are handwriting or for display, so a folder's name or the catalogue can say it.
    const folders = relative(path, dirname(file)).toLowerCase().split(sep);
    const kind =
      FONT_KINDS.find((name) => folders.includes(name)) ?? CATALOGUE.find(({ family }) => family === font.family)?.kind;
    const licence = (await pinnedLicence(dirname(file))) ?? font.licence;
    const isAsStated = (kind ?? font.kind) === font.kind && licence === font.licence;
    fonts.push(isAsStated ? font : { ...font, kind: kind ?? font.kind, licence });
  }
  return fonts;
}

/** Every font gets a place: a second of the same name and face starts another family. */
export function intoFamilies(fonts: readonly FontFile[]): FontFamily[] {
  const families: FontFamily[] = [];
  for (const face of FACES) {
    for (const font of fonts.filter((candidate) => candidate.face === face)) {
      const isHome = (family: FontFamily): boolean =>
        family.regular.family === font.family && family.regular.face !== face && !family[face];
      const home = families.find(isHome);
      if (home) home[face] = font;
      else families.push({ regular: font });
    }
  }
  return families;
}

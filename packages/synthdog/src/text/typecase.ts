import { FontShelf } from "../fonts/shelf.ts";
import { type TypesetLanguage, Typesetter } from "./typesetter.ts";

/** Open fonts, and the words that have been set in them. Nothing here depends on the seed, so jobs can share one. */
export class Typecase {
  private readonly shelf: FontShelf;
  private readonly typesetters = new Map<string, { key: string; typesetter: Typesetter }>();
  private readonly languages: number;
  private readonly locates?: boolean;

  /** It has room for this many `languages`. If it `locates`, its words have `centres`. */
  constructor(languages: number, locates?: boolean) {
    this.shelf = new FontShelf(languages);
    this.languages = languages;
    this.locates = locates;
  }

  typesetterFor(language: TypesetLanguage): Typesetter {
    const key = JSON.stringify([language.words, language.fonts.fallbacks.map(({ path, sha256 }) => [path, sha256])]);
    const known = this.typesetters.get(language.tag);
    const typesetter =
      known?.key === key ? known.typesetter : new Typesetter(language, this.shelf, this.languages, this.locates);
    // The language that has gone unused for longest comes first, and makes room.
    this.typesetters.delete(language.tag);
    const [oldest] = this.typesetters.keys();
    if (this.typesetters.size >= this.languages) this.typesetters.delete(oldest);
    this.typesetters.set(language.tag, { key, typesetter });
    return typesetter;
  }

  /** Frees the fonts. */
  close(): void {
    this.shelf.close();
  }
}

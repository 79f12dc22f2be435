import { Random } from "@donut/core";

/**
 * A template's captions by language, each with its synonyms: `{ en: { total: "Total|Amount due" }, de: { total:
 * "Summe" } }`. Only `en` is required, and every other language has the same keys. A language is named by its code
 * (`pt`), its code and script (`zh-Hant`), or its code and region (`en-MY`).
 */
export type CaptionTable<Key extends string = string> = { readonly en: Captions<Key> } & {
  readonly [language: string]: Captions<NoInfer<Key>>;
};

export type Captions<Key extends string = string> = Readonly<Record<Key, string>>;

/** Is shown each word list and table of captions that pages draw from. */
export type Overhear = (words: object) => void;

const TRIES = 12;

/** `names` are those under which a table may list the page's language, the most exact first. */
export function createCaptions(
  seed: number,
  names: readonly string[],
  words: (count: number) => string,
  overhear?: Overhear,
) {
  const tables = new Map<CaptionTable, Captions>();
  const used = new Set<string>();

  function fromCorpus(random: Random): string {
    let caption = words(random.chance(0.7) ? 1 : 2);
    for (let i = 0; i < TRIES && used.has(caption.toLowerCase()); i++) caption = words(i < TRIES / 2 ? 1 : 2);
    // A corpus of a few words has too few pairs.
    const stem = caption;
    for (let i = 2; used.has(caption.toLowerCase()); i++) caption = `${stem} ${i}`;
    used.add(caption.toLowerCase());
    return caption;
  }

  function open(table: CaptionTable): Captions {
    const synonyms = table[names.find((name) => name in table) ?? ""] as Captions | undefined;
    if (synonyms) overhear?.(synonyms);
    const chosen = new Map<string, string>();
    return new Proxy(
      { ...table.en },
      {
        get(english, key) {
          if (typeof key !== "string" || !Object.hasOwn(english, key)) return Reflect.get(english, key);
          if (!chosen.has(key)) {
            // A stream for each key, so that reading one caption changes no other.
            const random = new Random(seed, key);
            chosen.set(key, synonyms?.[key] === undefined ? fromCorpus(random) : random.pick(synonyms[key].split("|")));
          }
          return chosen.get(key);
        },
      },
    );
  }

  return <Key extends string>(table: CaptionTable<Key>): Captions<Key> => {
    if (!tables.has(table)) tables.set(table, open(table));
    return tables.get(table) as Captions<Key>;
  };
}

import { existsSync } from "node:fs";
import { relative, sep } from "node:path";
import { InputError, listFiles, type Notify, SOURCE_SUFFIX } from "@donut/core";
import { defaultTextsOf } from "./default-text/index.ts";
import { likelyScript, scriptPattern } from "./scripts.ts";

/** A `.json` file in a folder is more often a description than text. */
const EXTENSIONS = [".txt", ".jsonl", ".ndjson", ".parquet", ".gz"];
const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
const TAGGED_NAME = /^([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?(?:wiki|[-_.]|$)/;

/** Codes of languages with default text that a file is more likely to be called for another reason. */
const ORDINARY_NAMES = new Set(
  `abs ace ada alt amc ami arm ast ban bar ben bin boa bug bum bus cab cat chi cos cot csv dag dan dip div doi dot est eve
  fao fat fin fon fry fur gag geo hat her hil ice ida jam kin lad lao lat lin lit lob lot lug mac mad mag man mar max may
  men mic min mon nav nor not pam pan pap per pis pol pov ppl pus run sag san sat sid sin sms son src sun tat tel tem tet
  tob ton top tso ven vie war wol yap`.split(/\s+/),
);

/**
 * The language that a file in a folder is named for: `ja.txt`, `ja-news.txt`, `jawiki.txt`, `zh-Hant.txt` or
 * `pt-BR/news.txt`. Nearly any three letters are some language's code, so such a name needs more evidence: a script,
 * default text, or being the `wanted` code.
 */
function namedLanguage(name: string, wanted: string): Intl.Locale | undefined {
  const [, code, letters, region] = TAGGED_NAME.exec(name.split(sep)[0].toLowerCase()) ?? [];
  if (!code) return undefined;
  const spelt = letters && letters[0].toUpperCase() + letters.slice(1);
  const script = spelt && scriptPattern(spelt) ? spelt : undefined;
  const locale = new Intl.Locale([code, script, region].filter(Boolean).join("-"));
  const isKnown =
    code.length === 2
      ? LANGUAGE_NAMES.of(code) !== undefined
      : script !== undefined || (!ORDINARY_NAMES.has(code) && defaultTextsOf(locale.language).length > 0);
  return isKnown || code === wanted ? locale : undefined;
}

/** Those of `named` that suit `wanted` best: in its script if their names tell, and of its region if any are. */
function bestSuited(named: readonly Intl.Locale[], wanted: Intl.Locale): Intl.Locale[] {
  const ofLanguage = named.filter(({ language }) => language === wanted.language);
  const inScript = ofLanguage.filter((locale) => likelyScript(locale) === likelyScript(wanted));
  const suited = inScript.length > 0 ? inScript : ofLanguage.filter(({ script }) => !script);
  const local = suited.filter(({ region }) => !region || region === wanted.region);
  return wanted.region && local.length > 0 ? local : suited;
}

/** `PATH#COLUMN` says which column of JSON Lines or Parquet holds the text, unless a file has that whole name. */
export function splitColumn(given: string): { path: string; column?: string } {
  const [, path, column] = /^(.+)#([^#/]+)$/s.exec(given) ?? [];
  return path && !existsSync(given) && existsSync(path) ? { path, column } : { path: given };
}

export function textFiles(path: string, what: string): string[] {
  if (path.toLowerCase().endsWith(SOURCE_SUFFIX)) {
    throw new InputError(`${what}: ${path} only describes a corpus. Name the file that holds its text.`);
  }
  const isText = (file: string): boolean => file === path || !/(?<!\.(txt|jsonl?|ndjson))\.gz$/i.test(file);
  const files = listFiles(path, EXTENSIONS, what).filter(isText);
  if (files.length === 0) throw new InputError(`${what}: the .gz files in ${path} are not named .txt.gz or .jsonl.gz`);
  return files;
}

/**
 * The text files that `path` holds for the language `tag`. A folder whose files are named for several languages gives
 * each its own; any other gives all of its files.
 */
export function corpusFiles(path: string, tag: string, what: string, notify?: Notify): string[] {
  const wanted = new Intl.Locale(tag);
  const files = textFiles(path, what);
  const languages = files.map((file) => namedLanguage(relative(path, file), wanted.language));
  const suited = new Set<Intl.Locale | undefined>(
    bestSuited(
      languages.filter((locale) => locale !== undefined),
      wanted,
    ),
  );
  const own = files.filter((_, i) => suited.has(languages[i]));
  const unnamed = files.filter((_, i) => !languages[i]);
  if (own.length === 0 && unnamed.length === 0) {
    const first = String(languages[0]);
    const example = `${relative(path, files[0])} for ${LANGUAGE_NAMES.of(first) ?? first}`;
    throw new InputError(`${what}: the files in ${path} are named for languages (${example}), but none for ${tag}`);
  }
  if (own.length === 0 || own.length + unnamed.length === files.length) return files;
  if (unnamed.length > 0) {
    const others = unnamed.length > 1 ? ` and ${unnamed.length - 1} more` : "";
    notify?.(`${what}: only files named for ${tag} are used for it, which leaves out ${unnamed[0]}${others}`);
  }
  return own;
}

// What documents say: strings only, with no knowledge of fonts, layout or pixels.
import type { Overhear } from "./captions.ts";
import { createContent, type Setting } from "./content.ts";
import { createCalendar } from "./dates.ts";
import { fallbackLexicon } from "./fallback.ts";
import { COMMON_RULES, type Lexicon } from "./lexicon.ts";
import { economyOf } from "./regions.ts";
import type { ContentLanguage, ContentMaker } from "./types.ts";

export type { Captions, CaptionTable } from "./captions.ts";
export { type Questions, TOPICS, type Topic } from "./questions.ts";
export { TRADES, type Trade } from "./trades.ts";
export type * from "./types.ts";
export { VALUE_KINDS, type ValueKind } from "./values.ts";

const LEXICONS: Record<string, () => Promise<{ lexicon: Lexicon }>> = {
  ar: () => import("./lexicons/ar.ts"),
  de: () => import("./lexicons/de.ts"),
  en: () => import("./lexicons/en.ts"),
  es: () => import("./lexicons/es.ts"),
  fr: () => import("./lexicons/fr.ts"),
  hi: () => import("./lexicons/hi.ts"),
  ja: () => import("./lexicons/ja.ts"),
  ko: () => import("./lexicons/ko.ts"),
  ru: () => import("./lexicons/ru.ts"),
  th: () => import("./lexicons/th.ts"),
  vi: () => import("./lexicons/vi.ts"),
  zh: () => import("./lexicons/zh.ts"),
};

/** Scripts that are parts of a language's usual writing system. */
const SYSTEMS: Record<string, string> = { "ja-Hani": "Jpan", "ja-Hira": "Jpan", "ko-Hang": "Kore", "zh-Hani": "Hans" };

/** In a country that the lexicon lacks, money and dates come from Intl, places from the corpus, and tax from its first country. */
function abroad(lexicon: Lexicon, language: ContentLanguage, region: string): [Lexicon, locale: string] {
  const [{ countries }, locale] = fallbackLexicon(language);
  const [{ tax, taxIdCaption }] = Object.values(lexicon.countries);
  return [{ ...lexicon, countries: { [region]: { ...countries[region], tax, taxIdCaption } } }, locale];
}

async function loadLexicon(language: ContentLanguage): Promise<[Lexicon, locale: string]> {
  const { code, region } = language;
  const { lexicon } = await LEXICONS[code]();
  return region && !(region in lexicon.countries) ? abroad(lexicon, language, region) : [lexicon, code];
}

/** Loads one language's word lists. Call it once, and its result for each page. */
export async function loadContent(given: ContentLanguage, overhear?: Overhear): Promise<ContentMaker> {
  const { language: code, script: usualScript } = new Intl.Locale(given.code).maximize();
  const script = SYSTEMS[`${code}-${given.script}`] ?? given.script;
  // A region in digits, such as the Latin America of es-419, is not a country.
  const language = { tag: given.tag, code, script, region: given.region?.match(/^[A-Z]{2}$/)?.[0] };
  const isUsualScript = script === (usualScript ?? script);
  const isLocalised = isUsualScript && Object.hasOwn(LEXICONS, code);
  const [lexicon, locale] = isLocalised ? await loadLexicon(language) : fallbackLexicon(language);
  const calendar = createCalendar(locale);
  overhear?.(lexicon);

  const settings: Record<string, Setting> = {};
  for (const [region, country] of Object.entries(lexicon.countries)) {
    const exactKeys = [given.tag, `${code}-${script}`];
    settings[region] = {
      language,
      lexicon,
      isLocalised,
      region,
      rules: { ...COMMON_RULES, ...lexicon.rules, ...country },
      economy: economyOf(region),
      calendar,
      overhear,
      captionKeys: isUsualScript ? [`${code}-${region}`, ...exactKeys, code] : exactKeys,
    };
  }
  const regions = language.region ? [language.region] : (lexicon.regions?.split("|") ?? Object.keys(settings));
  return (random, corpusWords) => createContent(settings[random.pick(regions)], random, corpusWords);
}

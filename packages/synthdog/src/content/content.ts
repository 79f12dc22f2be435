import type { Random } from "@donut/core";
import { createCaptions, type Overhear } from "./captions.ts";
import { type Calendar, createDates } from "./dates.ts";
import { createGrammar, type Rules } from "./grammar.ts";
import type { Lexicon } from "./lexicon.ts";
import { createNumbers, drawPrice } from "./numbers.ts";
import { createParties } from "./parties.ts";
import { createQuestions } from "./questions.ts";
import type { Economy } from "./regions.ts";
import { SHELVES, STOCK } from "./trades.ts";
import type { Content, ContentLanguage } from "./types.ts";
import { drawValue } from "./values.ts";

/** What the pages of one language and country share. */
export interface Setting {
  language: ContentLanguage;
  lexicon: Lexicon;
  isLocalised: boolean;
  region: string;
  rules: Rules;
  economy: Economy;
  calendar: Calendar;
  /** The keys under which a table of captions may list the language, the most exact first. */
  captionKeys: string[];
  overhear?: Overhear;
}

const PRODUCT_TRIES = 6;

/** Capitals differ from Unicode's defaults in these languages, and the locale's way is many times slower. */
const OWN_CAPITALS = new Set(["tr", "az", "lt", "el"]);

function toUpper(text: string, { code, script }: ContentLanguage): string {
  // Georgian has capitals in Unicode, but does not start words with them, and few fonts have them.
  if (script === "Geor") return text;
  return (OWN_CAPITALS.has(code) ? text.toLocaleUpperCase(code) : text.toUpperCase()).normalize("NFC");
}

export function createContent(setting: Setting, random: Random, words: (count: number) => string): Content {
  const { language, lexicon, economy } = setting;
  const seed = random.uint32();
  const upper = (text: string) => toUpper(text, language);
  const capitalised = (text: string) => text.replace(/^\p{Ll}\p{M}*/u, upper);

  const expand = createGrammar(random, setting.rules, (rule) => {
    if (!/^words?$/i.test(rule)) throw new Error(`The ${language.tag} lexicon has no rule "${rule}"`);
    // A semicolon divides the fields of a rule.
    const text = words(rule.endsWith("s") ? 2 : 1).replaceAll(";", "");
    return rule[0] === "W" ? capitalised(text) : text;
  });
  const numbers = createNumbers(random, expand, lexicon, economy);
  const [taxName, ...rates] = expand("{tax}").split(";");
  const expandCode = createGrammar(random, {}, (rule) => `{${rule}}`);
  const units = new Map<string, string>();
  const sold = new Set<string>();

  const content: Content = {
    isLocalised: setting.isLocalised,
    region: setting.region,
    tax: { name: taxName, rates: rates.map(Number) },
    questions: createQuestions(seed, lexicon.questions),
    captions: createCaptions(seed, setting.captionKeys, (count) => capitalised(words(count)), setting.overhear),
    ...numbers,
    ...createDates(random, expand, setting.calendar, numbers.digits),
    ...createParties(random, expand, lexicon, numbers.digits),
    jobTitle: () => expand("{jobTitle}"),
    department: () => expand("{department}"),
    product(trade) {
      let shelf = STOCK[trade][0];
      let name = "";
      for (let i = 0; i < PRODUCT_TRIES && (i === 0 || sold.has(name)); i++) {
        shelf = random.pick(STOCK[trade]);
        name = expand(`{${shelf}}`);
      }
      sold.add(name);
      const [low, high, unitRule] = SHELVES[shelf];
      const unit = units.get(unitRule) ?? expand(`{${unitRule}}`);
      units.set(unitRule, unit);
      // Sizes and models beside Latin letters keep Latin digits, as on the packet.
      return {
        name: /[a-z]/i.test(name) ? name : numbers.digits(name),
        price: drawPrice(random, low, high, economy),
        unit,
      };
    },
    words,
    value: (kind) => drawValue(kind, content, random),
    code: (pattern) => expandCode(pattern),
    upper,
  };
  return content;
}

// What a card may say of a dataset's licence. Unless the user states one, it names one only if all the text has it.

import type { Manifest } from "../../manifest.ts";
import { demand } from "../../options.ts";
import { link, oneLine, plain, table } from "./text.ts";

/** Those of the Hub's identifiers that suit data. It refuses a card with one that it does not list. */
const HUB_LICENCES = new Set(
  `apache-2.0 mit bsd-2-clause bsd-3-clause isc unlicense cc0-1.0 cc-by-2.0 cc-by-2.5 cc-by-3.0 cc-by-4.0 cc-by-sa-3.0
  cc-by-sa-4.0 cc-by-nc-2.0 cc-by-nc-3.0 cc-by-nc-4.0 cc-by-nd-4.0 cc-by-nc-nd-3.0 cc-by-nc-nd-4.0 cc-by-nc-sa-2.0
  cc-by-nc-sa-3.0 cc-by-nc-sa-4.0 c-uda cdla-sharing-1.0 cdla-permissive-1.0 cdla-permissive-2.0 odc-by odbl pddl
  etalab-2.0 eupl-1.2 gfdl gpl-2.0 gpl-3.0 agpl-3.0 lgpl-2.1 lgpl-3.0 mpl-2.0 openrail other unknown`.split(/\s+/),
);
/** Terms that pass on to what is made from a text. */
const BINDING = /-(sa|nc|nd)\b|gpl|gfdl|odbl|sharing/i;

export interface Terms {
  frontMatter: { license: string; license_name?: string };
  /** The card's section, as Markdown. */
  paragraphs: string[];
  notices: string[];
}

export function checkLicence(licence: unknown): void {
  const holds = licence === undefined || (typeof licence === "string" && /^[a-z0-9][a-z0-9.-]{0,63}$/i.test(licence));
  demand(holds, "--licence", "an identifier such as cc-by-sa-4.0", licence);
}

export const licenceFields = (id: string): Terms["frontMatter"] =>
  HUB_LICENCES.has(id) ? { license: id } : { license: "other", license_name: id };

const isUnknown = ({ licence }: { licence: string }): boolean => licence.toLowerCase() === "unknown";
const listOf = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

function unknownsOf({ credits, recipe: { assets } }: Manifest): string[] {
  const pictures = (["backgrounds", "papers"] as const).filter((kind) => assets[kind] !== "procedural");
  const languages = Object.entries(credits?.text ?? {}).filter(([, sources]) => sources.some(isUnknown));
  return [
    ...(credits ? [] : ["the text", "the fonts"]),
    ...languages.map(([tag]) => `the text for ${tag}`),
    ...(credits?.fonts.some(isUnknown) ? ["some fonts"] : []),
    ...pictures.map((kind) => `the photos used as ${kind}`),
  ];
}

function grouped<T>(pairs: [string, T][]): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const [key, item] of pairs) groups.getOrInsert(key, []).push(item);
  return [...groups];
}

function creditTables({ credits }: Manifest): string[] {
  if (!credits) return [];
  const uses = Object.entries(credits.text).flatMap(([tag, sources]) =>
    sources.map(({ name, version = "", url, licence, credit = "" }): [string, string] => [
      [link(`${name} ${version}`, url), plain(licence), plain(credit)].join(" | "),
      tag,
    ]),
  );
  const text = grouped(uses).map(([cells, tags]) => [cells, plain(tags.join(", "))]);
  const fonts = grouped(credits.fonts.map(({ licence, family }) => [licence, family]));
  return [
    "### Text",
    table(["Source", "Licence", "Credit", "Used for"], text),
    "### Fonts",
    table(
      ["Licence", "Families"],
      fonts.map(([licence, families]) => [plain(licence), plain(families.join(", "))]),
    ),
  ];
}

export function termsOf(manifest: Manifest, stated?: string): Terms {
  const unknowns = listOf(unknownsOf(manifest));
  const sources = Object.values(manifest.credits?.text ?? {}).flat();
  const licences = [...new Map(sources.map(({ licence }) => [licence.toLowerCase(), licence])).values()];
  const shared = licences.length === 1 && HUB_LICENCES.has(licences[0].toLowerCase()) ? licences[0] : undefined;
  const id = (stated ?? (unknowns ? "unknown" : (shared ?? "other"))).toLowerCase();

  let summary = "No single licence is stated for this dataset. Its sources have the terms below.";
  if (stated) summary = `Its publisher offers this dataset under ${plain(stated)}. Its sources have the terms below.`;
  else if (shared && !unknowns)
    summary = `All the text is under ${plain(shared)}, and so the dataset is marked with it.`;

  const notices: string[] = [];
  if (unknowns) {
    const advice = stated ? "" : " Check that you may share them. --licence states one for the dataset.";
    notices.push(`The licence of ${unknowns} is unknown, and the card says so.${advice}`);
  }
  const binding = licences.filter((licence) => BINDING.test(licence) && licence.toLowerCase() !== id);
  if (stated && binding.length > 0) {
    notices.push(`Check that ${stated} is allowed: some of the text is under ${oneLine(binding.join("; "))}.`);
  }
  const warning = unknowns ? [`**The licence of ${plain(unknowns)} is unknown.**`] : [];
  return {
    frontMatter: licenceFields(id),
    paragraphs: [summary, ...warning, ...creditTables(manifest)],
    notices,
  };
}

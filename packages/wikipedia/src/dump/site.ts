// What the head of a dump says of its wiki.

import { basename } from "node:path";
import { type Credit, InputError } from "@donut/core";
import { creditOf, UNKNOWN_LICENCE } from "../credit.ts";
import { COMMON_NAMESPACES, type Namespaces } from "../wikitext/links.ts";
import { type DumpFile, damaged, linksOf } from "./file.ts";
import { textOf } from "./pages.ts";

const HEAD_BYTES = 1 << 16;

export interface Site {
  credit: Credit;
  languages: string[];
  namespaces: Namespaces;
  /** An article's address is this and its title. */
  articleBase?: string;
}

function readHead(file: DumpFile): string {
  let head = "";
  let position = file.start;
  for (const { from, to, bytes } of linksOf(file, { from: position, to: 8 * Math.min(file.bytes, HEAD_BYTES) })) {
    if (from !== position) break;
    head += Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString();
    position = to;
    if (head.length >= HEAD_BYTES || head.includes("</siteinfo>")) break;
  }
  if (file.isCompressed && position === file.start) throw damaged(file, 0);
  return head.split("<page>")[0];
}

/** A dump states no licence. Wikipedia's is known, and moved to version 4.0 on this day, while it ran MediaWiki 1.41. */
const RELICENSED = { date: "2023-06-07", release: 41 };

function licenceOfDump(url: URL | undefined, date: string | undefined, generator = ""): string {
  if (!url?.hostname.endsWith(".wikipedia.org")) return UNKNOWN_LICENCE;
  const isEarlier = date ? date < RELICENSED.date : Number(/ 1\.(\d+)/.exec(generator)?.[1]) < RELICENSED.release;
  return isEarlier ? "CC-BY-SA-3.0" : "CC-BY-SA-4.0";
}

export function readSite(file: DumpFile): Site {
  const head = readHead(file);
  const root = /<mediawiki\b[^<>]*>/.exec(head)?.[0];
  if (!root) throw new InputError(`--dump: ${file.path} is not a MediaWiki dump, as .xml in UTF-8 or as .xml.bz2`);
  const base = URL.parse(textOf(head, "base") ?? "") ?? undefined;
  const namespaces: Namespaces = new Map(COMMON_NAMESPACES);
  for (const [, key, name] of head.matchAll(/<namespace key="(-?\d+)"[^<>]*>([^<]+)<\/namespace>/g)) {
    namespaces.set(name.toLowerCase(), Number(key));
  }
  const date = /-(20\d\d)(\d\d)(\d\d)-/.exec(basename(file.path))?.slice(1).join("-");
  const licence = licenceOfDump(base, date, textOf(head, "generator"));
  const language = /xml:lang="([\w-]+)"/.exec(root)?.[1].toLowerCase();
  return {
    credit: creditOf(textOf(head, "sitename") ?? basename(file.path), base, licence, date),
    languages: language ? [language, ...(base?.hostname.split(".", 1) ?? [])] : [],
    namespaces,
    // The base is the main page, whose own title may hold a slash.
    articleBase: base && /^.*?(?:\/wiki\/|[?&]title=|\.php\/)|^.*\//.exec(base.href)?.[0],
  };
}

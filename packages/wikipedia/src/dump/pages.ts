// Pages from a dump's XML. MediaWiki escapes every `<` in text, so a tag is found by searching for it, from anywhere.

import { decodeXML } from "entities/decode";
import { type Outcome, toArticle } from "../article.ts";
import { cleanWikitext, type Dialect } from "../wikitext/index.ts";

export const PAGE = Buffer.from("<page>");
const PAGE_END = Buffer.from("</page>");
const TEXT = Buffer.from("<text");
const TEXT_END = Buffer.from("</text>");

export interface Wiki extends Dialect {
  articleBase?: string;
}

export function textOf(xml: string, tag: string): string | undefined {
  const start = xml.indexOf(`<${tag}>`);
  const end = start < 0 ? -1 : xml.indexOf(`</${tag}>`, start);
  return end < 0 ? undefined : decodeXML(xml.slice(start + tag.length + 2, end));
}

function urlOf(title: string, { articleBase }: Wiki): string {
  if (!articleBase) return "";
  return articleBase + encodeURIComponent(title.replaceAll(" ", "_")).replace(/%(2C|2F|3A)/g, decodeURIComponent);
}

function readPage(page: Buffer, wiki: Wiki): Outcome {
  const textStart = page.indexOf(TEXT);
  if (textStart < 0 || page.lastIndexOf(PAGE_END) < 0) return "malformed";
  const head = page.toString("utf8", 0, textStart);
  const title = textOf(head, "title");
  if (!title) return "malformed";
  // Old dumps give the namespace only in the title.
  const namespace = textOf(head, "ns") ?? wiki.namespaces.get(/^(.*?):/.exec(title)?.[1].toLowerCase() ?? "") ?? 0;
  if (Number(namespace) !== 0) return "namespace";
  if (head.includes("<redirect")) return "redirect";
  // Of several revisions the last is the newest.
  const end = page.lastIndexOf(TEXT_END);
  if (end < 0 || (textOf(head, "model") ?? "wikitext") !== "wikitext") return "noProse";
  const start = page.indexOf(">", page.lastIndexOf(TEXT, end)) + 1;
  const wikitext = decodeXML(page.toString("utf8", start, end)).replace(/\r\n?/g, "\n");
  if (/^\s*#redirect/i.test(wikitext)) return "redirect";
  const paragraphs = cleanWikitext(wikitext, wiki);
  return typeof paragraphs === "string" ? paragraphs : toArticle(title, urlOf(title, wiki), paragraphs);
}

/** Each page runs to the start of the next, or to the end. */
export function readPages(xml: Buffer, wiki: Wiki): Outcome[] {
  const outcomes: Outcome[] = [];
  for (let start = xml.indexOf(PAGE); start >= 0;) {
    const next = xml.indexOf(PAGE, start + PAGE.length);
    outcomes.push(readPage(xml.subarray(start, next < 0 ? xml.length : next), wiki));
    start = next;
  }
  return outcomes;
}

// Reads the manual's Markdown, as far as its tests need.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Slugger from "github-slugger";
import { ROOT } from "../../../test/support.ts";

const FENCED = /^ *```(\w*)\n(.*?)^ *```$/gms;

const docs = readdirSync(join(ROOT, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
export const PAGES = ["README.md", "CHANGELOG.md", "datasets/README.md", ...docs.map((name) => `docs/${name}`)];

export const read = (page) => readFileSync(join(ROOT, page), "utf8");

export function codeOf(page, language) {
  return [...read(page).matchAll(FENCED)].filter((block) => block[1] === language).map((block) => block[2]);
}

export function linksOf(page) {
  const prose = read(page).replace(FENCED, "");
  return [...prose.replace(/`[^`\n]*`/g, "").matchAll(/\]\(([^)\s]+)\)/g)].map(([, target]) => target);
}

/** Each heading's text, subsections included, by the anchor that GitHub gives it. */
export function sectionsOf(page) {
  const [text, slugger] = [read(page), new Slugger()];
  const masked = text.replace(FENCED, (block) => " ".repeat(block.length));
  const headings = [...masked.matchAll(/^(#+) (.*)/gm)];
  return new Map(
    headings.map(({ 1: marks, 2: title, index }, at) => {
      const next = headings.slice(at + 1).find((other) => other[1].length <= marks.length);
      return [slugger.slug(title), text.slice(index, next?.index)];
    }),
  );
}

// A corpus file says where its text came from in a small JSON file beside it.

import { readFileSync } from "node:fs";
import { type Credit, errorCode, InputError, SOURCE_SUFFIX } from "@donut/core";

const VERSION = 1;
const UNKNOWN: Credit = { name: "A corpus whose source is not recorded", licence: "unknown" };
const EXAMPLE = '{"version": 1, "sources": [{"name": "Our reports", "licence": "CC-BY-4.0"}]}';

const asOneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

/** The distinct sources of some corpus files, in the order of the files. */
export function corpusCredits(files: readonly string[]): Credit[] {
  const credits = files.flatMap((file) => recordedSources(file + SOURCE_SUFFIX));
  return [...new Map(credits.map((credit) => [JSON.stringify(credit), credit])).values()];
}

function recordedSources(path: string): Credit[] {
  const refuse = (cause: string) => new InputError(`${path}: ${cause}. It should be like ${EXAMPLE}`);
  let record: { version?: unknown; sources?: unknown };
  try {
    record = { ...JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path))) };
  } catch (error) {
    const code = errorCode(error);
    if (code === "ENOENT" || code === "ENAMETOOLONG") return [UNKNOWN];
    throw refuse(code?.startsWith("ERR_") === false ? `it cannot be read (${code})` : "it is not JSON in UTF-8");
  }
  const { version = VERSION, sources } = record;
  if (version !== VERSION) throw refuse(`its version is ${JSON.stringify(version)}, but this donut reads ${VERSION}`);
  if (!Array.isArray(sources) || sources.length === 0) throw refuse('it lists no "sources"');
  return sources.map((source, i) => {
    const { name, version, license, licence = license, credit, url } = source ?? {};
    const stated = Object.entries({ name, version, licence, credit, url }).filter(([, value]) => value != null);
    const wrong = stated.find(([, value]) => typeof value !== "string");
    if (wrong) throw refuse(`the "${wrong[0]}" of source ${i + 1} is not a string`);
    if (!name || !licence) throw refuse(`source ${i + 1} needs a "name" and a "licence"`);
    const texts = stated.map(([key, value]) => [key, asOneLine(value)]);
    return Object.fromEntries(texts) as unknown as Credit;
  });
}

// What a job's pages can say, for whoever must choose a vocabulary before any is made. No pixel is touched.

import { createReadStream } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { CorpusReader } from "@donut/corpus";
import { Composer } from "./compose.ts";
import type { Job, LanguageJob } from "./job.ts";
import { trainingIndex } from "./schedule.ts";
import type { FieldValue, Target } from "./tasks.ts";

const TEXT = { stretches: 250, characters: 4000 };
/** Pages are composed until a run of them has brought no new field, class or table of captions. */
const PATIENCE = { forFields: 300, forEachKind: 8 };
const MOST_PAGES = 1500;

export interface Survey {
  /** Those of the corpora, of the word lists and captions, and of the sampled pages, with their capitals. */
  characters: string[];
  /** About a million characters of each language's training text, or all of a smaller corpus. */
  texts: string[];
  /** Of the first training pages. */
  targets: Target[];
}

function sampleText({ corpus, portions }: LanguageJob): string[] {
  const reader = new CorpusReader(corpus);
  const stretches = Math.min(TEXT.stretches, Math.ceil(corpus.bytes / TEXT.characters));
  const texts = Array.from({ length: stretches }, (_, i) => {
    const passages = reader.passages(i / stretches, portions[0]);
    let text = "";
    while (text.length < TEXT.characters) text += passages.next().value.text;
    return text;
  });
  reader.close();
  return texts;
}

function pathsOf(value: FieldValue, path: string): string[] {
  if (typeof value === "string") return [path === ".class" ? value : path];
  if (Array.isArray(value)) return value.flatMap((item) => pathsOf(item, path + (value.length > 1 ? "*" : "")));
  return Object.entries(value).flatMap(([key, field]) => pathsOf(field, `${path}.${key}`));
}

export async function survey(job: Job, signal?: AbortSignal): Promise<Survey> {
  const isSeen = new Uint8Array(0x110000);
  const see = (text: string): void => {
    for (let i = 0; i < text.length; i++) isSeen[text.codePointAt(i) as number] = 1;
  };
  for (const path of new Set(job.languages.map(({ corpus }) => corpus.path))) {
    for await (const text of createReadStream(path, { encoding: "utf8", signal })) see(text);
  }

  const known = new Set<unknown>();
  const composer = new Composer(job, (words) => {
    if (!known.has(words)) see(JSON.stringify(words));
    known.add(words);
  });
  const targets: Target[] = [];
  const kinds = job.templates.length * job.languages.length;
  const patience = Math.max(job.task === "parse" ? PATIENCE.forFields : 0, PATIENCE.forEachKind * kinds);
  try {
    for (let lastNews = 0; targets.length < Math.min(lastNews + patience, MOST_PAGES); await setImmediate()) {
      signal?.throwIfAborted();
      const { size } = known;
      const { scene, target, template, lang } = await composer.compose(trainingIndex(targets.length, job.split));
      for (const { text } of scene.lines) see(text);
      for (const path of [`${template} ${lang}`, ...pathsOf(target.gt_parse ?? {}, "")]) known.add(path);
      targets.push(target);
      if (known.size > size) lastNews = targets.length;
    }
  } finally {
    composer.close();
  }

  const listed = (): string[] => {
    const found: string[] = [];
    for (let at = isSeen.indexOf(1, 0x20); at >= 0; at = isSeen.indexOf(1, at + 1))
      found.push(String.fromCodePoint(at));
    return found.filter((character) => character.isWellFormed());
  };
  const plain = listed().join(" ");
  for (const { tag } of job.languages) see(plain.toLocaleUpperCase(tag).normalize("NFC"));
  return { characters: listed(), texts: job.languages.flatMap(sampleText), targets };
}

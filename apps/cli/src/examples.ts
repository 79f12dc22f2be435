// The text that the tokenizer commands read: corpora, default text and datasets.

import { InputError, type Json } from "@donut/core";
import type { ReadOptions } from "@donut/shards";
import type { Language } from "@donut/synthdog";
import type { Example } from "@donut/tokenizer";
import type { Command } from "commander";
import { notify } from "./terminal.ts";
import { parseCorpus, parseList, parsePaths } from "./values.ts";

export interface Sources {
  lang?: string[];
  /** Each path with its language, or with `*`. */
  corpus?: [tag: string, path: string][];
  data?: string[];
  split?: ReadOptions["split"];
}

export function addSourceOptions(command: Command): Command {
  return command
    .optionsGroup("Text:")
    .option("--lang <tags>", "languages, read from --corpus or else from their default text", parseList)
    .option(
      "--corpus <[lang=]path>",
      "a file or folder of text, JSON Lines or Parquet; may be repeated",
      (text, earlier: Sources["corpus"] = []) => [...earlier, ...Object.entries(parseCorpus(text))],
    )
    .option("--data <dir>", "a Donut dataset; may be repeated", parsePaths)
    .option("--split <name>", "only the datasets' train, validation or test")
    .option("--name <name>", "the datasets' task token, as receipts for <s_receipts> (default: the original's)")
    .option("--categories <values>", "values that are one token each (default: classes)", parseList)
    .optionsGroup("Options:");
}

async function languageOf(tag: string): Promise<Language> {
  return (await import("@donut/synthdog")).findLanguage(tag, "--lang");
}

async function* defaultText(tag: string): AsyncGenerator<Example> {
  const { code, script } = await languageOf(tag);
  const { corpusLines, defaultTextsOf, prepareDefault } = await import("@donut/corpus");
  const text = defaultTextsOf(code).find((each) => each.script === script);
  if (!text) throw new InputError(`--lang: ${tag} has no default text. Give it some with --corpus ${tag}=PATH.`);
  for await (const line of corpusLines((await prepareDefault(text, notify)).path)) {
    yield { text: line.text.trimEnd(), where: `the default text for ${tag}` };
  }
}

/** Each file once, with its column. With `--lang`, a folder of several languages gives only theirs. */
async function chooseFiles({ lang, corpus = [] }: Sources): Promise<Map<string, string | undefined>> {
  const { corpusFiles, splitColumn, textFiles } = await import("@donut/corpus");
  const files = new Map<string, string | undefined>();
  for (const [named, given] of corpus) {
    const { path, column } = splitColumn(given);
    const tags = named === "*" ? lang?.filter((tag) => !hasOwnCorpus(tag, corpus)) : [named];
    const languages = await Promise.all(tags?.map(languageOf) ?? []);
    const found = tags
      ? languages.flatMap(({ tag }) => corpusFiles(path, tag, "--corpus", notify))
      : textFiles(path, "--corpus");
    for (const file of found) files.set(file, column);
  }
  return files;
}

function hasOwnCorpus(tag: string, corpus: Sources["corpus"] = []): boolean {
  const plain = (text: string): string => text.toLowerCase().replaceAll("_", "-");
  return corpus.some(([named]) => `${plain(tag)}-`.startsWith(`${plain(named)}-`));
}

export function hasSources({ lang, corpus, data }: Sources): boolean {
  return Boolean(lang || corpus || data);
}

/** With `alsoCleaned`, a line is followed by the form that labels give it, where that differs. */
export async function* readExamples(sources: Sources, alsoCleaned = false): AsyncGenerator<Example> {
  const { lang = [], corpus = [], data = [], split } = sources;
  const { cleanText, corpusLines } = await import("@donut/corpus");
  for (const [file, column] of await chooseFiles(sources)) {
    for await (const line of corpusLines(file, column)) {
      yield line;
      const text = alsoCleaned ? cleanText(line.text) : line.text;
      if (text !== line.text) yield { ...line, text };
    }
  }
  if (!corpus.some(([named]) => named === "*")) {
    for (const tag of lang) if (!hasOwnCorpus(tag, corpus)) yield* defaultText(tag);
  }
  for (const path of data) {
    for await (const { groundTruth, where } of (await import("@donut/shards")).readDataset(path, { split })) {
      for (const json of groundTruth.gt_parses ?? [groundTruth.gt_parse]) yield { json: json as Json, where };
    }
  }
}

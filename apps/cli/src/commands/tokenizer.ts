import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError, type JsonLine } from "@donut/core";
import type { AuditOptions, ExtendOptions, Tokenizer, TrainOptions } from "@donut/tokenizer";
import type { Command } from "commander";
import { answerRows } from "../answer-rows.ts";
import { describeAudit } from "../audit-report.ts";
import { addSourceOptions, hasSources, readExamples, type Sources } from "../examples.ts";
import { interruption } from "../exit.ts";
import { visible } from "../terminal.ts";
import { formatAmount, formatCount } from "../units.ts";
import { parseInteger, parsePath, parseRepeated } from "../values.ts";

const EXAMPLES = `
Examples:
  echo '{"text": "Total 12.50"}' | donut tokenizer encode --tokenizer my-model
  donut tokenizer train --lang en,th --size 2000 --out my-tokenizer
  donut tokenizer audit --tokenizer my-model --data my-receipts
  donut tokenizer extend --tokenizer my-model --lang th --out with-thai`;

type Loading = { tokenizer: string };
type Reading = Sources & { json?: boolean };
type Saving = Reading & { out: string; force?: boolean; token?: string[] };

const library = () => import("@donut/tokenizer");

export function addTokenizer(program: Command): void {
  const tokenizer = program
    .command("tokenizer")
    .description("Encode text, and train, audit and extend tokenizers")
    .helpOption("-h, --help", "show this help")
    .addHelpText("after", EXAMPLES);
  const loading = (name: string, description: string): Command =>
    tokenizer
      .command(name)
      .description(description)
      .requiredOption("--tokenizer <dir>", "a tokenizer's or a checkpoint's folder (required)", parsePath);
  const saving = (command: Command): Command =>
    addSourceOptions(command)
      .requiredOption("--out <dir>", "where to save the tokenizer (required)", parsePath)
      .option("--token <tag>", "a token to add whole; may be repeated", parseRepeated)
      .option("--sample <n>", "the most characters to learn pieces from (default: 4000000)", parseInteger)
      .option("--force", "replace a tokenizer that is in --out")
      .option("--json", "print the result as one line of JSON");

  loading("encode", 'Read {"text"} a line from stdin, and print {"ids"} a line, without <s> and </s>')
    .option("--literal", "spell out tokens such as </s> and <sep/>, as for a page's text")
    .option("--target", 'read {"sequence"}, as "donut sequence encode" prints it')
    .option("--offsets", "also print each token's piece, and its place in UTF-16 units")
    .option("--json", "the output is JSON with or without this")
    .action(encode);
  loading("decode", 'Read {"ids"} a line from stdin, and print {"text"} a line')
    .option("--target", 'print {"sequence"}, as "donut sequence decode" reads it')
    .option("--json", "the output is JSON with or without this")
    .action(decode);
  saving(tokenizer.command("train").description("Make a tokenizer that gives any text back exactly"))
    .requiredOption("--size <n>", 'the number of ids, or "characters" (required)', (text) =>
      text === "characters" ? text : parseInteger(text),
    )
    .action(train);
  addSourceOptions(loading("audit", "Find what a tokenizer loses or changes in some text, and what is too long"))
    .option("--max-length <n>", "the decoder's limit in tokens (default: the checkpoint's, or 1536)", parseInteger)
    .option("--json", "print the result as one line of JSON, with every list in full")
    .action(audit);
  saving(loading("extend", "Add a language's pieces or a task's field tokens, and keep every old id"))
    .option("--pieces <n>", "the most pieces to add beside the missing characters (default: 2000)", parseInteger)
    .option("--overlap", "also add pieces of known characters; old texts may get other ids")
    .option("--exact", "stop the normaliser changing any of the text's characters; old texts may get other ids")
    .action(extend);
}

function print(json: boolean | undefined, result: object, lines: readonly string[]): void {
  process.stdout.write(`${json ? JSON.stringify(result) : lines.join("\n")}\n`);
}

const asLine = (result: object): string => JSON.stringify(result);

async function encode(options: Loading & { literal?: boolean; target?: boolean; offsets?: boolean }): Promise<void> {
  const { checkLength, encodeTargets, encodeTargetsWithOffsets, loadTokenizer } = await library();
  const tokenizer = await loadTokenizer(options.tokenizer);
  const key = options.target ? "sequence" : "text";
  const check = ({ [key]: text }: JsonLine["row"]): string => {
    if (typeof text !== "string") throw new InputError(`expected {"${key}": "…"}`);
    checkLength(text);
    return text;
  };
  await answerRows(check, async (texts) => {
    if (!options.offsets) {
      const encoded = options.target ? encodeTargets(tokenizer, texts) : tokenizer.encodeBatch(texts, options);
      return (await encoded).map((ids) => asLine({ ids }));
    }
    const placed = options.target
      ? encodeTargetsWithOffsets(tokenizer, texts)
      : tokenizer.encodeWithOffsets(texts, options);
    return (await placed).map(({ ids, offsets }) =>
      asLine({ ids, pieces: ids.map((id) => tokenizer.pieces[id]), offsets }),
    );
  });
}

async function decode({ tokenizer: path, target }: Loading & { target?: boolean }): Promise<void> {
  const { decodeTarget, loadTokenizer } = await library();
  const tokenizer = await loadTokenizer(path);
  const check = ({ ids }: JsonLine["row"]): number[] => {
    if (Array.isArray(ids) && ids.every((id) => Number.isInteger(id) && id >= 0 && id < tokenizer.size)) return ids;
    throw new InputError(`expected {"ids": […]}, with whole numbers from 0 to ${tokenizer.size - 1}`);
  };
  await answerRows(check, (rows) =>
    rows.map((ids) => asLine(target ? { sequence: decodeTarget(tokenizer, ids) } : { text: tokenizer.decode(ids) })),
  );
}

function checkSources(sources: Sources): void {
  if (!hasSources(sources)) throw new InputError("Give some text with --lang, --corpus or --data");
}

function checkOut({ out, force }: Saving): void {
  let nearest = out;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  if (!statSync(nearest).isDirectory()) throw new InputError(`--out: ${nearest} is not a folder`);
  if (force || !["tokenizer.json", "sentencepiece.bpe.model"].some((name) => existsSync(join(out, name)))) return;
  throw new InputError(`--out: ${out} already holds a tokenizer. Choose another folder, or replace it with --force.`);
}

async function save(tokenizer: Tokenizer, out: string): Promise<string> {
  await (await library()).saveTokenizer(tokenizer, out);
  return `Saved a tokenizer of ${formatAmount(tokenizer.size, "id")} in ${out}`;
}

async function train(options: Saving & TrainOptions): Promise<void> {
  checkSources(options);
  checkOut(options);
  const settings = { ...options, tokens: options.token, signal: interruption("Nothing was saved.") };
  const tokenizer = await (await library()).trainTokenizer(readExamples(options, true), settings);
  print(options.json, { out: options.out, size: tokenizer.size }, [await save(tokenizer, options.out)]);
}

async function audit(options: Loading & Reading & AuditOptions): Promise<void> {
  checkSources(options);
  const { auditTokenizer, decoderLimit, loadTokenizer } = await library();
  const tokenizer = await loadTokenizer(options.tokenizer);
  const maxLength = options.maxLength ?? (await decoderLimit(options.tokenizer));
  const result = await auditTokenizer(tokenizer, readExamples(options), { ...options, maxLength });
  print(options.json, result, describeAudit(result));
}

async function extend(options: Loading & Saving & ExtendOptions): Promise<void> {
  if (!options.token) checkSources(options);
  checkOut(options);
  const { extendTokenizer, loadTokenizer } = await library();
  const old = await loadTokenizer(options.tokenizer);
  const settings = { ...options, tokens: options.token, signal: interruption("Nothing was saved.") };
  const { tokenizer, added, shielded } = await extendTokenizer(old, readExamples(options, true), settings);
  const tokens = added.filter(({ piece }) => tokenizer.added.has(piece)).length;
  print(options.json, { out: options.out, size: tokenizer.size, oldSize: old.size, added, shielded }, [
    await save(tokenizer, options.out),
    `It has the ${formatCount(old.size)} old ids, ${formatAmount(added.length - tokens, "new piece")} and ` +
      `${formatAmount(tokens, "new token")}. token_origins.json says what each is made of.`,
    ...(shielded.length > 0 ? [`No longer normalised: ${shielded.map(visible).join(" ")}`] : []),
  ]);
}

import { InputError, type Json, type JsonLine, statInput, stringifyExactJson } from "@donut/core";
import type { InferOptions, Schema, Task } from "@donut/sequence";
import { type Command, Option } from "commander";
import { answerRows } from "../answer-rows.ts";
import { parseList, parsePath, TASKS } from "../values.ts";

const DATASET_FILE = /(?:^|[/\\])metadata\.jsonl$|\.(?:parquet|tar)$/i;
const ROWS_FILE = /\.(?:jsonl|ndjson)$/i;

interface Flags extends InferOptions {
  schema?: string;
  task?: Task;
  name?: string;
  prompt?: string;
  tokens?: boolean;
  json?: boolean;
}

export function addSequence(program: Command): void {
  const sequence = program
    .command("sequence")
    .description("Turn JSON into a model's token sequences, and back")
    .helpOption("-h, --help", "show this help");
  const command = (name: string, description: string): Command =>
    sequence.command(name).description(description).option("--json", "print one line of JSON a result");
  const schema = [
    "--schema <path>",
    "a schema's file, or the dataset or .jsonl file to infer it from",
    parsePath,
  ] as const;
  const categories = ["--categories <values>", "values to write as one token, such as yes,no", parseList] as const;

  command("encode", 'Read {"json"} a line from stdin, and print {"sequence"} a line')
    .option(...schema)
    .option(...categories)
    .addOption(new Option("--task <task>", "add this task's prompt and </s>").choices(TASKS))
    .option("--name <name>", "with --task: the prompt is <s_NAME> in place of the original's")
    .action(encode);
  command("decode", 'Read {"sequence"} a line from stdin, and print {"json", "lost"} a line')
    .option(...schema)
    .option("--prompt <text>", "the prompt that sequences start with, if it is none of the original's")
    .action(decode);
  command("schema", "Infer the schema of a dataset's values, and print it")
    .argument("[source]", 'a dataset, or a file with {"json"} a line (default: stdin)')
    .option(...categories)
    .option("--categorical <keys>", "keys whose values are all categories, such as class", parseList)
    .option("--tokens", "print the tokens that a vocabulary needs, in place of the schema")
    .action(printSchema);
}

const isDataset = (path: string): boolean => statInput(path, "schema").isDirectory() || DATASET_FILE.test(path);

async function inferFrom(source: string, options?: InferOptions): Promise<Schema> {
  const { readValues, schemaOfRows } = await import("@donut/sequence");
  if (source === "-") return schemaOfRows(readValues("stdin", process.stdin), options);
  return schemaOfRows(
    isDataset(source) ? (await import("@donut/shards")).readDataset(source) : readValues(source),
    options,
  );
}

async function loadSchema(path: string | undefined): Promise<Schema | undefined> {
  if (path === undefined) return undefined;
  return isDataset(path) || ROWS_FILE.test(path) ? inferFrom(path) : (await import("@donut/sequence")).readSchema(path);
}

/** A row may list the categories in force for it, as tokens such as `<memo/>`. */
function categoriesIn(tokens: unknown): string[] {
  return Array.isArray(tokens)
    ? tokens.flatMap((token) => /^<(.+)\/>$/s.exec(typeof token === "string" ? token : "")?.[1] ?? [])
    : [];
}

async function encode({ task, name, ...flags }: Flags): Promise<void> {
  if (name !== undefined && !task) throw new InputError("--name needs --task");
  const { checkCategories, encodeSequence, trainingSequence } = await import("@donut/sequence");
  checkCategories(flags.categories);
  const common = [...(flags.categories ?? []), ...((await loadSchema(flags.schema))?.categories ?? [])];
  const sequenceOf = ({ json, categorical_tokens: own }: JsonLine["row"]): string => {
    if (json === undefined) throw new InputError('the row has no "json"');
    const categories = own ? [...common, ...categoriesIn(own)] : common;
    if (!task) return encodeSequence(json as Json, { categories });
    const { prompt, target } = trainingSequence(task, json as Json, { categories, name });
    return prompt + target;
  };
  await answerRows(sequenceOf, (sequences) => sequences.map((sequence) => JSON.stringify({ sequence })));
}

async function decode(flags: Flags): Promise<void> {
  if (flags.prompt !== undefined && !/^<s_[^<>]*>/.test(flags.prompt)) {
    throw new InputError("--prompt must start with a task's token, such as <s_receipts>");
  }
  const { decodeSequence } = await import("@donut/sequence");
  const options = { schema: await loadSchema(flags.schema), prompt: flags.prompt };
  const check = ({ sequence }: JsonLine["row"]): string => {
    if (typeof sequence === "string") return sequence;
    throw new InputError(sequence === undefined ? 'the row has no "sequence"' : '"sequence" must be a string');
  };
  await answerRows(check, (sequences) =>
    sequences.map((each) => stringifyExactJson({ ...decodeSequence(each, options) })),
  );
}

async function printSchema(source = "-", flags: Flags): Promise<void> {
  const { checkCategories, fieldTokens } = await import("@donut/sequence");
  checkCategories(flags.categories);
  const schema = await inferFrom(source, flags);
  const result = flags.tokens ? { tokens: fieldTokens(schema) } : schema;
  process.stdout.write(`${JSON.stringify(result, null, flags.json ? 0 : 2)}\n`);
}

import { InputError, isJsonObject, type Json, stringifyExactJson } from "@donut/core";
import type { EngineOptions, Prediction, PredictOptions } from "@donut/model";
import { type Command, Option } from "commander";
import { addEngineOptions, engineOptionsOf } from "../engine-options.ts";
import { printableText } from "../terminal.ts";
import { formatCount } from "../units.ts";
import { parseInteger, parsePath, parseRepeated, TASKS } from "../values.ts";

interface Flags extends EngineOptions, Omit<PredictOptions, "schema"> {
  model?: string;
  schema?: string;
  json?: boolean;
}

/** The one value that a person wants from each task. */
const ANSWERS: Record<string, string> = { read: "text_sequence", classify: "class", vqa: "answer" };
const STOPS = { loop: "was stopped because it repeated itself", length: "was cut by the length limit" };

export function addPredict(program: Command): void {
  const command = program
    .command("predict")
    .description("Read, parse or classify images with a model, or ask it about them")
    .argument("<images...>", "image files, or folders of them")
    .option("--model <dir>", "a checkpoint (default: tiny)", parsePath)
    .addOption(new Option("--task <task>", "(default: what the model learnt last)").choices(TASKS))
    .option("--question <text>", "ask this of each image; may be repeated", parseRepeated)
    .option("--prompt <text>", "start the decoder with this, such as <s_receipts>")
    .option("--schema <file>", "hold the output to this schema (default: the model's own)", parsePath)
    .option("--raw", "plain greedy decoding, with nothing banned, forced or stopped early")
    .option("--max-new-tokens <count>", "(default: as many as the model has room for)", parseInteger)
    .option("--batch-size <count>", "images decoded together (default: by the model's size)", parseInteger)
    .option("--overlay <dir>", "write a copy of each image with its fields' boxes", parsePath)
    .option("--json", "print one line of JSON a result, with ids, confidences and boxes");
  addEngineOptions(command).helpOption("-h, --help", "show this help").action(predict);
}

function warn(message: string): void {
  process.stderr.write(`donut: ${printableText(message)}\n`);
}

function answerOf({ task, json }: Prediction): string {
  const answer = isJsonObject(json) ? json[ANSWERS[task]] : undefined;
  return typeof answer === "string" ? answer : stringifyExactJson(json);
}

// Ctrl-C is left to end the process on the spot. A handler would wait for the encoder, and there is nothing to save.
async function predict(images: string[], { model = "tiny", json, ...flags }: Flags): Promise<void> {
  const { createPredictor, nameOf } = await import("@donut/model");
  const schema = flags.schema === undefined ? undefined : (await import("@donut/sequence")).readSchema(flags.schema);
  const predictor = await createPredictor(model, engineOptionsOf(flags));
  const isAlone = ({ file, page }: Prediction): boolean => images.length === 1 && file === images[0] && !page;
  let [count, failures] = [0, 0];
  for await (const result of predictor.predict(images, { ...flags, schema })) {
    count++;
    if ("error" in result) {
      failures++;
      warn(result.error);
      continue;
    }
    const { stop, lost, question } = result;
    const labels = [
      ...(isAlone(result) ? [] : [nameOf(result)]),
      ...((flags.question?.length ?? 0) > 1 ? [question] : []),
    ];
    const line = json
      ? stringifyExactJson(result as unknown as Json)
      : printableText([...labels, flags.raw ? result.text : answerOf(result)].join("\t"));
    // Waiting for each line keeps memory flat behind a slow reader, and shows when it has gone.
    if (await new Promise((done) => process.stdout.write(`${line}\n`, done))) break;
    const loss = lost.length > 0 ? `, and lost ${lost.join(", ")}` : "";
    if (stop !== "end") warn(`${nameOf(result)}: the output ${STOPS[stop]}${loss}`);
  }
  await predictor.close();
  if (failures > 0 && count > 1) throw new InputError(`${formatCount(failures)} of ${formatCount(count)} failed`);
  if (failures > 0) process.exitCode = 2;
}

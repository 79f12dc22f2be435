import { existsSync, realpathSync } from "node:fs";
import { InputError } from "@donut/core";
import { type Command, Option } from "commander";
import { interruption } from "../exit.ts";
import { formatCount } from "../units.ts";
import { parseInteger, parsePath, parseSize } from "../values.ts";

const EXAMPLES = `
Examples:
  donut convert --model naver-clova-ix/donut-base@official --out models/base
  donut convert --model models/base --out models/receipts --size 960x1280 --max-length 768
  donut convert --model models/base --out models/half --fp16
  donut convert --model models/base --out models/onnx --format onnx`;

interface ConvertOptions {
  model: string;
  out: string;
  format: "transformers" | "onnx";
  size?: { width: number; height: number };
  window?: number;
  maxLength?: number;
  tokenizer?: string;
  fp16?: boolean;
  replace?: boolean;
  json?: boolean;
}

export function addConvert(program: Command): void {
  program
    .command("convert")
    .description(
      "Save a model in transformers' layout or as ONNX, with another size, window, length or vocabulary if asked",
    )
    .requiredOption("--model <source>", "a folder, tiny, or OWNER/NAME[@REVISION] on the Hub (required)", parsePath)
    .requiredOption("--out <dir>", "the folder to write (required)", parsePath)
    .addOption(new Option("--format <name>", "what to write").choices(["transformers", "onnx"]).default("transformers"))
    .option("--size <WxH>", "the size of the input image", parseSize)
    .option("--window <n>", "the side of the encoder's attention windows", parseInteger)
    .option("--max-length <n>", "the most tokens in a sequence", parseInteger)
    .option("--tokenizer <dir>", "the model's tokenizer, as donut tokenizer extend left it", parsePath)
    .option("--fp16", "store the weights in half the space")
    .option("--replace", "save over another model that is in --out")
    .option("--json", "print the result as one line of JSON")
    .addHelpText("after", EXAMPLES)
    .action(convert);
}

async function convert(options: ConvertOptions): Promise<void> {
  const { model, out, format, tokenizer: path, fp16, replace, json, ...shape } = options;
  const onnx = format === "onnx";
  if (onnx && fp16) throw new InputError("--format onnx stores fp32 only. Leave out --fp16.");
  const signal = interruption("No model was changed.");
  const {
    checkDestination,
    checkOnnxDestination,
    exportOnnx,
    loadCheckpoint,
    parameterCount,
    reshapeCheckpoint,
    saveCheckpoint,
    weightsIn,
  } = await import("@donut/model");
  (onnx ? checkOnnxDestination : checkDestination)(out);
  if (!replace && weightsIn(out) && !(existsSync(model) && realpathSync(model) === realpathSync(out))) {
    throw new InputError(`${out} holds a model already. Add --replace to save over it.`);
  }
  const tokenizer = path === undefined ? undefined : await (await import("@donut/tokenizer")).loadTokenizer(path);
  const checkpoint = reshapeCheckpoint(await loadCheckpoint(model, { signal }), { ...shape, tokenizer });
  await (onnx ? exportOnnx : saveCheckpoint)(out, checkpoint, { fp16, signal });

  const { config } = checkpoint;
  const { image, encoder, decoder } = config;
  const parameters = parameterCount(config);
  const precision = fp16 ? "fp16" : "fp32";
  const summary =
    `Wrote ${out}: ${formatCount(parameters)} parameters in ${precision}, input ${image.width}x${image.height}, ` +
    `window ${encoder.window}, up to ${formatCount(decoder.maxLength)} tokens from ${formatCount(decoder.vocabulary)} ids.`;
  console.log(json ? JSON.stringify({ out, parameters, precision, config }) : summary);
}

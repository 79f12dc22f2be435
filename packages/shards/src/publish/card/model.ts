// The card of a model that has none. It says only what the checkpoint itself records.

import { stringify } from "yaml";
import { licenceFields } from "./licence.ts";
import { codeBlock, plain, shellWord, table } from "./text.ts";

export interface ModelFacts {
  parameters: number;
  input: { width: number; height: number };
  vocabulary: number;
  maxLength: number;
  /** The first is the default. */
  skills: { task: string; prompt: string }[];
}

const count = (number: number): string => number.toLocaleString("en");

function pythonExample(source: string, prompt: string): string {
  return `from PIL import Image
from transformers import DonutProcessor, VisionEncoderDecoderModel

processor = DonutProcessor.from_pretrained(${JSON.stringify(source)})
model = VisionEncoderDecoderModel.from_pretrained(${JSON.stringify(source)})
pixels = processor(Image.open("page.png").convert("RGB"), return_tensors="pt").pixel_values
prompt = processor.tokenizer(${JSON.stringify(prompt)}, add_special_tokens=False, return_tensors="pt").input_ids
print(processor.batch_decode(model.generate(pixels, decoder_input_ids=prompt))[0])`;
}

/** Without a `repository`, the examples are for a download in the working folder. */
export function writeModelCard(model: ModelFacts, repository?: string, licence?: string): string {
  const { parameters, input, vocabulary, maxLength, skills } = model;
  const source = repository ?? ".";
  const frontMatter = {
    ...(licence && licenceFields(licence.toLowerCase())),
    pipeline_tag: "image-to-text",
    tags: ["donut", "vision-encoder-decoder"],
  };
  const facts = [
    ["Parameters", count(parameters)],
    ["Input", `${input.width} wide by ${input.height} high`],
    ["Vocabulary", `${count(vocabulary)} tokens`],
    ["Longest sequence", `${count(maxLength)} tokens`],
  ];
  const tasks = skills.map(({ task, prompt }) => [plain(task), plain(prompt)]);
  return [
    `---\n${stringify(frontMatter)}---`,
    `# ${plain(repository ?? "Donut model")}`,
    "A [Donut](https://arxiv.org/abs/2111.15664) model: a Swin encoder and a BART decoder that read a document's image.",
    table(["Property", "Value"], facts),
    "## Tasks",
    skills.length > 0 ? table(["Task", "Prompt"], tasks) : "The checkpoint does not record what it was trained to do.",
    "## Use",
    codeBlock("sh", `donut predict --model ${shellWord(source)} page.png`),
    ...skills.slice(0, 1).map(({ prompt }) => codeBlock("python", pythonExample(source, prompt))),
    "## Limits",
    "This card states no accuracy. Score the model on your own documents with `donut eval` before you rely on it.",
    `${licence ? `Its publisher offers it under ${plain(licence)}.` : "No licence is stated for it."}\n`,
  ].join("\n\n");
}

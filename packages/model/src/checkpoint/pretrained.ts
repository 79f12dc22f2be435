// Where the paper starts from: an encoder from a Swin that classified images, and a decoder from mBART's first layers.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@donut/core";
import { loadTokenizer, type Tokenizer } from "@donut/tokenizer";
import type { ModelConfig } from "../config.ts";
import { parameterShapes, type Weights } from "../parameters.ts";
import { FILES } from "./folder.ts";
import { mbartTensors, PATCH_PROJECTION, swinTensors, tieHead } from "./names.ts";
import { closingOnError } from "./open-file.ts";
import { fitWeights } from "./reshape.ts";
import { BIAS_TABLE, formerRows } from "./resize.ts";
import { readSettings, type Settings } from "./settings.ts";
import { type LoadOptions, locate } from "./source.ts";
import { expectTensor, type Tensors, weightsOf } from "./stored.ts";
import { decoderOf, ENCODER_TYPE, encoderOf } from "./transformers.ts";
import { openWeightFiles, openWeights } from "./weight-files.ts";

/** One half of a model to be trained. */
export interface Pretrained {
  /** The config that was given, with the source's value for each setting that its weights depend on. */
  config: ModelConfig;
  /** Gives the source's weights where it has them, and those of `rest` elsewhere. */
  over(rest: Weights): Weights;
  /** The names of this half's parameters that come from the source, and of those that are left to `rest`. */
  taken: string[];
  random: string[];
  /** Says so in a line, for the user. */
  summary: string;
  close(): void;
}

/** A block, a patch merging or a decoder layer. A source has all of one or none. */
const PART = /^.*\.layers\.\d+\.(blocks\.\d+\.|downsample\.)?/;

function divide(config: ModelConfig, half: string, tensors: Tensors) {
  const names = [...parameterShapes(config).keys()].filter((name) => name.startsWith(`${half}.`));
  const parts = new Set([...tensors.keys()].map((name) => PART.exec(name)?.[0]));
  const isTaken = (name: string) => !PART.test(name) || parts.has(PART.exec(name)?.[0]);
  return { taken: names.filter(isTaken), random: names.filter((name) => !isTaken(name)) };
}

function overlay(taken: string[], weights: Weights): Pretrained["over"] {
  const own = new Set(taken);
  return (rest) => (name) => (own.has(name) ? weights : rest)(name);
}

function summarize(half: string, source: string, { taken, random }: ReturnType<typeof divide>, changes: string[]) {
  const left = new Set(random.map((name) => PART.exec(name)?.[0].replace(/^.*(?=layers\.)|\.$/g, "")));
  const rest = left.size > 0 ? `These start at random: ${[...left].join(", ")}.` : "None of it starts at random.";
  return [`The ${half} takes ${taken.length} tensors from ${source}.`, ...changes, rest].join(" ");
}

/** A whole Donut keeps each half's settings in a section. */
const sectionOf = (settings: Settings, half: string): Settings =>
  settings.values[half] ? settings.section(half) : settings;

/** timm's folders have no `model_type`, and a lone file has no settings. */
function swinSettings(path: string): Settings | undefined {
  const file = join(path, FILES.config);
  const settings = existsSync(file) ? sectionOf(readSettings(file), "encoder") : undefined;
  if (!settings?.values.model_type) return undefined;
  settings.choice("model_type", ["swin", ENCODER_TYPE]);
  return settings;
}

/** `source` is a folder, a Hub name or a file of weights. Its depths and window may differ from those of `config`. */
export async function loadEncoder(source: string, given: ModelConfig, options?: LoadOptions): Promise<Pretrained> {
  const path = await locate(source, options);
  const settings = swinSettings(path);
  const { activation, layerNormEpsilon } = settings ? encoderOf(settings) : given.encoder;
  const config = { ...given, encoder: { ...given.encoder, activation, layerNormEpsilon } };
  const files = statSync(path).isDirectory() ? openWeights(path) : openWeightFiles([path]);
  return closingOnError(files, () => {
    const tensors = swinTensors(files.tensors);
    if (!tensors.has(PATCH_PROJECTION)) throw new InputError(`${source} is not a Swin: it has no patch embedding`);
    if (tensors.has("encoder.embeddings.position_embeddings")) {
      throw new InputError(`${source} has absolute position embeddings, which Donut's encoder does not`);
    }
    const names = divide(config, "encoder", tensors);
    const shapes = parameterShapes(config);
    const changes = new Set<string>();
    for (const name of names.taken) {
      const shape = shapes.get(name) as number[];
      if (name.endsWith(BIAS_TABLE)) {
        const window = Math.ceil(Math.sqrt(expectTensor(tensors, name, source).shape[0]) / 2) || 1;
        shape[0] = (2 * window - 1) ** 2;
        if (window !== config.encoder.window) changes.add(`Windows of ${window} become ${config.encoder.window}.`);
      }
      expectTensor(tensors, name, source, shape);
    }
    const over = overlay(names.taken, fitWeights(weightsOf(tensors, source), config));
    return { config, over, ...names, summary: summarize("encoder", source, names, [...changes]), close: files.close };
  });
}

/**
 * `source` is a folder or a Hub name, and its tokenizer is used unless another is given. With another, each piece
 * that both have keeps its row.
 */
export async function loadDecoder(
  source: string,
  given: ModelConfig,
  wanted?: Tokenizer,
  options?: LoadOptions,
): Promise<Pretrained & { tokenizer: Tokenizer }> {
  const folder = await locate(source, options);
  const theirs = decoderOf(sectionOf(readSettings(join(folder, FILES.config)), "decoder"));
  for (const key of ["width", "heads", "feedForward"] as const) {
    if (theirs[key] === given.decoder[key]) continue;
    throw new InputError(
      `${source}: its decoder has ${key} ${theirs[key]}, but this model's has ${given.decoder[key]}`,
    );
  }
  const own = await loadTokenizer(folder);
  const tokenizer = wanted ?? own;
  const files = openWeights(folder);
  return closingOnError(files, () => {
    const tensors = mbartTensors(files.tensors);
    theirs.tiedHead &&= tieHead(tensors);
    const { layers, maxLength } = given.decoder;
    const config = { ...given, decoder: { ...theirs, layers, maxLength, vocabulary: tokenizer.size } };
    const names = divide(config, "decoder", tensors);
    const shapes = parameterShapes({ ...given, decoder: { ...theirs, layers } });
    for (const name of names.taken) expectTensor(tensors, name, source, shapes.get(name));

    const former = formerRows(own, theirs.vocabulary, tokenizer);
    const kept = former.filter((row) => row !== undefined).length;
    const changes = [
      `They are the first ${Math.min(layers, theirs.layers)} of its ${theirs.layers} layers,`,
      `and the rows of ${kept} of the ${tokenizer.size} tokens and ${Math.min(maxLength, theirs.maxLength)} of the ${maxLength} positions.`,
    ];
    const over = overlay(names.taken, fitWeights(weightsOf(tensors, source), config, { former, tokenizer }));
    const summary = summarize("decoder", source, names, changes);
    return { config, tokenizer, over, ...names, summary, close: files.close };
  });
}

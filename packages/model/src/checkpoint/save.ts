import { existsSync, readdirSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError, parseFields, readInput } from "@donut/core";
import { saveTokenizer } from "@donut/tokenizer";
import { checkConfig, type EncoderConfig } from "../config.ts";
import { parameterShapes } from "../parameters.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { FILES, finishSave, isModelFile, replaceFiles } from "./folder.ts";
import { notesOf } from "./notes.ts";
import { ORIGINAL_TYPE } from "./original.ts";
import { BIAS_TABLE } from "./resize.ts";
import { writeSafetensors } from "./safetensors.ts";
import { ENCODER_TYPE, MODEL_TYPE, transformersFiles } from "./transformers.ts";

export interface SaveOptions {
  /** Stores the weights in half the space. */
  fp16?: boolean;
  /** Writes more files, such as an optimizer's state, into `folder`. They take effect together with the model's. */
  alongside?: (folder: string) => Promise<void>;
  signal?: AbortSignal;
}

/** For each pair of a window's tokens, its row of the bias table. `transformers` counts it missing unless stored. */
function relativePositions({ window }: EncoderConfig) {
  const tokens = window * window;
  const place = (token: number) => Math.floor(token / window) * (2 * window - 1) + (token % window);
  const data = BigInt64Array.from({ length: tokens * tokens }, (_, pair) =>
    BigInt(place(Math.floor(pair / tokens)) - place(pair % tokens) + place(tokens - 1)),
  );
  return { shape: [tokens, tokens], data };
}

/** Refuses a folder in which saving would replace a file that is not a checkpoint's. */
export function checkDestination(folder: string): void {
  if (!existsSync(folder)) return;
  finishSave(folder);
  const names = readInput(folder, "output", () => readdirSync(folder));
  const config = join(folder, FILES.config);
  const text = names.includes(FILES.config) ? readInput(config, "output", () => readFileSync(config, "utf8")) : "";
  const { model_type: type, encoder } = parseFields(text.trim());
  // TrOCR and others have Donut's `model_type`.
  if (type === ORIGINAL_TYPE || (type === MODEL_TYPE && Object(encoder).model_type === ENCODER_TYPE)) return;
  const taken = names.find(isModelFile);
  if (taken) throw new InputError(`${folder} is not a Donut checkpoint, and saving there would replace its ${taken}`);
}

/** Writes all of a model but its weights. */
export async function writeSettings(folder: string, checkpoint: Checkpoint): Promise<void> {
  const { config, tokenizer, skills } = checkpoint;
  const start = skills.length > 0 ? tokenizer.idOf(`<s_${skills[0].name}>`) : undefined;
  const settings = { ...transformersFiles(config, tokenizer, start), [FILES.notes]: notesOf(checkpoint) };
  for (const [name, content] of Object.entries(settings)) {
    // `transformers` refuses 4 where it expects 4.0.
    const text = JSON.stringify(content, null, 2).replace(/"mlp_ratio": \d+(?=,)/, "$&.0");
    await writeFile(join(folder, name), `${text}\n`);
  }
  await saveTokenizer(tokenizer, folder);
}

/** Writes `transformers`' layout, all of it or none. Files in `folder` that are not the model's stay. */
export async function saveCheckpoint(folder: string, checkpoint: Checkpoint, options: SaveOptions = {}): Promise<void> {
  const { config, weights } = checkpoint;
  const { fp16, alongside, signal } = options;
  checkConfig(config);
  checkDestination(folder);
  const shapes = parameterShapes(config);
  const positions = relativePositions(config.encoder);
  const tables = [...shapes.keys()].filter((name) => name.endsWith(BIAS_TABLE));
  const integers = new Map(tables.map((name) => [name.replace(BIAS_TABLE, ".relative_position_index"), positions]));

  await replaceFiles(folder, async (staging) => {
    await writeSettings(staging, checkpoint);
    await writeSafetensors(join(staging, FILES.weights), shapes, weights, { fp16, integers, signal });
    await alongside?.(staging);
    signal?.throwIfAborted();
  });
}

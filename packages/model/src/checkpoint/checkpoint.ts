import type { JsonObject } from "@donut/core";
import type { Schema, Task } from "@donut/sequence";
import type { Tokenizer } from "@donut/tokenizer";
import { sizeOf } from "../array.ts";
import type { ModelConfig } from "../config.ts";
import { parameterShapes, type Weights } from "../parameters.ts";

/** Something that a model was trained to do. */
export interface Skill {
  task: Task;
  /** The `NAME` of the prompt `<s_NAME>`. */
  name: string;
  /** What decoding is held to. */
  schema?: Schema;
  /** The generator's options for the pages that it was trained on, which evaluation uses by default. */
  pages?: JsonObject;
  /** The lines cut from pages that it was also trained on, which further pretraining mixes in. */
  crops?: JsonObject;
}

export interface Checkpoint {
  config: ModelConfig;
  weights: Weights;
  tokenizer: Tokenizer;
  /** The latest comes first, and is the default. Empty for a model that was trained elsewhere. */
  skills: Skill[];
}

export const parameterCount = (config: ModelConfig): number =>
  [...parameterShapes(config).values()].reduce((sum, shape) => sum + sizeOf(shape), 0);

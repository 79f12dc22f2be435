// A model in training: examples go in, and the parameters move. It knows nothing of schedules, files or logs.

import { availableParallelism } from "node:os";
import {
  type Backend,
  type BackendOptions,
  checkConfig,
  type Floats,
  type ModelConfig,
  openBackend,
  randomWeights,
  sizeOf,
  type Values,
  type Weights,
  zeros,
} from "@donut/model";
import { activationsOf, canSampleCells } from "@donut/model/network";
import { type Example, learntOf } from "../data/example.ts";
import { openAccumulator } from "./accumulate.ts";
import type { Chosen } from "./batch.ts";
import { sampleCells } from "./blank.ts";
import { divide, workFor } from "./divide.ts";
import { trainedShapes } from "./gradient.ts";
import { layOut, pack, unpack } from "./layout.ts";
import { type Guidance, guideShapes, LOSSES } from "./loss.ts";
import { FROZEN, type OptimizerConfig, ruleOf, stateLengths, updateRoutine, updateScalars } from "./optimizer.ts";
import { openReplicas } from "./replicas.ts";
import { rivalsOf } from "./rivals.ts";

/** Named vectors, which restore a learner of the same parameters, guidance and optimizer at any input size. */
export interface LearnerState {
  steps: number;
  vectors: Map<string, Floats>;
}

export interface LearnerOptions extends BackendOptions {
  config: ModelConfig;
  /** Where a new run starts, or where an earlier one stopped. */
  start: Weights | LearnerState;
  optimizer: OptimizerConfig;
  /** Without it, the loss is the paper's alone. */
  guidance?: Guidance;
  /** Whether a step may skip blank cells. Only an encoder of one stage with fixed attention can, and not with `recompute`. */
  skipBlanks?: boolean;
  /** How many examples go through the model at once. Their gradients are added up. By default, what suits the model. */
  microBatch?: number;
  /** Activation checkpointing: about a third slower, in far less memory. By default, where the model needs it. */
  recompute?: boolean;
  /** Replaces a vector with its sum over all processes, for data-parallel training. */
  allReduce?(vector: Float32Array): void | Promise<void>;
}

export interface StepResult {
  /** Means over the step's tokens, in every process. */
  losses: Record<(typeof LOSSES)[number], number>;
  /** Before clipping. */
  gradientNorm: number;
  tokens: number;
  /** If false, nothing was changed. */
  finite: boolean;
}

export interface Learner {
  /** @param whole Skips no cells in this step. */
  step(examples: readonly Example[], learningRate: number, whole?: boolean): Promise<StepResult>;
  /** They stay as they are while training goes on. */
  weights(): Promise<Weights>;
  state(): Promise<LearnerState>;
  close(): Promise<void>;
}

/** On a CPU, a micro-batch of about this many stays in the cache, and is of texts of like length. */
const MICRO_BATCH_ACTIVATIONS = { cpu: 140_000, gpu: 8_000_000 };
/** Each micro-batch also writes a whole gradient, so a model with many parameters takes larger ones. */
const PARAMETERS_AN_ACTIVATION = 16;
const RECOMPUTE_ABOVE_ACTIVATIONS = 4_000_000;
/** Each replica copies the parameters and a gradient at every step. */
const REPLICAS_BELOW_PARAMETERS = 8_000_000;

const QUERY_OR_KEY = /\.attention\.self\.(query|key)\./;

/** The learner closes the back end. */
export async function learnerOn(backend: Backend, options: LearnerOptions): Promise<Learner> {
  const { config, start, optimizer, guidance, allReduce, threads = availableParallelism() } = options;
  const onCpu = (options.backend ?? "cpu") === "cpu";
  const { recompute = activationsOf(config) > RECOMPUTE_ABOVE_ACTIVATIONS } = options;
  const layout = layOut(trainedShapes(config, guidance), (name, shape) =>
    config.encoder.fixedAttention && QUERY_OR_KEY.test(name) ? FROZEN : ruleOf(optimizer, name, shape),
  );
  const fitting = Math.max(MICRO_BATCH_ACTIVATIONS[onCpu ? "cpu" : "gpu"], layout.length / PARAMETERS_AN_ACTIVATION);
  const { microBatch = Math.ceil(fitting / activationsOf(config)) } = options;
  const skips = Boolean(options.skipBlanks) && !recompute && canSampleCells(config);
  const objective = { config, guidance, layout, skips };
  const bulkOf = ({ sample }: Chosen): number =>
    sample && !options.microBatch ? sample.kept.length / sample.sources.length : 1;
  // Parts of like work differ in size, which will not do where memory sets the micro-batch.
  const measures = { bulkOf, workOf: options.microBatch || !skips ? bulkOf : workFor(config) };
  const replicas = onCpu && !recompute && layout.length < REPLICAS_BELOW_PARAMETERS ? threads : 1;

  let steps = "steps" in start ? start.steps : 0;
  const held: Values = {};
  const guide = randomWeights(config, 0, guideShapes(config));
  for (const [name, length] of [["parameters", layout.length] as const, ...stateLengths(layout)]) {
    let vector: Floats | undefined;
    if ("vectors" in start) vector = start.vectors.get(name);
    else
      vector =
        name === "parameters"
          ? pack(layout, (key) => (key.startsWith("guide.") ? guide : start)(key))
          : zeros([length]);
    if (!vector || sizeOf(vector.shape) !== length)
      throw new Error(`the state's ${name} does not fit this model and optimizer`);
    held[name] = await backend.upload(vector);
  }
  const update = await backend.compile(updateRoutine(layout, optimizer), { frugal: recompute });
  const accumulator =
    replicas > 1 ? openReplicas(objective, replicas) : await openAccumulator(backend, objective, recompute);
  const download = (name: string) => backend.download(held[name]) as Promise<Floats>;

  return {
    async step(examples, learningRate, whole) {
      const rivals = guidance ? await rivalsOf(examples, config.decoder.vocabulary, allReduce) : new Int32Array();
      const chosen = examples.map((one) => ({
        ...one,
        rivals,
        sample: skips ? sampleCells(config, one, whole) : undefined,
      }));
      let { losses, gradient } = await accumulator.run(held.parameters, divide(chosen, measures, microBatch, replicas));
      const sums = Float32Array.of(
        examples.reduce((sum, example) => sum + learntOf(example), 0),
        ...losses,
      );
      if (allReduce) {
        const summed = (await backend.download(gradient)) as Floats;
        backend.release(gradient);
        for (const vector of [sums, summed.data]) await allReduce(vector);
        gradient = summed;
      }
      const [tokens, ...totals] = sums;
      const { norm, ...next } = await update.run({
        ...held,
        gradient,
        ...updateScalars(optimizer, steps + 1, learningRate, tokens),
      });
      backend.release(gradient);
      const [gradientNorm] = (norm as Floats).data;
      const finite = [gradientNorm, ...totals].every(Number.isFinite);
      for (const name of Object.keys(held)) {
        backend.release(finite ? held[name] : next[`next.${name}`]);
        if (finite) held[name] = next[`next.${name}`];
      }
      if (finite) steps++;
      const means = Object.fromEntries(LOSSES.map((name, at) => [name, totals[at] / tokens])) as StepResult["losses"];
      return { losses: means, gradientNorm, tokens, finite };
    },
    weights: async () => unpack(layout, (await download("parameters")).data),
    async state() {
      const vectors = new Map<string, Floats>();
      for (const name of Object.keys(held)) vectors.set(name, await download(name));
      return { steps, vectors };
    },
    async close() {
      await accumulator.close();
      await update.close();
      for (const value of Object.values(held)) backend.release(value);
      await backend.close();
    },
  };
}

export async function openLearner(options: LearnerOptions): Promise<Learner> {
  checkConfig(options.config);
  const backend = await openBackend(options);
  return learnerOn(backend, options).catch(async (error) => {
    await backend.close();
    throw error;
  });
}

// The model at step 0: random, a checkpoint's, or made of pretrained halves, with a vocabulary for the run's data.

import { InputError, type Notify } from "@donut/core";
import {
  type Checkpoint,
  checkConfig,
  isEncoderQuery,
  loadDecoder,
  loadEncoder,
  type ModelConfig,
  PRESETS,
  type Pretrained,
  randomWeights,
  reshapeCheckpoint,
  type Weights,
  zeros,
} from "@donut/model";
import type { Tokenizer } from "@donut/tokenizer";
import type { Source } from "../data/source.ts";
import { prepareVocabulary } from "../data/vocabulary.ts";
import { headStart, lookingWidely } from "../learner/head-start.ts";
import type { Plan, PlannedStage } from "./plan.ts";
import { flagOf, type Settings } from "./settings.ts";

interface Watchers {
  signal?: AbortSignal;
  notify: Notify;
}

/** No weight can be carried across a change in these. */
const FIXED = { encoder: ["patch", "width", "depths", "heads"], decoder: ["width", "layers", "heads", "feedForward"] };

export const sized = (config: ModelConfig, { size }: PlannedStage): ModelConfig => ({
  ...config,
  image: { ...config.image, ...size },
});

function shapeOf({ preset, encoder, decoder, maxLength }: Settings, from?: Checkpoint): ModelConfig {
  const config: ModelConfig = from && !preset ? from.config : PRESETS[preset ?? "tiny"];
  return {
    ...config,
    encoder: { ...config.encoder, ...encoder },
    decoder: { ...config.decoder, ...decoder, maxLength: maxLength ?? config.decoder.maxLength },
  };
}

function checkFits(from: Checkpoint, wanted: ModelConfig, settings: Settings): void {
  const half = (["encoderFrom", "decoderFrom"] as const).find((key) => settings[key]);
  if (half) throw new InputError(`${flagOf(half)} cannot be used with --from, which has both halves`);
  for (const part of ["encoder", "decoder"] as const) {
    for (const key of FIXED[part]) {
      const [has, wants] = [from.config, wanted].map((config) => `${Reflect.get(config[part], key)}`);
      if (has === wants) continue;
      throw new InputError(
        `--from: the ${part} of ${settings.from} has ${key} ${has}, but ${settings.preset ? `--preset ${settings.preset}` : "the recipe"} ` +
          `has ${wants}, so its weights cannot be kept. For larger pages with the same weights, give only --size and --max-length.`,
      );
    }
  }
}

async function loadHalves(given: ModelConfig, { encoderFrom, decoderFrom }: Settings, watchers: Watchers) {
  const encoder = encoderFrom ? await loadEncoder(encoderFrom, given, watchers) : undefined;
  const decoder = decoderFrom
    ? await loadDecoder(decoderFrom, encoder?.config ?? given, undefined, watchers)
    : undefined;
  const halves: Pretrained[] = [encoder, decoder].filter((half) => half !== undefined);
  for (const { summary } of halves) watchers.notify(summary);
  return { halves, config: halves.at(-1)?.config ?? given, tokenizer: decoder?.tokenizer };
}

/** `sources` are those of every stage. */
export async function originOf(
  plan: Plan,
  settings: Settings,
  sources: Source[],
  from: Checkpoint | undefined,
  watchers: Watchers,
): Promise<Checkpoint> {
  const last = plan.stages.at(-1) as PlannedStage;
  const shape = sized(shapeOf(settings, from), last);
  if (from) checkFits(from, shape, settings);
  for (const stage of plan.stages) checkConfig(sized(shape, stage));
  const { halves, config, tokenizer: known } = await loadHalves(shape, settings, watchers);
  const { tokenizer, skill } = await prepareVocabulary(sources, {
    task: plan.task,
    name: settings.name,
    from: from ?? (known && { tokenizer: known, skills: [] }),
    pieces: settings.pieces,
    size: last.size,
    ...watchers,
  });
  const fresh = (tokenizer: Tokenizer): Checkpoint => {
    const whole = { ...config, decoder: { ...config.decoder, vocabulary: tokenizer.size } };
    const random = (plan.guidance ? headStart : randomWeights)(whole, plan.seed);
    // The keys stay random, so that a later run can still move the queries.
    const first: Weights = (name) =>
      plan.fixedAttention && isEncoderQuery(name) ? zeros(random(name).shape) : random(name);
    const weights = halves.reduce((rest, half) => half.over(rest), first);
    return { config: whole, weights, tokenizer, skills: [] };
  };
  const { encoder, decoder } = shape;
  const changes = { size: last.size, window: encoder.window, maxLength: decoder.maxLength, tokenizer };
  const model = reshapeCheckpoint(from ?? fresh(known ?? tokenizer), changes);
  const startsToClassify = plan.task === "classify" && from && from.skills[0]?.task !== "classify";
  return {
    ...model,
    weights: startsToClassify && plan.guidance ? lookingWidely(model.weights) : model.weights,
    skills: [skill, ...model.skills.filter(({ name }) => name !== skill.name)],
  };
}

// From items to examples: the image is fitted to the input, and each token is traced back to its characters' places.

import { isJsonObject, type Json, type JsonObject, naming } from "@donut/core";
import { fitImage, type ModelConfig, type Placement, type Skill, toInput } from "@donut/model";
import { locateValues, type Path, trainingSequence } from "@donut/sequence";
import { encodeTargetsWithOffsets, type Tokenizer, type Tokens } from "@donut/tokenizer";
import { type Example, type Text, textsOf } from "./example.ts";
import { type Item, type PlacedText, readPicture } from "./item.ts";

/** The model that examples are made for. */
export interface Trainee {
  config: { image: ModelConfig["image"]; decoder: Pick<ModelConfig["decoder"], "maxLength"> };
  tokenizer: Tokenizer;
  skill: Skill;
}

/** Why an item cannot be trained on. `problem` does not start with the item's place. */
export interface Refusal {
  reason: "too long" | "not in the vocabulary" | "unreadable";
  problem: string;
  /** In tokens, if it is too long. */
  length?: number;
}

/** An item with one of its parses. */
export interface Label extends Pick<Item, "where" | "places"> {
  parse: JsonObject;
}

/** That with its image at the input's size. */
export interface Draft extends Label {
  pixels: Uint8Array;
  placement: Placement;
  /** Of the same image. */
  others?: Label[];
}

export interface Target extends Tokens {
  sequence: string;
  promptLength: number;
  refusal?: Refusal;
}

const FIELD_TAG = /<\/?s_[^<>]*>/g;

export async function draftOf(item: Item, parse: JsonObject, { config }: Trainee): Promise<Draft> {
  return { where: item.where, places: item.places, parse, ...fitImage(await readPicture(item), config.image) };
}

function refusalOf(sequence: string, { ids, offsets }: Tokens, { tokenizer, config }: Trainee): Refusal | undefined {
  const unknown = ids.indexOf(tokenizer.special.unk as number);
  const lacking =
    unknown >= 0
      ? sequence.slice(...offsets[unknown])
      : sequence.match(FIELD_TAG)?.find((tag) => !tokenizer.added.has(tag));
  if (lacking !== undefined) {
    return { reason: "not in the vocabulary", problem: `the vocabulary lacks ${JSON.stringify(lacking)}` };
  }
  const [{ length }, { maxLength }] = [ids, config.decoder];
  if (length <= maxLength) return undefined;
  return {
    reason: "too long",
    problem: `the target needs ${length} tokens, and the decoder takes ${maxLength}`,
    length,
  };
}

/** The whole sequence of each parse, never cut. */
export async function encodeParses(labels: readonly Label[], trainee: Trainee): Promise<Target[]> {
  const { task, name, schema } = trainee.skill;
  const options = { name, categories: schema?.categories };
  const halves = labels.map(({ where, parse }) => naming(where, () => trainingSequence(task, parse, options)));
  const sequences = halves.map(({ prompt, target }) => prompt + target);
  return (await encodeTargetsWithOffsets(trainee.tokenizer, sequences)).map((tokens, i) => ({
    ...tokens,
    sequence: sequences[i],
    promptLength: tokens.offsets.findIndex(([start]) => start >= halves[i].prompt.length),
    refusal: refusalOf(sequences[i], tokens, trainee),
  }));
}

/** A sequence does not show that a lone item is in a list. */
function valueAt(root: Json | undefined, path: Path): Json | undefined {
  const bare = (value: Json | undefined): Json | undefined => (Array.isArray(value) ? bare(value[0]) : value);
  let value = root;
  for (const step of path) {
    if (typeof step === "string") value = isJsonObject(bare(value)) ? (bare(value) as JsonObject)[step] : undefined;
    else value = Array.isArray(value) ? value[step] : undefined;
  }
  return bare(value);
}

function onlyStartOf(value: string, text: string): number {
  const start = text.indexOf(value);
  return text.includes(value, start + 1) ? -1 : start;
}

/** For each UTF-16 unit of the sequence, the unit of the page's text that it copies, or -1. */
function traceUnits(
  { sequence, offsets, promptLength }: Target,
  { text, starts }: PlacedText,
  { task }: Skill,
): Int32Array {
  const units = new Int32Array(sequence.length).fill(-1);
  if (task === "classify") return units;
  const whole = { path: [], start: offsets[promptLength][0], end: offsets[offsets.length - 1][0] };
  for (const { path, start, end } of task === "read" ? [whole] : locateValues(sequence)) {
    if (start < whole.start) continue;
    const value = sequence.slice(start, end).replaceAll("<\\", "<");
    let unit = starts ? Number(valueAt(starts, path) ?? -1) : onlyStartOf(value, text);
    if (!(unit >= 0 && text.startsWith(value, unit))) continue;
    for (let at = start; at < end; at++) {
      const isEscape = sequence[at] === "\\" && sequence[at - 1] === "<";
      if (!isEscape) units[at] = unit++;
    }
  }
  return units;
}

function pointsOf(target: Target, { places }: Label, placement: Placement, skill: Skill): Float32Array {
  const points = new Float32Array(2 * target.ids.length).fill(Number.NaN);
  if (!places) return points;
  const { sequence, offsets } = target;
  const units = traceUnits(target, places, skill);
  for (let token = 0; token < offsets.length; token++) {
    let [start, end] = offsets[token];
    // The space before a word may be at the end of the line above.
    while (end - start > 1 && sequence[start] === " ") start++;
    let [x, y, count] = [0, 0, 0];
    for (let at = start; at < end; at++) {
      if (units[at] < 0) continue;
      x += places.points[2 * units[at]];
      y += places.points[2 * units[at] + 1];
      count++;
    }
    if (count === 0) continue;
    // A space may lie past the picture's edge, and so may a user's quad.
    const { width, height } = placement.picture;
    const within = [Math.max(0.5, Math.min(width - 0.5, x / count)), Math.max(0.5, Math.min(height - 0.5, y / count))];
    [points[2 * token], points[2 * token + 1]] = toInput(within, placement);
  }
  return points;
}

/** A draft is refused for its own label, and goes without any of its others that would be. */
export async function finishDrafts(drafts: readonly Draft[], trainee: Trainee): Promise<(Example | Refusal)[]> {
  const targets = (await encodeParses(drafts.flatMap(textsOf<Label>), trainee)).values();
  return drafts.map((draft) => {
    const [own, ...rest] = textsOf<Label>(draft).map((label): Text | Refusal => {
      const target = targets.next().value as Target;
      const { refusal, ids, promptLength } = target;
      if (refusal) return refusal;
      return {
        ids: Int32Array.from(ids),
        promptLength,
        points: pointsOf(target, label, draft.placement, trainee.skill),
      };
    });
    if ("reason" in own) return own;
    const others = rest.filter((text) => "ids" in text);
    return { ...own, pixels: draft.pixels, ...(others.length > 0 && { others }) };
  });
}

/** For a validation loss. Items that cannot be encoded, or are too long, give no example. */
export async function makeExamples(items: Iterable<Item> | AsyncIterable<Item>, trainee: Trainee): Promise<Example[]> {
  const drafts: Draft[] = [];
  for await (const item of items) drafts.push(await draftOf(item, item.parses[0], trainee));
  return (await finishDrafts(drafts, trainee)).filter((result) => "ids" in result);
}

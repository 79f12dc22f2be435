// First weights that already hold what every reader must otherwise spend its first minutes finding. They are ordinary
// parameters, and training changes them like any others.

import { Random } from "@donut/core";
import { type Floats, type ModelConfig, randomWeights, type Weights } from "@donut/model";
import { INITIAL_DEVIATION, POSITION_EMBEDDING, TOKEN_EMBEDDING } from "@donut/model/network";

/** A matrix's outputs start at this share of its inputs' size. */
const GAIN = 0.5;
const TOKEN_DEVIATION = 0.12;

const LUMA = [0.3, 0.5, 0.2];
/** Brightness counts for little, but enough that the norm after it does not make grain look like ink. */
const BRIGHTNESS_GAIN = 0.3;
/** In cycles across 16 pixels. Strokes have less energy the finer they are, and beyond this there is mostly noise. */
const FINEST_STROKE = 4;

/** Each filter is a random mix of a patch's cosine waves, in grey, with the finer waves made stronger. */
function setPatchFilters({ shape: [filters, , side], data }: Floats, random: Random): void {
  const wave = (frequency: number, at: number): number =>
    Math.cos((Math.PI * frequency * (at + 0.5)) / side) * Math.sqrt((frequency ? 2 : 1) / side);
  data.fill(0);
  for (let filter = 0; filter < filters; filter++) {
    for (let waves = 0; waves < side * side; waves++) {
      const [down, across] = [Math.floor(waves / side), waves % side];
      const fineness = Math.min((8 * Math.hypot(down, across)) / side, FINEST_STROKE);
      const strength = random.normal() * (waves ? fineness : BRIGHTNESS_GAIN);
      for (let pixel = 0; pixel < side * side; pixel++) {
        const value = strength * wave(down, Math.floor(pixel / side)) * wave(across, pixel % side);
        for (const [channel, share] of LUMA.entries())
          data[(3 * filter + channel) * side * side + pixel] += share * value;
      }
    }
  }
}

/** As [down, across]. */
const NEIGHBOURS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
  [0, -2],
  [0, 2],
  [-1, -1],
  [1, 1],
];
/** What a score loses for each token of distance from the head's neighbour. */
const LOCALITY = 2;

/** Each of the encoder's heads looks at one neighbour, so that a block starts as a convolution. */
function setNeighbours({ shape: [offsets, heads], data }: Floats): void {
  const side = Math.sqrt(offsets);
  const middle = (side - 1) / 2;
  for (let at = 0; at < data.length; at++) {
    const offset = Math.floor(at / heads);
    const [down, across] = NEIGHBOURS[(at % heads) % NEIGHBOURS.length];
    data[at] = -LOCALITY * Math.hypot(Math.floor(offset / side) - middle - down, (offset % side) - middle - across);
  }
}

const MOST_CLOCKS = 16;
const CLOCK_RADIUS = 0.25;
const LOOK_BACK_STRENGTH = 1.2;
/** Spread by the golden ratio, so that the clocks agree at no distance but 0. */
const speedOf = (clock: number): number => Math.PI * (((0.618034 * clock + 0.3) % 1) * 0.9 + 0.03);

/** A position is told by clocks of different speeds, each a pair of the first channels. */
function setClocks({ shape: [positions, width], data }: Floats, clocks: number): void {
  data.fill(0);
  for (let position = 0; position < positions; position++) {
    for (let clock = 0; clock < clocks; clock++) {
      const angle = position * speedOf(clock);
      data.set([CLOCK_RADIUS * Math.cos(angle), CLOCK_RADIUS * Math.sin(angle)], position * width + 2 * clock);
    }
  }
}

/** Makes a head's queries or keys read the clocks, turned back by `distance` tokens. */
function readClocks({ shape: [, width], data }: Floats, firstRow: number, clocks: number, distance: number): void {
  for (let clock = 0; clock < clocks; clock++) {
    const [cos, sin] = [Math.cos, Math.sin].map((f) => LOOK_BACK_STRENGTH * f(-distance * speedOf(clock)));
    const at = (firstRow + 2 * clock) * width + 2 * clock;
    data[at] += cos;
    data[at + 1] -= sin;
    data[at + width] += sin;
    data[at + width + 1] += cos;
  }
}

/** The decoder finds its place on the page by the last few tokens, so its first heads start by looking at those. */
const LOOK_BACK_HEADS = { firstLayer: 3, laterLayers: 1 };

export function headStart(config: ModelConfig, seed: number): Weights {
  const { width, heads, scaleEmbedding } = config.decoder;
  const clocks = Math.floor(Math.min(MOST_CLOCKS, width / heads / 2, width / 4));
  const random = randomWeights(config, seed);
  return (name) => {
    const parameter = random(name);
    const { shape, data } = parameter;
    const setDeviation = (deviation: (at: number) => number): void => {
      for (let at = 0; at < data.length; at++) data[at] *= deviation(at) / INITIAL_DEVIATION;
    };
    if (name.endsWith("projection.weight")) setPatchFilters(parameter, new Random(seed, name));
    else if (name.endsWith("bias_table")) setNeighbours(parameter);
    else if (name === POSITION_EMBEDDING) setClocks(parameter, clocks);
    else if (name === TOKEN_EMBEDDING) {
      setDeviation((at) => (at % width < 2 * clocks ? 0 : TOKEN_DEVIATION / (scaleEmbedding ? Math.sqrt(width) : 1)));
    } else if (shape.length === 2) setDeviation(() => GAIN / Math.sqrt(shape[1]));

    const [, layer, part] = name.match(/layers\.(\d+)\.self_attn\.([qk])_proj\.weight$/) ?? [];
    const looking = part ? Math.min(heads, LOOK_BACK_HEADS[layer === "0" ? "firstLayer" : "laterLayers"]) : 0;
    for (let head = 0; head < looking; head++)
      readClocks(parameter, (head * width) / heads, clocks, part === "q" ? head + 1 : 0);
    return parameter;
  };
}

const CLASSIFIER_FOCUS = 0.1;

/** A reader looks at one glyph, and so would be slow to find that the whole page tells its class. */
export const lookingWidely =
  (weights: Weights): Weights =>
  (name) => {
    const { shape, data } = weights(name);
    return {
      shape,
      data: name.includes(".encoder_attn.q_proj.") ? data.map((value) => value * CLASSIFIER_FOCUS) : data,
    };
  };

// A model that is ready to run: it encodes images, and then gives logits one token at a time.

import { InputError } from "@donut/core";
import { type Floats, zeros } from "./array.ts";
import type { Backend, Program, Values } from "./backends/backend.ts";
import { type BackendOptions, openBackend } from "./backends/index.ts";
import type { Checkpoint } from "./checkpoint/checkpoint.ts";
import { checkConfig, type ModelConfig } from "./config.ts";
import { UNSEEN } from "./network/bart.ts";
import {
  encodeRoutine,
  keepRoutine,
  NEXT,
  namesOf,
  recentLength,
  settleRoutine,
  stepRoutine,
} from "./network/cache.ts";
import { hasFixedAttention, parameterShapes, type Weights, withFixedAttention } from "./parameters.ts";

const PRECISIONS = ["fp32", "int8"] as const;

export interface EngineOptions extends BackendOptions {
  precision?: (typeof PRECISIONS)[number];
}

export interface Step {
  /** For each row, one logit a token of the vocabulary. */
  logits: Float32Array;
  /** For each row, how strongly it looked at each cell of the `outputGrid`. The scale means nothing. */
  attention: Float32Array;
}

/** A batch of sequences that advance together, at first one row an image. */
export interface Decoding {
  /** Feeds each row its next token, prompt tokens included. At most `maxLength` calls. */
  step(ids: readonly number[]): Promise<Step>;
  /** Goes on with only these rows, in this order. A row that is named twice is copied. */
  keep(rows: readonly number[]): Promise<void>;
  close(): void;
}

export interface Engine {
  /** Each image is RGB bytes, row by row, at the model's input size. */
  encode(images: readonly Uint8Array[]): Promise<Decoding>;
  close(): Promise<void>;
}

type Model = Pick<Checkpoint, "config" | "weights">;
type Programs = Record<"encode" | "step" | "settle" | "keep", Program>;

/** Dropping a row copies the whole cache, so finished rows ride along until only this share is in use. */
const LEAST_OCCUPANCY = 0.6;

/** Moves some rows, which are in rising order, to the front. */
function takeRows({ shape, data }: Floats, rows: number[]): Float32Array {
  const length = data.length / shape[0];
  for (const [to, from] of rows.entries())
    if (to !== from) data.copyWithin(to * length, from * length, (from + 1) * length);
  return data.subarray(0, rows.length * length);
}

async function startDecoding(
  config: ModelConfig,
  backend: Backend,
  programs: Programs,
  images: readonly Uint8Array[],
): Promise<Decoding> {
  const { heads, width, maxLength } = config.decoder;
  const recent = recentLength(config);
  const cache: Values = {};
  let position = 0;
  /** The cache's rows, and the one of them that each of the caller's is. */
  let held = images.length;
  let seats = [...images.keys()];

  /** Runs a program on the cache, and puts what it renews back. */
  async function advance(program: Program, inputs: Values = {}): Promise<Values> {
    const outputs = await program.run({ ...cache, ...inputs });
    for (const [output, value] of Object.entries(outputs)) {
      if (!output.startsWith(NEXT)) continue;
      const name = output.slice(NEXT.length);
      if (cache[name]) backend.release(cache[name]);
      cache[name] = value;
    }
    return outputs;
  }

  // The past starts with one hidden slot, because some devices have no empty tensors.
  for (const name of namesOf(config, "past")) cache[name] = zeros([images.length, heads, 1, width / heads]);
  for (const name of namesOf(config, "recent")) cache[name] = zeros([images.length, heads, recent, width / heads]);
  const data = images.length === 1 ? images[0] : Buffer.concat(images);
  const shape = [images.length, config.image.height, config.image.width, 3];
  await advance(programs.encode, {
    pixels: { shape, data: new Uint8Array(data.buffer, data.byteOffset, data.length) },
  });

  return {
    async step(ids) {
      if (position >= maxLength) throw new RangeError(`the decoder takes at most ${maxLength} tokens`);
      const unsettled = position % recent;
      if (position > 0 && unsettled === 0) await advance(programs.settle);
      const pastMask = zeros([1 + position - unsettled]);
      pastMask.data[0] = UNSEEN;
      const recentMask = zeros([recent]);
      recentMask.data.fill(UNSEEN, 0, recent - 1 - unsettled);
      const fed = new Int32Array(held);
      for (const [row, seat] of seats.entries()) fed[seat] = ids[row];
      const { logits, attention } = (await advance(programs.step, {
        ids: { shape: [held, 1], data: fed },
        positions: { shape: [1], data: Int32Array.of(position++) },
        pastMask,
        recentMask,
      })) as Record<string, Floats>;
      return { logits: takeRows(logits, seats), attention: takeRows(attention, seats) };
    },
    async keep(rows) {
      seats = rows.map((row) => seats[row]);
      const inOrder = seats.every((seat, row) => row === 0 || seat > seats[row - 1]);
      if (inOrder && seats.length > held * LEAST_OCCUPANCY) return;
      await advance(programs.keep, { kept: { shape: [seats.length], data: Int32Array.from(seats) } });
      [held, seats] = [seats.length, [...seats.keys()]];
    },
    close() {
      for (const value of Object.values(cache)) backend.release(value);
    },
  };
}

/** Reading them takes as long as compiling the encoder, which needs only one core. */
async function readDecoderAside({ config, weights }: Model): Promise<Weights> {
  // Cross-attention's keys and values are projected in the encoder's program.
  const names = [...parameterShapes(config).keys()].filter((name) =>
    /^decoder\.(?!.*encoder_attn\.[kv]_proj)/.test(name),
  );
  const reads = names.map(async (name) => [name, await weights.aside?.(name)] as const);
  // The file must stay open until every read has ended.
  await Promise.allSettled(reads);
  const read = new Map(await Promise.all(reads));
  return (name) => read.get(name) ?? weights(name);
}

/** The back end stays the caller's to close. */
export async function engineOn(
  backend: Backend,
  { config, weights }: Model,
  precision?: EngineOptions["precision"],
): Promise<Engine> {
  checkConfig(config);
  if (precision !== undefined && !PRECISIONS.includes(precision)) {
    throw new InputError(`there is no precision "${precision}". Choose from ${PRECISIONS.join(", ")}.`);
  }
  const decoderWeights = readDecoderAside({ config, weights });
  const settled = decoderWeights.catch(() => undefined);
  const encoder = encodeRoutine(withFixedAttention(config, hasFixedAttention(config, weights)));
  const encode = await backend.compile(encoder, { weights, precision }).finally(() => settled);
  const programs: Programs = {
    encode,
    step: await backend.compile(stepRoutine(config), { weights: await decoderWeights, precision }),
    settle: await backend.compile(settleRoutine(config)),
    keep: await backend.compile(keepRoutine(config)),
  };
  return {
    encode: (images) => startDecoding(config, backend, programs, images),
    async close() {
      for (const program of Object.values(programs)) await program.close();
    },
  };
}

export async function openEngine(model: Model, options: EngineOptions = {}): Promise<Engine> {
  const backend = await openBackend(options);
  try {
    const { encode, close } = await engineOn(backend, model, options.precision);
    return { encode, close: () => close().finally(() => backend.close()) };
  } catch (error) {
    await backend.close();
    throw error;
  }
}

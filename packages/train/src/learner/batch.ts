// Examples as the tensors of one batch.

import { Random } from "@donut/core";
import { type ModelConfig, type NdArray, outputGrid, zeros } from "@donut/model";
import { type CellSample, type Port, routePorts, routesFor, UNSEEN } from "@donut/model/network";
import { type Example, lengthOf, type Text, textsOf } from "../data/example.ts";

/** An example, and if blank cells are skipped, those that it keeps. */
export interface Chosen extends Example {
  sample?: CellSample;
  /** The ids that `see` chooses among, in order. They are the same for a whole step. */
  rivals: Int32Array;
}

/** A cell may hold several characters, so `see` has a head for each part of it, in these pixels. */
const PART = { height: 8, width: 4 };
const MOST_PARTS_A_SIDE = 4;

export function partsOf(config: ModelConfig): { down: number; across: number } {
  const count = (side: number): number => Math.min(Math.ceil(outputGrid(config).stride / side), MOST_PARTS_A_SIDE);
  return { down: count(PART.height), across: count(PART.width) };
}

/** In cells, and within the grid. */
export function placeOf(config: ModelConfig, points: Float32Array, token: number): [x: number, y: number] {
  const { rows, columns, stride } = outputGrid(config);
  const inside = (pixel: number, count: number): number => Math.min(Math.max(pixel / stride, 0), count - 1e-3);
  return [inside(points[2 * token], columns), inside(points[2 * token + 1], rows)];
}

/** The decoder looks at a row of seats for each image. Where cells are skipped, some seats are empty. */
function imagePorts(config: ModelConfig, skips: boolean): Record<string, Port> {
  const { image, encoder } = config;
  const { rows, columns } = outputGrid(config);
  const perSeat: Port = { type: "float32", shape: skips ? ["rows", "seats"] : [1, rows * columns] };
  const centres = { seatX: perSeat, seatY: perSeat };
  if (!skips) return { ...centres, pixels: { type: "uint8", shape: ["rows", image.height, image.width, 3] } };
  return {
    ...centres,
    ...routePorts(config),
    pixels: { type: "uint8", shape: ["cells", encoder.patch, encoder.patch, 3] },
    sources: { ...perSeat, type: "int32" },
    seats: { type: "int32", shape: ["cells"] },
    /** Makes a stand-in draw as much attention as all that it stands for, and an empty seat none. */
    bias: perSeat,
  };
}

export function batchPorts(config: ModelConfig, skips = false): Record<string, Port> {
  const perToken = (type: Port["type"]): Port => ({ type, shape: ["rows", "length"] });
  return {
    ...imagePorts(config, skips),
    /** A row holds an example's texts end to end. These say which text a token is of, and where in it. */
    texts: perToken("int32"),
    positions: perToken("int32"),
    /** The ids as the decoder is given them. */
    fed: perToken("int32"),
    /** The tokens that are learnt, which prompts and padding are not: their ids, their places, and the reverse. */
    labels: { type: "int32", shape: ["labels"] },
    labelSeats: { type: "int32", shape: ["labels"] },
    labelSources: perToken("int32"),
    /** Some ids, and which of them are the label and the token before it. */
    rivals: { type: "int32", shape: ["rivals"] },
    here: perToken("int32"),
    before: perToken("int32"),
    /** 1 where there is a label that has a place. */
    placed: perToken("float32"),
    /** The label's place, in cells, and the row and part of the encoder's output that it falls in. */
    x: perToken("float32"),
    y: perToken("float32"),
    cells: perToken("int32"),
    parts: perToken("int32"),
  };
}

/** Seeded by the example alone, so that its draws are the same in any batch or process. */
export const randomFor = ({ pixels, ids }: Example, ...purpose: string[]): Random =>
  new Random(pixels[pixels.length >> 1], ids.join(), ...purpose);

/** Some of the tokens that have a place, swapped for others of the text. */
function misread({ ids, points }: Text, share: number, random: Random): Int32Array {
  const hasPlace = (_: number, token: number): boolean => !Number.isNaN(points[2 * token]);
  const text = [...ids.filter(hasPlace)];
  return ids.map((id, token) => (hasPlace(id, token) && random.chance(share) ? random.pick(text) : id));
}

function centresOf(config: ModelConfig, cells: Int32Array, shape: number[]): Record<string, NdArray> {
  const { columns } = outputGrid(config);
  const [seatX, seatY] = [zeros(shape), zeros(shape)];
  for (let seat = 0; seat < cells.length; seat++) {
    seatX.data[seat] = (cells[seat] % columns) + 0.5;
    seatY.data[seat] = Math.floor(cells[seat] / columns) + 0.5;
  }
  return { seatX, seatY };
}

function wholeImages(config: ModelConfig, examples: readonly Example[]): Record<string, NdArray> {
  const { rows, columns } = outputGrid(config);
  const pixels = new Uint8Array(examples.length * examples[0].pixels.length);
  for (const [row, example] of examples.entries()) pixels.set(example.pixels, row * example.pixels.length);
  const cells = new Int32Array(rows * columns).map((_, cell) => cell);
  return {
    ...centresOf(config, cells, [1, cells.length]),
    pixels: { shape: [examples.length, config.image.height, config.image.width, 3], data: pixels },
  };
}

function keptCells(config: ModelConfig, examples: readonly Chosen[]): Record<string, NdArray> {
  const { columns, stride } = outputGrid(config);
  const samples = examples.map(({ sample }) => sample as CellSample);
  const kept = samples.map((sample) => sample.kept);
  const total = kept.reduce((sum, cells) => sum + cells.length, 0);
  const shape = [kept.length, Math.max(...kept.map((cells) => cells.length))];
  const [seated, seats] = [new Int32Array(shape[0] * shape[1]), new Int32Array(total)];
  const sources = new Int32Array(seated.length).fill(total);
  const counts = new Float32Array(seated.length);
  const line = 3 * stride;
  const pixels = new Uint8Array(total * stride * line);

  let source = 0;
  for (const [row, cells] of kept.entries()) {
    const image = examples[row].pixels;
    seated.set(cells, row * shape[1]);
    for (const nth of samples[row].sources) counts[row * shape[1] + nth]++;
    for (let nth = 0; nth < cells.length; nth++, source++) {
      seats[source] = row * shape[1] + nth;
      sources[seats[source]] = source;
      const corner = (Math.floor(cells[nth] / columns) * stride * columns + (cells[nth] % columns)) * line;
      for (let y = 0, to = source * stride * line; y < stride; y++) {
        for (let from = corner + y * columns * line, left = line; left > 0; left--) pixels[to++] = image[from++];
      }
    }
  }
  return {
    ...centresOf(config, seated, shape),
    ...routesFor(config, samples),
    pixels: { shape: [total, stride, stride, 3], data: pixels },
    sources: { shape, data: sources },
    seats: { shape: [total], data: seats },
    bias: { shape, data: counts.map((count) => (count > 0 ? Math.log(count) : UNSEEN)) },
  };
}

/** Pads examples to one length, as `batchPorts` describes. */
export function collate(config: ModelConfig, examples: readonly Chosen[], noise = 0): Record<string, NdArray> {
  const { rows, columns } = outputGrid(config);
  const split = partsOf(config);
  const length = Math.max(...examples.map(lengthOf));
  const shape = [examples.length, length];
  const integers = (): NdArray<Int32Array> => ({ shape, data: new Int32Array(examples.length * length) });
  const [texts, positions, fed, labelSources] = [integers(), integers(), integers(), integers()];
  const [here, before, cells, parts] = [integers(), integers(), integers(), integers()];
  const [labels, labelSeats]: number[][] = [[], []];
  const [placed, x, y] = [zeros(shape), zeros(shape), zeros(shape)];
  const { rivals } = examples[0];
  const rankOf = new Int32Array(config.decoder.vocabulary);
  for (const [rank, id] of rivals.entries()) rankOf[id] = rank;
  // Padding is a text of its own, which no other sees.
  texts.data.fill(-1);

  let firstCell = 0;
  for (const [row, example] of examples.entries()) {
    const random = randomFor(example);
    let at = row * length;
    for (const [nth, text] of textsOf(example).entries()) {
      const { ids, points, promptLength } = text;
      fed.data.set(misread(text, noise, random).subarray(0, -1), at);
      for (let token = 1; token < ids.length; token++, at++) {
        texts.data[at] = nth;
        positions.data[at] = token - 1;
        if (token < promptLength) continue;
        labels.push(ids[token]);
        labelSeats.push(at);
        if (Number.isNaN(points[2 * token])) continue;
        const [across, down] = placeOf(config, points, token);
        const cell = Math.floor(down) * columns + Math.floor(across);
        placed.data[at] = 1;
        here.data[at] = rankOf[ids[token]];
        before.data[at] = rankOf[ids[token - 1]];
        x.data[at] = across;
        y.data[at] = down;
        cells.data[at] = firstCell + (example.sample?.sources[cell] ?? cell);
        const partRow = at * split.down + Math.floor((down % 1) * split.down);
        parts.data[at] = partRow * split.across + Math.floor((across % 1) * split.across);
      }
    }
    firstCell += example.sample?.kept.length ?? rows * columns;
  }
  labelSources.data.fill(labels.length);
  for (const [nth, at] of labelSeats.entries()) labelSources.data[at] = nth;
  const list = (values: ArrayLike<number>): NdArray => ({ shape: [values.length], data: Int32Array.from(values) });
  return {
    ...(examples[0].sample ? keptCells : wholeImages)(config, examples),
    ...{ rivals: list(rivals), labels: list(labels), labelSeats: list(labelSeats), labelSources },
    ...{ texts, positions, fed, here, before, placed, x, y, cells, parts },
  };
}

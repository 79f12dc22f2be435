// The three kinds of table whose size follows a setting: window offsets, positions and tokens.

import { InputError, Random } from "@donut/core";
import type { Tokenizer } from "@donut/tokenizer";
import { type Floats, zeros } from "../array.ts";
import { POSITION_OFFSET } from "../parameters.ts";

export const BIAS_TABLE = ".relative_position_bias_table";

/** PyTorch's coefficient for cubic convolution. Pillow's is -0.5. */
const CUBIC = -0.75;
/** Of a token with no parts, as a share of the old rows' spread: enough to tell it apart, too little to be written. */
const NEW_TOKEN_SPREAD = 0.25;

const row = ({ shape, data }: Floats, at: number): Float32Array => data.subarray(at * shape[1], (at + 1) * shape[1]);

function addTo(sum: Float32Array, values: Float32Array, weight: number): void {
  for (let at = 0; at < sum.length; at++) sum[at] += weight * values[at];
}

/** For each new place along a side, the four old ones that it is made from. */
function cubicTaps(from: number, to: number): { at: number; weight: number }[][] {
  return Array.from({ length: to }, (_, place) => {
    const centre = ((place + 0.5) * from) / to - 0.5;
    return [-1, 0, 1, 2].map((step) => {
      const at = Math.floor(centre) + step;
      const x = Math.abs(centre - at);
      const weight = x <= 1 ? ((CUBIC + 2) * x - (CUBIC + 3)) * x * x + 1 : CUBIC * (((x - 5) * x + 8) * x - 4);
      return { at: Math.min(Math.max(at, 0), from - 1), weight };
    });
  });
}

/** As `interpolate(mode="bicubic", align_corners=False)` on each head's square of offsets, which the original uses. */
export function resizeBiasTable(table: Floats, window: number): Floats {
  const [from, to] = [Math.sqrt(table.shape[0]), 2 * window - 1];
  const taps = cubicTaps(from, to);
  const resized = zeros([to * to, table.shape[1]]);
  for (let place = 0; place < to * to; place++) {
    for (const y of taps[Math.floor(place / to)]) {
      for (const x of taps[place % to]) addTo(row(resized, place), row(table, y.at * from + x.at), y.weight * x.weight);
    }
  }
  return resized;
}

/** Old positions keep their rows, so what fitted before is read as before. New ones repeat them from the first. */
export function resizePositions(table: Floats, maxLength: number): Floats {
  const known = table.shape[0] - POSITION_OFFSET;
  const resized = zeros([maxLength + POSITION_OFFSET, table.shape[1]]);
  for (let at = 0; at < resized.shape[0]; at++) {
    row(resized, at).set(row(table, at < POSITION_OFFSET ? at : POSITION_OFFSET + ((at - POSITION_OFFSET) % known)));
  }
  return resized;
}

/** For each id of `next`, the row that had the same piece. A table may have more or fewer rows than `old` has ids. */
export function formerRows(old: Tokenizer, rows: number, next: Tokenizer): (number | undefined)[] {
  return next.pieces.map((piece, id) => {
    const former = old.pieces[id] === piece ? id : old.idOf(piece);
    return former !== undefined && former < rows ? former : undefined;
  });
}

function momentsOf(table: Floats, rows: number[]): { mean: Float32Array; deviation: Float32Array } {
  const [mean, variance] = [new Float32Array(table.shape[1]), new Float32Array(table.shape[1])];
  for (const at of rows) addTo(mean, row(table, at), 1 / rows.length);
  for (const at of rows) {
    const values = row(table, at);
    for (let column = 0; column < mean.length; column++) variance[column] += (values[column] - mean[column]) ** 2;
  }
  return { mean, deviation: variance.map((sum) => Math.sqrt(sum / rows.length)) };
}

/** A new token starts as the mean of the tokens that spelt it, or else near the mean of all. */
export function resizeTokens(table: Floats, former: (number | undefined)[], { data }: Tokenizer): Floats {
  const resized = zeros([former.length, table.shape[1]]);
  const origins = new Map(data.origins.map((origin) => [origin?.id, origin?.parts]));
  let moments: ReturnType<typeof momentsOf> | undefined;
  for (const [id, at] of former.entries()) {
    const [target, parts = []] = [row(resized, id), origins.get(id)];
    if (!Array.isArray(parts) || !parts.every((part) => Number.isInteger(part) && part >= 0 && part < id)) {
      throw new InputError(`tokenizer: in token_origins.json, the parts of id ${id} must be earlier ids`);
    }
    if (at !== undefined) target.set(row(table, at));
    else if (parts.length > 0) for (const part of parts) addTo(target, row(resized, part), 1 / parts.length);
    else {
      moments ??= momentsOf(
        table,
        former.filter((at) => at !== undefined),
      );
      const { mean, deviation } = moments;
      const random = new Random(id, "token");
      const bound = NEW_TOKEN_SPREAD * Math.sqrt(3);
      target.set(mean.map((centre, column) => centre + (2 * random.next() - 1) * bound * deviation[column]));
    }
  }
  return resized;
}

// The rates of encoding and decoding, how decoding time grows on the worst inputs, and the cost of a constrained step.

import { Random } from "@donut/core";
import { type Constraint, constrain, decodeSequence, encodeSequence, fieldTokens, inferSchema } from "@donut/sequence";
import { randomReceipt, randomText } from "./receipts.ts";
import type { Result } from "./report.ts";
import { cpuMilliseconds } from "./run.ts";

const VOCABULARY = 57_525;
const SHORT = 200_000;
/** Quadratic time would give 10. Collecting garbage makes a large input somewhat dearer. */
const MOST_GROWTH = 3;

const filled = (length: number, unit: string): string => unit.repeat(length / unit.length);
const numbered = (length: number, make: (i: number) => string): string =>
  Array.from({ length: length / 10 }, (_, i) => make(i)).join("");

const INPUTS: Record<string, (length: number) => string> = {
  "a long list": (length) => `<s_m>${filled(length, "<s_a>x</s_a><sep/>")}</s_m>`,
  "unclosed tags": (length) => numbered(length, (i) => `<s_${i}>x`),
  "unopened tags": (length) => filled(length / 2, "<s_a>") + numbered(length / 2, (i) => `</s_${i}>`),
  "deep nesting": (length) => filled(length / 2, "<s_ab>") + filled(length / 2, "</s_ab>"),
  "a run of <": (length) => filled(length, "<"),
  "a run of <s_": (length) => filled(length, "<s_"),
  "a run of spaces": (length) => `<s_a><${filled(length, " ")}x</s_a>`,
  "spaces and padding": (length) => `<s_a>${filled(length, " <pad></s_b>")}</s_a>`,
  "a long key": (length) => `<s_${filled(length / 2, "k")}>${numbered(length / 2, (i) => `</s_${i}>`)}`,
};

async function leastMilliseconds(work: () => unknown): Promise<number> {
  let least = Infinity;
  for (let run = 0; run < 3; run++) least = Math.min(least, await cpuMilliseconds(work));
  return least;
}

export async function* sequence(): AsyncGenerator<Result> {
  const random = new Random("sequence");
  const receipts = Array.from({ length: 5000 }, () => randomReceipt(random, random.integer([1, 20])));
  const schema = inferSchema(receipts);
  const sequences = receipts.map((json) => encodeSequence(json));
  const kilobytes = Buffer.byteLength(sequences.join("")) / 1000;
  const rate = async (work: () => unknown): Promise<number> => kilobytes / (await leastMilliseconds(work));
  yield {
    name: "encode receipts",
    value: await rate(() => receipts.map((json) => encodeSequence(json))),
    unit: "MB/s",
  };
  const decodeAll = (): void => sequences.forEach((text) => void decodeSequence(text, { schema }));
  yield { name: "decode receipts", value: await rate(decodeAll), unit: "MB/s" };

  for (const [name, make] of Object.entries(INPUTS)) {
    const [short, long] = [make(SHORT), make(10 * SHORT)];
    const tenShort = await leastMilliseconds(() => Array.from({ length: 10 }, () => decodeSequence(short)));
    const oneLong = await leastMilliseconds(() => decodeSequence(long));
    const note = `a character's cost at 2 million against 200,000: ${((oneLong * 1e6) / long.length).toFixed(0)} ns`;
    yield { name: `decode ${name}`, value: oneLong / tenShort, unit: "times", atMost: MOST_GROWTH, note };
  }

  const tokens = ["</s>", ...fieldTokens(schema)];
  const words = Array.from({ length: VOCABULARY - tokens.length }, () => randomText(random, random.integer([1, 8])));
  const pieces = [...tokens, ...words];
  const mask = new Uint8Array(VOCABULARY);
  const steps = 100_000;
  const milliseconds = await cpuMilliseconds(async () => {
    const start = constrain(schema, pieces);
    for (let [step, state]: [number, Constraint] = [0, start]; step < steps; step++) {
      state.allowed(mask);
      const word = random.integer([tokens.length, VOCABULARY - 1]);
      const id = mask[word] && random.chance(0.7) ? word : random.pick([...tokens.keys()].filter((id) => mask[id]));
      state = id === 0 ? start : (state.next(id) as Constraint);
    }
  });
  yield {
    name: "constrained step, 57,525 ids",
    value: (1000 * milliseconds) / steps,
    unit: "µs",
    note: "set-up included",
  };
}

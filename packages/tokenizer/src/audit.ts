import { InputError, naming } from "@donut/core";
import { FOLDED, normalForm } from "./characters.ts";
import { BYTE_PIECE } from "./definition.ts";
import { type ExampleOptions, type Examples, type Reading, readExamples } from "./examples.ts";
import { checkCount, copyOf } from "./survey.ts";
import { decodeTarget, encodeTargets, encodeTargetsWithOffsets, splitTarget } from "./targets.ts";
import { checkLength, type Tokenizer, type Tokens } from "./tokenizer.ts";

export interface AuditOptions extends ExampleOptions {
  /** The most tokens that the decoder takes. The default is the paper's. */
  maxLength?: number;
}

export interface Finding {
  text: string;
  count: number;
  /** The first few, each with the text around it. */
  examples: { where: string; context: string }[];
}

export interface Lengths {
  mean: number;
  p50: number;
  p95: number;
  /** The limit that every example would fit. */
  max: number;
  limit: number;
  over: number;
  /** The longest of those over the limit. */
  examples: { where: string; length: number }[];
}

/** Characters are code points. Findings come commonest first. */
export interface Audit {
  examples: number;
  /** A token such as `<s_total>` counts as one. */
  characters: number;
  tokens: number;
  tokensPerCharacter: number;
  unknownTokens: number;
  /** Tokens that are one byte of a character with no id. */
  byteTokens: number;
  /** Characters that become `<unk>`. */
  unknown: Finding[];
  /** Characters, and runs of spaces, that the normaliser changes. */
  changed: (Finding & { to: string })[];
  /** Tags of the targets that have no id, and so are spelt out. */
  missingTokens: Finding[];
  /** The examples that do not come back exactly, for any reason, at their first difference. */
  inexact: Omit<Finding, "text">;
  /** With the prompt and `</s>`, for which a plain text is given two tokens. */
  lengths: Lengths;
}

const PAPER_LENGTH = 1536;
const MOST_EXAMPLES = 3;
const CONTEXT = 12;
const BATCH_CHARACTERS = 50_000;
const UNIT = new RegExp(` {2,32}|.${FOLDED}{0,4}`, "gsu");
const ASTRAL = /[\u{10000}-\u{10ffff}]/gu;

function remembered<T>(work: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => known.getOrInsertComputed(text, work);
}

class Findings {
  private readonly found = new Map<string, Finding>();

  add(text: string, reading: Reading, at: number): void {
    const finding = this.found.get(text) ?? { text, count: 0, examples: [] };
    if (finding.count++ === 0) this.found.set(text, finding);
    const { examples } = finding;
    if (examples.length === MOST_EXAMPLES || examples.at(-1)?.where === reading.where) return;
    const around = reading.text.slice(Math.max(0, at - CONTEXT), at + text.length + CONTEXT);
    examples.push({ where: reading.where, context: copyOf(around.replace(/\p{Cs}/gu, "")) });
  }

  list(): Finding[] {
    return [...this.found.values()].sort((a, b) => b.count - a.count);
  }
}

class LengthTally {
  private readonly counts = new Map<number, number>();
  private longest: Lengths["examples"] = [];

  constructor(private readonly limit: number) {}

  add(length: number, where: string): void {
    this.counts.set(length, (this.counts.get(length) ?? 0) + 1);
    if (length <= this.limit) return;
    this.longest = [...this.longest, { where, length }].sort((a, b) => b.length - a.length).slice(0, MOST_EXAMPLES);
  }

  summary(): Lengths {
    const counts = [...this.counts].sort(([a], [b]) => a - b);
    const sum = (weight: (length: number) => number): number => counts.reduce((s, [l, n]) => s + weight(l) * n, 0);
    const total = sum(() => 1);
    const quantile = (share: number): number => {
      let rest = share * total;
      for (const [length, count] of counts) {
        rest -= count;
        if (rest <= 0) return length;
      }
      return 0;
    };
    const { limit, longest: examples } = this;
    const [mean, over] = [sum((length) => length) / total, sum((length) => Number(length > limit))];
    return { mean, p50: quantile(0.5), p95: quantile(0.95), max: quantile(1), limit, over, examples };
  }
}

/** Each batch is all targets or all plain text. */
async function* batchesOf(readings: AsyncIterable<Reading>): AsyncGenerator<Reading[]> {
  let [batch, size] = [[] as Reading[], 0];
  for await (const reading of readings) {
    naming(reading.where, () => checkLength(reading.text));
    if (size > BATCH_CHARACTERS || (batch.length > 0 && batch[0].isTarget !== reading.isTarget)) {
      yield batch;
      [batch, size] = [[], 0];
    }
    batch.push(reading);
    size += reading.text.length + 1;
  }
  if (batch.length > 0) yield batch;
}

/**
 * Offsets are slow to get, so texts are encoded again for them only if they have an `<unk>`. Where most of the last
 * batch had one, as in a language that the tokenizer lacks, they are got at once.
 */
function batchEncoder(tokenizer: Tokenizer): (batch: Reading[]) => Promise<Tokens[]> {
  const hasUnknown = ({ ids }: Tokens): boolean => ids.includes(tokenizer.special.unk as number);
  let expectsUnknown = false;
  return async (batch) => {
    const [{ isTarget }, texts, literal] = [batch[0], batch.map(({ text }) => text), { literal: true }];
    const placed = (some: string[]): Promise<Tokens[]> =>
      isTarget ? encodeTargetsWithOffsets(tokenizer, some) : tokenizer.encodeWithOffsets(some, literal);

    async function placedIfUnknown(): Promise<Tokens[]> {
      const encoded = await (isTarget ? encodeTargets(tokenizer, texts) : tokenizer.encodeBatch(texts, literal));
      const plain = encoded.map((ids) => ({ ids, offsets: [] }));
      const again = await placed(texts.filter((_, i) => hasUnknown(plain[i])));
      let next = 0;
      return plain.map((tokens) => (hasUnknown(tokens) ? again[next++] : tokens));
    }

    const all = await (expectsUnknown ? placed(texts) : placedIfUnknown());
    expectsUnknown = all.filter(hasUnknown).length > all.length / 2;
    return all;
  };
}

/** Reads the examples once, and keeps none of them. */
export async function auditTokenizer(
  tokenizer: Tokenizer,
  given: Examples,
  options: AuditOptions = {},
): Promise<Audit> {
  const { maxLength = PAPER_LENGTH } = options;
  checkCount("--max-length", maxLength, 1);
  const totals = { examples: 0, characters: 0, tokens: 0, unknownTokens: 0, byteTokens: 0 };
  const [unknown, changed, missing, inexact] = Array.from({ length: 4 }, () => new Findings());
  const lengths = new LengthTally(maxLength);
  const isByte = tokenizer.pieces.map((piece) => BYTE_PIECE.test(piece));
  const normal = remembered((unit) => normalForm(tokenizer, unit));
  /** A letter and its marks stay together where the normaliser makes one character of them. */
  const apart = remembered((unit) => (Array.from(unit, normal).join("") === normal(unit) ? [...unit] : [unit]));

  function checkCharacters(reading: Reading): void {
    const whole = { text: reading.text, isToken: false, start: 0 };
    for (const { text, isToken, start } of reading.isTarget ? splitTarget(reading.text) : [whole]) {
      totals.characters += isToken ? 1 : text.length - (text.match(ASTRAL)?.length ?? 0);
      if (isToken && tokenizer.idOf(text) === undefined) missing.add(text, reading, start);
      if (isToken || !tokenizer.data.definition.normalizer) continue;
      let at = start;
      for (const unit of text.match(UNIT) ?? []) {
        if (normal(unit) !== unit) changed.add(unit, reading, at);
        at += unit.length;
      }
    }
  }

  function checkTokens(reading: Reading, { ids, offsets }: Tokens): void {
    const { text, isTarget, where } = reading;
    totals.tokens += ids.length;
    lengths.add(ids.length + (isTarget ? 0 : 2), where);
    for (let i = 0; i < ids.length; i++) {
      if (isByte[ids[i]]) totals.byteTokens++;
      if (ids[i] !== tokenizer.special.unk) continue;
      totals.unknownTokens++;
      let [at, end] = offsets[i];
      for (const unit of text.slice(at, end).match(UNIT) ?? []) {
        for (const character of apart(unit)) {
          // The span may also hold characters that were deleted.
          if (normal(character) !== "") unknown.add(character, reading, at);
          at += character.length;
        }
      }
    }
    const back = isTarget ? decodeTarget(tokenizer, ids) : tokenizer.decode(ids);
    if (back === text) return;
    let same = 0;
    while (back[same] === text[same]) same++;
    inexact.add("", reading, same);
  }

  const encode = batchEncoder(tokenizer);
  for await (const batch of batchesOf(readExamples(given, options))) {
    const encoding = encode(batch);
    batch.forEach(checkCharacters);
    for (const [i, tokens] of (await encoding).entries()) checkTokens(batch[i], tokens);
    totals.examples += batch.length;
  }
  if (totals.characters === 0) throw new InputError("There is no text to audit");
  const [{ count = 0, examples = [] } = {}] = inexact.list();
  return {
    ...totals,
    tokensPerCharacter: totals.tokens / totals.characters,
    unknown: unknown.list(),
    changed: changed.list().map((finding) => ({ ...finding, to: normal(finding.text) })),
    missingTokens: missing.list(),
    inexact: { count, examples },
    lengths: lengths.summary(),
  };
}

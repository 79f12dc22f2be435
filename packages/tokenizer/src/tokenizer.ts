import { InputError } from "@donut/core";
import type { Decoder, Encoding, Tokenizer as Native, Normalizer } from "tokenizers";
import {
  type AddedToken,
  checkCharsmaps,
  type Definition,
  type Role,
  SPECIAL_TOKENS,
  withoutAddedTokens,
} from "./definition.ts";
import { compile } from "./native.ts";
import { place, type Span, spansOf } from "./offsets.ts";

/** In UTF-16 units. The library holds some hundreds of bytes for each character of the text that it is encoding. */
const LONGEST_TEXT = 4_000_000;
const SLICE_LENGTH = 1_000_000;
/** What a text weighs in a slice beside its characters, so that a slice of single words is no larger. */
const TEXT_OVERHEAD = 100;

const WITHOUT_BOS_AND_EOS = { addSpecialTokens: false };

/** An id that `extendTokenizer` added, with the earlier ids that spelt it. Those that were `<unk>` are left out. */
export interface Origin {
  id: number;
  piece: string;
  parts: number[];
}

/** Plain data, from which a worker thread can make the same tokenizer. */
export interface TokenizerData {
  definition: Definition;
  specialTokens?: Partial<Record<Role, string>>;
  origins?: Origin[];
}

export interface EncodeOptions {
  /** Spells out added tokens such as `</s>` and `<sep/>`, as a page's text needs. */
  literal?: boolean;
}

export interface Tokens {
  ids: number[];
  offsets: Span[];
}

export function checkLength(text: string): void {
  if (text.length <= LONGEST_TEXT) return;
  throw new InputError(`the text is over ${LONGEST_TEXT.toLocaleString("en")} characters long. Divide it.`);
}

/**
 * The garbage collector cannot see an encoding's memory, and so is slow to free it. The library has no call for that,
 * but the first cut moves all tokens to the overflow, and the second replaces the overflow.
 */
function release(encoding: Encoding): void {
  encoding.truncate(0);
  encoding.pad(2);
  encoding.truncate(1);
}

/** Encoding is asynchronous because the library works on its own threads. It never adds `<s>` or `</s>`. */
export class Tokenizer {
  readonly data: Required<TokenizerData>;
  /** Ids run from 0 to one less than this. */
  readonly size: number;
  readonly special: Partial<Record<Role, number>> = {};
  /** The ids of special tokens, prompts, field tokens and the like. */
  readonly added: ReadonlyMap<string, number>;
  private readonly native: Native;
  private readonly normalizer: Normalizer | null;
  private readonly decoder: Decoder | null;
  private literal?: Native;
  private knownPieces?: string[];

  constructor({ definition, specialTokens = SPECIAL_TOKENS, origins = [] }: TokenizerData) {
    checkCharsmaps(definition.normalizer);
    this.native = compile({ ...definition, post_processor: null });
    this.normalizer = this.native.getNormalizer();
    this.decoder = this.native.getDecoder();
    this.size = this.native.getVocabSize(true);
    this.added = new Map(definition.added_tokens?.map(({ content }) => [content, this.idOf(content) as number]));
    const present = Object.entries(specialTokens).filter(([, token]) => this.idOf(token) !== undefined);
    for (const [role, token] of present) this.special[role as Role] = this.idOf(token);
    this.data = { definition, specialTokens: Object.fromEntries(present), origins };
  }

  /** Each id's name in the vocabulary, such as `▁the` or `<0xE0>`. */
  get pieces(): readonly string[] {
    this.knownPieces ??= Array.from({ length: this.size }, (_, id) => this.native.idToToken(id) ?? "");
    return this.knownPieces;
  }

  idOf(piece: string): number | undefined {
    return this.native.tokenToId(piece) ?? undefined;
  }

  normalize(text: string): string {
    return this.normalizer?.normalizeString(text) ?? text;
  }

  async encode(text: string, options?: EncodeOptions): Promise<number[]> {
    checkLength(text);
    return (await this.encoder(options).encode(text, null, WITHOUT_BOS_AND_EOS)).getIds();
  }

  /** Spreads the texts over all cores. */
  async encodeBatch(texts: readonly string[], options?: EncodeOptions): Promise<number[][]> {
    return this.encodeEach(texts, options, (encoding) => encoding.getIds());
  }

  /** The bytes of one character, and the tokens of one that normalising expands, each span all of it. */
  async encodeWithOffsets(texts: readonly string[], options?: EncodeOptions): Promise<Tokens[]> {
    const space = this.idOf("▁");
    const placed = texts.map((text) => place(this, text));
    const given = placed.map(({ text }) => text);
    return this.encodeEach(given, options, (encoding, i) => {
      const ids = encoding.getIds();
      return { ids, offsets: spansOf(texts[i], placed[i], encoding.getOffsets(), (token) => ids[token] === space) };
    });
  }

  /** Special tokens are kept. An id past the vocabulary, which a model with spare rows can give, is no text. */
  decode(ids: Iterable<number>): string {
    const { pieces } = this;
    const known = Array.from(ids, (id) => pieces[id]).filter(Boolean);
    return this.decoder?.decode(known) ?? known.join(" ");
  }

  /** What each id adds to a text that has begun, so `▁the` is ` the`. A part of a character is U+FFFD. */
  texts(): string[] {
    const opening = this.special.bos ?? 0;
    const { length } = this.decode([opening]);
    return this.pieces.map((_, id) => this.decode([opening, id]).slice(length));
  }

  /** A tokenizer that also has these tokens, whose ids must follow its own. */
  withTokens(tokens: readonly AddedToken[]): Tokenizer {
    if (tokens.length === 0) return this;
    const { definition } = this.data;
    const added_tokens = [...(definition.added_tokens ?? []), ...tokens];
    return new Tokenizer({ ...this.data, definition: { ...definition, added_tokens } });
  }

  private encoder({ literal }: EncodeOptions = {}): Native {
    if (!literal) return this.native;
    this.literal ??= compile({ ...withoutAddedTokens(this.data.definition), post_processor: null });
    return this.literal;
  }

  /** Encodes a slice at a time, so that the library's working memory does not grow with the batch. */
  private async encodeEach<T>(
    texts: readonly string[],
    options: EncodeOptions | undefined,
    read: (encoding: Encoding, index: number) => T,
  ): Promise<T[]> {
    texts.forEach(checkLength);
    const results: T[] = [];
    while (results.length < texts.length) {
      let end = results.length;
      for (let length = 0; end < texts.length && length < SLICE_LENGTH; end++)
        length += texts[end].length + TEXT_OVERHEAD;
      const encodings = await this.encoder(options).encodeBatch(texts.slice(results.length, end), WITHOUT_BOS_AND_EOS);
      for (const encoding of encodings) results.push(read(encoding, results.length));
      // It costs a few percent, so a short batch is left to the collector.
      if (encodings.length < texts.length) encodings.forEach(release);
    }
    return results;
  }
}

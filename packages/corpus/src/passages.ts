// A passage is about a sentence. It is the unit that goes to train, validation or test, so the same sentence
// must be cut the same way wherever it stands and however its file was saved.

import { cleanLines, VIRAMA } from "./clean.ts";
import { characterFinder } from "./finder.ts";

const MAX_PASSAGE_LENGTH = 600;

const STARTS = String.raw`(?=[\p{L}\p{N}\p{Ps}\p{Pi}"¿¡꧋])`;
const CLOSER = String.raw`[\p{Pe}\p{Pf}"']`;
/** A straight quote can also start a passage, so none may be left over to do that. */
const CLOSERS = `${CLOSER}{0,3}(?!${CLOSER})`;
/** A short capitalised word or a lone letter before a full stop is taken for an abbreviation: "Dr.", "U.S.", "г.". */
const ABBREVIATION = String.raw`(?<![\p{L}\p{M}\p{N}])(?:\p{Lu}\p{Ll}{0,2}|[\p{sc=Cyrl}\p{sc=Arab}\p{sc=Thai}])\.`;
/** Marks that end a sentence before a space. Greek asks with a semicolon. */
const SPACED_MARKS = ".!?։؟۔܀܁܂߹।॥᙮᠃᠉᥄᥅᭞᭟᰻᰼᱾᱿꓿꘎꘏꛳꯫꩝𑅁𑅂𑅃";
const SPACED_END = String.raw`(?:[${SPACED_MARKS}](?<!${ABBREVIATION})|;(?<=\p{sc=Grek};))`;
/** Marks of scripts that need no space after them. */
const UNSPACED_END = "[。！？።፧།༎។៕။꧉᪨᪩]";
/** Thai, Lao and Tai Tham end a sentence with only a space. One after a short run parts names or items instead. */
const TAI = "[\u0e01-\u0edf\u1a20-\u1a7f]";
const TAI_END = ` (?=${TAI})(?![ๆฯໆຯ])(?<=${TAI}{30} )`;
const PASSAGE_END = new RegExp(`\n|(?:${SPACED_END}${CLOSERS} |${UNSPACED_END}${CLOSERS} ?|${TAI_END})${STARTS}`, "yu");
const nextPossibleEnd = characterFinder(`[\n;${SPACED_MARKS}]|${UNSPACED_END}`, TAI);

/** What parts words or clauses, from the space to the Tibetan tsheg. */
const PAUSES = [..." ，、፡፣၊꧈་"];
/** Unicode's clusters part the stacked consonants and the spacing vowels of some scripts. */
const INSIDE_CLUSTER = new RegExp(`\\p{M}|(?<=${VIRAMA}[\u200c\u200d]?)`, "uy");

/** Whether these stay depends on the letter that follows them, and a terminal's code may be unfinished. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: such a code starts with ESC.
const UNSETTLED_END = /(?:[\p{M}\p{Default_Ignorable_Code_Point}\p{Cc}\s]|\x1b[!-~]+){0,64}$/u;

/** Made on first use, as they are slow to make and most text needs none. */
const segmenters: Partial<Record<"word" | "grapheme", Intl.Segmenter>> = {};

/** The start of the word or cluster that holds the place `at`. */
export function startOf(granularity: "word" | "grapheme", text: string, at: number): number {
  segmenters[granularity] ??= new Intl.Segmenter("und", { granularity });
  const segments = segmenters[granularity].segment(text);
  for (let start = at + 1; ;) {
    start = segments.containing(start - 1)?.index ?? 0;
    INSIDE_CLUSTER.lastIndex = start;
    if (start === 0 || !INSIDE_CLUSTER.test(text)) return start;
  }
}

/** Where to cut a passage that is too long: after a space or a comma, else between words, else between letters. */
function cutPoint(text: string): number {
  const window = text.slice(0, MAX_PASSAGE_LENGTH);
  const afterPause = Math.max(...PAUSES.map((pause) => window.lastIndexOf(pause))) + 1;
  if (afterPause > 1) return afterPause;
  const nearEnd = MAX_PASSAGE_LENGTH - 32;
  const boundary = startOf("word", window, nearEnd) || startOf("grapheme", window, nearEnd);
  if (boundary) return boundary;
  return window.slice(0, nearEnd).isWellFormed() ? nearEnd : nearEnd - 1;
}

/** Where the first passage to end after `from` does, or 0 if none does. */
function nextEnd(text: string, from: number): number {
  const endsAt = (at: number): boolean => {
    PASSAGE_END.lastIndex = at;
    return PASSAGE_END.test(text);
  };
  for (let at = nextPossibleEnd(text, from); at >= 0; at = nextPossibleEnd(text, at + 1)) {
    if ((at > from && text[at - 1] === " " && endsAt(at - 1)) || endsAt(at)) return PASSAGE_END.lastIndex;
  }
  return 0;
}

/** Cuts text into passages as it arrives. A passage ends in a space unless the next one follows with none. */
export class PassageCutter {
  /** Clean text that is in no passage yet. */
  private pending = "";
  /** What follows it, and cannot be cleaned until more has come. */
  private unsettled = "";

  /** The passages that `chunk` completes. They do not depend on where the chunks were divided. */
  push(chunk: string): string[] {
    const raw = this.unsettled + chunk;
    this.unsettled = UNSETTLED_END.exec(raw.slice(-256))?.[0] ?? "";
    return this.cut(raw.slice(0, raw.length - this.unsettled.length));
  }

  /** The passages left at the end of a file. */
  end(): string[] {
    const rest = this.unsettled;
    this.unsettled = "";
    return this.cut(`${rest}\n`);
  }

  private cut(more: string): string[] {
    const text = cleanLines(this.pending + more);
    const passages: string[] = [];
    let start = 0;
    const isSpace = (at: number): boolean => /\s/.test(text[at] ?? "");
    const add = (end: number): void => {
      const spaced = text.slice(start, end).trimStart();
      const passage = spaced.trimEnd();
      if (passage) passages.push(passage.length < spaced.length ? `${passage} ` : passage);
      start = end;
    };
    const cutDownTo = (end: number, slack: number): void => {
      if (start < end && isSpace(start)) start++;
      while (end - start > MAX_PASSAGE_LENGTH + slack) {
        const cut = start + cutPoint(text.slice(start, end));
        add(isSpace(cut) ? cut + 1 : cut);
      }
    };
    for (let end = nextEnd(text, 0); end > 0; end = nextEnd(text, end)) {
      if (end - start > MAX_PASSAGE_LENGTH) cutDownTo(start + text.slice(start, end).trimEnd().length, 0);
      add(end);
    }
    // The last few characters may yet combine with the next chunk, so they are kept out of any cut.
    cutDownTo(text.length, 32);
    this.pending = text.slice(start);
    return passages;
  }
}

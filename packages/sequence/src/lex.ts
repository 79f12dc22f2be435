// Cuts a sequence into tags and text, and pairs the tags, in one pass.

import { anyOf, END, FRAMING, LIST_CLOSE, LIST_OPEN, MARKS, SEPARATOR, unescapeKey } from "./tokens.ts";

// A name stops at the next `<`, so no character is scanned twice. A tag may be cut short by the sequence's end.
const TOKEN = new RegExp(`<s_([^<>]*)(?:>|$)|</s_([^<>]*)>|${anyOf([...MARKS, ...FRAMING])}`, "g");

export interface Text {
  type: "text";
  /** As written, with its escapes and spaces. */
  text: string;
  start: number;
  end: number;
}

/** A field's tag, or with no key a list's bracket. */
export interface Tag {
  type: "open" | "close";
  key: string | undefined;
  isPaired: boolean;
}

export type Token = Text | Tag | { type: "separator" } | { type: "empty"; mark: string };

export interface Lexed {
  tokens: Token[];
  /** It has `<s>`, `</s>` or `<pad>`. */
  isFramed: boolean;
  hasEnd: boolean;
}

export function lex(sequence: string): Lexed {
  const lexed: Lexed = { tokens: [], isFramed: false, hasEnd: false };
  const { tokens } = lexed;
  const opened: Tag[] = [];
  const openCounts = new Map<string | undefined, number>();
  const count = (key: string | undefined, change: number): unknown =>
    openCounts.set(key, (openCounts.get(key) ?? 0) + change);

  function addText(start: number, end: number): void {
    if (start === end) return;
    const [last, text] = [tokens.at(-1), sequence.slice(start, end)];
    if (last?.type === "text") Object.assign(last, { text: last.text + text, end });
    else tokens.push({ type: "text", text, start, end });
  }

  function open(key: string | undefined): void {
    const tag: Tag = { type: "open", key, isPaired: false };
    tokens.push(tag);
    opened.push(tag);
    count(key, 1);
  }

  function close(key: string | undefined): void {
    const isPaired = Boolean(openCounts.get(key));
    tokens.push({ type: "close", key, isPaired });
    for (let isFound = !isPaired; !isFound;) {
      const tag = opened.pop() as Tag;
      count(tag.key, -1);
      isFound = tag.isPaired = tag.key === key;
    }
  }

  let position = 0;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(sequence); match; match = TOKEN.exec(sequence)) {
    const mark = match[0];
    addText(position, match.index);
    position = TOKEN.lastIndex;
    if (match[1] !== undefined) open(unescapeKey(match[1]));
    else if (match[2] !== undefined) close(unescapeKey(match[2]));
    else if (mark === SEPARATOR) tokens.push({ type: "separator" });
    else if (mark === LIST_OPEN) open(undefined);
    else if (mark === LIST_CLOSE) close(undefined);
    else if (MARKS.includes(mark)) tokens.push({ type: "empty", mark });
    else {
      lexed.isFramed = true;
      lexed.hasEnd ||= mark === END && tokens.length > 0;
    }
  }
  addText(position, sequence.length);
  return lexed;
}

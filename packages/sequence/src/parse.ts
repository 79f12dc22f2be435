// Builds a tree from whatever a model wrote, and notes what could not be kept. It does not recurse.

import { type Lexed, lex, type Tag, type Text, type Token } from "./lex.ts";
import { KNOWN_PROMPT_NAMES } from "./prompts.ts";
import { fieldShape, type Schema, type Shape } from "./schema.ts";
import { DEEPEST, EMPTY_LIST, openTag, READING, trimSpaces } from "./tokens.ts";

/** Longer paths lose their start, so that the report cannot outgrow the sequence. */
const LONGEST_PATH = 200;

export interface DecodeOptions {
  schema?: Schema;
  /** The prompt that the sequence may start with, if it is none of the original's. */
  prompt?: string;
}

/** What stands between two separators. Once finished it has at most one of these, and none if it is blank. */
export interface Item {
  text?: Text;
  fields?: Map<string, Content>;
  list?: Item[];
  /** Something in it was lost, so it is not an empty string. */
  isDamaged?: boolean;
}

export interface Content {
  items: Item[];
  hasSeparator: boolean;
}

export interface Parsed {
  root: Content;
  lost: string[];
  /** It has been through a tokenizer, so the spaces around its values mean nothing. */
  isSpaced: boolean;
}

interface Frame extends Content {
  tag: Tag;
  shape: Shape | undefined;
  path: string;
  item: Item;
}

const isBlank = (token: Token | undefined): boolean => token?.type === "text" && trimSpaces(token.text) === "";

function pathTo(parent: string, key: string | undefined): string {
  const path = key === undefined ? parent : parent === "" ? key : `${parent}.${key}`;
  return path.length > LONGEST_PATH ? `…${path.slice(-LONGEST_PATH)}` : path;
}

/** The number of tokens up to and including the prompt's, which is a first tag that is never closed. */
function promptLength({ tokens, hasEnd }: Lexed, { schema, prompt }: DecodeOptions): number {
  const at = isBlank(tokens[0]) ? 1 : 0;
  const tag = tokens[at];
  if (tag?.type !== "open" || tag.isPaired || tag.key === undefined) return 0;
  if (prompt !== undefined) return prompt.startsWith(openTag(tag.key)) ? at + 1 : 0;
  if (fieldShape(schema?.root, tag.key)) return 0;
  const next = tokens[isBlank(tokens[at + 1]) ? at + 2 : at + 1];
  const leadsFields = next?.type === "open" && (hasEnd || schema !== undefined);
  return leadsFields || KNOWN_PROMPT_NAMES.includes(tag.key) || schema?.root.kinds.includes("reading") ? at + 1 : 0;
}

export function parse(sequence: string, options: DecodeOptions): Parsed {
  const lexed = lex(sequence);
  const { tokens } = lexed;
  let at = promptLength(lexed, options);
  let isSpaced = lexed.isFramed || at > 0;
  const lost = new Set<string>();
  const frameOf = (tag: Tag, shape: Shape | undefined, path: string): Frame => ({
    tag,
    shape,
    path,
    items: [],
    hasSeparator: false,
    item: {},
  });
  const stack = [frameOf({ type: "open", key: undefined, isPaired: true }, options.schema?.root, "")];
  let top = stack[0];
  /** An open field has been reported, which says that those around it are open too. */
  let isReported = false;

  function lose(key?: string): void {
    lost.add(key === undefined ? top.path || READING : pathTo(top.path, key));
    top.item.isDamaged = true;
  }

  function finishItem(isWhole: boolean): void {
    const { item } = top;
    if (item.text && (item.fields || item.list)) {
      if (isBlank(item.text)) isSpaced = true;
      else lose();
      item.text = undefined;
    }
    const hasText = item.text && !isBlank(item.text);
    if (item.fields || item.list || (isWhole && (hasText || !item.isDamaged))) top.items.push(item);
    top.item = {};
  }

  /** As in the original, a repeated key keeps its last value. */
  function putField(key: string, content: Content): void {
    const { item } = top;
    if (item.list) lose();
    else if (item.fields?.has(key)) lose(key);
    item.list = undefined;
    item.fields = (item.fields ?? new Map()).set(key, content);
  }

  function putWhole(whole: Item): void {
    if (top.item.fields || top.item.list) lose();
    else Object.assign(top.item, whole);
  }

  function leave(): void {
    const frame = top;
    finishItem(frame.tag.isPaired);
    stack.pop();
    top = stack[stack.length - 1];
    if (frame.items.length === 0) top.item.isDamaged = true;
    else if (frame.tag.key === undefined) putWhole({ list: frame.items });
    else putField(frame.tag.key, frame);
    if (frame.tag.isPaired || isReported) return;
    lose(frame.tag.key);
    isReported = true;
  }

  /** Passes over a field that is too deep to keep. */
  function skipNested(tag: Tag): void {
    for (let depth = tag.isPaired ? 1 : 0; depth > 0;) {
      const token = tokens[at++];
      if ("isPaired" in token && token.isPaired) depth += token.type === "open" ? 1 : -1;
    }
  }

  /** Passes over the text of a field that was never closed. A separator before a tag is its parent's. */
  function skipText(): void {
    const isItemStart = (i: number): boolean => tokens[isBlank(tokens[i]) ? i + 1 : i]?.type === "open";
    while (at < tokens.length && !("key" in tokens[at]) && !(tokens[at].type === "separator" && isItemStart(at + 1)))
      at++;
  }

  function enter(tag: Tag): void {
    const shapeIn = ({ shape }: Frame): Shape | undefined =>
      tag.key === undefined ? shape?.inner : fieldShape(shape, tag.key);
    // The schema shows where a missing closing tag belongs.
    if (!top.tag.isPaired && !shapeIn(top) && shapeIn(stack[stack.length - 2])) leave();
    const shape = shapeIn(top);
    const holdsText = shape ? !shape.fields && !shape.inner : tokens[at]?.type === "text" && !isBlank(tokens[at]);
    isReported = stack.length > DEEPEST || (!tag.isPaired && holdsText);
    if (isReported) {
      lose(tag.key);
      if (tag.isPaired) skipNested(tag);
      else skipText();
      return;
    }
    top = frameOf(tag, shape, pathTo(top.path, tag.key));
    stack.push(top);
  }

  function addText(text: Text): void {
    const earlier = top.item.text;
    top.item.text = earlier ? { ...earlier, text: earlier.text + text.text, end: text.end } : text;
  }

  function close(tag: Tag): void {
    if (tag.isPaired) {
      while (!top.tag.isPaired) leave();
      leave();
      isReported = false;
      return;
    }
    lose(tag.key);
    // The text before it was the value of the field that it should have closed.
    if (top.item.fields) top.item.text = undefined;
  }

  while (at < tokens.length) {
    const token = tokens[at++];
    if (token.type === "text") addText(token);
    else if (token.type === "empty") putWhole(token.mark === EMPTY_LIST ? { list: [] } : { fields: new Map() });
    else if (token.type === "open") enter(token);
    else if (token.type === "close") close(token);
    else {
      finishItem(true);
      top.hasSeparator = true;
    }
  }
  while (stack.length > 1) leave();
  finishItem(true);
  return { root: top, lost: [...lost], isSpaced };
}

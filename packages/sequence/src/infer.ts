import { compareCodePoints, InputError, isJsonObject, type Json, pythonString } from "@donut/core";
import { checkDepth, type EncodeOptions } from "./encode.ts";
import { scalarKind, spelledValue } from "./scalars.ts";
import { KINDS, type Kind, SCHEMA_VERSION, type Schema, type Shape } from "./schema.ts";
import { canBeCategory, isPlainList, isReading, trimSpaces } from "./tokens.ts";

export interface InferOptions extends EncodeOptions {
  /** Keys, such as `class`, all of whose values become categories. */
  categorical?: readonly string[];
}

export interface SchemaBuilder {
  add(json: Json): void;
  /** The schema of the values so far, whatever their order was. */
  schema(): Schema;
}

/** What has been seen in one place. */
class Tally {
  /** For each kind, its lists of one less its bare values. */
  readonly kinds = new Map<Kind, number>();
  readonly quoted = new Set<Kind>();
  readonly categories = new Set<string>();
  readonly fields = new Map<string, Tally>();
  inner?: Tally;
  repeats = false;
  padded = false;

  constructor(readonly isCategorical = false) {}

  count(kind: Kind, vote: number): void {
    this.kinds.set(kind, (this.kinds.get(kind) ?? 0) + vote);
  }
}

export function inferSchema(values: Iterable<Json>, options?: InferOptions): Schema {
  const builder = createSchemaBuilder(options);
  for (const json of values) builder.add(json);
  return builder.schema();
}

/** For values that arrive one at a time. It keeps none of them. */
export function createSchemaBuilder({ categories = [], categorical = [] }: InferOptions = {}): SchemaBuilder {
  const root = new Tally();
  const names = new Set(categories.filter(canBeCategory));

  function addContent(tally: Tally, value: Json, depth: number): void {
    if (isPlainList(value)) addItems(tally, value, depth);
    else tally.count(addItem(tally, value, depth), -1);
  }

  function addItems(tally: Tally, items: Json[], depth: number): void {
    tally.repeats = true;
    for (const item of items) tally.count(addItem(tally, item, depth), items.length === 1 ? 1 : 0);
  }

  function addItem(tally: Tally, value: Json, depth: number): Kind {
    checkDepth(depth);
    if (Array.isArray(value)) {
      if (value.length === 0) return "empty list";
      tally.inner ??= new Tally(tally.isCategorical);
      addItems(tally.inner, value, depth + 1);
      return "list";
    }
    if (isJsonObject(value)) {
      const keys = Object.keys(value).filter((key) => value[key] !== undefined);
      for (const key of keys) {
        const field = tally.fields.getOrInsertComputed(key, () => new Tally(categorical.includes(key)));
        addContent(field, value[key], depth + 1);
      }
      return keys.length > 0 ? "object" : "empty object";
    }
    const [text, kind] = [pythonString(value), scalarKind(value)];
    const isCategory = (tally.isCategorical || categories.includes(text)) && canBeCategory(text);
    if (isCategory) {
      names.add(text);
      tally.categories.add(text);
    }
    if (kind !== "text") return kind;
    tally.quoted.add(scalarKind(spelledValue(text)));
    tally.padded ||= trimSpaces(text) !== text;
    return isCategory ? "category" : "text";
  }

  function shapeOf(tally: Tally): Shape {
    const kinds = KINDS.filter((kind) => tally.kinds.has(kind));
    const isListed = (kind: Kind): boolean => !kind.endsWith("list") && (tally.kinds.get(kind) as number) >= 0;
    const listed = kinds.filter(isListed);
    const quoted = kinds.filter((kind) => kind !== "text" && tally.quoted.has(kind));
    const fields = [...tally.fields].sort(([a], [b]) => compareCodePoints(a, b));
    return {
      kinds,
      ...(tally.repeats && { repeats: true }),
      ...(listed.length > 0 && { listed }),
      ...(quoted.length > 0 && { quoted }),
      ...(tally.padded && { padded: true }),
      ...(tally.categories.size > 0 && { categories: [...tally.categories].sort(compareCodePoints) }),
      ...(fields.length > 0 && { fields: Object.fromEntries(fields.map(([key, field]) => [key, shapeOf(field)])) }),
      ...(tally.inner && { inner: shapeOf(tally.inner) }),
    };
  }

  return {
    add: (json) => (isReading(json) ? root.count("reading", -1) : addContent(root, json, 0)),
    schema() {
      if (root.kinds.size === 0) throw new InputError("there are no values to infer a schema from");
      return { version: SCHEMA_VERSION, categories: [...names].sort(compareCodePoints), root: shapeOf(root) };
    },
  };
}

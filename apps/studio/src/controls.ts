// A control for every number and range of the generator's config, read from its schema.

import { InputError } from "@donut/core";
import { CHOICES, configJsonSchema, configSchema } from "@donut/synthdog";
import type { z } from "zod";

type Schema = z.core.JSONSchema.JSONSchema;
type Step = string | number;
export type Value = number | [low: number, high: number];

export interface Control {
  /** Its place in the config: `effect.args.1.prob`. */
  key: string;
  /** The names that lead to it, with its own last. */
  names: string[];
  description?: string;
  standard: Value;
  least: number;
  most: number;
  isWhole: boolean;
  /** The values of `--effects` under which it does something. */
  effects: string[];
}

const isNumber = ({ type }: Schema): boolean => type === "number" || type === "integer";

/** See "The classic keys that they use" in docs/effects.md. */
function effectsOf([section, part]: Step[]): string[] {
  if (section === "effect" || (section === "document" && part === "effect")) return ["classic", "mixed"];
  if (section === "background") return ["classic", "photo", "mixed"];
  return CHOICES.effects.includes(section as string) ? [section as string, "mixed"] : CHOICES.effects;
}

function controlsIn(schema: Schema, standard: unknown, path: Step[], names: string[]): Control[] {
  const { items, properties = {}, description } = schema as Schema & { items?: Schema | Schema[] };
  // A list of fixed length has a schema for each item, or one for them all. A range is such a list of two.
  const length = schema.minItems === schema.maxItems ? (schema.maxItems ?? 0) : 0;
  const members: Schema[] = Array.isArray(items) ? items : Array(length).fill(items);
  const bound = members.length === 2 ? members[0] : schema;
  if (isNumber(bound)) {
    const { minimum: least = 0, maximum: most = Number.MAX_SAFE_INTEGER } = bound;
    const [key, isWhole] = [path.join("."), bound.type === "integer"];
    return [{ key, names, description, standard: standard as Value, least, most, isWhole, effects: effectsOf(path) }];
  }
  const children = [...members.entries(), ...Object.entries(properties as Record<string, Schema>)];
  return children.flatMap(([step, child]) => {
    const name = typeof step === "string" ? step : (child.title ?? String(step + 1));
    const value = (standard as Record<Step, unknown>)[step];
    return controlsIn(child, value, [...path, step], step === "args" ? names : [...names, name]);
  });
}

const DEFAULTS = configSchema.parse({});
export const CONTROLS = controlsIn(configJsonSchema(), DEFAULTS, [], []);

/** What stands in a list beside a changed item: an effect may be empty, but a range must be whole. */
const unchanged = (standard: unknown): unknown =>
  Array.isArray(standard) ? standard.map((item) => (Array.isArray(item) ? item : {})) : {};

/** The config that has these values, and leaves the rest out. Having no control, a path can never be set. */
export function configOf(values: Record<string, Value>): object {
  const unknown = Object.keys(values).find((key) => !CONTROLS.some((control) => control.key === key));
  if (unknown !== undefined) throw new InputError(`config: ${unknown} is not a number or a range of the config`);
  const config = {};
  for (const { key } of CONTROLS.filter(({ key }) => key in values)) {
    const steps = key.split(".");
    const last = steps.pop() as string;
    let [parent, standard] = [config, DEFAULTS] as Record<string, unknown>[];
    for (const step of steps) {
      standard = standard[step] as Record<string, unknown>;
      parent[step] ??= unchanged(standard);
      parent = parent[step] as Record<string, unknown>;
    }
    parent[last] = values[key];
  }
  return config;
}

// The config's JSON Schema, for editors. It cannot compare two values, such as a range's ends, so the loader is stricter.

import { z } from "zod";
import { DESCRIPTIONS } from "./descriptions.ts";
import { configSchema } from "./schema.ts";

type JsonSchema = z.core.JSONSchema.JSONSchema;

function descriptionOf(path: readonly string[]): string | undefined {
  const keys = path.filter((key, at) => key !== "args" || at === path.length - 1);
  return keys.map((_, from) => DESCRIPTIONS[keys.slice(from).join(".")]).find(Boolean);
}

/** Adds the descriptions, and what zod cannot see through `preprocess`: that sections and effects may be left empty. */
function complete(node: JsonSchema, path: readonly string[], mayBeEmpty = true): void {
  const members = Array.isArray(node.items) ? (node.items as JsonSchema[]) : [];
  const isEffectList = members[0]?.type === "object";
  if (isEffectList) node.minItems = 0;
  // Any other tuple is a range or a colour, whose members are alike.
  else if (members.length > 0) Object.assign(node, { items: members[0], additionalItems: undefined });
  if (mayBeEmpty && (isEffectList || node.type === "object")) Object.assign(node, { type: [node.type, "null"] });
  // It speaks of the parsed value, and an editor would take it to speak of the file.
  delete node.readOnly;

  for (const [key, child] of Object.entries(isEffectList ? members : (node.properties ?? {}))) {
    (child as JsonSchema).description = descriptionOf([...path, key]);
    complete(child as JsonSchema, [...path, key]);
  }
  if (node.items && !isEffectList) complete(node.items as JsonSchema, path, false);
}

/** Draft 7, which more editors read than any later one. */
export function configJsonSchema(): JsonSchema {
  const schema = z.toJSONSchema(configSchema, { io: "input", target: "draft-7" });
  complete(schema, []);
  return { $schema: schema.$schema, title: "The config of donut's page generator", ...schema };
}

// donut.json holds what `transformers` has no place for.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, isJsonObject, type JsonObject } from "@donut/core";
import { checkSchema, PROMPT_NAMES, type Task } from "@donut/sequence";
import type { ImageConfig } from "../config.ts";
import type { Checkpoint, Skill } from "./checkpoint.ts";
import { FILES } from "./folder.ts";
import { readSettings, Settings } from "./settings.ts";

const VERSION = 1;

export const notesOf = ({ config, skills }: Checkpoint) => ({
  version: VERSION,
  thumbnail: config.image.thumbnail,
  skills,
});

function skillOf(settings: Settings): Skill {
  const { schema, pages, crops } = settings.values;
  return {
    task: settings.choice("task", Object.keys(PROMPT_NAMES) as Task[]),
    name: settings.take("name", "text", (name) => typeof name === "string"),
    ...(schema ? { schema: checkSchema(schema, `${settings.prefix}schema`) } : {}),
    ...(pages ? { pages: settings.section("pages").values } : {}),
    ...(crops ? { crops: settings.section("crops").values } : {}),
  };
}

export function readNotes(folder: string): { skills: Skill[]; thumbnail?: ImageConfig["thumbnail"] } {
  const path = join(folder, FILES.notes);
  if (!existsSync(path)) return { skills: [] };
  const notes = readSettings(path);
  const version = notes.count("version");
  if (version !== VERSION) throw new InputError(`${path} is of version ${version}, which needs a newer donut`);
  const areObjects = (list: unknown) => Array.isArray(list) && list.every(isJsonObject);
  return {
    thumbnail: notes.choice("thumbnail", ["bilinear", "bicubic"] as const, "bilinear"),
    skills: notes
      .take<JsonObject[]>("skills", "a list of objects", areObjects, [])
      .map((skill, at) => skillOf(new Settings(skill, `${notes.prefix}skills[${at}].`))),
  };
}

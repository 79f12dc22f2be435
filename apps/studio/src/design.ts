// A design's pages, and the YAML and command that give the same. All three come from one set of options.

import { setImmediate as nextTurn } from "node:timers/promises";
import { InputError } from "@donut/core";
import { shellWord } from "@donut/shards";
import {
  CHOICES,
  checked,
  createPreviewer,
  type DefaultLanguage,
  defaultLanguages,
  FONT_EXTENSIONS,
  findLanguage,
  type GeneratorOptions,
  type GroundTruth,
  type Places,
} from "@donut/synthdog";
import { Document, isScalar, visit } from "yaml";
import { z } from "zod";
import { CONTROLS, type Control, configOf } from "./controls.ts";
import { dataUrl } from "./pictures.ts";
import { fontsFolder, idOf, keepText, UPLOAD_ID } from "./uploads.ts";

const MOST_PAGES = 48;
const MOST_NAMED = 40;
const CONFIG_NAME = "design.yaml";

/** Nothing here is a path: a template of the user's own is code, which no request may name. */
const designSchema = z.strictObject({
  lang: z.array(z.string()),
  template: z.array(z.enum([...CHOICES.template, "mixed"])),
  effects: z.string(),
  task: z.string(),
  seed: z.int(),
  count: z.int().min(1).max(MOST_PAGES),
  size: z.object({ width: z.number(), height: z.number() }).optional(),
  /** By control's key, where they differ from the defaults. */
  values: z.record(z.string(), z.union([z.number(), z.tuple([z.number(), z.number()])])),
  corpus: z.object({ lang: z.string(), text: z.string() }).optional(),
  fonts: z.string().regex(UPLOAD_ID).optional(),
});

export type Design = z.infer<typeof designSchema>;

export interface Choices extends Record<keyof typeof CHOICES, string[]> {
  languages: Pick<DefaultLanguage, "tag" | "name">[];
  controls: Control[];
  fontExtensions: string[];
}

/** `yaml` is empty if the command needs no config. */
export interface Instructions {
  command: string;
  configName: string;
  yaml: string;
}

export interface DesignedPage {
  /** A data URL. */
  image: string;
  label: GroundTruth;
  starts?: Places["starts"];
}

export type DesignEvent =
  { notice: string } | { instructions: Instructions } | { page: DesignedPage } | { error: string };

type Show = (send: (event: DesignEvent) => Promise<unknown>, isAbandoned: () => boolean) => Promise<void>;

export interface Designer {
  /** Checks a request. What it returns makes the pages. */
  prepare(request: unknown): Promise<Show>;
  close(): Promise<void>;
}

export function designChoices(): Choices {
  return {
    ...CHOICES,
    languages: defaultLanguages().map(({ tag, name }) => ({ tag, name })),
    controls: CONTROLS,
    fontExtensions: FONT_EXTENSIONS,
  };
}

/** With ranges on one line, as the original's files have them. */
function yamlOf(config: object): string {
  const document = new Document(config, { aliasDuplicateObjects: false });
  visit(document, { Seq: (_, list) => void Object.assign(list, { flow: list.items.every(isScalar) }) });
  return document.toString({ flowCollectionPadding: false });
}

function instructionsFor(program: string, count: number, options: GeneratorOptions): Instructions {
  const { config = {}, size, corpus = {}, ...plain } = options;
  const yaml = Object.keys(config).length > 0 ? yamlOf(config as object) : "";
  const flags = Object.entries({
    ...plain,
    size: size && `${size.width}x${size.height}`,
    corpus: Object.entries(corpus)[0]?.join("="),
    config: yaml ? CONFIG_NAME : undefined,
  }).flatMap(([name, value]) => (value === undefined ? [] : `--${name} ${shellWord(String(value))}`));
  // Another design could not be written into the same folder.
  const out = `datasets/design-${idOf(flags.join() + yaml).slice(0, 6)}`;
  return {
    command: `${program} generate ${flags.join(" ")} --count ${count} --out ${out}`,
    configName: CONFIG_NAME,
    yaml,
  };
}

async function optionsOf({ count: _, values, corpus, fonts, ...plain }: Design): Promise<GeneratorOptions> {
  if (plain.lang.length === 0) throw new InputError("Choose at least one language");
  return {
    ...plain,
    lang: plain.lang.map((tag) => findLanguage(tag, "--lang").tag),
    config: configOf(values),
    corpus: corpus && { [findLanguage(corpus.lang, "--corpus").tag]: await keepText(corpus.text) },
    fonts: fonts && fontsFolder(fonts),
  };
}

export function createDesigner(program: string): Designer {
  const previewer = createPreviewer();
  return {
    async prepare(request) {
      const design = checked(designSchema, request, "design");
      const options = await optionsOf(design);
      return async (send, isAbandoned) => {
        const notify = (notice: string): void => void send({ notice });
        const lacking = new Set<string>();
        for (let index = 0; index < design.count && !isAbandoned(); index++) {
          const { image, groundTruth, places, missing } = await previewer.page({ ...options, notify }, index);
          if (index === 0) await send({ instructions: instructionsFor(program, design.count, options) });
          const label = JSON.parse(groundTruth);
          await send({ page: { image: dataUrl({ bytes: image, type: "image/jpeg" }), label, starts: places?.starts } });
          for (const character of Object.keys(missing)) lacking.add(character);
          // Lets this page leave, and a newer request arrive.
          await nextTurn();
        }
        const some = [...lacking].slice(0, MOST_NAMED).join(" ");
        if (some) await send({ notice: `No font has these, so they are in neither the pages nor the labels: ${some}` });
      };
    },
    close: previewer.close,
  };
}

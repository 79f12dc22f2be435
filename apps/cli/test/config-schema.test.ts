import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { configSchema } from "@donut/synthdog";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { DESCRIPTIONS } from "../../../packages/synthdog/dist/config/descriptions.js";
import { ROOT, SHARED, withShared } from "../../../test/support.ts";
import { codeOf, read } from "./markdown.ts";
import { donut } from "./support.ts";

const { parse } = createRequire(join(ROOT, "packages/synthdog/package.json"))("yaml");

const schema = JSON.parse(read("docs/config.schema.json"));
// A list of effects may stop early, which Ajv's strict mode would warn of.
const validate = new Ajv({ strictTuples: false }).compile(schema);
const verdicts = (config) => ({ editor: validate(config), loader: configSchema.safeParse(config).success });
const both = (verdict) => ({ editor: verdict, loader: verdict });

const keysOf = ({ properties = {}, items = {} }) =>
  [...Object.entries(Array.isArray(items) ? items : properties)]
    .flatMap(([key, node]) => [[key, node], ...keysOf(node)])
    .concat(items.properties ? keysOf(items) : []);

test("the committed schema is what donut config-schema prints", async () => {
  const advice = "Run: ./donut config-schema > docs/config.schema.json && npm run format";
  expect(JSON.parse((await donut("config-schema")).stdout), advice).toEqual(schema);
});

test("every key is described, in the schema and in the manual, and every description is used", () => {
  const keys = keysOf(schema).filter(([, node]) => !node.title);
  expect(new Set(keys.map(([, node]) => node.description))).toEqual(new Set(Object.values(DESCRIPTIONS)));
  const manual = read("docs/config.md") + read("docs/effects.md");
  const named = manual.match(/`[\w.]+`/g).flatMap((code) => code.match(/\w+/g));
  expect(keys.map(([key]) => key).filter((key) => !named.includes(key))).toEqual([]);
});

test("the defaults and the manual's examples are valid", () => {
  const examples = ["docs/config.md", "docs/effects.md"].flatMap((page) => codeOf(page, "yaml"));
  expect(examples.length).toBeGreaterThan(0);
  for (const config of [configSchema.parse({}), ...examples.map((text) => parse(text))]) {
    expect(verdicts(config)).toEqual(both(true));
  }
});

test("the original's configs are valid", (context) => {
  withShared(context);
  const folder = join(SHARED, "synthdog");
  const names = readdirSync(folder).filter((name) => name.endsWith(".yaml"));
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) expect(verdicts(parse(readFileSync(join(folder, name), "utf8")))).toEqual(both(true));
});

test.for([
  ["", true],
  ["document:", true],
  ["effect: { args: }", true],
  ["effect: { args: [null, { prob: 0, args: }] }", true],
  ["qualty: [50, 95]", false],
  ["quality: 75", false],
  ["quality: [75]", false],
  ["quality: [50, 60, 70]", false],
  ["quality: [50.5, 95]", false],
  ["landscape: 2", false],
  ["landscape:", false],
  ["scan: { fax: { args: { dot_height: [1, 3] } } }", false],
  ["effect: { args: [{}, {}, {}, {}, {}, {}, {}] }", false],
  ["effect: { args: [{ args: { sigma: [0, 1] } }] }", false],
  ["document: { content: { layout: { align: [middle] } } }", false],
  ["document: { effect: { args: [{}, {}, { args: { weights: [1], args: [null] } }] } }", false],
])("the schema and the loader agree on %j", ([text, verdict]) => {
  expect(verdicts(parse(text))).toEqual(both(verdict));
});

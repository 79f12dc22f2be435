// The cost of every template in every language with every effect set. Hundreds of cells cannot each start a process,
// so pages are made on this thread, without writing; the costliest cell is then run again through the command.

import { CHOICES, defaultLanguages, type GeneratorOptions } from "@donut/synthdog";
import { planJob } from "../../../packages/synthdog/dist/job.js";
import { checkOptions } from "../../../packages/synthdog/dist/options.js";
import { PageMaker } from "../../../packages/synthdog/dist/page.js";
import { textureMemory } from "../../../packages/synthdog/dist/textures/memory.js";
import type { Result } from "./report.ts";
import { cpuMilliseconds } from "./run.ts";
import { cost } from "./speed.ts";
import type { Bench } from "./workloads.ts";
import { encodeAll } from "./yardstick.ts";

const MOST_YARDSTICKS = 5;
const LANGUAGES = ["en", "zh", "ja", "ko", "ar", "hi", "th", "vi", "ru", "de", "fr", "es"];
const EFFECTS = ["classic", "scan", "photo", "mixed", "none"];
const PAGES = { warming: 24, timed: 32 };

interface Cell {
  template: string;
  lang: string;
  effects: string;
  yardsticks: number;
}

async function measure(template: string, lang: string, effects: string): Promise<Cell> {
  const options: GeneratorOptions = { template: [template], lang: [lang], effects, notify() {} };
  const job = await planJob(checkOptions(options));
  const memory = { backgrounds: textureMemory(job.backgrounds, 1), papers: textureMemory(job.papers, 1) };
  const maker = new PageMaker(job, memory);
  // A strip is too quick to time in so few.
  const [warming, timed] = [PAGES.warming, PAGES.timed].map((pages) => (template === "line" ? 10 * pages : pages));
  for (let index = 0; index < warming; index++) await maker.make(index, "jpeg");
  const indices = Array.from({ length: timed }, (_, i) => warming + i);
  const ours = await cpuMilliseconds(async () => {
    for (const index of indices) await maker.make(index, "jpeg");
  });
  const raw = [];
  for (const index of indices) raw.push(await maker.make(index, "raw"));
  maker.close();
  return { template, lang, effects, yardsticks: ours / (await encodeAll(raw)) };
}

const row = (name: string, cells: readonly string[]): string =>
  name.padEnd(10) + cells.map((cell) => cell.padStart(6)).join("");

export async function* table({ pages }: Bench): AsyncGenerator<Result> {
  const templates = CHOICES.template;
  // V8 compiles on other threads, whose time would be counted.
  for (const effects of EFFECTS) for (const template of templates) await measure(template, "en", effects);
  const cells: Cell[] = [];
  const print = async (name: string, wanted: [string, string, string][]): Promise<void> => {
    for (const cell of wanted) cells.push(await measure(...cell));
    console.log(
      row(
        name,
        cells.slice(-wanted.length).map(({ yardsticks }) => yardsticks.toFixed(1)),
      ),
    );
  };
  for (const effects of EFFECTS) {
    console.log(`\n${row(effects, LANGUAGES)}`);
    for (const template of templates)
      await print(
        template,
        LANGUAGES.map((lang) => [template, lang, effects]),
      );
  }
  const others = [...new Map(defaultLanguages().map(({ script, tag }) => [script, tag]))];
  for (let from = 0; from < others.length; from += LANGUAGES.length) {
    const some = others.slice(from, from + LANGUAGES.length);
    console.log(
      `\n${row(
        "mixed",
        some.map(([script]) => script),
      )}`,
    );
    await print(
      "article",
      some.map(([, tag]) => ["article", tag, "mixed"]),
    );
  }

  const { template, lang, effects, yardsticks } = cells.reduce((worst, cell) =>
    cell.yardsticks > worst.yardsticks ? cell : worst,
  );
  const name = `${template}, ${lang}, ${effects}`;
  yield { name: `costliest: ${name}`, value: yardsticks, unit: "yardsticks", atMost: MOST_YARDSTICKS };
  const command = await cost({ lang: [lang], template: [template], effects }, pages);
  yield {
    name: "the same through the command",
    value: command.yardsticks,
    unit: "yardsticks",
    atMost: MOST_YARDSTICKS,
    note: command.note,
  };
}

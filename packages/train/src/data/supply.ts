// One source, opened for training: it gives the example for any draw, whatever was drawn before.

import { InputError, type Notify, Random } from "@donut/core";
import { trainingIndex } from "@donut/synthdog";
import { checkDataset, type Dataset } from "./dataset.ts";
import { type Draft, draftOf, finishDrafts, type Refusal, type Trainee } from "./encode.ts";
import type { Example } from "./example.ts";
import { inChunks } from "./item.ts";
import { itemsOfPage, openGenerator } from "./pages.ts";
import type { PageSource, Source } from "./source.ts";

/** A source fails once it has left out this share of its draws and a few more, which a small sample may by chance. */
const MOST_LEFT_OUT = { share: 0.05, more: 10 };
/** Draws that replace those left out come from here, far past any that a stream will reach. */
const SPARES = [2 ** 28, 2 ** 29] as const;
const DECODED_AT_ONCE = 8;

export interface Draw {
  /** Its place in the whole run, which also numbers a generated page. */
  slot: number;
  /** The stream's first slot. */
  origin: number;
  /** How many draws of this stream went to the same source before it. */
  turn: number;
  isSpare?: boolean;
}

export interface SupplyOptions {
  seed: number;
  /** Examples in a batch, over all ranks. */
  lanes: number;
  /** The most bytes of pages that workers may make before they are taken. */
  room: number;
  workers: number;
  leftOut: Record<Refusal["reason"], number>;
  signal?: AbortSignal;
  notify?: Notify;
}

export interface Supply {
  /** Sources with the same identity give the same examples. */
  identity: unknown;
  examples(draws: readonly Draw[]): Promise<Example[]>;
  close(): Promise<void>;
}

interface Drafter extends Omit<Supply, "examples"> {
  name: string;
  drafts(draws: readonly Draw[]): Promise<(Draft | Refusal)[]>;
}

const CROPS_A_PAGE = 12;
const PAGES_A_ROUND = { least: 32, most: 256 };

/** A round of draws takes one crop from each of `pages` pages, and so do the next rounds. A batch thus has many pages. */
function cropOf({ slot, origin, turn, isSpare }: Draw, pages: number): { slot: number; nth: number } {
  if (isSpare) return { slot, nth: 0 };
  const round = Math.floor(turn / pages);
  return { slot: origin + Math.floor(round / CROPS_A_PAGE) * pages + (turn % pages), nth: round % CROPS_A_PAGE };
}

const pick = <T>(choices: T[], { slot }: Draw): T =>
  choices.length > 1 ? new Random(slot, "pick").pick(choices) : choices[0];

async function pageDrafter(source: PageSource, trainee: Trainee, options: SupplyOptions): Promise<Drafter> {
  const { seed, lanes, room, workers, signal, notify } = options;
  const { task } = trainee.skill;
  const { pages, weights, cropped, wear } = source;
  const generator = await openGenerator({ ...pages, seed: pages.seed ?? seed }, "train", {
    task,
    size: cropped ? undefined : trainee.config.image,
    notify,
  });
  const { settings, assets } = generator.recipe;
  const { image } = trainee.config;
  const { width, height } = (!cropped && pages.size) || image;
  const ahead = Math.ceil(room / (3 * width * height * (cropped ? CROPS_A_PAGE : 1)));
  const refiner = cropped
    ? { module: import.meta.resolve("./crops.js"), settings: { image, count: CROPS_A_PAGE, wear } }
    : undefined;
  const crew = generator.crew({
    encoding: "raw",
    places: task !== "classify",
    weights,
    ahead,
    refiner,
    workers,
    signal,
  });
  const pagesAt = (slots: number[]) => crew.pages(slots.map((slot) => trainingIndex(slot, settings.split)));

  async function whole(draws: readonly Draw[]): Promise<Draft[]> {
    const drafts: Draft[] = [];
    for await (const page of pagesAt(draws.map(({ slot }) => slot))) {
      const [item, ...rest] = itemsOfPage(page, task);
      const others = rest.map(({ where, places, parses: [parse] }) => ({ where, places, parse }));
      drafts.push({ ...(await draftOf(item, item.parses[0], trainee)), others });
    }
    return drafts;
  }

  // The last pages of one call are also the first of the next.
  let cut = new Map<number, (Draft | undefined)[]>();
  const round = Math.min(Math.max(lanes, PAGES_A_ROUND.least), PAGES_A_ROUND.most);
  async function crops(draws: readonly Draw[]): Promise<(Draft | Refusal)[]> {
    const wanted = draws.map((draw) => cropOf(draw, round));
    const lacking = [...new Set(wanted.map(({ slot }) => slot))].filter((slot) => !cut.has(slot));
    const slots = lacking.values();
    for await (const page of pagesAt(lacking)) {
      cut.set(slots.next().value as number, page.refined as Draft[]);
    }
    const refusal: Refusal = { reason: "unreadable", problem: "a page has no line that can be cut out alone" };
    const drafts = wanted.map(({ slot, nth }) => cut.get(slot)?.[nth] ?? refusal);
    cut = new Map([...cut].slice(-2 * round));
    return drafts;
  }

  return {
    name: `${settings.template.join(", ")} ${cropped ? "crops" : `pages of ${width}x${height}`}`,
    identity: { settings, assets, weights, cropped, wear },
    close: crew.stop,
    drafts: cropped ? crops : whole,
  };
}

async function rowDrafter(dataset: Dataset, trainee: Trainee, { seed, signal }: SupplyOptions): Promise<Drafter> {
  await checkDataset(dataset, trainee, signal);
  const shelf = dataset.splits.train;
  let current = { epoch: -1, order: [] as number[] };
  let isClosed = false;
  const indexOf = ({ slot, origin, turn, isSpare }: Draw): number => {
    if (isSpare) return slot % shelf.count;
    const epoch = Math.floor(turn / shelf.count);
    if (epoch !== current.epoch) current = { epoch, order: shelf.shuffled(seed, origin, epoch) };
    return current.order[turn % shelf.count];
  };
  const draft = (draw: Draw): Promise<Draft | Refusal> => {
    const item = shelf.at(indexOf(draw));
    return draftOf(item, pick(item.parses, draw), trainee).catch((error) => {
      if (error instanceof InputError) return { reason: "unreadable", problem: error.message };
      throw error;
    });
  };
  return {
    name: `rows of ${dataset.path}`,
    identity: [shelf.count, shelf.at(0).parses],
    async close() {
      isClosed = true;
    },
    async drafts(draws) {
      const drafts: (Draft | Refusal)[] = [];
      for await (const chunk of inChunks(draws, DECODED_AT_ONCE)) {
        signal?.throwIfAborted();
        if (isClosed) throw new Error("The stream was closed");
        drafts.push(...(await Promise.all(chunk.map(draft))));
      }
      return drafts;
    },
  };
}

export async function openSupply(source: Source, trainee: Trainee, options: SupplyOptions): Promise<Supply> {
  const { name, drafts, ...rest } = await ("pages" in source
    ? pageDrafter(source, trainee, options)
    : rowDrafter(source.dataset, trainee, options));
  const { leftOut, notify = console.error } = options;
  const unreadable = new Set<string>();
  let [drawn, refused] = [0, 0];
  let worst: Refusal | undefined;

  function count(refusal: Refusal): void {
    leftOut[refusal.reason]++;
    refused++;
    if ((refusal.length ?? 0) >= (worst?.length ?? 0)) worst = refusal;
    if (refusal.reason !== "unreadable" || unreadable.has(refusal.problem)) return;
    unreadable.add(refusal.problem);
    notify(`Left out: ${refusal.problem}`);
  }

  async function examples(draws: readonly Draw[]): Promise<Example[]> {
    if (draws.length === 0) return [];
    const drafted = await drafts(draws);
    const finished = (
      await finishDrafts(
        drafted.filter((draft) => "parse" in draft),
        trainee,
      )
    ).values();
    const results = drafted.map((draft) => ("parse" in draft ? (finished.next().value as Example | Refusal) : draft));
    drawn += draws.length;
    for (const result of results) if ("reason" in result) count(result);
    if (refused > MOST_LEFT_OUT.share * drawn + MOST_LEFT_OUT.more) {
      const which = worst?.length ? "For the longest," : "For one,";
      throw new InputError(`${refused} of ${drawn} ${name} cannot be trained on. ${which} ${worst?.problem}.`);
    }
    const spareFor = (draw: Draw): Draw => ({
      ...draw,
      slot: new Random(draw.slot, "spare").integer(SPARES),
      isSpare: true,
    });
    const spares = (await examples(draws.filter((_, i) => "reason" in results[i]).map(spareFor))).values();
    return results.map((result) => ("reason" in result ? (spares.next().value as Example) : result));
  }

  return { ...rest, examples };
}

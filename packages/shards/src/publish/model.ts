// A checkpoint's files and card. The Hub takes them in one commit. A bucket loses its config.json first and gets the
// new one last, so that half of a model never loads.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileStamp, InputError, type Notify, readInput, statInput } from "@donut/core";
import { checkLicence } from "./card/licence.ts";
import { type ModelFacts, writeModelCard } from "./card/model.ts";
import { CARD_NAME, readStamp, stamp } from "./card/stamp.ts";
import { some } from "./conflicts.ts";
import { keptCard, openForRun, type Publication, type PublishOptions, tellVisibility } from "./run.ts";
import { type Target, type Upload, uploadOf } from "./target.ts";
import { bytesOf, createUploader, lacking } from "./upload.ts";

const CONFIG_NAME = "config.json";

/** What this package needs to know of a checkpoint that loads. */
export interface PublishedModel extends ModelFacts {
  folder: string;
  /** The names of the files that make it up. Nothing else is sent, except its README.md. */
  files: string[];
  /** Whether a file of this name would be taken for part of a model. */
  isModelFile(name: string): boolean;
}

async function planCard(target: Target, model: PublishedModel, options: PublishOptions & { notify: Notify }) {
  const { overwriteCard, notify } = options;
  const stored = target.paths.includes(CARD_NAME) ? await target.read(CARD_NAME) : undefined;
  const earlier = readStamp(stored);
  const path = join(model.folder, CARD_NAME);
  const own = existsSync(path) ? readInput(path, "model", () => readFileSync(path)) : undefined;
  if (own && options.licence) notify(`--licence is not used, since ${path} is sent as it is.`);
  const licence = options.licence ?? earlier.licence;
  const card = own ?? Buffer.from(stamp(writeModelCard(model, target.repository, licence), licence));
  if (earlier.isUnedited || overwriteCard || stored?.equals(card)) return uploadOf(CARD_NAME, card);
  return void notify(keptCard(target));
}

export async function publish(model: PublishedModel, options: PublishOptions): Promise<Publication> {
  const { dryRun = false, replace, signal, notify = console.error } = options;
  checkLicence(options.licence);
  const own = model.files.map((path): Upload => {
    const source = join(model.folder, path);
    return { path, source, bytes: statInput(source, "model").size };
  });
  const stampOf = () => own.map(({ source }) => fileStamp(source as string, "model")).join();
  const before = stampOf();
  const expectUnchanged = (): void => {
    if (stampOf() === before) return;
    throw new InputError(`${model.folder} changed while it was being published. Publish a copy of it, with --replace.`);
  };

  const target = await openForRun("model", { ...options, notify });
  const lacked = await lacking(target, own, signal);
  const stale = target.paths.filter((path) => model.isModelFile(path) && !model.files.includes(path));
  const foreign = [...lacked.map(({ path }) => path).filter((path) => target.paths.includes(path)), ...stale];
  if (foreign.length > 0 && !replace) {
    throw new InputError(
      `--to: ${target.name} holds files of another model: ${some(foreign)}. Nothing was changed. ` +
        "Choose another place, or add --replace.",
    );
  }
  tellVisibility(target, options, notify);
  const card = await planCard(target, model, { ...options, notify });
  const isWithdrawn = !target.repository && foreign.length > 0 && target.paths.includes(CONFIG_NAME);
  const last = (isWithdrawn ? own : lacked).filter(({ path }) => path === CONFIG_NAME);
  const first = [...lacked.filter((file) => !last.includes(file)), ...(await lacking(target, card ? [card] : []))];
  const sent = [...first, ...last];

  if (!dryRun && sent.length + stale.length > 0) {
    const upload = createUploader(target, sent, options.onProgress);
    const title = "Publish the model";
    expectUnchanged();
    if (target.repository) await upload({ title, files: sent, stale });
    else await upload({ title, files: first, stale: isWithdrawn ? [CONFIG_NAME, ...stale] : stale });
    expectUnchanged();
    if (!target.repository) await upload({ title, files: last });
  }
  return {
    to: target.name,
    dryRun,
    created: target.isNew,
    public: target.isPublic,
    uploaded: sent.map(({ path }) => path),
    uploadedBytes: bytesOf(sent),
    skipped: own.length + (card ? 1 : 0) - sent.length,
    deleted: stale,
    card: card ? String(card.source) : null,
  };
}

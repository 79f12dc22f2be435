// Pages go up first, then the files that list them, then the card, and the manifest last. So a target that has the
// manifest has all that it names.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError, type Notify, statInput } from "@donut/core";
import { digestOf, MANIFEST_NAME, type Manifest, readManifest } from "../manifest.ts";
import { demand } from "../options.ts";
import { quoteServer } from "../store/http.ts";
import { isUrl } from "../store/index.ts";
import { verifyDataset } from "../verify.ts";
import { writeCard } from "./card/card.ts";
import { checkLicence, termsOf } from "./card/licence.ts";
import { chooseSamples, isSample } from "./card/samples.ts";
import { CARD_NAME, readStamp, stamp } from "./card/stamp.ts";
import { checkTarget } from "./conflicts.ts";
import { type DatasetFiles, filesOf } from "./files.ts";
import { keptCard, openForRun, type Publication, type PublishOptions, tellVisibility } from "./run.ts";
import { type Target, type Upload, uploadOf } from "./target.ts";
import { bytesOf, createUploader, lacking } from "./upload.ts";

async function verified(folder: string, signal?: AbortSignal): Promise<Manifest> {
  const { manifest, problems } = await verifyDataset(folder, { signal });
  // Files that are not the dataset's are left behind, so they do no harm.
  const fault = problems.find(({ kind }) => kind !== "stray");
  if (!fault) return manifest;
  throw new InputError(
    `${join(folder, quoteServer(fault.path, []))} is ${fault.kind}, so nothing was published. ` +
      '"donut verify" lists every problem, and "donut rebuild" repairs them.',
  );
}

/** The card and its pictures, or nothing if the one in the target is not ours to replace. */
async function planCard(
  target: Target,
  dataset: DatasetFiles & { manifest: Manifest; isSame: boolean },
  { licence: given, overwriteCard, notify }: PublishOptions & { notify: Notify },
) {
  const stored = target.paths.includes(CARD_NAME) ? await target.read(CARD_NAME) : undefined;
  const earlier = readStamp(stored);
  if (!earlier.isUnedited && !overwriteCard) return void notify(keptCard(target));

  const { manifest, splits, isSame } = dataset;
  const licence = given ?? (isSame ? earlier.licence : undefined);
  const terms = termsOf(manifest, licence);
  for (const notice of terms.notices) notify(notice);
  const samples = await chooseSamples(splits[0].first);
  const text = stamp(writeCard({ target, manifest, splits, terms, samples }), licence);
  const pictures = samples.map(({ path, image }) => uploadOf(path, image));
  const stale = target.paths.filter((path) => isSample(path) && !pictures.some((picture) => picture.path === path));
  return { text, stale, files: [...pictures, uploadOf(CARD_NAME, Buffer.from(text))] };
}

export async function publish(folder: string, options: PublishOptions): Promise<Publication> {
  const { dryRun = false, replace, signal, notify = console.error } = options;
  demand(typeof folder === "string", "dataset", "the path of a folder", folder);
  if (isUrl(folder) || !statInput(folder, "dataset").isDirectory()) {
    throw new InputError("dataset: expected the folder, on this machine, that donut generate wrote");
  }
  checkLicence(options.licence);
  // A wrong key or address should not wait for every file to be read.
  const target = await openForRun("dataset", { ...options, notify });
  const manifest = await verified(folder, signal);
  const manifestFile = uploadOf(MANIFEST_NAME, await readFile(join(folder, MANIFEST_NAME)));

  const own = filesOf(folder, manifest);
  const [pages, lists] = [await lacking(target, own.pages, signal), await lacking(target, own.lists, signal)];
  const files = [...own.pages, ...own.lists];
  const newcomer = { manifest, files, lacked: [...pages, ...lists] };
  const { stale, isSame } = await checkTarget(target, newcomer, { replace, notify });
  tellVisibility(target, options, notify);
  if (existsSync(join(folder, CARD_NAME)))
    notify(`${join(folder, CARD_NAME)} is not sent: the card is written afresh.`);
  let card = await planCard(target, { ...own, manifest, isSame }, { ...options, notify });
  let cardFiles = await lacking(target, card?.files ?? [], signal);
  const last = await lacking(target, [manifestFile], signal);
  const toSend = (): Upload[] => [...pages, ...lists, ...cardFiles, ...last];

  if (!dryRun) {
    const upload = createUploader(target, toSend(), options.onProgress);
    await upload({ title: "Add pages", files: pages, stale });
    await upload({ title: "Add the pages' labels", files: lists });
    // An upload can take hours, in which either end may change.
    if (digestOf(readManifest(folder)) !== digestOf(manifest)) {
      throw new InputError(`${folder} changed while it was being published. Run the same command to resume.`);
    }
    if (cardFiles.length > 0 && !options.overwriteCard && !readStamp(await target.read(CARD_NAME)).isUnedited) {
      notify(keptCard(target));
      [card, cardFiles] = [undefined, []];
    }
    await upload({ title: "Write the dataset's card", files: cardFiles, stale: card?.stale });
    await upload({ title: `Publish ${manifest.count.toLocaleString("en")} pages`, files: last });
  }
  const sent = toSend();
  return {
    to: target.name,
    dryRun,
    created: target.isNew,
    public: target.isPublic,
    count: manifest.count,
    uploaded: sent.map(({ path }) => path),
    uploadedBytes: bytesOf(sent),
    skipped: files.length + (card?.files.length ?? 0) + 1 - sent.length,
    deleted: [...stale, ...(card?.stale ?? [])],
    card: card?.text ?? null,
  };
}

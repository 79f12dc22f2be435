// Models from the Hugging Face Hub, in the cache. A version's folder is named by the hashes of its files, so a commit
// that changes only the card downloads nothing. A file gets its name only once its hash is right.

import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, existsSync, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import {
  cachePath,
  EnvironmentError,
  errorCode,
  findHubToken,
  hubAddress,
  InputError,
  type Notify,
  readCached,
  sha256,
  withLock,
  writeCached,
} from "@donut/core";
import { HubApiError, type ListFileEntry, listFiles } from "@huggingface/hub";
import { FILES, SETTING_FILES, WEIGHT_FILES } from "./folder.ts";

const LISTING_MS = 30_000;
/** With a copy in the cache, a silent network is not worth a long wait. */
const CHECKING_MS = 5000;
const TRIES = 3;
const PAUSE_MS = 200;

interface Wanted {
  repository: string;
  revision: string;
  /** How an error begins. */
  opening: string;
}

interface Session extends Wanted {
  hubUrl: string;
  accessToken?: string;
  signal?: AbortSignal;
  notify: Notify;
}

/** The cause alone: the library's messages hold addresses and the server's own words. */
const faultOf = (error: unknown): string =>
  error instanceof HubApiError
    ? `status ${error.statusCode}`
    : (errorCode((error as Error).cause) ?? (error as Error).name);

const isRefusal = (error: unknown): boolean =>
  error instanceof HubApiError && [401, 403, 404].includes(error.statusCode);

function failure({ opening, revision, accessToken, hubUrl }: Session, error: unknown, advice = ""): Error {
  if (!isRefusal(error)) {
    return new EnvironmentError(
      `${opening} the download from ${new URL(hubUrl).host} failed (${faultOf(error)}).${advice}`,
    );
  }
  return new InputError(
    `${opening} the Hub gives no such model at the revision ${revision} (${faultOf(error)}). ` +
      `If it is private or gated, ${accessToken ? "check that the token may read it" : "set HF_TOKEN"}.`,
  );
}

/** The settings, and the weights in one format. */
async function listModel(session: Session, patienceMs: number): Promise<ListFileEntry[]> {
  const { repository, revision, hubUrl, accessToken } = session;
  const signal = AbortSignal.any([AbortSignal.timeout(patienceMs), ...(session.signal ? [session.signal] : [])]);
  const listing = listFiles({
    repo: { type: "model", name: repository },
    revision: encodeURIComponent(revision),
    hubUrl,
    accessToken,
    fetch: (url, init) => fetch(url, { ...init, signal }),
  });
  const entries = (await Array.fromAsync(listing)).filter(({ type }) => type === "file");
  const weights = WEIGHT_FILES.find((name) => entries.some(({ path }) => path === name));
  const isShard = (path: string) => `${path.replace(/-\d+-of-\d+/, "")}.index.json` === weights;
  if (!weights) return [];
  return entries.filter(({ path }) => SETTING_FILES.includes(path) || path === weights || isShard(path));
}

async function isIntact(path: string, { lfs, oid, size }: ListFileEntry): Promise<boolean> {
  const hash = lfs ? createHash("sha256") : createHash("sha1").update(`blob ${size}\0`);
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) hash.update(chunk);
  return hash.digest("hex") === (lfs?.oid ?? oid);
}

/** Adds what `partial` lacks. `fetch` drops the token when it is sent on to the Hub's storage. */
async function fetchRest(session: Session, { path, size }: ListFileEntry, partial: string): Promise<void> {
  const { hubUrl, repository, revision, accessToken, signal } = session;
  const held = statSync(partial, { throwIfNoEntry: false })?.size;
  if (held !== undefined && held >= size) return;
  const url = `${hubUrl}/${repository}/resolve/${encodeURIComponent(revision)}/${path}`;
  const headers = new Headers(held ? { range: `bytes=${held}-` } : {});
  if (accessToken) headers.set("authorization", `Bearer ${accessToken}`);
  const reply = await fetch(url, { headers, signal });
  if (!reply.ok) throw new HubApiError(url, reply.status);
  const file = createWriteStream(partial, { flags: reply.status === 206 ? "a" : "w", flush: true });
  await pipeline(reply.body as unknown as AsyncIterable<Uint8Array>, file);
  if (statSync(partial).size < size) throw Object.assign(new Error(), { name: "cut short" });
}

async function fetchFile(session: Session, entry: ListFileEntry, folder: string): Promise<void> {
  const { opening, signal } = session;
  const partial = join(folder, `.${entry.path}.part`);
  for (let tried = 1; ; tried++) {
    try {
      await fetchRest(session, entry, partial);
      break;
    } catch (error) {
      signal?.throwIfAborted();
      if ("syscall" in (error as Error)) throw error;
      if (tried === TRIES || isRefusal(error)) throw failure(session, error, " Run the same command to resume.");
      await sleep(PAUSE_MS * tried);
    }
  }
  if (await isIntact(partial, entry)) return rename(partial, join(folder, entry.path));
  await rm(partial);
  throw new EnvironmentError(`${opening} its ${entry.path} arrived from the Hub damaged. Run the same command again.`);
}

/** The processes of one job all ask for the same model, so one downloads and the others wait. */
async function fetchAll(session: Session, entries: ListFileEntry[], folder: string): Promise<void> {
  const { repository, signal, notify } = session;
  const lacking = () => entries.filter(({ path }) => !existsSync(join(folder, path)));
  for (let waits = 0, isOurs = false; lacking().length > 0; waits++) {
    await withLock(join(folder, ".lock"), { signal, notify }, async () => {
      isOurs = true;
      const megabytes = Math.ceil(lacking().reduce((sum, { size }) => sum + size, 0) / 1e6);
      if (megabytes > 0) notify(`Downloading ${repository} (${megabytes} MB) to ${folder}`);
      for (const entry of lacking()) await fetchFile(session, entry, folder);
    }).catch(async (error) => {
      if (isOurs || !(error instanceof EnvironmentError)) throw error;
      if (waits === 0) notify(`Waiting for another run to download ${repository}`);
      await sleep(PAUSE_MS);
      signal?.throwIfAborted();
    });
  }
}

/** The folder that holds the model. Where the Hub cannot be reached, it is the version that was last downloaded. */
export async function download(wanted: Wanted, options: { signal?: AbortSignal; notify: Notify }): Promise<string> {
  const { repository, revision, opening } = wanted;
  const home = cachePath("models", ...repository.toLowerCase().split("/"));
  const record = join(home, `${encodeURIComponent(revision)}.json`);
  const last = await readCached<{ version: string; files: string[] }>(record);
  const cached = last?.files.every((name) => existsSync(join(home, last.version, name))) && join(home, last.version);
  const isOffline = /^(1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE ?? "");
  if (cached && (isOffline || /^[\da-f]{40}$/.test(revision))) return cached;
  if (isOffline) throw new InputError(`${opening} it is not in the cache, while HF_HUB_OFFLINE forbids a download`);

  const session = { ...wanted, ...options, hubUrl: hubAddress(), accessToken: (await findHubToken()).token };
  let entries: ListFileEntry[];
  try {
    entries = await listModel(session, cached ? CHECKING_MS : LISTING_MS);
  } catch (error) {
    options.signal?.throwIfAborted();
    if (!cached) throw failure(session, error);
    options.notify(`The Hub did not list ${repository} (${faultOf(error)}), so the copy in the cache is used.`);
    return cached;
  }
  if (entries.length === 0) {
    throw new InputError(`${opening} the Hub's repository holds neither ${FILES.weights} nor pytorch_model.bin`);
  }
  const version = sha256(`${entries.map(({ path, oid, lfs }) => `${path} ${lfs?.oid ?? oid}`).sort()}`).slice(0, 16);
  const folder = join(home, version);
  await fetchAll(session, entries, folder);
  if (folder !== cached) await writeCached(record, { version, files: entries.map(({ path }) => path) });
  return folder;
}

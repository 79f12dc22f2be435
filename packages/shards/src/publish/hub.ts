// A repository on the Hugging Face Hub. Large files go by Git LFS, which the Hub converts to Xet itself: Xet's
// chunking would cost CPU and memory, and find nothing to share between JPEGs.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { EnvironmentError, InputError } from "@donut/core";
import {
  type CommitOperation,
  commitIter,
  createRepo,
  datasetInfo,
  type ListFileEntry,
  listFiles,
  modelInfo,
} from "@huggingface/hub";
import { unlessAborted } from "../failures.ts";
import { hashOf } from "../store/s3.ts";
import { openSession, type Session, statusOf } from "./hub-session.ts";
import { type Change, HUB_FORMS, type Kind, type Target, type TargetOptions, type Upload, withBody } from "./target.ts";

const WORD = String.raw`\w(?:[\w.-]{0,94}\w)?`;
const PLACE = new RegExp(`^hf://(datasets/)?(?!datasets/)(${WORD}/${WORD})/?$`, "i");
/** The Hub advises fewer than 100 files in a commit. Its upload URLs expire, so a commit's bytes are bounded too. */
const COMMIT = { operations: 99, bytes: 5e9 };
/** A commit holds files up to this size in memory. The library would open each several times. */
const SMALL_FILE_BYTES = 256_000;
const ADVISED_FILES = 100_000;

function except(status: number): (error: unknown) => undefined {
  return (error) => {
    if (statusOf(error) !== status) throw error;
  };
}

/** A path alone is a file to delete. */
function* batchesOf({ files, stale = [] }: Change): Iterable<(Upload | string)[]> {
  let batch: (Upload | string)[] = [];
  let bytes = 0;
  for (const item of [...stale, ...files]) {
    const size = typeof item === "string" ? 0 : item.bytes;
    if (batch.length === COMMIT.operations || (batch.length > 0 && bytes + size > COMMIT.bytes)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(item);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}

function contentOf({ source, bytes }: Upload): URL | Blob {
  if (typeof source !== "string") return new Blob([new Uint8Array(source)]);
  return bytes > SMALL_FILE_BYTES ? pathToFileURL(source) : new Blob([readFileSync(source)]);
}

function operationOf(item: Upload | string): CommitOperation {
  if (typeof item === "string") return { operation: "delete", path: item };
  return { operation: "addOrUpdate", path: item.path, content: contentOf(item) };
}

/** The library can lose an error that comes just after a progress event, and then hangs, so failures go round it. */
async function commitOnce(
  params: Session & { repo: string; title: string; operations: CommitOperation[] },
  onSent: (path: string) => void,
): Promise<void> {
  const failure = new AbortController();
  const fetch: Session["fetch"] = (url, init) =>
    params.fetch(url, init).catch((error) => {
      failure.abort(error);
      throw error;
    });
  await unlessAborted(async () => {
    for await (const step of commitIter({ ...params, fetch, useXet: false, abortSignal: failure.signal })) {
      if (step.event === "fileProgress" && step.state === "uploading" && step.progress === 1) onSent(step.path);
    }
  }, failure.signal);
}

export async function hubTarget(to: string, kind: Kind, options: TargetOptions): Promise<Target> {
  const [, prefix, repository] = PLACE.exec(to) ?? [];
  if (!repository || kind !== (prefix ? "dataset" : "model") || /--|\.\.|\.git$/.test(repository)) {
    throw new InputError(`--to: expected ${HUB_FORMS[kind]}, in letters, digits and single marks out of . _ -`);
  }
  const repo = prefix ? `datasets/${repository}` : repository;
  const name = `hf://${repo}`;
  const session = await openSession(name, options);
  const infoOf: (params: Session & { name: string }) => Promise<{ private: boolean }> = prefix
    ? datasetInfo
    : modelInfo;
  const info = await infoOf({ ...session, name: repository }).catch((error) => {
    if (!(error instanceof SyntaxError)) return except(404)(error);
    throw new EnvironmentError(`HF_ENDPOINT: ${session.hubUrl} does not answer as the Hub does`);
  });
  const entries = new Map<string, ListFileEntry>();
  for await (const entry of info ? listFiles({ ...session, repo, recursive: true }) : []) {
    if (entry.type === "file") entries.set(entry.path, entry);
  }
  let exists = info !== undefined;

  return {
    name,
    repository,
    isPublic: info ? !info.private : Boolean(options.public),
    isNew: !exists,
    paths: [...entries.keys()],
    async read(path) {
      const headers = { authorization: `Bearer ${session.accessToken}` };
      const reply = await session
        .fetch(`${session.hubUrl}/${repo}/resolve/main/${path}`, { headers })
        .catch(except(404));
      return reply && Buffer.from(await reply.arrayBuffer());
    },
    async holds(file) {
      const entry = entries.get(file.path);
      if (entry?.size !== file.bytes) return false;
      if (entry.lfs) return entry.lfs.oid === (file.sha256 ?? (await withBody(file, (body) => hashOf(body, "sha256"))));
      return entry.oid === (await withBody(file, (body) => hashOf(body, "sha1", `blob ${file.bytes}\0`)));
    },
    async apply(change, onFile) {
      if (change.files.length > ADVISED_FILES) {
        options.notify?.("The Hub advises fewer than 100,000 files in a repository. --format parquet would suit it.");
      }
      // A try whose reply was lost may have made it.
      if (!exists) await createRepo({ ...session, repo, private: !options.public }).catch(except(409));
      exists = true;
      const batches = [...batchesOf(change)];
      for (const [i, batch] of batches.entries()) {
        const unsent = new Map(batch.filter((item) => typeof item !== "string").map((file) => [file.path, file]));
        const onSent = (path: string): void => {
          const file = unsent.get(path);
          if (file && unsent.delete(path)) onFile(file);
        };
        const title = batches.length > 1 ? `${change.title} (${i + 1} of ${batches.length})` : change.title;
        const operations = batch.map(operationOf);
        await unlessAborted(() => commitOnce({ ...session, repo, title, operations }, onSent), options.signal);
        // Small files travel inside the commit.
        for (const file of unsent.values()) onFile(file);
      }
    },
  };
}

// A dataset in a bucket. Each file goes up in one request, which S3 stores whole or not at all, so a killed run leaves
// no parts to pay for. The price is that request's limit of 5 GiB.

import { createHash, randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { InputError } from "@donut/core";
import { type Bucket, openBucket } from "./bucket.ts";
import { type Body, bodyOf, type ClientOptions } from "./http.ts";
import type { Checksum, Draft, Store } from "./store.ts";

const MOST_BYTES = 5 * 2 ** 30;
const CHUNK_BYTES = 1 << 20;
/** `BYTES SHA256 MD5`, kept with each object that we store. */
const DIGESTS = "x-amz-meta-donut-digests";
const CONTENT_TYPES: Record<string, string> = {
  ".jpg": "image/jpeg",
  ".json": "application/json",
  ".md": "text/markdown; charset=utf-8",
};

export function bodyOfFile(file: FileHandle, bytes: number): Body {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, bytes));
    for (let at = 0; at < bytes;) {
      const { bytesRead } = await file.read(chunk, 0, Math.min(chunk.length, bytes - at), at);
      if (bytesRead === 0) throw new InputError("A file became shorter while it was being uploaded");
      at += bytesRead;
      yield chunk.subarray(0, bytesRead);
    }
  }
  return { bytes, chunks };
}

export async function hashOf(body: Body, algorithm: string, prefix = ""): Promise<string> {
  const hash = createHash(algorithm).update(prefix);
  for await (const chunk of body.chunks()) hash.update(chunk);
  return hash.digest("hex");
}

export function demandStorable(name: string, bytes: number): void {
  if (bytes <= MOST_BYTES) return;
  throw new InputError(
    `${name} is ${(bytes / 2 ** 30).toFixed(1)} GiB, and a file in a bucket may have at most 5 GiB. ` +
      "Use --format parquet or webdataset with a smaller --shard-size.",
  );
}

/** AWS checks the body against both digests. Some other servers, SeaweedFS among them, check only the MD5. */
export async function putObject(
  bucket: Bucket,
  path: string,
  body: Body,
  known: { sha256?: string; ifAbsent?: boolean } = {},
): Promise<void> {
  demandStorable(`${bucket.name}/${path}`, body.bytes);
  const [sha256, md5] = [known.sha256 ?? (await hashOf(body, "sha256")), await hashOf(body, "md5")];
  const headers = {
    "x-amz-content-sha256": sha256,
    "content-md5": Buffer.from(md5, "hex").toString("base64"),
    "content-type": CONTENT_TYPES[extname(path)] ?? "application/octet-stream",
    [DIGESTS]: `${body.bytes} ${sha256} ${md5}`,
    ...(known.ifAbsent && { "if-none-match": "*" }),
  };
  const { status } = await bucket.send("PUT", path, { headers, body, allow: known.ifAbsent ? [412, 501] : [] });
  // A server that has no conditional writes cannot promise that the first writer wins.
  if (status === 501 && !(await readObject(bucket, path))) await putObject(bucket, path, body, { sha256 });
}

export async function readObject(bucket: Bucket, path: string): Promise<Buffer | undefined> {
  const { status, content } = await bucket.send("GET", path, { allow: [404] });
  return status === 404 ? undefined : content;
}

/** Downloads the object only if our digests are not with it, or are of content that it no longer has. */
export async function checksumOfObject(bucket: Bucket, path: string, signal?: AbortSignal) {
  signal?.throwIfAborted();
  const { status, headers } = await bucket.send("HEAD", path, { allow: [404] });
  if (status === 404) return undefined;
  const [bytes, sha256, md5] = String(headers[DIGESTS]).split(" ");
  // The ETag is the content's MD5, except under a KMS key.
  const isKms = String(headers["x-amz-server-side-encryption"]).startsWith("aws:kms");
  const isCurrent = bytes === headers["content-length"] && (isKms || headers.etag === `"${md5}"`);
  if (isCurrent) return { bytes: Number(bytes), sha256 };

  let checksum: Checksum | undefined;
  const receive = async (content: AsyncIterable<Buffer>): Promise<void> => {
    const hash = createHash("sha256");
    let bytes = 0;
    for await (const chunk of content) {
      hash.update(chunk);
      bytes += chunk.length;
    }
    checksum = { bytes, sha256: hash.digest("hex") };
  };
  await bucket.send("GET", path, { receive, signal, allow: [404] });
  return checksum;
}

/** Its file has no name, so the system frees it however the process ends. */
async function draftOf(bucket: Bucket, path: string): Promise<Draft> {
  const temporary = join(tmpdir(), `donut-${randomUUID()}.part`);
  const file = await open(temporary, "wx+", 0o600);
  await unlink(temporary);
  return {
    file,
    commit: ({ bytes, sha256 }) => putObject(bucket, path, bodyOfFile(file, bytes), { sha256 }),
    close: () => file.close(),
  };
}

export function s3Store(place: string, what: string, options?: ClientOptions): Store {
  const bucket = openBucket(place, what, options);
  return {
    name: bucket.name,
    read: (path) => readObject(bucket, path),
    write: (path, text, { ifAbsent } = {}) => putObject(bucket, path, bodyOf(Buffer.from(text)), { ifAbsent }),
    draft: (path) => draftOf(bucket, path),
    checksum: (path, signal) => checksumOfObject(bucket, path, signal),
    async list(folder) {
      const start = folder && `${folder}/`;
      const names = new Set<string>();
      for await (const { path } of bucket.list(start, { shallow: true })) {
        names.add(path.slice(start.length).replace(/\/$/, ""));
      }
      return [...names];
    },
    async remove(path) {
      await bucket.send("DELETE", path, { allow: [404] });
    },
    // A bucket has neither drafts nor folders.
    async tidy() {},
  };
}

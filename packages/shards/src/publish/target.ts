// A place that files are published to. Nothing here, or in upload.ts, knows what the files are.

import { open } from "node:fs/promises";
import { InputError } from "@donut/core";
import { type Body, bodyOf, type ClientOptions } from "../store/http.ts";
import { bodyOfFile } from "../store/s3.ts";

export const HUB_FORMS = { dataset: "hf://datasets/OWNER/NAME", model: "hf://OWNER/NAME" };
export type Kind = keyof typeof HUB_FORMS;

export interface Upload {
  /** In the target, with forward slashes. */
  path: string;
  /** A local file's path, or the content itself. */
  source: string | Buffer;
  bytes: number;
  /** If it is known, the file need not be read to find it. */
  sha256?: string;
}

export interface Change {
  title: string;
  files: Upload[];
  /** Paths to delete. */
  stale?: string[];
}

export interface Target {
  /** For messages. It holds no secret. */
  name: string;
  /** The repository's `OWNER/NAME`, if it is on the Hub. */
  repository?: string;
  /** Of a repository, once it exists. A bucket's policy is not looked at. */
  isPublic?: boolean;
  /** Whether the first change will create it. */
  isNew: boolean;
  /** The files that it held when it was opened. */
  paths: string[];
  /** A small file as it is now, or undefined if it is absent. */
  read(path: string): Promise<Buffer | undefined>;
  /** Whether it has this content at this path. Throws for a file that it could never take. */
  holds(file: Upload): Promise<boolean>;
  /** Makes the change, in no order within it. */
  apply(change: Change, onFile: (file: Upload) => void): Promise<void>;
}

export interface TargetOptions extends ClientOptions {
  /** Creates a repository as public. One that exists stays as it is. */
  public?: boolean;
}

export function uploadOf(path: string, content: Buffer): Upload {
  return { path, source: content, bytes: content.length };
}

export async function withBody<T>({ source, bytes }: Upload, use: (body: Body) => Promise<T>): Promise<T> {
  if (typeof source !== "string") return use(bodyOf(source));
  const file = await open(source);
  return use(bodyOfFile(file, bytes)).finally(() => file.close());
}

/** Looks at the target, and changes nothing. */
export async function openTarget(to: string, options: TargetOptions = {}, kind: Kind = "dataset"): Promise<Target> {
  if (/^hf:/i.test(to)) return (await import("./hub.ts")).hubTarget(to, kind, options);
  if (/^s3:/i.test(to)) return (await import("./s3.ts")).bucketTarget(to, options);
  throw new InputError(`--to: expected ${HUB_FORMS[kind]} or s3://BUCKET/PREFIX`);
}

/** Stands in for a target that cannot be looked at, so that a run can still be planned. */
export function emptyTarget(name: string, options: TargetOptions): Target {
  const repository = /^hf:\/\/(?:datasets\/)?(.+)/.exec(name)?.[1];
  return {
    name,
    repository,
    isPublic: repository ? Boolean(options.public) : undefined,
    isNew: repository !== undefined,
    paths: [],
    read: async () => undefined,
    holds: async () => false,
    apply: () => Promise.reject(new Error(`${name} was opened only for a plan`)),
  };
}

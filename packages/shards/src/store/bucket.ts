// Signed requests to one prefix of an S3 bucket. Keys come from the environment alone, so no other host is ever asked.

import { EnvironmentError, endpointIn, InputError, sha256 } from "@donut/core";
import { AwsV4Signer } from "aws4fetch";
import { decodeXML } from "entities/decode";
import { type Call, type ClientOptions, createClient, quoteServer, type Reply } from "./http.ts";
import { NoKeysError } from "./keys.ts";

const PLACE = /^s3:\/\/([a-z0-9][\w.-]{1,253}[a-z0-9])(?:\/(.*))?$/is;
const REGION = /^[\w-]+$/;
const NO_BODY = sha256("");
/** Faults that pass, though their status is below 500. A digest is wrong when the body was damaged on its way. */
const PASSING = [
  "RequestTimeout",
  "IncompleteBody",
  "BadDigest",
  "XAmzContentSHA256Mismatch",
  "ConditionalRequestConflict",
  "OperationAborted",
];
const CHECK_KEYS = "Check AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_SESSION_TOKEN, and what they may do.";
const ADVICE: Record<number, string> = {
  301: "Set AWS_REGION to the bucket's region.",
  401: CHECK_KEYS,
  403: CHECK_KEYS,
  404: "Create the bucket first.",
};

interface Request extends Partial<Pick<Call, "headers" | "body" | "receive" | "signal">> {
  query?: Record<string, string>;
  /** Statuses that are an answer, not a failure. */
  allow?: number[];
}

export interface Entry {
  /** Relative to the prefix. */
  path: string;
  bytes: number;
  etag: string;
}

export type Bucket = ReturnType<typeof openBucket>;

/** The contents of each element of that name. Those that we read have no attributes. */
function elements(xml: string, name: string): string[] {
  return [...xml.matchAll(new RegExp(`<${name}>(.*?)</${name}>`, "gs"))].map((match) => match[1]);
}

function textOf(xml: string | Buffer, name: string): string {
  return decodeXML(elements(String(xml), name)[0] ?? "");
}

/** As the signature has it: all but letters, digits and `-._~`. */
function encode(text: string): string {
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

function parsePlace(place: string, what: string): { bucket: string; prefix: string } {
  const [, bucket, path = ""] = PLACE.exec(place) ?? [];
  const folders = path.split("/").filter(Boolean);
  if (bucket && !folders.some((folder) => /^\.\.?$|\p{Cc}/u.test(folder))) {
    return { bucket, prefix: folders.map((folder) => `${folder}/`).join("") };
  }
  throw new InputError(`${what}: expected s3://BUCKET/PREFIX, with no keys in it and no folder named . or ..`);
}

function settings(name: string) {
  const variable = (key: string): string | undefined => process.env[`AWS_${key}`]?.trim() || undefined;
  const [accessKeyId, secretAccessKey] = [variable("ACCESS_KEY_ID"), variable("SECRET_ACCESS_KEY")];
  if (!accessKeyId || !secretAccessKey) {
    throw new NoKeysError(
      name,
      `${name} needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY in the environment. ` +
        'For a profile or a role, "aws configure export-credentials --format env" prints them.',
    );
  }
  const keys = { accessKeyId, secretAccessKey, sessionToken: variable("SESSION_TOKEN") };
  if (/[^!-~]/.test(accessKeyId + (keys.sessionToken ?? ""))) {
    throw new InputError("AWS_ACCESS_KEY_ID or AWS_SESSION_TOKEN holds a space or a character that is not ASCII");
  }
  const region = variable("REGION") ?? variable("DEFAULT_REGION") ?? "us-east-1";
  if (!REGION.test(region)) throw new InputError("AWS_REGION: expected the name of a region, such as eu-west-1");
  return { keys, region, endpoint: endpointIn("AWS_ENDPOINT_URL_S3") ?? endpointIn("AWS_ENDPOINT_URL") };
}

/** AWS prefers the bucket in the host's name, but its certificate does not cover a name with dots. */
export function addressOf(bucket: string, region: string, endpoint?: string): string {
  if (endpoint) return `${endpoint}/${bucket}`;
  const host = `s3.${region}.amazonaws.com${region.startsWith("cn-") ? ".cn" : ""}`;
  return /^[a-z0-9-]+$/.test(bucket) ? `https://${bucket}.${host}` : `https://${host}/${bucket}`;
}

function regionNamedBy({ status, headers, content }: Reply): string | undefined {
  if (![301, 307, 400].includes(status)) return undefined;
  return REGION.exec(String(headers["x-amz-bucket-region"] ?? textOf(content, "Region")))?.[0];
}

export function openBucket(place: string, what: string, options?: ClientOptions) {
  const { bucket, prefix } = parsePlace(place, what);
  const name = `s3://${bucket}/${prefix}`.slice(0, -1);
  let { keys, region, endpoint } = settings(name);
  const exchange = createClient(name, options);
  const cache = new Map();

  const sendTo = (signedFor: string, method: string, key: string, { query = {}, headers, ...rest }: Request) => {
    const search = Object.entries(query).map((pair) => pair.map(encode).join("="));
    const url = new URL(`${addressOf(bucket, signedFor, endpoint)}/${key.split("/").map(encode).join("/")}`);
    url.search = search.join("&");
    const request = { url: url.href, method, headers: { "x-amz-content-sha256": NO_BODY, ...headers } };
    const prepare = async (): Promise<Call> => {
      const signed = await new AwsV4Signer({ ...request, ...keys, service: "s3", region: signedFor, cache }).sign();
      return { ...rest, url, method, headers: Object.fromEntries(signed.headers) };
    };
    return exchange(prepare, ({ status, content }) => status >= 400 && PASSING.includes(textOf(content, "Code")));
  };

  /** With no path, it goes to the bucket itself. */
  async function send(method: string, path: string | undefined, request: Request = {}): Promise<Reply> {
    const [key, signedFor] = [path === undefined ? "" : prefix + path, region];
    let reply = await sendTo(signedFor, method, key, request);
    const named = regionNamedBy(reply);
    if (named && named !== signedFor) {
      region = named;
      reply = await sendTo(named, method, key, request);
    }
    const { status, content } = reply;
    const code = status < 300 ? "" : textOf(content, "Code");
    if (status < 300 || (request.allow?.includes(status) && code !== "NoSuchBucket")) return reply;
    const words = [`status ${status}`, code, textOf(content, "Message")].filter(Boolean).join(", ");
    const advice = ADVICE[status] ?? "Run the same command to resume.";
    const message = `${path ? `${name}/${path}` : name}: ${quoteServer(words, Object.values(keys))}. ${advice}`;
    throw status in ADVICE ? new InputError(message) : new EnvironmentError(message);
  }

  /** The objects in a folder at any depth, or with `shallow` its objects and folders. `folder` ends in a slash. */
  async function* list(folder: string, { shallow = false } = {}): AsyncGenerator<Entry> {
    const query = { "list-type": "2", "encoding-type": "url", prefix: prefix + folder };
    for (let token = ""; ;) {
      const more = { ...(shallow && { delimiter: "/" }), ...(token && { "continuation-token": token }) };
      const xml = String((await send("GET", undefined, { query: { ...query, ...more } })).content);
      if (!xml.includes("<ListBucketResult")) throw new EnvironmentError(`${name}: the server does not answer as S3`);
      const isEncoded = textOf(xml, "EncodingType") === "url";
      for (const item of [...elements(xml, "Contents"), ...elements(xml, "CommonPrefixes")]) {
        const key = textOf(item, "Key") || textOf(item, "Prefix");
        const path = (isEncoded ? decodeURIComponent(key.replaceAll("+", " ")) : key).slice(prefix.length);
        // Consoles make an empty object to stand for a folder.
        if (path !== folder) yield { path, bytes: Number(textOf(item, "Size")), etag: textOf(item, "ETag") };
      }
      token = textOf(xml, "NextContinuationToken");
      if (!token) return;
    }
  }

  return { name, send, list };
}

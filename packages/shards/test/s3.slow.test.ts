import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EnvironmentError, InputError, sha256 } from "@donut/core";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { freePort, SEAWEEDFS, startS3 } from "../../../test/servers.ts";
import { temporaryFolder, withProgram } from "../../../test/support.ts";
import { generateDataset, publishDataset, rebuildDataset, verifyDataset } from "../dist/index.js";
import { addressOf } from "../dist/store/bucket.js";
import { openStore } from "../dist/store/index.js";
import { startProxy } from "./proxy.ts";
import { newOut, problemsIn, SMALL } from "./support.ts";

let s3 = null;
let proxy = null;
let places = 0;

beforeEach(async (context) => {
  withProgram(context, ...SEAWEEDFS);
  s3 ??= await startS3();
  proxy ??= await startProxy(s3.env.AWS_ENDPOINT_URL);
  Object.assign(proxy, { log: [], meddle: undefined });
  for (const [name, value] of Object.entries({ ...s3.env, AWS_ENDPOINT_URL_S3: proxy.url })) vi.stubEnv(name, value);
});
afterEach(() => vi.unstubAllEnvs());
afterAll(() => Promise.all([proxy?.stop(), s3?.stop()]));

const newPlace = () => `s3://${s3.bucket}/place-${places++}`;
const open = (place = newPlace(), patience = {}) =>
  openStore(place, "--out", { patience: { firstWaitMs: 1, ...patience } });
const overwrite = (place, path, body, headers) =>
  s3.request(`${place.slice("s3:/".length)}/${path}`, { method: "PUT", body, headers });
const checksumOf = (text) => ({ bytes: text.length, sha256: sha256(text) });
const failure = (status, code, more = "") => {
  return (_, response) => response.writeHead(status).end(`<Error><Code>${code}</Code>${more}</Error>`);
};

/** Each fault meets one request, in turn. */
function inject(...faults) {
  proxy.meddle = (call, response) => faults.shift()?.(call, response);
}

test("parts write to a bucket the bytes that one run writes to a folder, and rebuild repairs them", async () => {
  const options = { ...SMALL, format: "parquet", shardSize: 2, count: 12, workers: 1 };
  const [folder, out] = [newOut(), newPlace()];
  await generateDataset({ ...options, out: folder });
  for (const index of [0, 1]) await generateDataset({ ...options, out, part: { index, of: 2 } });
  const store = await open(out);
  const { manifest, problems } = await verifyDataset(out);
  expect(problems).toEqual([]);
  expect(await store.list(".receipts")).toEqual([]);
  const paths = manifest.shards.flatMap(({ files }) => files.map(({ path }) => path));
  for (const path of ["manifest.json", ...paths]) {
    expect(sha256(await store.read(path))).toBe(sha256(readFileSync(join(folder, path))));
  }

  await overwrite(out, paths[0], "something else");
  await store.remove(paths.at(-1));
  expect(await problemsIn(out)).toEqual([
    { path: paths[0], kind: "damaged" },
    { path: paths.at(-1), kind: "missing" },
  ]);
  await rebuildDataset(out, { workers: 1, notify() {} });
  expect(await problemsIn(out)).toEqual([]);
});

test("publishing fills a bucket, the manifest last, and then sends only what differs", async () => {
  const [out, to] = [newOut(), newPlace()];
  const publish = (options) => publishDataset(out, { to, notify() {}, ...options });
  const writes = () => proxy.log.splice(0).filter(({ method }) => method !== "GET" && method !== "HEAD");
  await generateDataset({ ...SMALL, out, count: 6, workers: 1 });
  const planned = await publish({ dryRun: true });
  expect(writes()).toEqual([]);
  expect(await publish()).toEqual({ ...planned, dryRun: false });
  expect(writes().at(-1).url).toMatch(/manifest.json$/);
  expect(planned.card).toContain(`aws s3 sync ${to} dataset`);

  const store = await open(to);
  const own = planned.uploaded.filter((path) => !/^(samples|README)/.test(path));
  expect(own).toHaveLength(6 + 3 + 2);
  for (const path of own) expect(sha256(await store.read(path))).toBe(sha256(readFileSync(join(out, path))));
  await overwrite(to, own[0], readFileSync(join(out, own[0])).reverse());
  await overwrite(to, "test/other.jpg", "theirs");
  await expect(publish()).rejects.toThrow("would mix with it: test/other.jpg");
  expect(await publish({ replace: true })).toMatchObject({ uploaded: [own[0]], deleted: ["test/other.jpg"] });
  expect(await publish()).toMatchObject({ uploaded: [], deleted: [] });
  await expect(publish({ public: true })).rejects.toThrow("--public is for the Hub");
});

test("any name survives storing and listing, over several pages", async () => {
  const store = await open(`${newPlace()}/a b+c&d/日本語//`);
  const names = ["a b", "a+b", "100%25", "q?x=1#y", "<&'\">", "(it's)*!", "한글", ".hidden"];
  for (const name of [...names, "sub/one", "sub/two"]) await store.write(`train/${name}`, name);
  for (const name of names) expect(String(await store.read(`train/${name}`))).toBe(name);
  expect((await store.list("train")).sort()).toEqual([...names, "sub"].sort());
  expect([await store.list(""), await store.list("tra"), await store.read("none")]).toEqual([["train"], [], undefined]);

  const page = (key, token = "") => {
    const items = `<Contents><Key>p/${key}</Key></Contents>`;
    const next = token && `<NextContinuationToken>${token}</NextContinuationToken>`;
    return (_, response) => response.end(`<ListBucketResult>${items}${next}</ListBucketResult>`);
  };
  inject(page("", "1+/="), page("a+b&#38;", "2"), page("c"));
  proxy.log = [];
  expect(await (await open(`s3://${s3.bucket}/p`)).list("")).toEqual(["a+b&", "c"]);
  const tokens = proxy.log.map(({ url }) => new URL(url, proxy.url).searchParams.get("continuation-token"));
  expect(tokens).toEqual([null, "1+/=", "2"]);
});

test("the first of two conditional writes stays, also after a conflict or on a server without them", async () => {
  const store = await open();
  for (const [i, fault] of [undefined, failure(409, "ConditionalRequestConflict"), failure(501, "X")].entries()) {
    for (const text of ["first", "second"]) {
      inject(fault);
      await store.write(`${i}`, text, { ifAbsent: true });
    }
    expect(String(await store.read(`${i}`))).toBe("first");
  }
});

test("a checksum downloads only what something else wrote, even if that kept our metadata", async () => {
  const place = newPlace();
  const store = await open(place);
  await store.write("file", "ours");
  const { headers } = proxy.log.pop();
  expect(headers["x-amz-content-sha256"]).toBe(sha256("ours"));
  expect(await store.checksum("file")).toEqual(checksumOf("ours"));
  proxy.meddle = (call) => {
    call.replyHeaders = { etag: '"opaque"', "x-amz-server-side-encryption": "aws:kms" };
  };
  expect(await store.checksum("file")).toEqual(checksumOf("ours"));
  expect(proxy.log.map(({ method }) => method)).toEqual(["HEAD", "HEAD"]);
  inject();

  await overwrite(place, "file", "edit", { "x-amz-meta-donut-digests": headers["x-amz-meta-donut-digests"] });
  expect(await store.checksum("file")).toEqual(checksumOf("edit"));
  await overwrite(place, "file", "theirs");
  const cut = (_, response) => response.writeHead(200, { "content-length": 6 }).write("the", () => response.destroy());
  inject(undefined, (call, response) => [cut(call, response)]);
  expect(await store.checksum("file")).toEqual(checksumOf("theirs"));
  expect(await store.checksum("none")).toBeUndefined();
});

test("a draft has no name on disk, and arrives whole through errors, cuts and damage", async () => {
  const folder = temporaryFolder();
  vi.stubEnv("TMPDIR", folder);
  const store = await open();
  const text = "0123456789".repeat(250_000);
  const draft = await store.draft("train/large");
  await draft.file.writeFile(text);
  expect(readdirSync(folder)).toEqual([]);
  const damage = ({ body }) => void body.fill(0, 5, 6);
  const cut = (_, response) => response.destroy();
  inject(failure(500, "InternalError"), failure(503, "SlowDown"), failure(400, "RequestTimeout"), cut, damage);
  await draft.commit(checksumOf(text));
  await expect(draft.commit({ bytes: 6 * 2 ** 30, sha256: "" })).rejects.toThrow(/6.0 GiB.*--shard-size/);
  await draft.close();
  expect(proxy.log.length).toBeGreaterThanOrEqual(6);
  expect(sha256(await store.read("train/large"))).toBe(sha256(text));
});

test("a stalled request is given up and tried again, and a signal ends the wait", async () => {
  proxy.meddle = () => true;
  const stalled = await open(newPlace(), { stallMs: 50, tries: 2 });
  await expect(stalled.read("file")).rejects.toThrow(/ETIMEDOUT/);

  const controller = new AbortController();
  proxy.meddle = (_, response) => response.writeHead(503, { "retry-after": 600 }).end();
  const notify = (message) => controller.abort(new Error(message));
  const store = await openStore(newPlace(), "--out", { signal: controller.signal, notify });
  await expect(store.read("file")).rejects.toThrow("status 503; trying again in 600 s");
});

test("the bucket's own region is used once the server has named it", async () => {
  const moved = (_, response) => response.writeHead(301, { "x-amz-bucket-region": "eu-west-1" }).end();
  for (const fault of [moved, failure(400, "AuthorizationHeaderMalformed", "<Region>eu-west-1</Region>")]) {
    const store = await open();
    proxy.log = [];
    inject(fault);
    await store.write("file", "text");
    await store.read("file");
    const regions = proxy.log.map(({ headers }) => headers.authorization.split("/")[2]);
    expect(regions).toEqual(["us-east-1", "eu-west-1", "eu-west-1"]);
  }
  expect(addressOf("pages", "eu-west-1")).toBe("https://pages.s3.eu-west-1.amazonaws.com");
  expect(addressOf("our.pages", "cn-north-1")).toBe("https://s3.cn-north-1.amazonaws.com.cn/our.pages");
});

test("mistakes and failures are explained, and show no secret", async () => {
  const errorOf = (place, patience) =>
    open(place, patience)
      .then((store) => store.read("file"))
      .catch((error) => error);
  const expectError = (error, kind, pattern) => {
    expect(error).toBeInstanceOf(kind);
    expect(error.message).toMatch(pattern);
    expect(error.message).not.toMatch(/hush/);
  };
  expectError(await errorOf("s3://absent/x"), InputError, /NoSuchBucket.*Create the bucket/);
  for (const place of ["s3://", "s3://key:hush@bucket/x", "s3://bucket/../x", "gs://bucket"]) {
    expectError(await errorOf(place), InputError, /^--out: expected .*s3:\/\/BUCKET\/PREFIX/);
  }
  vi.stubEnv("AWS_SECRET_ACCESS_KEY", "hush-key");
  expectError(await errorOf(), InputError, /SignatureDoesNotMatch.*AWS_SECRET_ACCESS_KEY/);
  vi.stubEnv("AWS_SESSION_TOKEN", "hush-token");
  proxy.meddle = failure(500, "InternalError", "<Message>hush-token\x1b</Message>");
  expectError(await errorOf(newPlace(), { tries: 2 }), EnvironmentError, /InternalError, \*\*\*\. Run the same/);
  expect(proxy.log.at(-1).headers["x-amz-security-token"]).toBe("hush-token");
  vi.stubEnv("AWS_ENDPOINT_URL_S3", `http://127.0.0.1:${await freePort()}`);
  expectError(await errorOf(), EnvironmentError, /ECONNREFUSED/);
  vi.stubEnv("AWS_ENDPOINT_URL_S3", proxy.url.replace("//", "//user:hush@"));
  expectError(await errorOf(), InputError, /^AWS_ENDPOINT_URL_S3: expected/);
  vi.stubEnv("AWS_ACCESS_KEY_ID", "");
  expectError(await errorOf(), InputError, /needs AWS_ACCESS_KEY_ID/);
});

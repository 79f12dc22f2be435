import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { temporaryFolder } from "../../../../test/support.ts";
import { startHub, TOKEN } from "../../../shards/test/hub.ts";
import { loadCheckpoint } from "../../dist/index.js";
import { digestOf, refusal, saved, smallModel } from "./support.ts";

const hub = await startHub();
afterAll(() => hub.stop());

async function upload(name, model, isPrivate = false) {
  const folder = await saved(model);
  const files = Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file))]));
  return hub.create(`models/${name}`, isPrivate, { ...files, "pytorch_model.bin": "unused", "README.md": "# Card" });
}

const MODEL = smallModel();
const weights = (await upload("acme/open", MODEL)).files.get("model.safetensors");
await upload("acme/secret", MODEL, true);

let notices = [];
const load = (name) => loadCheckpoint(name, { notify: (text) => notices.push(text) });
const isStorage = ({ url }) => url.origin !== hub.env.HF_ENDPOINT;

beforeEach(() => {
  const home = temporaryFolder();
  const env = { ...hub.env, HF_TOKEN: "", HF_TOKEN_PATH: join(home, "none"), HF_HUB_OFFLINE: "", DONUT_CACHE: home };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  [hub.log, hub.meddle, notices] = [[], undefined, []];
});

test("a model is downloaded once, however many ask, and then loads offline", async () => {
  for (const model of await Promise.all([load("acme/open"), load("acme/open")])) {
    expect(digestOf(model)).toBe(digestOf(MODEL));
  }
  await load("hf://acme/open");
  expect(hub.log.filter((line) => /safetensors|\.bin|README/.test(line))).toEqual([
    "GET /acme/open/resolve/main/model.safetensors",
  ]);
  hub.meddle = (_, response) => response.destroy();
  expect(digestOf(await load("acme/open"))).toBe(digestOf(MODEL));
  expect(notices.at(-1)).toMatch(/the copy in the cache is used/);

  hub.log = [];
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  await load("acme/open");
  await expect(load("acme/open@official")).rejects.toMatchObject(refusal(/HF_HUB_OFFLINE/));
  expect(hub.log).toEqual([]);
});

test("a revision is asked for by name, and new weights there are noticed", async () => {
  await upload("acme/moving", MODEL);
  await load("acme/moving@official");
  await upload("acme/moving", smallModel(5));
  expect(digestOf(await load("acme/moving@official"))).toBe(digestOf(smallModel(5)));
  expect(hub.log.filter((line) => line.includes("acme") && !line.includes("/official"))).toEqual([]);
});

test("a download that fails resumes where it stopped, and a damaged one is not kept", async () => {
  const answer = (content) => (call, response) =>
    isStorage(call) && (call.headers.range ? response.writeHead(503).end() : response.end(content));
  hub.meddle = answer(Buffer.alloc(weights.length));
  await expect(load("acme/open")).rejects.toThrow(/model.safetensors arrived from the Hub damaged/);
  hub.meddle = answer(weights.subarray(0, 1000));
  await expect(load("acme/open")).rejects.toThrow(/status 503.*resume/);
  const ranges = [];
  hub.meddle = (call) => isStorage(call) && void ranges.push(call.headers.range);
  expect(digestOf(await load("acme/open"))).toBe(digestOf(MODEL));
  expect(ranges).toEqual(["bytes=1000-"]);
});

test("the token goes to the Hub alone, and into no message", async () => {
  await expect(load("acme/secret")).rejects.toMatchObject(refusal(/not a folder here.*set HF_TOKEN/));
  vi.stubEnv("HF_TOKEN", TOKEN);
  hub.meddle = (_, response) =>
    response.writeHead(403, { "content-type": "application/json" }).end(`{"error":"${TOKEN}"}`);
  await expect(load("acme/secret")).rejects.toMatchObject(refusal(/^(?!.*hush).*check that the token/i));
  const sent = [];
  hub.meddle = (call) => isStorage(call) && void sent.push(call.headers.authorization);
  await load("acme/secret");
  expect([sent, notices.join().includes(TOKEN)]).toEqual([[undefined], false]);
});

test("a mistyped folder is not looked for on the Hub", async ({ onTestFinished }) => {
  const [before, folder] = [process.cwd(), temporaryFolder()];
  mkdirSync(join(folder, "runs"));
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  for (const path of ["runs/tpyo", "./acme/open", "a/b/c", "tpyo"]) {
    await expect(load(path)).rejects.toMatchObject(refusal(`${path} does not exist`));
  }
  expect(hub.log).toEqual([]);
});

import { execFileSync, spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { freePort, SEAWEEDFS, startS3 } from "../../../test/servers.ts";
import { ROOT, temporaryFolder, withProgram } from "../../../test/support.ts";
import { undergo } from "../../bench/dist/chaos.js";
import { DONUT, donut, generate, start } from "./support.ts";

const PASSWORD = "sesame-0451";
const SHARDS = ["--format", "webdataset", "--shard-size", "8"];

beforeEach((context) => withProgram(context, "Valkey", ["valkey-server", "--version"]));
afterEach(() => vi.unstubAllEnvs());

async function startQueue() {
  const port = await freePort();
  const server = spawn("valkey-server", [
    "--bind",
    "127.0.0.1",
    "--port",
    port,
    "--save",
    "",
    "--requirepass",
    PASSWORD,
  ]);
  onTestFinished(() => server.kill("SIGKILL"));
  for await (const line of createInterface(server.stdout)) if (line.includes("Ready to accept")) break;
  return `redis://:${PASSWORD}@127.0.0.1:${port}`;
}

function background(...args) {
  const process = start([...DONUT, ...args]);
  onTestFinished(() => process.child.kill("SIGKILL"));
  return process;
}

const startWorker = (queue, ...more) => background("worker", "--queue", queue, "--workers", "1", ...more);

function ask(queue, ...command) {
  const flags = ["-p", new URL(queue).port, "-a", PASSWORD, "--no-auth-warning"];
  return execFileSync("valkey-cli", [...flags, ...command], { encoding: "utf8" }).trim();
}

test("killing each process leaves the bytes of one undisturbed run", async () => {
  const flags = generate("", 400, ...SHARDS).slice(3);
  const { kills, files, differing } = await undergo({ flags, kills: 4, gapMs: [500, 1500], seed: 1 });
  expect(Object.values(kills)).toEqual([1, 1, 1, 1]);
  expect(files).toBeGreaterThan(100);
  expect(differing).toEqual([]);
});

test("a worker with other assets refuses, one with the same at another path takes over, and no password is shown", async () => {
  const [queue, folder] = [await startQueue(), temporaryFolder()];
  const [out, corpus, moved, other] = ["out", "a.txt", "b.txt", "c.txt"].map((name) => join(folder, name));
  for (const path of [corpus, moved]) writeFileSync(path, "The quick brown fox jumps over the lazy dog.\n".repeat(50));
  writeFileSync(other, "Pack my box with five dozen liquor jugs.\n".repeat(50));
  const coordinator = background(...generate(out, 30, ...SHARDS, "--corpus", corpus, "--queue", queue, "--json"));

  const refusing = await startWorker(queue, "--corpus", other).ended;
  expect(refusing).toMatchObject({ code: 2, stdout: "" });
  expect(refusing.stderr).toMatch(/Refused a job.*assets\.corpus\.en\.sha256/s);
  expect(readdirSync(out)).toEqual(["manifest.json"]);

  rmSync(corpus);
  const worker = startWorker(queue, "--corpus", moved, "--json");
  const coordinated = await coordinator.ended;
  expect(JSON.parse(coordinated.stdout)).toMatchObject({ written: 30, languages: { en: 30 } });
  expect(coordinated.stderr).toContain("gave a shard back");
  worker.child.kill("SIGTERM");
  const worked = await worker.ended;
  expect(worked.code).toBe(0);
  expect(JSON.stringify([refusing, coordinated, worked])).not.toContain(PASSWORD);
  expect((await donut("verify", out)).code).toBe(0);
});

test("Ctrl-C withdraws a run's jobs, and those of one that was killed and deleted do not stop a worker", async () => {
  const [queue, out] = [await startQueue(), join(temporaryFolder(), "out")];
  const jobsLeftBy = async (signal) => {
    const coordinator = background(...generate(out, 30, ...SHARDS, "--queue", queue));
    await vi.waitUntil(() => ask(queue, "llen", "bull:donut:wait") === "3", 120_000);
    coordinator.child.kill(signal);
    await coordinator.ended;
    return ask(queue, "llen", "bull:donut:wait");
  };
  expect([await jobsLeftBy("SIGINT"), await jobsLeftBy("SIGKILL")]).toEqual(["0", "3"]);
  rmSync(out, { recursive: true });
  // It would expire by itself in half a minute.
  ask(queue, "del", ask(queue, "keys", "donut:coordinator:*"));
  const worker = startWorker(queue, "--idle", "1");
  expect(await worker.ended).toMatchObject({ code: 0, stdout: "" });
  expect(existsSync(out)).toBe(false);
});

test("a shard that keeps failing ends the run and its worker, with the cause", async () => {
  const [queue, out] = [await startQueue(), join(temporaryFolder(), "out")];
  const coordinator = background(...generate(out, 5, ...SHARDS, "--queue", queue));
  await vi.waitUntil(() => existsSync(join(out, "manifest.json")), 120_000);
  writeFileSync(join(out, "train"), "a file where the folder belongs");
  const worker = startWorker(queue);
  expect(await coordinator.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/failed 3 times.*EEXIST/) });
  expect(await worker.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/3 failures in a row.*EEXIST/) });
});

test("a shard that outlasts its lock keeps it, and is made once", async () => {
  const [queue, folder] = [await startQueue(), temporaryFolder()];
  const [out, template, go, log] = ["out", "slow.js", "go", "log"].map((name) => join(folder, name));
  writeFileSync(
    template,
    `import { appendFileSync, existsSync } from "node:fs";
    export default {
      shape: [1, 1],
      draw(canvas) {
        if (process.env.IS_SLOW) {
          appendFileSync(${JSON.stringify(log)}, process.pid + "\\n");
          while (!existsSync(${JSON.stringify(go)})) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
        }
        canvas.text("Slow", { left: 9, top: 9, style: canvas.style({ family: canvas.family(), size: 30 }) });
      },
    };`,
  );
  const coordinator = background(...generate(out, 1, ...SHARDS, "--template", template, "--queue", queue));
  // The coordinator draws a page too, to try the settings.
  vi.stubEnv("IS_SLOW", "yes");
  const worker = startWorker(queue, "--lock", "6", "--json");
  await vi.waitUntil(() => existsSync(log), 120_000);
  const job = `bull:donut:${ask(queue, "lindex", "bull:donut:active", "0")}`;
  const token = ask(queue, "get", `${job}:lock`);
  expect(token).not.toBe("");
  // Had it stalled, the worker's free slot would have taken the job again under another token.
  await sleep(7000);
  expect([ask(queue, "get", `${job}:lock`), ask(queue, "hget", job, "ats")]).toEqual([token, "1"]);
  writeFileSync(go, "");
  expect((await coordinator.ended).code).toBe(0);
  worker.child.kill("SIGTERM");
  expect(JSON.parse((await worker.ended).stdout)).toEqual({ out, shard: 0, pages: 1 });
  expect(readFileSync(log, "utf8")).toBe(`${worker.child.pid}\n`);
});

test("workers make, extend and repair in a bucket the dataset that one run makes in a folder", async (context) => {
  withProgram(context, ...SEAWEEDFS);
  const [queue, s3, folder] = [await startQueue(), await startS3(), temporaryFolder()];
  onTestFinished(s3.stop);
  for (const [name, value] of Object.entries(s3.env)) vi.stubEnv(name, value);
  const out = `s3://${s3.bucket}/pages`;
  const written = async (count) =>
    JSON.parse((await donut(...generate(out, count, ...SHARDS, "--queue", queue, "--json"))).stdout).written;
  startWorker(queue);
  expect(await written(15)).toBe(15);
  await s3.request(`/${s3.bucket}/pages/train/train-00000.tar`, { method: "PUT", body: "damaged" });
  expect(await written(25)).toBe(25);
  await donut(...generate(folder, 25, ...SHARDS));
  const manifest = await (await s3.request(`/${s3.bucket}/pages/manifest.json`)).text();
  expect(manifest).toBe(readFileSync(join(folder, "manifest.json"), "utf8"));
  expect((await donut("verify", out)).code).toBe(0);
});

test("a worker that lacked a file for an abandoned run serves that run once it has the file", async () => {
  const [queue, folder] = [await startQueue(), temporaryFolder()];
  const [out, corpus, moved] = ["out", "a.txt", "b.txt"].map((name) => join(folder, name));
  writeFileSync(corpus, "The quick brown fox jumps over the lazy dog.\n".repeat(50));
  const command = generate(out, 2, ...SHARDS, "--corpus", corpus, "--queue", queue);
  const abandoned = background(...command);
  await vi.waitUntil(() => ask(queue, "llen", "bull:donut:wait") === "1", 120_000);
  abandoned.child.kill("SIGKILL");
  await abandoned.ended;
  ask(queue, "del", ask(queue, "keys", "donut:coordinator:*"));
  renameSync(corpus, moved);
  startWorker(queue);
  await vi.waitUntil(() => ask(queue, "zcard", "bull:donut:failed") === "1", 120_000);
  renameSync(moved, corpus);
  expect((await background(...command).ended).code).toBe(0);
});

test("a worker of another version refuses", async () => {
  const [queue, out] = [await startQueue(), join(temporaryFolder(), "out")];
  const job = pathToFileURL(join(ROOT, "packages/shards/dist/queue/job.js"));
  const asOlder = `data:text/javascript,import { SOFTWARE } from "${job}"; SOFTWARE.donut = "0.0.1";`;
  background(...generate(out, 5, ...SHARDS, "--queue", queue));
  const { ended } = start([DONUT[0], "--import", asOlder, DONUT[1], "worker", "--queue", queue]);
  expect(await ended).toMatchObject({ code: 2, stderr: expect.stringMatching(/donut: was ".*", now "0.0.1"/) });
});

test("a wrong password or URL is named, and not repeated", async () => {
  const queue = await startQueue();
  const wrong = await startWorker(queue.replace(PASSWORD, "guess-1234")).ended;
  expect(wrong).toMatchObject({ code: 1, stderr: expect.stringContaining("WRONGPASS") });
  const misspelt = await startWorker(queue.replace("redis:", "http:")).ended;
  expect(misspelt).toMatchObject({ code: 2, stderr: expect.stringContaining("--queue: expected redis://") });
  expect(wrong.stderr + misspelt.stderr).not.toMatch(/guess-1234|sesame/);
});

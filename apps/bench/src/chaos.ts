// Kills the processes of a queued run at random moments, and compares what it leaves with one undisturbed process's.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Random, type Range, sha256 } from "@donut/core";
import type { Result } from "./report.ts";
import { DONUT, inTemporaryFolder } from "./run.ts";
import { type Bench, LANGUAGES } from "./workloads.ts";

const KILLS = 50;
const VICTIMS = ["server", "coordinator", "first worker", "second worker"] as const;
type Victim = (typeof VICTIMS)[number];

export interface Ordeal {
  /** For `donut generate`, without `--out` and `--queue`. */
  flags: string[];
  kills: number;
  gapMs: Range;
  seed: number;
}

export interface Outcome {
  kills: Record<Victim, number>;
  /** If a dataset is finished before all the kills, another is begun. */
  datasets: number;
  files: number;
  /** Files that differ, or that only one side has. */
  differing: string[];
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Hidden files are left out: a worker that is killed while it repeats another's shard can leave one. */
function hashesOf(folder: string): Map<string, string> {
  const names = readdirSync(folder, { recursive: true }) as string[];
  const files = names.filter((name) => !/(^|\/)\./.test(name) && statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name, sha256(readFileSync(join(folder, name)))]));
}

function start(program: string, args: string[]) {
  const child: ChildProcess = spawn(program, args, { stdio: ["ignore", "ignore", "pipe"] });
  let messages = "";
  child.stderr?.on("data", (text) => {
    messages += text;
  });
  const ended = once(child, "close").then(([code]) => {
    if (code) throw new Error(`${program} ${args.join(" ")} failed:\n${messages}`);
  });
  ended.catch(() => {});
  return { child, ended };
}

export function undergo({ flags, kills, gapMs, seed }: Ordeal): Promise<Outcome> {
  return inTemporaryFolder(async (folder) => {
    const random = new Random(seed, "chaos");
    const [calm, port] = [join(folder, "calm"), await freePort()];
    let out = join(folder, "0");
    const queue = `redis://127.0.0.1:${port}`;
    const donut = (...args: string[]) => start(process.execPath, [DONUT, ...args]);
    const worker = () => donut("worker", "--queue", queue, "--workers", "1", "--lock", "2");
    const server = ["--bind", "127.0.0.1", "--port", `${port}`, "--dir", folder, "--save", ""];
    const starters = {
      // So it comes back either with nothing or with the jobs of some earlier time.
      server: () => start("valkey-server", [...server, "--appendonly", random.pick(["yes", "no"])]),
      coordinator: () => donut("generate", ...flags, "--out", out, "--queue", queue),
      "first worker": worker,
      "second worker": worker,
    };
    await donut("generate", ...flags, "--out", calm).ended;
    const expected = hashesOf(calm);

    const running = Object.fromEntries(VICTIMS.map((name) => [name, starters[name]()]));
    const kill = (name: Victim): Promise<void> => {
      running[name].child.kill("SIGKILL");
      return running[name].ended;
    };
    const tally = Object.fromEntries(VICTIMS.map((name) => [name, 0])) as Outcome["kills"];
    const outcome: Outcome = { kills: tally, datasets: 0, files: 0, differing: [] };
    const compare = async (): Promise<void> => {
      await running.coordinator.ended;
      const found = hashesOf(out);
      const names = new Set([...expected.keys(), ...found.keys()]);
      outcome.datasets++;
      outcome.files += names.size;
      outcome.differing.push(...[...names].filter((name) => found.get(name) !== expected.get(name)));
    };
    try {
      for (let done = 0, turn: Victim[] = []; done < kills;) {
        await sleep(random.uniform(gapMs));
        if (running.coordinator.child.exitCode !== null) {
          await compare();
          out = join(folder, String(outcome.datasets));
          running.coordinator = starters.coordinator();
          continue;
        }
        if (turn.length === 0) turn = random.shuffled(VICTIMS);
        const name = turn.pop() as Victim;
        await kill(name);
        running[name] = starters[name]();
        tally[name]++;
        done++;
      }
      // Only the coordinator ends by itself, unless something has failed.
      await Promise.race(Object.values(running).map(({ ended }) => ended));
      await compare();
      return outcome;
    } finally {
      await Promise.allSettled(VICTIMS.map(kill));
    }
  });
}

export async function* chaos({ pages }: Bench): AsyncGenerator<Result> {
  for (const [seed, format] of ["parquet", "webdataset"].entries()) {
    const flags = [`--lang=${LANGUAGES}`, `--count=${pages}`, `--format=${format}`, "--shard-size=40"];
    const { kills, datasets, files, differing } = await undergo({ flags, kills: KILLS, gapMs: [0, 3000], seed });
    const victims = Object.entries(kills).map(([name, times]) => `${name} ${times}`);
    const note = `of ${files} in ${datasets} datasets; ${victims.join(", ")} ${differing.join(" ")}`;
    yield { name: `${format}, ${KILLS} kills`, value: differing.length, unit: "files differ", atMost: 0, note };
  }
}

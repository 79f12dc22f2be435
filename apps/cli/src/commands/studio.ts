import { once } from "node:events";
import { resolve } from "node:path";
import type { Command } from "commander";
import { interruption } from "../exit.ts";
import { parseInteger, parsePaths } from "../values.ts";

export function addStudio(program: Command): void {
  program
    .command("studio")
    .description("Design pages, browse datasets, watch runs and try models in a browser")
    .argument("[dirs...]", "folders with datasets, runs or models (default: the working folder)", parsePaths)
    .option("--port <n>", "on 127.0.0.1; 0 is any free one (default: 8642, or any if that is taken)", parseInteger)
    .option("--json", "print the address as one line of JSON")
    .helpOption("-h, --help", "show this help")
    .action(studio);
}

async function studio(folders: string[], { port, json }: { port?: number; json?: boolean }): Promise<void> {
  const signal = interruption();
  const stopped = once(signal, "abort");
  const { startStudio } = await import("@donut/studio");
  const program = process.argv[1] === resolve("donut") ? "./donut" : "donut";
  const { url } = await startStudio({ folders, port, program });
  process.stdout.write(`${json ? JSON.stringify({ url }) : url}\n`);
  process.stderr.write("Open this address in a browser. Ctrl-C stops the studio.\n");
  await stopped;
  // A download or a model may still be at work, and there is nothing to save.
  process.exit();
}

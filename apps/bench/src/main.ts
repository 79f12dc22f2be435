import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { audit } from "./audit.ts";
import { batches } from "./batches.ts";
import { chaos } from "./chaos.ts";
import { checkpoint } from "./checkpoint.ts";
import { corpus } from "./corpus.ts";
import { dump } from "./dump.ts";
import { legibility, scripts } from "./legibility.ts";
import { metrics } from "./metrics.ts";
import { footprint, page } from "./model.ts";
import { predict } from "./predict.ts";
import { publish } from "./publish.ts";
import { describe, meetsTarget, type Result } from "./report.ts";
import { memory, start, workers } from "./scale.ts";
import { sequence } from "./sequence.ts";
import { formats } from "./shards.ts";
import { large, photos, speed } from "./speed.ts";
import { step } from "./step.ts";
import { studio } from "./studio.ts";
import { table } from "./table.ts";
import { tokenizer } from "./tokenizer.ts";
import { type Bench, referenceAssets } from "./workloads.ts";

const BENCHMARKS: Record<string, (bench: Bench) => AsyncIterable<Result>> = {
  speed,
  photos,
  large,
  workers,
  start,
  memory,
  corpus,
  formats,
  chaos,
  publish,
  legibility,
  scripts,
  audit,
  tokenizer,
  sequence,
  checkpoint,
  predict,
  metrics: () => metrics(values.data),
  batches,
  table,
  dump,
  page,
  footprint,
  step,
  studio,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: "string", default: fileURLToPath(new URL("../../../../shared/data", import.meta.url)) },
    pages: { type: "string", default: "5000" },
  },
});
const names = positionals.length > 0 ? positionals : Object.keys(BENCHMARKS);
const bench: Bench = { assets: { default: {} }, pages: Number(values.pages) };
if (!names.every((name) => Object.hasOwn(BENCHMARKS, name)) || !(bench.pages >= 1)) {
  console.error(`Usage: npm run bench -- [${Object.keys(BENCHMARKS).join("|")}]… [--pages N] [--data DIR]`);
  process.exit(2);
}
if (existsSync(values.data)) bench.assets.reference = referenceAssets(values.data);
else console.error(`${values.data} is absent, so only the default assets are measured`);

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of names) {
  for await (const result of BENCHMARKS[name](bench)) {
    console.log(describe(result));
    if (!meetsTarget(result)) process.exitCode = 1;
  }
}

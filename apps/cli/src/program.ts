// Commands import the libraries only when they run, so that --help and a mistyped option answer at once.

import { createRequire } from "node:module";
import { Command } from "commander";
import { addConfigSchema } from "./commands/config-schema.ts";
import { addConvert } from "./commands/convert.ts";
import { addCorpus } from "./commands/corpus.ts";
import { addEval } from "./commands/eval.ts";
import { addFinetune } from "./commands/finetune.ts";
import { addFonts } from "./commands/fonts.ts";
import { addGenerate } from "./commands/generate.ts";
import { addLanguages } from "./commands/languages.ts";
import { addPredict } from "./commands/predict.ts";
import { addPretrain } from "./commands/pretrain.ts";
import { addPublish } from "./commands/publish.ts";
import { addRebuild } from "./commands/rebuild.ts";
import { addScore } from "./commands/score.ts";
import { addSequence } from "./commands/sequence.ts";
import { addStats } from "./commands/stats.ts";
import { addStudio } from "./commands/studio.ts";
import { addTokenizer } from "./commands/tokenizer.ts";
import { addVerify } from "./commands/verify.ts";
import { addWorker } from "./commands/worker.ts";
import { exitWith, guardOutput } from "./exit.ts";

const { version } = createRequire(import.meta.url)("../package.json");

const program = new Command("donut")
  .description("Synthetic document images with true labels")
  .version(version)
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "donut:")) })
  .exitOverride();

addGenerate(program);
addStudio(program);
addWorker(program);
addStats(program);
addVerify(program);
addRebuild(program);
addPublish(program);
addPretrain(program);
addFinetune(program);
addPredict(program);
addConvert(program);
addTokenizer(program);
addSequence(program);
addEval(program);
addScore(program);
addLanguages(program);
addCorpus(program);
addFonts(program);
addConfigSchema(program);

guardOutput();
await program.parseAsync().catch(exitWith);

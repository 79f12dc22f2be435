import type { Command } from "commander";
import { addTrainingOptions, parseNumber } from "../training-run.ts";
import { parseList, parsePath } from "../values.ts";

const EXAMPLES = `
The recipe chooses --template and --size, which is also the model's input size, unless you give them.

Examples:
  donut pretrain --lang en --preset tiny --minutes 20 --out runs/english
  donut pretrain --lang th --from runs/english --minutes 20 --out runs/thai
  mpirun -n 8 donut pretrain --lang en,ja --preset small --steps 50000 --out runs/pages

Run the same command again to resume, or with more --minutes or --steps to extend.`;

export function addPretrain(program: Command): void {
  const command = program.command("pretrain").description("Teach a model to read, on pages that are made as it learns");
  addTrainingOptions(command, "pretrain")
    .option("--crops <templates>", "also train on single lines, cut from pages of these templates", parseList)
    .option("--replay <share>", "of examples in the other languages of --from (default: the recipe's)", parseNumber)
    .option("--encoder-from <dir>", "start the encoder from a pretrained Swin", parsePath)
    .option("--decoder-from <dir>", "start the decoder from the first layers of an mBART", parsePath)
    .addHelpText("after", EXAMPLES);
}

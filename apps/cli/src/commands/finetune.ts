import type { Command } from "commander";
import { addTrainingOptions } from "../training-run.ts";

const EXAMPLES = `
--task is required, and so is --from, or --preset to start from random weights. The recipe chooses --template and
--size, which is also the model's input size, unless you give them.

Examples:
  donut finetune --from runs/pages --task parse --template receipt --minutes 30 --out runs/receipts
  donut finetune --from runs/pages --task classify --data my-classes --out runs/classes

Run the same command again to resume, or with more --minutes or --steps to extend.`;

export function addFinetune(program: Command): void {
  const command = program.command("finetune").description("Teach a model to parse, classify or answer questions");
  addTrainingOptions(command, "finetune")
    .option("--name <name>", "the prompt becomes <s_NAME> (default: the task's usual one)")
    .addHelpText("after", EXAMPLES);
}

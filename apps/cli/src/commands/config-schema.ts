import type { Command } from "commander";

const EXAMPLE = `
Example:
  donut config-schema > config.schema.json

Then start a config with this line:
  # yaml-language-server: $schema=config.schema.json`;

export function addConfigSchema(program: Command): void {
  program
    .command("config-schema")
    .description("Print the JSON Schema of --config files, for an editor")
    .option("--json", "print it on one line")
    .addHelpText("after", EXAMPLE)
    .action(async ({ json }: { json?: boolean }) => {
      const schema = (await import("@donut/synthdog")).configJsonSchema();
      process.stdout.write(`${JSON.stringify(schema, null, json ? 0 : 2)}\n`);
    });
}

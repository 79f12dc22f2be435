import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, type Notify, statInput } from "@donut/core";
import { FILES } from "./folder.ts";

const TINY = fileURLToPath(new URL("../../tiny", import.meta.url));
const WORD = String.raw`\w(?:[\w.-]{0,94}\w)?`;
const HUB_NAME = new RegExp(String.raw`^(hf://)?((${WORD})/${WORD})(?:@(\w[\w./-]*))?$`, "i");

export interface LoadOptions {
  signal?: AbortSignal;
  /** Is told of downloads. The default writes to stderr. */
  notify?: Notify;
}

/** The local path for a path, `tiny`, or `OWNER/NAME[@REVISION]` on the Hub. What is on this machine comes first. */
export async function locate(source: string, { signal, notify = console.error }: LoadOptions = {}): Promise<string> {
  signal?.throwIfAborted();
  if (source === "tiny" && !existsSync(join(source, FILES.config))) return TINY;
  const [, scheme, repository, owner, revision = "main"] = HUB_NAME.exec(source) ?? [];
  if (!repository || existsSync(source)) {
    statInput(source, "model");
    return source;
  }
  // Most likely a mistyped folder, whose name is nothing to send to the Hub.
  if (!scheme && existsSync(owner)) {
    throw new InputError(`model: ${source} does not exist. For a model on the Hub, write hf://${source}`);
  }
  const opening = scheme ? `model: ${source}:` : `model: ${source} is not a folder here, and`;
  return (await import("./hub.ts")).download({ repository, revision, opening }, { signal, notify });
}

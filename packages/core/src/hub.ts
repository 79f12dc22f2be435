// Where the Hugging Face Hub is and who we are to it, found as its own clients find them.

import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { endpointIn } from "./endpoint.ts";
import { errorCode, InputError } from "./errors.ts";

/** Without a closing slash. */
export const hubAddress = (): string => endpointIn("HF_ENDPOINT") ?? "https://huggingface.co";

/** The user's token, or why there is none. */
export async function findHubToken(): Promise<{ token?: string; absence?: string }> {
  const { HF_TOKEN, HF_TOKEN_PATH, HF_HOME, XDG_CACHE_HOME } = process.env;
  const home = HF_HOME || join(XDG_CACHE_HOME || "~/.cache", "huggingface");
  const path = (HF_TOKEN_PATH || join(home, "token")).replace(/^~(?=[/\\])/, homedir);
  const given = HF_TOKEN?.trim();
  let token: string;
  try {
    token = given || (await readFile(path, "utf8")).trim();
  } catch (error) {
    const cause = errorCode(error) === "ENOENT" ? "does not exist" : `cannot be read (${errorCode(error)})`;
    return { absence: `HF_TOKEN is not set and ${path} ${cause}` };
  }
  if (/^hf_[!-~]+$/.test(token)) return { token };
  throw new InputError(`${given ? "HF_TOKEN" : path} does not hold a token of the Hub, which begins with hf_`);
}

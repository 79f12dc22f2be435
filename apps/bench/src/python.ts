import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** Runs a program that prints JSON. A small shell stands between, as in `measure`. */
export async function jsonOf<T>(program: string, args: readonly (string | number)[]): Promise<T> {
  const env = { ...process.env, HF_HUB_OFFLINE: "1" };
  const { stdout } = await promisify(execFile)("sh", ["-c", '"$@"; exit $?', "sh", program, ...args.map(String)], {
    env,
  });
  return JSON.parse(stdout);
}

/** Runs a script in apps/bench/python with the Python that DONUT_PYTHON names, which has PyTorch and `transformers`. */
export const python = <T>(script: string, args: readonly (string | number)[]): Promise<T> =>
  jsonOf(process.env.DONUT_PYTHON ?? "python3", [
    fileURLToPath(new URL(`../python/${script}`, import.meta.url)),
    ...args,
  ]);

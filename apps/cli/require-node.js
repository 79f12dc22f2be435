// Stops on a Node that is too old. A checkout runs this before anything is compiled, so it is JavaScript.

import { readFileSync } from "node:fs";

const { engines } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));
const least = Number(engines.node.replace(">=", ""));

if (Number.parseInt(process.versions.node, 10) < least) {
  console.error(`donut: needs Node ${least} or newer, but ${process.execPath} is ${process.versions.node}`);
  process.exit(1);
}

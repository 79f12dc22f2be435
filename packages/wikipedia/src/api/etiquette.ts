// Where requests may go, who they say they are from, and how often they are made.

import { createRequire } from "node:module";
import { InputError } from "@donut/core";

/** Requests a minute. Wikimedia allows 200 to a client whose User-Agent has a contact. */
const RATE = { usual: 180, wikimedia: 200 };
const WIKIMEDIA =
  /(^|\.)(wik(ipedia|imedia|tionary|ibooks|inews|iquote|isource|iversity|ivoyage|idata)|mediawiki)\.org\.?$/;

const { version } = createRequire(import.meta.url)("../../package.json");

function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

export function checkEndpoint(address: string): URL {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InputError("--api: expected an address such as https://en.wikipedia.org/w/api.php");
  }
  if (url.username || url.password) throw new InputError("--api: the address may not hold a user name or password");
  if (url.protocol === "http:" && !isLoopback(url)) {
    throw new InputError(`--api: ${url.host} must be reached by https. Plain http is only for this machine.`);
  }
  return new URL(url.origin + url.pathname);
}

export function userAgentFor(endpoint: URL, contact = ""): string {
  const given = contact.trim();
  if (!given && !isLoopback(endpoint)) {
    throw new InputError(
      "--contact: a wiki must be able to reach whoever reads its API. Give your email address or URL.",
    );
  }
  if (/\p{Cc}/u.test(given) || !given.isWellFormed() || given.length > 200) {
    throw new InputError("--contact: it must be one line of at most 200 characters");
  }
  if (WIKIMEDIA.test(endpoint.hostname) && !/\S@\S+\.\S|https?:\/\/\S|User:\S/.test(given)) {
    throw new InputError("--contact: Wikimedia asks for an email address, a URL or a User: page");
  }
  const comment = given.replace(/[^ -~]+/g, encodeURIComponent).replace(/[()\\]/g, "\\$&");
  return `donut-corpus-bot/${version}${comment && ` (${comment})`} wikijs/6`;
}

/** The time from one request to the next. */
export function gapMilliseconds(endpoint: URL, rate?: number): number {
  if (rate === undefined) return isLoopback(endpoint) ? 0 : 60_000 / RATE.usual;
  if (rate > RATE.wikimedia && WIKIMEDIA.test(endpoint.hostname)) {
    throw new InputError(`--rate: Wikimedia allows ${RATE.wikimedia} requests a minute. For more text, use --dump.`);
  }
  return 60_000 / rate;
}

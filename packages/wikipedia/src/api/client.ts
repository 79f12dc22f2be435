// Queries, one at a time and evenly spaced, that are tried again for as long as it makes sense.

import { setTimeout as sleep } from "node:timers/promises";
import { EnvironmentError, errorCode, InputError, retryAfterSeconds } from "@donut/core";
import type { WikipediaOptions } from "../options.ts";
import { checkEndpoint, gapMilliseconds, userAgentFor } from "./etiquette.ts";
import { type Exchange, exchange, type Parameters } from "./exchange.ts";

/** The server turns a request away while its replicas are more seconds behind than this. */
const MAXLAG = 5;
const MOST_ATTEMPTS = { busy: 30, failing: 6 };
/** For a busy server that names no time. */
const BUSY_SECONDS = 5;
const LONGEST_WAIT_SECONDS = 3600;

export interface Answer<Result> {
  query?: Result;
  /** Every key of it goes into the next request. */
  continue?: Parameters;
}

export type Query = <Result>(parameters: Parameters) => Promise<Answer<Result>>;

type Trouble = "busy" | "failing" | "moved" | "notApi" | "refused";

function troubleOf({ status, headers, error }: Exchange, hasAnswered: boolean): Trouble {
  const apiError = `${headers["mediawiki-api-error"] ?? error?.message}`;
  const isJsonError = status === 200 && error?.name === "Error" && !errorCode(error);
  if (status === 429 || headers["retry-after"]) return "busy";
  if (isJsonError && /maxlag|lagged|rate ?limit|readonly/i.test(apiError)) return "busy";
  if (isJsonError) return /internal_api_error|no answer/.test(apiError) ? "failing" : "refused";
  // A host that has never answered is more likely mistyped than down.
  if (!status) return hasAnswered || /ECONNRESET|EPIPE/.test(`${errorCode(error)}`) ? "failing" : "refused";
  if (status >= 300 && status < 400 && headers.location) return "moved";
  if (status >= 500 || status === 408) return "failing";
  if (status === 200 && (hasAnswered || headers["content-type"]?.includes("json"))) return "failing";
  return !hasAnswered && (status === 200 || status === 404) ? "notApi" : "refused";
}

/** The server's words go to a terminal. */
function causeOf({ error }: Exchange): string {
  const message = errorCode(error) ?? error?.message.replace(/ (at|to) http\S+/, "") ?? "not an answer of the API";
  return message.replace(/\p{Cc}/gu, " ").slice(0, 200);
}

export function connect(endpoint: URL, { contact, rate, signal, notify }: WikipediaOptions): Query {
  const settingsFor = (url: URL) => ({ url, agent: userAgentFor(url, contact), gap: gapMilliseconds(url, rate) });
  let { url, agent, gap } = settingsFor(endpoint);
  let nextAt = 0;
  let hasAnswered = false;

  return async <Result>(parameters: Parameters) => {
    const attempts = { busy: 0, failing: 0 };
    for (;;) {
      while (performance.now() < nextAt && !signal?.aborted) {
        await sleep(nextAt - performance.now(), undefined, { signal }).catch(() => undefined);
      }
      signal?.throwIfAborted();
      nextAt = performance.now() + gap;
      const reply = await exchange(url, agent, { ...parameters, formatversion: 2, maxlag: MAXLAG }, signal);
      if (reply.body instanceof Object) {
        hasAnswered = true;
        return reply.body as Answer<Result>;
      }
      const [trouble, cause] = [troubleOf(reply, hasAnswered), causeOf(reply)];
      if (trouble === "notApi") throw notApi(url);
      if (trouble === "refused") throw new EnvironmentError(`Could not read ${url} (${cause})`);
      const kind = trouble === "moved" ? "failing" : trouble;
      const attempt = ++attempts[kind];
      const seconds =
        retryAfterSeconds(reply.headers) ?? (kind === "busy" ? BUSY_SECONDS * attempt : 2 ** (attempt - 1));
      if (attempt >= MOST_ATTEMPTS[kind] || seconds > LONGEST_WAIT_SECONDS) {
        const when = kind === "busy" ? `in ${Math.ceil(seconds / 60) || 1} min` : "later";
        throw new EnvironmentError(`Gave up on ${url} (${cause}). Run the same command ${when} to resume.`);
      }
      if (trouble === "moved") {
        ({ url, agent, gap } = settingsFor(
          checkEndpoint(URL.parse(reply.headers.location ?? "", url.href)?.href ?? ""),
        ));
        continue;
      }
      notify?.(`${url.host}: ${cause}. Trying again in ${Math.ceil(seconds)} s.`);
      nextAt = Math.max(nextAt, performance.now() + 1000 * seconds);
    }
  };
}

export function notApi(url: URL): InputError {
  return new InputError(`--api: ${url} is not a MediaWiki API, whose address ends in api.php`);
}

// Requests that are tried again. They use node:http, since `fetch` cannot tell a slow upload from a stalled one, and
// keeps a copy of a streamed body in case it is redirected.

import { once, setMaxListeners } from "node:events";
import { type ClientRequest, request as http, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { request as https } from "node:https";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { EnvironmentError, errorCode, type Notify, retryAfterSeconds } from "@donut/core";

/** Waits double from the first, so ten tries outlast a failure of about a minute and a half. */
const PATIENCE = { tries: 10, firstWaitMs: 250, stallMs: 120_000 };
/** A server that has never been reached is more likely a mistyped address than a passing fault. */
const TRIES_TO_CONNECT = 3;
const UNREACHABLE = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "ENETUNREACH", "EHOSTUNREACH"];
const BROKEN = ["ECONNRESET", "EPIPE", "ETIMEDOUT", "ECONNABORTED", "ENETDOWN"];
const BUSY = [408, 429, 500, 502, 503, 504];
const LONGEST_WAIT_MS = 3_600_000;
const NOTICED_WAIT_MS = 3000;
const MOST_QUOTED = 400;

export interface ClientOptions {
  signal?: AbortSignal;
  /** Is told of long waits. */
  notify?: Notify;
  patience?: Partial<typeof PATIENCE>;
}

/** It is read afresh for each try. A chunk need last only until the next is asked for. */
export interface Body {
  bytes: number;
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export interface Call {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: Body;
  /** Takes a successful reply's content, which is then not kept. */
  receive?(content: AsyncIterable<Buffer>): Promise<void>;
  /** Ends this call alone. */
  signal?: AbortSignal | null;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  content: Buffer;
}

export function bodyOf(content: Uint8Array): Body {
  return { bytes: content.length, chunks: () => [content] };
}

/** A server's own words, fit for a terminal. The query of a URL can hold a signature. */
export function quoteServer(text: string, secrets: (string | undefined)[]): string {
  const hidden = secrets.reduce((rest: string, secret) => (secret ? rest.replaceAll(secret, "***") : rest), text);
  return hidden
    .replace(/\?\S+/g, "")
    .replace(/\p{Cc}+/gu, " ")
    .slice(0, MOST_QUOTED)
    .replace(/[. ]+$/, "");
}

async function pour(request: ClientRequest, body?: Body): Promise<void> {
  let resume = (): void => {};
  request.once("close", () => resume());
  for await (const chunk of body?.chunks() ?? []) {
    if (request.destroyed) return;
    await new Promise<void>((resolve) => {
      resume = resolve;
      request.write(chunk, () => resolve());
    });
  }
  request.end();
}

async function sendOnce(call: Call, stallMs: number, signals: AbortSignal[]): Promise<Reply> {
  const { url, method, body, receive } = call;
  const headers = { ...call.headers, ...(body && { "content-length": body.bytes }) };
  const request = (url.protocol === "https:" ? https : http)(url, { method, headers, timeout: stallMs });
  const abort = () => request.destroy(new Error("aborted"));
  for (const signal of signals) {
    setMaxListeners(0, signal);
    signal.addEventListener("abort", abort);
  }
  request.on("timeout", () => request.destroy(Object.assign(new Error("stalled"), { code: "ETIMEDOUT" })));
  // Once the reply has begun, reading it reports any error.
  request.on("error", () => {});
  pour(request, body).catch((error) => request.destroy(error));
  try {
    const [response] = (await once(request, "response")) as [IncomingMessage];
    const status = response.statusCode as number;
    const content = status === 200 && receive ? await receive(response) : await buffer(response);
    return { status, headers: response.headers, content: content ?? Buffer.alloc(0) };
  } finally {
    for (const signal of signals) signal.removeEventListener("abort", abort);
    // A server may refuse before it has read the body.
    if (!request.writableEnded) request.destroy();
  }
}

/** From `Retry-After`, or from the seconds to the next window in `RateLimit`, as the Hub sends it. */
function askedWaitMs({ status, headers }: Reply): number {
  const after = retryAfterSeconds(headers);
  if (after !== undefined) return after * 1000;
  return status === 429 ? Number(/\bt=(\d+)/.exec(String(headers.ratelimit))?.[1] ?? 0) * 1000 : 0;
}

/** `name` is the server's in messages. They never show a request's URL, which may be signed. */
export function createClient(name: string, { signal, notify, patience }: ClientOptions = {}) {
  const { tries, firstWaitMs, stallMs } = { ...PATIENCE, ...patience };
  let hasAnswered = false;

  /** Gives the last reply, whatever its status. `prepare` runs for each try, since a signature grows old. */
  return async (prepare: () => Call | Promise<Call>, isPassing = (_: Reply) => false): Promise<Reply> => {
    for (let tried = 1; ; tried++) {
      const call = await prepare();
      const signals = [signal, call.signal].filter((one) => one instanceof AbortSignal);
      const throwIfAborted = (): void => signals.find(({ aborted }) => aborted)?.throwIfAborted();
      let waitMs = firstWaitMs * 2 ** (tried - 1) * (0.5 + Math.random() / 2);
      let fault: string;
      try {
        throwIfAborted();
        const reply = await sendOnce(call, stallMs, signals);
        hasAnswered = true;
        waitMs = Math.max(waitMs, askedWaitMs(reply));
        const isFinal = !BUSY.includes(reply.status) && !isPassing(reply);
        if (isFinal || tried >= tries || waitMs > LONGEST_WAIT_MS) return reply;
        fault = `status ${reply.status}`;
      } catch (error) {
        throwIfAborted();
        fault = errorCode(error) ?? "";
        if (!fault || (error as NodeJS.ErrnoException).path) throw error;
        const most = UNREACHABLE.includes(fault) && !hasAnswered ? Math.min(tries, TRIES_TO_CONNECT) : tries;
        if (tried >= most || ![...UNREACHABLE, ...BROKEN].includes(fault)) {
          throw new EnvironmentError(
            `${name}: the connection to ${call.url.host} failed (${fault}). Run the same command to resume.`,
          );
        }
      }
      if (waitMs >= NOTICED_WAIT_MS) notify?.(`${name}: ${fault}; trying again in ${Math.round(waitMs / 1000)} s`);
      await sleep(waitMs, undefined, { signal: AbortSignal.any(signals) }).catch(throwIfAborted);
    }
  };
}

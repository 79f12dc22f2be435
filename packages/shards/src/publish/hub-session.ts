// The `fetch` that @huggingface/hub is given. By itself that library tries nothing again, waits for ever on a stalled
// request, and puts signed URLs into its errors.

import { EnvironmentError, findHubToken, hubAddress, InputError, parseFields } from "@donut/core";
import { type Body, bodyOf, type ClientOptions, createClient, quoteServer } from "../store/http.ts";
import { NoKeysError } from "../store/keys.ts";

const MOST_REDIRECTS = 5;
const CHECK_TOKEN = "Check that the token is current, and may write to this repository.";

function bodyFor(content: RequestInit["body"]): Body | undefined {
  if (content instanceof Blob) return { bytes: content.size, chunks: () => content.stream() };
  return content ? bodyOf(Buffer.from(content as string)) : undefined;
}

/** The HTTP status of the refusal that caused an error. */
export function statusOf(error: unknown): unknown {
  return (error as Error).cause;
}

/** The parameters that each call of the library takes. */
export async function openSession(name: string, options: ClientOptions) {
  const hubUrl = hubAddress();
  const { token: accessToken, absence } = await findHubToken();
  if (!accessToken) throw new NoKeysError(name, `The Hub needs a token, but ${absence}. Run "hf auth login".`);
  const exchange = createClient(name, options);

  const refusal = (status: number, words: unknown, isHub: boolean): Error => {
    const said = typeof words === "string" ? `, ${quoteServer(words, [accessToken])}` : "";
    const isMistake = isHub && status < 500 && status !== 408 && status !== 429;
    const advice = isMistake ? ([401, 403].includes(status) ? CHECK_TOKEN : "") : "Run the same command to resume.";
    const message = `${name}: ${isHub ? "the Hub" : "its storage"} gave status ${status}${said}. ${advice}`.trim();
    return new (isMistake ? InputError : EnvironmentError)(message, { cause: status });
  };

  async function send(url: URL, init: RequestInit, redirects = 0): Promise<Response> {
    const { method = "GET", signal } = init;
    const isHub = url.origin === new URL(hubUrl).origin;
    const { authorization, ...others } = Object.fromEntries(new Headers(init.headers));
    const headers = { ...others, ...(isHub && authorization && { authorization }) };
    const reply = await exchange(() => ({ url, method, headers, body: bodyFor(init.body), signal }));
    const { status, content } = reply;
    const { location, ...rest } = reply.headers;
    if (status >= 300 && status < 400 && location && redirects < MOST_REDIRECTS) {
      return send(new URL(location, url), init, redirects + 1);
    }
    const fields = status >= 300 || url.pathname.endsWith("/objects/batch") ? parseFields(String(content)) : {};
    if (status >= 300) throw refusal(status, fields.error ?? fields.message, isHub);
    // Git LFS refuses single objects inside a reply that succeeds.
    for (const { error } of (fields.objects ?? []) as { error?: { code: number; message: string } }[]) {
      if (error) throw refusal(error.code, error.message, true);
    }
    const pairs = Object.entries(rest).map(([key, value]): [string, string] => [key, String(value)]);
    return new Response(content.length > 0 ? new Uint8Array(content) : null, { status, headers: pairs });
  }

  const fetch: typeof globalThis.fetch = (url, init = {}) => send(new URL(String(url)), init);
  return { hubUrl, accessToken, fetch };
}

export type Session = Awaited<ReturnType<typeof openSession>>;

import { InputError } from "./errors.ts";

/** The server's address in an environment variable, without a closing slash. */
export function endpointIn(variable: string): string | undefined {
  const text = process.env[variable]?.trim();
  if (!text) return undefined;
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search) {
    return url.origin + url.pathname.replace(/\/+$/, "");
  }
  throw new InputError(`${variable}: expected an address such as https://example.com, with no password or query`);
}

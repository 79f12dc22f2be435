import type { Credit } from "@donut/core";

export const UNKNOWN_LICENCE = "unknown";

export function creditOf(siteName: string, url: URL | undefined, licence: string, version?: string): Credit {
  const name = url ? `${siteName} (${url.host})` : siteName;
  return { name, licence, credit: `Written by the contributors to ${name}.`, version, url: url?.origin };
}

/** The SPDX identifier of a Creative Commons licence, or else the wiki's own words. */
export function licenceOf({ url, text }: { url?: string; text?: string } = {}): string {
  const [, kind, version] =
    /creativecommons\.org\/(?:licenses|publicdomain)\/([a-z-]+)\/(\d\.\d)/.exec(url ?? "") ?? [];
  if (kind) return `${kind === "zero" ? "CC0" : `CC-${kind.toUpperCase()}`}-${version}`;
  return text || url || UNKNOWN_LICENCE;
}

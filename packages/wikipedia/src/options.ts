import { availableParallelism } from "node:os";
import { checkCount, checkWorkers, InputError, type Notify } from "@donut/core";

/** About six minutes of requests. More is a job for a dump, unless it is asked for. */
const API_ARTICLES = 1000;

export interface WikipediaProgress {
  /** Articles in the corpus, those of earlier runs included. */
  articles: number;
  /** From 0 to 1. */
  share: number;
}

export interface WikipediaOptions {
  /** A BCP 47 tag or the code of a Wikipedia, such as `ja`, `zh-Hant` or `simple`. */
  lang: string;
  /** JSON Lines if it ends in `.jsonl`, and otherwise plain text. */
  out: string;
  /** A `pages-articles` dump, `.xml` or `.xml.bz2`, to read in place of the API. */
  dump?: string;
  /** The address of a wiki's `api.php`. The default is the Wikipedia of `lang`. */
  api?: string;
  /** The operator's email address or URL, for the User-Agent. Required unless the API is on this machine. */
  contact?: string;
  /** Articles in all. The default is the whole of a dump, or 1,000 from the API. */
  articles?: number;
  /** Requests a minute. The default is 180, with no limit on this machine. */
  rate?: number;
  /** Threads that read a dump. The default is one a core. */
  workers?: number;
  /** Recorded in place of the licence that the source states. */
  licence?: string;
  signal?: AbortSignal;
  notify?: Notify;
  onProgress?: (progress: WikipediaProgress) => void;
}

export type CheckedOptions = WikipediaOptions & { articles: number; workers: number };

export function checkOptions(options: WikipediaOptions): CheckedOptions {
  const { out, dump, api, articles, workers, rate, licence } = options;
  const lang = String(options.lang ?? "")
    .trim()
    .toLowerCase()
    .replaceAll("_", "-");
  if (!/^([a-z]{2,3}|simple)(-[a-z0-9]{1,9}){0,3}$/.test(lang)) {
    throw new InputError(`--lang: expected one language code, such as en or zh-Hant, not ${JSON.stringify(lang)}`);
  }
  if (!out) throw new InputError("--out: a file is required");
  if (/\.(parquet|json|csv|gz|bz2|zst|xz|zip)$/i.test(out)) {
    throw new InputError(`--out: the corpus is plain text or JSON Lines, so end ${out} in .txt or .jsonl`);
  }
  if (dump !== undefined && api !== undefined) throw new InputError("--dump and --api are two sources: give one");
  if (licence?.trim() === "") throw new InputError("--licence: it is empty");
  checkCount("--articles", articles);
  if (workers !== undefined) checkWorkers(workers);
  checkCount("--rate", rate);
  return {
    ...options,
    lang,
    articles: articles ?? (dump === undefined ? API_ARTICLES : Number.POSITIVE_INFINITY),
    workers: workers ?? availableParallelism(),
  };
}

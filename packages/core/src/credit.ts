/** Where some text came from and on what terms, as a dataset's card states it. */
export interface Credit {
  name: string;
  /** An SPDX identifier where there is one. */
  licence: string;
  /** Whom to thank, in a sentence. */
  credit?: string;
  /** A release, or the date on which it was taken. */
  version?: string;
  url?: string;
}

/** Names the file of a corpus's credits, after the corpus's whole name: `ja.txt.source.json`. */
export const SOURCE_SUFFIX = ".source.json";

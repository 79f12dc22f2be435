/** One thing that the model is to say about a page. */
export interface Text {
  /** The prompt, the target and the end token. */
  ids: Int32Array;
  /** How many of `ids` are the prompt, which is not predicted. */
  promptLength: number;
  /**
   * For each of `ids`, the x and y of the centre of what it writes, in the input's pixels. A space lies between its
   * neighbours, or just past the end of its line. NaN where a token is not on the page, or its place is unknown.
   */
  points: Float32Array;
}

/** One page as the model trains on it. */
export interface Example extends Text {
  /** RGB bytes, row by row, at the model's input size. */
  pixels: Uint8Array;
  /** The page's other questions, which share its pass through the encoder. */
  others?: Text[];
}

export const textsOf = <T>(page: T & { others?: T[] }): T[] => [page, ...(page.others ?? [])];

/** How many tokens are predicted, end tokens included. */
export const learntOf = (example: Example): number =>
  textsOf<Text>(example).reduce((sum, { ids, promptLength }) => sum + ids.length - promptLength, 0);

/** How many tokens the decoder is given. */
export const lengthOf = (example: Example): number =>
  textsOf<Text>(example).reduce((sum, { ids }) => sum + ids.length - 1, 0);

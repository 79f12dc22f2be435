// Messages, and users' text made fit for a terminal: none of it may act on one.

export function notify(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** For a name or a value within a line, which it must not break or reorder. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");

/** For a text whose lines, tabs and direction are its own. */
export const printableText = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, "\ufffd");

export const codeOf = (character: string): string =>
  `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;

/** For a report in which no character may stay unseen. */
export function visible(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => `‹${codeOf(character)}›`);
}

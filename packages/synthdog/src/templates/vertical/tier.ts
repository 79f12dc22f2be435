import type { Block, Box, Canvas, ProseOptions, TextOptions } from "../../api.ts";
import { RIGHTWARD_SCRIPTS } from "../../canvas/block.ts";
import type { Unplaced } from "../parts/column.ts";
import { type PhraseOptions, setPhrase } from "../parts/phrase.ts";

/** A box that is filled with columns of text: from the right, or from the left in Mongolian. */
export class Tier {
  readonly top: number;
  readonly height: number;
  /** The width that is still empty. */
  depth: number;
  private readonly canvas: Canvas;
  private left: number;
  private readonly fromLeft: boolean;

  constructor(canvas: Canvas, { left, top, width, height }: Box) {
    this.canvas = canvas;
    [this.left, this.top, this.depth, this.height] = [left, top, width, height];
    // A mirrored page's left is seen on the right.
    this.fromLeft = canvas.rtl || RIGHTWARD_SCRIPTS.includes(canvas.languages[0].script);
  }

  get rest(): Box {
    return { left: this.left, top: this.top, width: this.depth, height: this.height };
  }

  /** Moves past the next `width`, and gives its box. */
  take(width: number): Box {
    return this.cut(width, this.fromLeft);
  }

  takeLast(width: number): Box {
    return this.cut(width, !this.fromLeft);
  }

  /** `drop` lowers the top of its columns. */
  text(text: string, options: Unplaced<TextOptions>, drop = 0): Block | undefined {
    return this.passed(this.canvas.text(text, { ...options, ...this.place(drop) }));
  }

  phrase(count: number, options: Unplaced<PhraseOptions>, drop = 0): Block | undefined {
    return this.passed(setPhrase(this.canvas, count, { ...options, ...this.place(drop) }));
  }

  prose(options: Unplaced<ProseOptions>): Block | undefined {
    return this.passed(this.canvas.prose({ ...options, ...this.place(0) }));
  }

  private place(drop: number) {
    return { ...this.rest, top: this.top + drop, height: this.height - drop, vertical: true };
  }

  private cut(width: number, atLeft: boolean): Box {
    const left = atLeft ? this.left : this.left + this.depth - width;
    if (atLeft) this.left += width;
    this.depth -= width;
    return { ...this.rest, left, width };
  }

  private passed(block: Block | undefined): Block | undefined {
    if (block) this.take(block.width);
    return block;
  }
}

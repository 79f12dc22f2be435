import type { Page } from "@donut/synthdog";

/** Frees an image now. This thread makes so little garbage that hundreds of them would wait for the collector. */
export function release({ image }: Page): void {
  image.buffer.transfer(0);
}

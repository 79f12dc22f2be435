// A template of nothing but corpus text, in every kind of type, so that all its ink belongs to words.

import type { FontKind, Template } from "@donut/synthdog/template";

const KINDS: FontKind[] = ["sans", "serif", "mono", "dot", "hand", "display"];

export default {
  shape: [1, 1],
  draw(canvas) {
    const { random } = canvas;
    for (let top = 10; top < canvas.height;) {
      const family = canvas.family(random.chance(0.3) ? undefined : { kind: random.pick(KINDS) });
      const style = canvas.style({
        family,
        size: 22,
        leading: 1.1,
        bold: random.chance(0.2),
        italic: random.chance(0.2),
      });
      const block = canvas.prose({ left: 10, top, width: canvas.width - 20, lines: 2, style });
      top = (block?.bottom ?? top + style.lineHeight) + 10;
    }
  },
} satisfies Template;

// A shipping label. Run it with: ./donut generate --template examples/templates/parcel.ts --task parse …

import type { Template } from "donut/synthdog/template";

const CAPTIONS = {
  en: { from: "From|Sender", to: "To|Ship to|Deliver to", weight: "Weight", number: "Tracking number|Parcel no." },
  ja: { from: "差出人|ご依頼主", to: "お届け先|宛先", weight: "重量", number: "追跡番号|伝票番号" },
};

export default {
  shape: [0.62, 0.8],
  draw(canvas) {
    const { content, random } = canvas;
    const captions = content.captions(CAPTIONS);
    const margin = 0.06 * canvas.width;
    const column = { left: margin, width: canvas.width - 2 * margin, shrink: true };
    const family = canvas.family({ kind: random.pick(["sans", "mono"]) });
    const body = canvas.style({ family, size: canvas.height * random.uniform([0.03, 0.036]), leading: 1.1 });
    const heading = canvas.style({ ...body.options, bold: true });
    let top = margin;

    // A section is drawn whole or not at all, so a small page holds fewer of them.
    const section = (caption: string, field: string, value: string): void => {
      canvas.attempt(() => {
        const title = canvas.text(caption, { ...column, top, style: heading });
        const ask = content.questions.value(caption);
        const block = title && canvas.text(value, { ...column, top: title.bottom, style: body, field, ask });
        if (block) top = block.bottom + body.lineHeight;
      });
      canvas.rule([margin, top - body.lineHeight / 2], [canvas.width - margin, top - body.lineHeight / 2]);
    };

    section(captions.number, "number", content.code("@@ #### #### ##"));
    section(captions.to, "to", [content.person().name, ...content.address().lines].join("\n"));
    section(captions.from, "from", content.business().name);
    section(captions.weight, "weight", `${content.number(random.uniform([0.2, 30]), 1)} kg`);
  },
} satisfies Template;

// A model that follows a script, for testing the decoding policy apart from any network.

import { trainTokenizer } from "@donut/tokenizer";
import { outputGrid } from "../src/config.ts";
import { predictWith } from "../src/predict/predict.ts";

export const RECEIPT = { total: "9", items: [{ name: "tea", price: "4" }, { name: "bun" }] };

const EXAMPLES = [
  { json: { text_sequence: "a" } },
  { json: RECEIPT },
  { json: { class: "memo" } },
  { json: { class: "form" } },
  { json: { question: "a", answer: "b" } },
];

export const tokenizer = await trainTokenizer(EXAMPLES, { size: "characters" });

/** An input of 16 by 8 cells, each of 8 pixels. The vocabulary has rows to spare. */
export const CONFIG = {
  encoder: { patch: 4, width: 8, depths: [1, 1] },
  decoder: { vocabulary: tokenizer.size + 3, maxLength: 600 },
  image: { width: 128, height: 64, alignLongAxis: false, thumbnail: "bilinear" },
};

/** A picture's level of grey tells a script which one it is. */
export const grey = (level, width = 128, height = 64) => ({
  pixels: new Uint8Array(width * height * 3).fill(level),
  width,
  height,
});

/** Tags are whole tokens, and all else is characters. */
export const piecesOf = (text) => text.match(/<[^<>]+>|./gs) ?? [];

/**
 * `script(level, prompt)` gives the steps after a prompt: a text, or a list of pieces and of `{ logits, cell }`, where
 * `logits` has pieces as keys. By default each step looks at a new cell.
 */
export function scriptedModel(script, { skills = [], config = CONFIG } = {}) {
  const { vocabulary } = config.decoder;
  const { rows: gridRows, columns } = outputGrid(config);
  const cells = gridRows * columns;
  const log = { batches: [], rowsByStep: [], open: 0 };

  function stepOf(row, id) {
    row.fed.push(tokenizer.pieces[id]);
    const isAsking = row.fed[0] === "<s_docvqa>" && !row.fed.includes("<s_answer>");
    if (isAsking) return {};
    row.steps ??= [script(row.level, row.fed.join(""))].flatMap((steps) => (steps.match ? piecesOf(steps) : steps));
    const step = row.steps[row.at++] ?? "</s>";
    return { cell: row.at % cells, ...(step.match ? { logits: { [step]: 30 } } : step) };
  }

  async function encode(images) {
    const middle = ((config.image.height / 2) * config.image.width + config.image.width / 2) * 3;
    let rows = images.map((pixels) => ({ level: pixels[middle], fed: [], at: 0 }));
    log.batches.push(images.length);
    log.open++;
    return {
      async step(ids) {
        if (ids.length !== rows.length) throw new Error("one id a row is needed");
        log.rowsByStep.push(rows.length);
        const logits = new Float32Array(rows.length * vocabulary);
        const attention = new Float32Array(rows.length * cells);
        for (const [at, row] of rows.entries()) {
          const step = stepOf(row, ids[at]);
          for (const [piece, logit] of Object.entries(step.logits ?? {})) {
            logits[at * vocabulary + (piece === "spare" ? vocabulary - 1 : tokenizer.idOf(piece))] = logit;
          }
          attention[at * cells + (step.cell ?? 0)] = 1;
        }
        return { logits, attention };
      },
      async keep(kept) {
        rows = kept.map((at) => structuredClone(rows[at]));
      },
      close: () => log.open--,
    };
  }

  const stream = (inputs, options) =>
    predictWith({ config, tokenizer, skills }, async () => ({ encode }), inputs, options);
  async function predict(inputs, options) {
    const results = [];
    for await (const result of stream(inputs, options)) results.push(result);
    return results;
  }
  return { log, stream, predict };
}

/** The one result of a script on a blank picture. */
export async function outcome(steps, options, model) {
  return (await scriptedModel(() => steps, model).predict(grey(0), options))[0];
}

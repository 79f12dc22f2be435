import { Random } from "@donut/core";
import { encodeSequence, inferSchema } from "@donut/sequence";
import { describe, expect, test } from "vitest";
import { CONFIG, grey, outcome, piecesOf, RECEIPT, scriptedModel, tokenizer } from "./scripted.ts";

const READ = { task: "read" };
const PARSE = { task: "parse" };
const schema = inferSchema([RECEIPT]);
const looking = (text, cellOf) => piecesOf(text).map((piece, at) => ({ logits: { [piece]: 30 }, cell: cellOf(at) }));

describe("tasks", () => {
  test("ids end with the end token, and text has neither it nor the prompt", async () => {
    const result = await outcome("Hi there", READ);
    expect(result).toMatchObject({ text: "Hi there", json: { text_sequence: "Hi there" }, stop: "end", lost: [] });
    expect(tokenizer.decode(result.ids)).toBe("Hi there</s>");
  });

  test("the latest skill is the default, and brings its prompt and schema", async () => {
    const skills = [{ task: "parse", name: "rvlcdip", schema }];
    const script = (_, prompt) => `<s_items><s_name>${prompt.slice(3, -1)}</s_name></s_items>`;
    const { predict } = scriptedModel(script, { skills });
    expect((await predict(grey(0)))[0]).toMatchObject({ task: "parse", json: { items: [{ name: "rvlcdip" }] } });
  });

  test("without skills, prompts come from the vocabulary", async () => {
    const { predict } = scriptedModel((_, prompt) => (prompt === "<s_rvlcdip>" ? "<s_class><memo/></s_class>" : ""));
    expect((await predict(grey(0), { task: "classify" }))[0].json).toEqual({ class: "memo" });
    expect((await predict(grey(0), { prompt: "<s_rvlcdip>" }))[0]).toMatchObject({ task: "classify" });
  });

  test("questions of different lengths share one encoding", async () => {
    const { predict, log } = scriptedModel(
      (_, prompt) => `${/<s_question>(.*)<\/s_q/.exec(prompt)[1].length}</s_answer>`,
    );
    const results = await predict(grey(0), { question: ["Who?", "How much?", "Is </s> ok?"] });
    expect(results.map(({ json }) => json)).toEqual([
      { question: "Who?", answer: "4" },
      { question: "How much?", answer: "9" },
      { question: "Is </s> ok?", answer: "12" },
    ]);
    expect(results[0].fields.map(({ path }) => path)).toEqual([["answer"]]);
    expect(log.batches).toEqual([1]);
  });

  test("a question that leaves no room fails alone", async () => {
    const results = await scriptedModel(() => "a</s_answer>").predict(grey(0), { question: ["x".repeat(600), "Who?"] });
    expect(results).toMatchObject([{ error: expect.stringMatching(/604 tokens/) }, { json: { answer: "a" } }]);
  });

  test("raw output that writes the question's tags again leaves the question as it was asked", async () => {
    const again = "a</s_answer><s_question><s_items><s_name>b</s_name></s_items></s_question>";
    const { json, fields } = await outcome(again, { question: "Who?", raw: true });
    expect(json).toEqual({ question: "Who?", answer: "a" });
    expect(fields.map(({ path }) => path)).toEqual([["answer"]]);
  });

  test("a token that the tokenizer has and the model lacks is neither a default nor a prompt", async () => {
    const prompts = ["<s_synthdog>", "<s_cord-v2>", "<s_rvlcdip>", "<s_docvqa>"];
    const [first, second] = prompts.sort((a, b) => tokenizer.idOf(a) - tokenizer.idOf(b));
    const config = { ...CONFIG, decoder: { ...CONFIG.decoder, vocabulary: tokenizer.idOf(second) } };
    const { predict } = scriptedModel((_, prompt) => (prompt === first ? "a" : "b"), { config });
    expect(await predict(grey(0), { raw: true })).toMatchObject([{ text: "a" }]);
    for (const raw of [true, false]) {
      await expect(predict(grey(0), { prompt: second, raw })).rejects.toThrow(
        /in the tokenizer, but the model has only/,
      );
    }
  });

  test.for([
    [{ task: "vqa" }, /needs a --question/],
    [{ task: "read", question: "Who?" }, /needs --task vqa/],
    [{ prompt: "<s_unknown>" }, /no token <s_unknown>/],
    [{ prompt: "<s_cord-v2></s_total>" }, /cannot have <\/s_total>/],
    [{ ...PARSE, raw: true, schema }, /--raw/],
    [{ ...PARSE, schema: inferSchema([{ vat: "1" }]) }, /lacks 2 of the schema's tokens/],
    [{ ...READ, maxNewTokens: 0 }, /--max-new-tokens/],
  ])("refuses %j", async ([options, message]) => {
    await expect(outcome("", options)).rejects.toThrow(message);
  });
});

describe("what may be written", () => {
  test.for(["<unk>", "<pad>", "<s>", "<s_cord-v2>", "<s_total>", "<memo/>", "<sep/>", "spare"])(
    "%s is banned in reading, unless decoding is raw",
    async (piece) => {
      const steps = ["a", { logits: { [piece]: 30, b: 28 } }];
      const result = await outcome(steps, READ);
      expect(result.text).toBe("ab");
      expect(result.fields[0].confidence).toBeCloseTo(1 / (1 + Math.exp(2)), 3);
      const { ids } = await outcome(steps, { ...READ, raw: true });
      expect(ids[1]).toBe(tokenizer.idOf(piece) ?? CONFIG.decoder.vocabulary - 1);
    },
  );

  test.for([schema, undefined])("a well-formed sequence is left as it is, with a schema or none", async (schema) => {
    expect((await outcome(encodeSequence(RECEIPT), { ...PARSE, schema })).json).toEqual(RECEIPT);
  });

  test.for([schema, undefined])("whatever a model prefers, nothing is lost", async (schema) => {
    const pieces = [...tokenizer.added.keys(), ..."<s_/>ab"];
    for (let seed = 0; seed < 60; seed++) {
      const random = new Random(seed);
      const step = (_, at) => ({
        logits: Object.fromEntries(
          pieces.map((piece) => [piece, 1 + random.next() + (piece[1] === "/" ? at / 50 - 0.3 : 0)]),
        ),
      });
      const { stop, lost, text } = await outcome(Array.from({ length: 100 }, step), { ...PARSE, schema });
      expect({ stop, lost }, text).toEqual({ stop: "end", lost: [] });
    }
  });

  test("output that is not a number is an error", async () => {
    const logits = Object.fromEntries([...tokenizer.pieces].map((piece) => [piece, Number.NaN]));
    await expect(outcome([{ logits }], READ)).rejects.toThrow(/not a number/);
  });
});

describe("stopping", () => {
  test("output cut inside a field keeps the closed ones", async () => {
    const result = await outcome(encodeSequence(RECEIPT), { ...PARSE, schema, maxNewTokens: 9 });
    expect(result).toMatchObject({ stop: "length", lost: ["items.name"] });
    expect(result.json).toEqual({ total: "9", items: [{ price: "4" }] });
  });

  test("the model's own limit counts the prompt", async () => {
    const config = { ...CONFIG, decoder: { ...CONFIG.decoder, maxLength: 5 } };
    expect(await outcome("abcdefg", { ...READ, maxNewTokens: 99 }, { config })).toMatchObject({
      text: "abcd",
      stop: "length",
    });
  });

  test.for([
    ["a phrase read from one place", "the end ", (at) => at % 8],
    ["one letter", "x", () => 3],
    ["dots", ".", () => 3],
  ])("stops a loop on %s, and drops the repeats", async ([, phrase, cellOf]) => {
    const steps = [...looking("Start:", (at) => 100 + at), ...looking(phrase.repeat(500), cellOf)];
    expect(await outcome(steps, READ)).toMatchObject({ text: `Start:${phrase}`, stop: "loop" });
    expect((await outcome(steps, { ...READ, raw: true, maxNewTokens: 400 })).ids).toHaveLength(400);
  });

  test.for([
    ["dot leaders", `Index${".".repeat(300)}7`, (at) => at >> 4],
    ["a short leader in one cell", `Index${".".repeat(80)}7`, () => 0],
    ["identical rows", "Tea 1 4.00 ".repeat(40), (at) => at >> 2],
    ["a few identical rows, with attention that never moves", "Tea 1 4.00 ".repeat(5), () => 0],
  ])("keeps %s", async ([, text, cellOf]) => {
    expect(await outcome(looking(text, cellOf), READ)).toMatchObject({ text, stop: "end" });
  });

  test("keeps the real rows that come before a loop", async () => {
    const steps = looking("Tea 4 ".repeat(90), (at) => Math.min(Math.floor(at / 6), 11));
    expect(await outcome(steps, READ)).toMatchObject({ text: "Tea 4 ".repeat(12), stop: "loop" });
  });
});

describe("fields", () => {
  test("a field's confidence is that of its tokens and of its end", async () => {
    const even = (first, second) => ({ logits: { [first]: 30, [second]: 29.9999 } });
    const steps = ["<s_total>", even("1", "7"), even("</s_total>", "0"), ...piecesOf("<s_name>ab</s_name>")];
    const { fields, confidence } = await outcome(steps, PARSE);
    expect(fields).toMatchObject([
      { path: ["total"], value: "1", confidence: 0.25 },
      { path: ["name"], value: "ab", confidence: 1 },
    ]);
    expect(confidence).toBeCloseTo(0.25 ** (1 / 8), 3);
  });

  const CELLS = [0, 36, 37, 127, 38, 39];
  test.for([
    ["of the input's size", grey(0), false, [28, 12, 68, 28]],
    ["padded", grey(0, 512, 128), false, [112, 0, 272, 48]],
    ["turned", grey(0, 128, 256), true, [24, 120, 56, 200]],
  ])("a box leaves out a stray look, and is in the pixels of a picture %s", async ([, picture, alignLongAxis, box]) => {
    const steps = looking("<s_total>12345</s_total>", (at) => CELLS[at]);
    const config = { ...CONFIG, image: { ...CONFIG.image, alignLongAxis } };
    const [{ fields }] = await scriptedModel(() => steps, { config }).predict(picture, PARSE);
    expect(fields[0].box).toEqual(box);
  });
});

import { Random } from "@donut/core";
import { expect, test } from "vitest";
import { constrain, decodeSequence, encodeSequence, fieldTokens, inferSchema } from "../src/index.ts";
import { randomLayout } from "./support.ts";

const SPECIAL = ["<s>", "<pad>", "</s>", "<unk>", "<mask>", "<s_synthdog>", ""];
const ASCII = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i));
// Several of these spell a token together.
const WORDS = [
  "\n",
  "\t",
  "茶",
  "𠮷",
  "tea",
  " 1",
  "12",
  "e+",
  "Tr",
  "ue",
  "</",
  "s_",
  "<s",
  "sep",
  "/>",
  "a<",
  "[]>",
  "s>",
];

const vocabulary = (schema) => [...new Set([...SPECIAL, ...ASCII, ...WORDS, ...fieldTokens(schema)])];
const isToken = (piece) => /^<.+>$/s.test(piece);
const idsIn = (mask) => [...mask.keys()].filter((id) => mask[id]);

/** Takes a token wherever there is one, as tokenizers do, and otherwise any piece that fits. */
function tokenize(random, sequence, pieces) {
  const isAt = (piece, at) => piece && sequence.startsWith(piece, at);
  const tokenAt = (at) => pieces.findIndex((piece) => isAt(piece, at) && isToken(piece));
  const ids = [];
  for (let at = 0; at < sequence.length; at += pieces[ids.at(-1)].length) {
    const fits = (piece) => isAt(piece, at) && tokenAt(at + piece.length - 1) < 0;
    ids.push(tokenAt(at) >= 0 ? tokenAt(at) : random.pick([...pieces.keys()].filter((id) => fits(pieces[id]))));
  }
  return ids;
}

function task(seed) {
  const random = new Random(seed);
  const make = randomLayout(random, 3, seed % 10 === 0 ? 1 : 2);
  const values = Array.from({ length: 4 }, () => make(random));
  const schema = inferSchema(values, { categorical: ["b"], categories: ["tea", "3"] });
  return { random, values, schema, pieces: vocabulary(schema) };
}

function allowedAfter(values, written, options) {
  const schema = inferSchema(values, options);
  const pieces = vocabulary(schema);
  const state = written.reduce((state, piece) => state.next(pieces.indexOf(piece)), constrain(schema, pieces));
  return idsIn(state.allowed()).map((id) => pieces[id]);
}

test("every valid target is allowed, however it is cut into pieces", () => {
  for (let seed = 0; seed < 150; seed++) {
    const { random, values, schema, pieces } = task(seed);
    const start = constrain(schema, pieces);
    for (const json of values) {
      const sequence = `${encodeSequence(json, schema)}</s>`;
      const end = tokenize(random, sequence, pieces).reduce(
        (state, id) => (state?.allowed()[id] ? state.next(id) : undefined),
        start,
      );
      expect(end?.isFinished, sequence).toBe(true);
    }
  }
});

test("every allowed walk ends, decodes with nothing lost, and needs no token outside the schema", () => {
  for (let seed = 0; seed < 150; seed++) {
    const { random, schema, pieces } = task(seed);
    const start = constrain(schema, pieces);
    const weight = (piece) => (isToken(piece) ? 30 : /[<>/s_]/.test(piece) ? 10 : 1);
    for (let walk = 0; walk < 3; walk++) {
      let sequence = "";
      for (let state = start; !state.isFinished;) {
        const ids = idsIn(state.allowed());
        expect([...pieces.keys()].filter((id) => state.next(id)).join()).toBe(ids.join());
        const id = ids[random.weighted(ids.map((id) => weight(pieces[id])))];
        sequence += pieces[id];
        state = state.next(id);
      }
      const { json, lost } = decodeSequence(sequence, { schema });
      expect(lost, sequence).toEqual([]);
      expect(pieces, sequence).toEqual(expect.arrayContaining(fieldTokens(inferSchema([json]))));
    }
  }
});

test("keys come once, in order, and only lists have separators", () => {
  const values = [{ a: "x", b: [{ c: "y" }] }];
  expect(allowedAfter(values, [])).toEqual(["<s_b>", "<s_a>"]);
  expect(allowedAfter(values, ["<s_b>", "<s_c>", "</s_c>"])).toEqual(["<sep/>", "</s_b>"]);
  expect(allowedAfter(values, ["<s_a>", "</s_a>"])).toEqual(["</s>"]);
  expect(allowedAfter(values, ["<s_a>", "</s_a>", "</s>"])).toEqual([]);
});

test("a value keeps to its kind", () => {
  expect(allowedAfter([{ a: true }], ["<s_a>"])).toEqual([" ", "F", "T", "Tr"]);
  expect(allowedAfter([{ a: 1 }], ["<s_a>", " 1", "."]).join("")).toBe("012345678912");
  const classes = [{ class: "memo" }, { class: "form" }];
  expect(allowedAfter(classes, ["<s_class>"], { categorical: ["class"] })).toEqual(["<form/>", "<memo/>"]);
});

test("text cannot spell a token out of pieces", () => {
  const allowed = allowedAfter([{ text_sequence: "x" }], ["a<", "sep"]);
  expect(allowed).toEqual(expect.arrayContaining(["/", "tea", "</s>"]));
  expect(allowed.filter((piece) => ["/>", "<sep/>", "<unk>", "<pad>", "<s_synthdog>", ""].includes(piece))).toEqual([]);
});

test("a vocabulary that lacks a field's tokens is refused", () => {
  expect(() => constrain(inferSchema([{ a: "x" }]), ["</s>", "<sep/>"])).toThrow('"<s_a>", "</s_a>"');
});

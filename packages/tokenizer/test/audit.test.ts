import { expect, test } from "vitest";
import { withShared } from "../../../test/support.ts";
import { auditTokenizer, trainTokenizer } from "../dist/index.js";
import { reference } from "./support.ts";

const counts = (findings) => findings.map(({ text, count, to }) => [text, count, ...(to === undefined ? [] : [to])]);

test("lost and changed characters are counted, with where they are", async (context) => {
  withShared(context);
  const examples = [{ text: "the ก𠮷ก", where: "a.txt:3" }, "ＡＡ  b\x01", "the", " the"];
  const audit = await auditTokenizer(await reference(), examples);
  expect(counts(audit.unknown)).toEqual([
    ["ก", 2],
    ["𠮷", 1],
  ]);
  expect(audit.unknown[0].examples).toEqual([{ where: "a.txt:3", context: "the ก𠮷ก" }]);
  expect(counts(audit.changed)).toEqual([
    ["Ａ", 2, "A"],
    ["  ", 1, " "],
    ["\x01", 1, ""],
  ]);
  expect(audit.inexact.examples.map(({ where }) => where)).toEqual(["a.txt:3", "example 2", "example 4"]);
  expect(audit).toMatchObject({ examples: 4, characters: 20, unknownTokens: 1, inexact: { count: 3 } });
  expect(counts((await auditTokenizer(await reference(), ["e\u0301"])).unknown)).toEqual([["e\u0301", 1]]);
});

test("an example counts the same after text that is mostly lost, or mostly kept", async (context) => {
  withShared(context);
  const tokenizer = await reference();
  const [lost, kept] = ["\x01the ก𠮷 e\u0301 ", "\x01the Ａ  b "].map((text) => text.repeat(500));
  const one = await auditTokenizer(tokenizer, [lost, kept]);
  const all = await auditTokenizer(
    tokenizer,
    [lost, kept, lost, kept].flatMap((text) => Array(15).fill(text)),
  );
  expect([all.tokens, all.unknownTokens]).toEqual([30 * one.tokens, 30 * one.unknownTokens]);
  expect(counts(all.unknown)).toEqual(["ก", "𠮷", "e\u0301"].map((text) => [text, 30 * 500]));
});

test("lengths count the prompt and the end, and those over the limit say what they need", async () => {
  const tokenizer = await trainTokenizer([{ json: { a: "x" } }], { size: "characters" });
  const examples = [6, 7, 20, 1].map((length) => ({ json: { a: "x".repeat(length) }, where: `${length}` }));
  const { lengths, missingTokens } = await auditTokenizer(tokenizer, examples, { maxLength: 10 });
  const longest = [20, 7].map((length) => ({ where: `${length}`, length: length + 4 }));
  expect(lengths).toEqual({ mean: 12.5, p50: 10, p95: 24, max: 24, limit: 10, over: 2, examples: longest });
  expect(missingTokens).toEqual([]);
});

test("tags without an id, and characters spelt in bytes, are reported", async () => {
  const tokenizer = await trainTokenizer(["a"], { size: "characters", tokens: ["<s_cord-v2>"] });
  const audit = await auditTokenizer(tokenizer, [{ json: { b: "ก" } }]);
  expect(audit.missingTokens.map(({ text }) => text)).toEqual(["<s_b>", "</s_b>"]);
  expect(audit).toMatchObject({ byteTokens: 3, unknown: [], changed: [], inexact: { count: 0 } });
  await expect(auditTokenizer(tokenizer, [])).rejects.toThrow("no text");
  await expect(auditTokenizer(tokenizer, [{ text: "a".repeat(5e6), where: "big:1" }])).rejects.toThrow(
    "big:1: the text is",
  );
});

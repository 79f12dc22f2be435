import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { Random, readJsonLines } from "../dist/index.js";

async function read(chunks, rows = []) {
  for await (const { row, where } of readJsonLines("in", Readable.from(chunks))) rows.push({ row, where });
  return rows;
}

test("rows and their lines are the same however the bytes are cut", async () => {
  const bytes = Buffer.from('\ufeff{"a":"日本"}\r\n\r\n  \n{"b":"x\u2028y"}\n{"c":1}');
  for (let seed = 0; seed < 50; seed++) {
    const random = new Random(seed);
    const cuts = [0, ...Array.from({ length: 6 }, () => random.uint32() % bytes.length).sort((a, b) => a - b)];
    expect(await read(cuts.map((at, i) => bytes.subarray(at, cuts[i + 1])))).toEqual([
      { row: { a: "日本" }, where: "in:1" },
      { row: { b: "x\u2028y" }, where: "in:4" },
      { row: { c: 1 }, where: "in:5" },
    ]);
  }
});

test.each([
  [Buffer.from("{oops"), "in:2: expected one JSON object a line"],
  [Buffer.from("[1]"), "in:2: expected one JSON object a line"],
  [Buffer.from('[\n  {"a": 1}\n]'), "this starts a list"],
  [Buffer.from('{\n  "a": 1\n}'), "goes on over several"],
  [Buffer.from('{"a":1}\r{"a":2}'), "end in CR alone"],
  [Buffer.from('{"a":"é"}', "latin1"), "in:2: it is not UTF-8"],
  [Buffer.from('{"a":1}', "utf16le"), "in:2: it is not UTF-8"],
])("a bad line is named, after the rows before it: %#", async (line, message) => {
  const rows = [];
  await expect(read([Buffer.concat([Buffer.from("{}\n"), line, Buffer.from("\n")])], rows)).rejects.toThrow(message);
  expect(rows).toHaveLength(1);
});

test("an endless line and a missing file are refused", async () => {
  const chunk = Buffer.alloc(1e6, "x");
  function* endless() {
    for (;;) yield chunk;
  }
  await expect(read(endless())).rejects.toThrow("in:1: the line is over 64 MB");
  await expect(readJsonLines("/no/such.jsonl").next()).rejects.toThrow("/no/such.jsonl does not exist");
});

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { InputError, Random, sha256 } from "@donut/core";
import { describe, expect, test } from "vitest";
import { temporaryFolder, withProgram } from "../../../test/support.ts";
import { applyRules, cleanLines } from "../dist/clean.js";
import { corpusFiles, prepareFiles, splitColumn } from "../dist/index.js";
import { passagesOf, prepared, saved, sentences, useEmptyCache } from "./support.ts";

useEmptyCache();

const PYTHON = process.env.DONUT_PYTHON ?? "python3";
const TEXTS = ["Two lines\r\nin a row", ...sentences(3000)];
const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
const ARTICLES = jsonLines([null, ...TEXTS].map((text, i) => ({ id: `${i}`, title: "A title", text })));

function prepare(given) {
  const { path, column } = splitColumn(given);
  return prepareFiles(corpusFiles(path, "en", "--corpus"), undefined, column);
}

async function expectTexts(given) {
  expect(await prepare(given)).toEqual({ ...(await prepared(TEXTS.join("\n"))), path: expect.any(String) });
}

async function expectRefusal(given, message) {
  const error = await (async () => prepare(given))().catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
}

test.each([
  ["a.jsonl", ARTICLES],
  ["windows.JSONL", `\ufeff${ARTICLES.replaceAll("\n", "\r\n\r\n")}`],
  ["a.json.gz", gzipSync(ARTICLES)],
  ["a.txt.gz", gzipSync(TEXTS.join("\n"))],
  ["only.ndjson", jsonLines(TEXTS.map((words, id) => ({ id, words, tags: ["a"] })))],
  ["usual.jsonl", jsonLines(TEXTS.map((Content) => ({ url: "a", Content })))],
  ["C#1.txt", TEXTS.join("\n")],
])("%s is the same corpus as its text", (name, content) => expectTexts(saved(content, name)));

test("a folder gives its text in every format, and nothing else", async () => {
  const folder = temporaryFolder();
  saved(TEXTS.slice(0, 9).join("\n"), "1.txt", folder);
  saved(gzipSync(jsonLines(TEXTS.slice(9).map((text) => ({ text })))), "2/part.jsonl.gz", folder);
  for (const name of ["1.txt.source.json", "info.json", ".3.jsonl", "old.tar.gz"]) saved("{}", name, folder);
  await expectTexts(folder);
  await expectRefusal(join(folder, "1.txt.source.json"), "only describes a corpus");
});

test("a column is chosen after a #, and each has its own place in the cache", async () => {
  const file = saved(jsonLines(TEXTS.map((en) => ({ id: "x", translation: { en, de: "Tee" } }))), "a.jsonl");
  await expectRefusal(
    file,
    `${file}:1: it is not clear which column is the text. Choose one of "id", "translation.en"`,
  );
  await expectRefusal(`${file}#en`, 'no column "en"');
  await expectTexts(`${file}#translation.en`);
  expect(passagesOf(await prepare(`${file}#translation.de`))[0]).toBe("Tee ");
});

test.each([
  ["a.jsonl", '{"text": "a"}\n{"txet": "b"}', ':2: "text" is not a string'],
  ["a.jsonl", '{"text": "a"}\n\n{"text": ', ":3: expected one JSON object a line"],
  ["a.jsonl", '{"title": "a"}\n{"title": "b", "text": "c"}', ':2: this row has "text", but the first has none'],
  ["a.jsonl", '{"id": 1}', ":1: no column holds text"],
  ["a.jsonl", '{"text": null}', ": the corpus holds no text"],
  ["a.jsonl.gz", gzipSync(ARTICLES).subarray(0, 999), " is cut short"],
  ["a.txt.gz", "Plain text", " is cut short, or is not a gzip file"],
  ["a.parquet", "Plain text", " is damaged, or is not a Parquet file"],
])("a bad %s is refused by name (%#)", async (name, content, cause) => {
  const file = saved(content, name);
  await expectRefusal(file, file + cause);
});

describe("Parquet", () => {
  const WRITE = `
import json, sys, pyarrow as pa, pyarrow.parquet as pq
texts = [None, *json.load(sys.stdin)]
def write(name, columns, **options):
    pq.write_table(pa.table(columns), f"{sys.argv[1]}/{name}.parquet", **options)
for codec in ["snappy", "zstd", "gzip", "brotli", "none"]:
    columns = {"title": ["A title"] * len(texts), "tags": [["a"]] * len(texts), "text": texts}
    write(codec, columns, compression=codec, row_group_size=2500, data_page_size=9999, dictionary_pagesize_limit=9999)
write("nested", {"translation": [text and {"en": text, "de": "Tee"} for text in texts]})
write("latin1", {"text": ["Caf\\xe9".encode("latin1")]})`;

  test("of each codec, and with a struct, is the same corpus as its text", async (context) => {
    withProgram(context, "Python's pyarrow", [PYTHON, "-c", "import pyarrow"]);
    const folder = temporaryFolder();
    execFileSync(PYTHON, ["-X", "utf8", "-c", WRITE, folder], { input: JSON.stringify(TEXTS) });
    for (const name of ["snappy", "zstd", "gzip", "brotli", "none"]) await expectTexts(join(folder, `${name}.parquet`));
    await expectTexts(join(folder, "nested.parquet#translation.en"));
    await expectRefusal(join(folder, "nested.parquet"), '"translation.en", "translation.de"');
    await expectRefusal(join(folder, "latin1.parquet"), "latin1.parquet is not UTF-8");
  });
});

test("a corpus large enough for threads keeps its order, through lines longer than a block", async () => {
  const some = sentences(2000);
  const groups = Array.from({ length: 90 }, (_, i) => some.map((sentence) => `${i}${sentence}`));
  const text = groups.map((group, i) => group.join(i % 3 === 0 ? " " : "\n")).join("\n");
  expect(Buffer.byteLength(text)).toBeGreaterThan(9e6);
  const corpus = await prepare(saved(text));
  expect(sha256(readFileSync(corpus.path))).toBe(sha256(`${groups.flat().join(" \n")} \n`));
  await expectRefusal(saved(Buffer.concat([Buffer.from(text), Buffer.of(255)])), "is not UTF-8");
});

test("cleaning only the doubtful words is the same as cleaning all", () => {
  const characters = [
    ..."aé   \n\n\r\t\0\x85\u00a0\u00ad\u0301\u200b\u200c\u200d\u202f\u3000\ufeff\ufb01\ufdfd\ufe70\ufc5e",
    ..."هبا\u064eक\u094dᠠ\u180b\u180e\u1112\u1161𠮷\u{e0100}\u{11046}",
  ];
  for (let seed = 0; seed < 5000; seed++) {
    const random = new Random("doubts", seed);
    const text = Array.from({ length: 16 }, () => random.pick(characters)).join("");
    expect(cleanLines(text), JSON.stringify(text)).toBe(applyRules(text).normalize("NFC"));
  }
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@donut/core";
import { expect, test } from "vitest";
import { SHARED, withShared } from "../../../test/support.ts";
import { PassageCutter } from "../src/passages.ts";

/** The limit, and the space that may follow. */
const LONGEST = 601;

function cut(...chunks) {
  const cutter = new PassageCutter();
  return [...chunks.flatMap((chunk) => cutter.push(chunk)), ...cutter.end()];
}

const LETTERS = ["word", "Dr", "U", "7", "é", "e\u0301", "\u1112\u1161\u11ab", "日本語", "𠮷", "x"];
const MARKS = [".", ". ", "! ", "。", "？", "，", "、", '"', "'", "「", "」", "(", ")", "“", "”"];
const BLANKS = [" ", "  ", "\u00a0", "\t", "\u3000", "\u200b", "\u00ad", "\n", "\r\n"];

/** Each text draws on only a few pieces, so that some have no sentence ends and some no spaces. */
function awkwardText(random) {
  const some = (pieces, least, most) => random.shuffled(pieces).slice(0, random.integer([least, most]));
  const pieces = [...some(LETTERS, 1, 3), ...some(MARKS, 0, 4), ...some(BLANKS, 0, 2)];
  const weights = pieces.map(() => random.pick([1, 30, 300]));
  return Array.from({ length: 1200 }, () => pieces[random.weighted(weights)]).join("");
}

function inChunks(text, random) {
  const [characters, chunks, most] = [[...text], [], random.pick([1, 7, 900])];
  while (characters.length > 0) chunks.push(characters.splice(0, random.integer([1, most])).join(""));
  return chunks;
}

test.each([
  ["First. Two! Three? 4.", ["First. ", "Two! ", "Three? ", "4. "]],
  ["Dr. Ng paid 3.50 in the U.S. Army.", ["Dr. Ng paid 3.50 in the U.S. Army. "]],
  ['He said "stop." (She left.) Next', ['He said "stop." ', "(She left.) ", "Next "]],
  ["晴れ。「雨？」雪！ 風", ["晴れ。", "「雨？」", "雪！ ", "風 "]],
  ['他说"好。"\n她说"不。"然后', ['他说"好。" ', '她说"不。"', "然后 "]],
  ["  a\t b \r\n\r\n c\u2028d\u00ad\u200b\u0007e", ["a b ", "c ", "de "]],
  ["10\u202fkg \u00a0net", ["10\u00a0kg net "]],
  ["वह आया। तुम गए॥ ठीक", ["वह आया। ", "तुम गए॥ ", "ठीक "]],
  ["هل جاء؟ نعم. د. علي", ["هل جاء؟ ", "نعم. ", "د. علي "]],
  ["وہ آیا۔ ہاں", ["وہ آیا۔ ", "ہاں "]],
  ["ሰው ነው።ልጅ ነው። ና", ["ሰው ነው።", "ልጅ ነው። ", "ና "]],
  ["མི་ཡིན། །ཁོ་རེད། ང", ["མི་ཡིན། །", "ཁོ་རེད། ", "ང "]],
  ["មនុស្ស។ សិទ្ធិ", ["មនុស្ស។ ", "សិទ្ធិ "]],
  ["လူ၊ ရှိသည်။ သူ", ["လူ၊ ရှိသည်။ ", "သူ "]],
  ["Նա եկավ։ Այո", ["Նա եկավ։ ", "Այո "]],
  ["Ήρθε; Ναι", ["Ήρθε; ", "Ναι "]],
  ["Vino. ¿Y tú? No; sí", ["Vino. ", "¿Y tú? ", "No; sí "]],
  ["А. С. Пушкин жил в г. Москве. Да", ["А. С. Пушкин жил в г. Москве. ", "Да "]],
  ["ทุกคนมีสิทธิที่จะได้รับการยอมรับนับถือ นาย สมชาย มา", ["ทุกคนมีสิทธิที่จะได้รับการยอมรับนับถือ ", "นาย สมชาย มา "]],
  ["ทุกคนมีสิทธิที่จะได้รับการยอมรับในที่ต่าง ๆ กัน", ["ทุกคนมีสิทธิที่จะได้รับการยอมรับในที่ต่าง ๆ กัน "]],
])("cuts %j", (text, expected) => {
  expect(cut(text)).toEqual(expected);
});

test("passages do not depend on where chunks end", () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = new Random("chunks", seed);
    const text = awkwardText(random);
    expect(cut(...inChunks(text, random)), `seed ${seed}`).toEqual(cut(text));
  }
});

test("a terminal's colours go wherever a chunk ends", () => {
  const text = "A \x1b[1;32mgreen\x1b[0m\x1b[K word.";
  for (let end = 0; end < text.length; end++)
    expect(cut(text.slice(0, end), text.slice(end))).toEqual(["A green word. "]);
});

test("joiners do not depend on where chunks end", () => {
  const scripts = [
    [..."بهاَ\u200c\u200d\ufefb"],
    [..."कष्ि\u200c\u200d"],
    [..."ᠠᠭ\u180b\u180e\u202f"],
    ["ทุกคนมีสิทธิที่จะได้รับ", "ๆ"],
  ];
  for (let seed = 0; seed < 300; seed++) {
    const random = new Random("joiners", seed);
    const some = [...random.pick(scripts), ..." .\n\u200b"];
    const text = Array.from({ length: 60 }, () => random.pick(some)).join("");
    expect(cut(...text), JSON.stringify(text)).toEqual(cut(text));
  }
});

test("passages are short and whole, and join up to the text", () => {
  for (let seed = 0; seed < 400; seed++) {
    const text = awkwardText(new Random("join", seed));
    const passages = cut(text);
    const visible = `${text.replace(/[\u200b\u00ad]/g, "")} `.replace(/\s+/g, " ").trimStart().normalize();
    const isSound = (passage) => passage.length <= LONGEST && passage.isWellFormed() && /^\S/.test(passage);
    expect(passages.join("").replaceAll("\u00a0", " "), `seed ${seed}`).toBe(visible);
    expect(passages.every(isSound), `seed ${seed}`).toBe(true);
  }
});

test("a line near the limit is cut the same way whatever surrounds it", () => {
  for (let length = 595; length <= 605; length++) {
    for (const line of ["word ".repeat(100).padEnd(length, "x"), `${"字".repeat(length - 3)}， 字`]) {
      const expected = cut(line);
      expect(expected.join("")).toBe(`${line} `);
      for (const around of [" ", "\r\n", "\u00a0", " \n\n "]) expect(cut(around + line + around)).toEqual(expected);
    }
  }
});

test("an endless word is cut between its letters", () => {
  for (const letter of ["𝐀", "q\u0301", "ꦤ꧀ꦢꦶ", "ᨡ᩠ᩅᩣ"]) {
    const passages = cut(`x${letter.repeat(1000)}`);
    expect(passages.length).toBeGreaterThan(3);
    expect(passages.slice(1).every((passage) => passage.startsWith(letter))).toBe(true);
  }
});

test.for(["ar", "he", "hi", "ru", "th", "vi"])(
  "real %s text gives clean passages of a sentence or less",
  (code, context) => {
    withShared(context);
    const text = readFileSync(join(SHARED, "text", `${code}.txt`), "utf8");
    // As one line, so that only punctuation can end a passage.
    const passages = cut(text.replaceAll("\n", " "));
    expect(passages.length).toBeGreaterThan(0.8 * text.split("\n").length);
    const unclean = /^\p{M}|(?![\u200c\u200d])\p{C}|[\ufb00-\ufdff\ufe70-\ufeff]|[\u200c\u200d](?<!\p{M}.)\s/u;
    expect(passages.filter((passage) => unclean.test(passage) || passage !== passage.normalize())).toEqual([]);
    expect(passages.filter((passage) => !passage.endsWith(" ")).length).toBeLessThan(5);
  },
);

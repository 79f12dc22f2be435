import { expect, test } from "vitest";
import { cleanText } from "../src/clean.ts";

test.each([
  ["a Persian prefix", "می\u200cخواهم"],
  ["a Persian suffix after a vowel sign", "خانهٔ\u200cها"],
  ["the sign of the Hijri era", "1445 ه\u200d.ش"],
  ["a Hindi half form", "क्\u200dष"],
  ["a Hindi consonant kept apart", "क्\u200cष"],
  ["Bengali ra with ya", "র\u200d্যাব"],
  ["a Sinhala conjunct", "ශ්\u200dරී"],
  ["a Malayalam chillu", "അവന്\u200d വന്നു"],
  ["a Mongolian variant", "ᠠ\u180bᠭ ᠭ\u180c"],
  ["the Mongolian vowel separator", "ᠬᠠᠷ\u180eᠠ"],
  ["a Mongolian suffix", "ᠮᠣᠩᠭᠣᠯ\u202fᠤᠨ"],
  ["Thai marks", "น้ำที่ใช้"],
  ["letters that only look like ligatures", "œuvre Æsir straße"],
  ["spaces at the ends", " a "],
])("keeps %s", (_, text) => {
  expect(cleanText(text)).toBe(text);
});

test.each([
  ["joiners at the edges of words", "\u200cمی\u200c \u200dخواهم\u200d", "می خواهم"],
  ["a non-joiner after a letter that never joins", "کار\u200cها", "کارها"],
  ["a doubled non-joiner", "می\u200c\u200cرود", "می\u200cرود"],
  ["a non-joiner after a final virama", "ആണ്\u200c.", "ആണ്."],
  ["a joiner between whole syllables", "क\u200dम", "कम"],
  ["joiners in Latin, Hebrew and Thai", "a\u200cb א\u200dב ก\u200cข", "ab אב กข"],
  ["Mongolian controls elsewhere", "a\u180b\u180eb\u202fc", "ab\u00a0c"],
  ["bidi controls", "\u202bא\u202c\u200f 1\u061c\u2066a\u2069", "א 1a"],
  ["other invisibles", "\ufeffก\u200bข\u00ad\u2060葛\u{e0100}\ufe0f", "กข葛"],
  ["Arabic presentation forms", "\ufee3\ufeaa\ufead\ufeb3\ufe94 \ufefb \ufdf2 ب\ufe76", "مدرسة لا الله بَ"],
  ["Hebrew presentation forms", "\ufb2a\ufb4f", "ש\u05c1אל"],
  ["Latin ligatures", "o\ufb03ce \u0133s", "office ijs"],
  ["decomposed letters", "Vie\u0302\u0323t", "Việt"],
  ["marks on no letter", "\u093fक \u0e31ก", "क ก"],
  ["a terminal's colours", "\x1b[1;32mok\x1b[0m \x1b[K a[0m", "ok a[0m"],
  ["a C1 control from a wrong decoding, but not the letter after it", "â\x80\x9bSo", "âSo"],
  ["line breaks", "a \r\n\tb\nc", "a b c"],
])("cleans %s", (_, text, expected) => {
  expect(cleanText(text)).toBe(expected);
  expect(cleanText(expected)).toBe(expected);
});

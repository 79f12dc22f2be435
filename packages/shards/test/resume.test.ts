import fs, { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join, relative } from "node:path";
import { EnvironmentError, InputError } from "@donut/core";
import { SPLITS } from "@donut/synthdog";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../../../test/support.ts";
import { visitLines } from "../dist/imagefolder/lines.js";
import { generateDataset, readManifest, rebuildDataset, verifyDataset } from "../dist/index.js";
import { digestOf } from "../dist/manifest.js";
import { contentsOf, flipBit, metadataOf, newOut, problemsIn, rowsOf, SMALL, timesOf } from "./support.ts";

const COUNT = 16;
const reference = newOut();
const generate = (out, options = {}) => generateDataset({ ...SMALL, out, count: COUNT, workers: 1, ...options });
const imageOf = (out, split, row) => join(out, split, rowsOf(out, split).at(row).file_name);
const edit = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));

beforeAll(() => generate(reference));

function copyOfReference() {
  const out = newOut();
  cpSync(reference, out, { recursive: true });
  return out;
}

async function expectToResume(out, written) {
  expect(await generate(out)).toMatchObject({ count: COUNT, written, existing: COUNT - written });
  expect(contentsOf(out)).toEqual(contentsOf(reference));
}

async function refusalOf(out, options = {}) {
  const before = timesOf(out);
  const error = await generate(out, options).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(timesOf(out)).toEqual(before);
  return error.message;
}

async function interrupt(out, pages, options = {}) {
  const controller = new AbortController();
  const onProgress = ({ written }) => written === pages && controller.abort("enough");
  await expect(generate(out, { ...options, signal: controller.signal, onProgress })).rejects.toBe("enough");
}

describe("a rerun", () => {
  test.for([COUNT, 5])("of a finished dataset with a count of %i writes and deletes nothing", async (count) => {
    const before = timesOf(reference);
    expect(await generate(reference, { count })).toMatchObject({ count: COUNT, written: 0, existing: COUNT, bytes: 0 });
    expect(timesOf(reference)).toEqual(before);
  });

  test("with a higher count extends the dataset", async () => {
    const out = newOut();
    await generate(out, { count: 5 });
    await expectToResume(out, COUNT - 5);
  });

  test("with a lower count settles an interrupted dataset at that count", async () => {
    const out = newOut();
    await interrupt(out, 4, { count: 1000 });
    await expectToResume(out, COUNT - 4);
  });

  test("with a lower count still gives an image its row", async () => {
    const out = copyOfReference();
    for (const split of SPLITS) edit(metadataOf(out, split), (text) => text.replace(/.*\n$/, ""));
    expect(await generate(out, { count: 1 })).toMatchObject({ count: COUNT, written: 3 });
    expect(contentsOf(out)).toEqual(contentsOf(reference));
  });

  test("cuts a torn row and makes missing and empty images again", async () => {
    const out = copyOfReference();
    rmSync(imageOf(out, "train", 0));
    writeFileSync(imageOf(out, "test", 1), "");
    edit(metadataOf(out, "train"), (text) => text.slice(0, -20));
    edit(metadataOf(out, "validation"), (text) => text.slice(0, -1));
    await expectToResume(out, 4);
  });

  test("makes a deleted split again, and one whose first row is torn", async () => {
    const out = copyOfReference();
    rmSync(join(out, "test"), { recursive: true });
    writeFileSync(metadataOf(out, "train"), '{"file_na');
    await expectToResume(out, COUNT - rowsOf(out, "validation").length);
  });

  test("clears away its own leftovers, and nothing of the user's", async () => {
    const out = copyOfReference();
    mkdirSync(join(out, "test/0001"));
    const leftovers = [".manifest.json.1f.part", "train/0000/.image_99.jpg.part", "test/0001/.image_5000.jpg.part"];
    const usersOwn = ["README.md", "train/0000/.notes.part"];
    for (const name of [...leftovers, ...usersOwn]) writeFileSync(join(out, name), "…");
    appendFileSync(metadataOf(out, "test"), "\0\0\0\0");
    expect(await generate(out)).toMatchObject({ written: 0 });
    for (const name of usersOwn) rmSync(join(out, name));
    expect(contentsOf(out)).toEqual(contentsOf(reference));
  });
});

describe("verify names the damage, and a rerun repairs it,", () => {
  test.for([
    ["is not JSON", ([a, , ...rest]) => [a, "oops", ...rest]],
    ["is doubled", ([a, ...rest]) => [a, a, ...rest]],
    ["is gone", ([a, , ...rest]) => [a, ...rest]],
    ["has one letter changed", ([a, b, ...rest]) => [a, b.replace("gt_parse", "gt_purse"), ...rest]],
  ])("keeping a copy, if a row %s", async ([, damage]) => {
    const out = copyOfReference();
    edit(metadataOf(out, "train"), (text) => damage(text.split("\n")).join("\n"));
    const damaged = readFileSync(metadataOf(out, "train"), "utf8");
    expect(await problemsIn(out)).toEqual([{ path: "train/metadata.jsonl", kind: "damaged", line: 2 }]);
    const messages = [];
    await generate(out, { notify: (message) => messages.push(message) });
    const copy = messages.at(-1).split(" kept as ")[1];
    expect(readFileSync(copy, "utf8")).toBe(damaged);
    rmSync(copy);
    expect(contentsOf(out)).toEqual(contentsOf(reference));
  });

  test("if an image has one bit changed, and another is gone", async () => {
    const out = copyOfReference();
    const [changed, gone] = [imageOf(out, "train", 0), imageOf(out, "test", -1)];
    flipBit(changed, 1000);
    rmSync(gone);
    expect(await problemsIn(out)).toEqual([
      { path: relative(out, changed), kind: "damaged" },
      { path: relative(out, gone), kind: "missing" },
    ]);
    await expectToResume(out, 2);
    expect(await problemsIn(out)).toEqual([]);
  });

  test("if the checksums are gone", async () => {
    const out = copyOfReference();
    rmSync(join(out, "checksums.txt"));
    expect(await problemsIn(out)).toEqual([{ path: "checksums.txt", kind: "missing" }]);
    await expectToResume(out, COUNT);
  });
});

test("a dataset of manifest version 1 verifies and extends, and stays as that version wrote it", async () => {
  const asVersion1 = (out) => {
    const { format, count, recipe } = readManifest(out);
    writeFileSync(join(out, "manifest.json"), `${JSON.stringify({ version: 1, format, count, recipe }, null, 2)}\n`);
    rmSync(join(out, "checksums.txt"));
    return out;
  };
  const out = newOut();
  await generate(out, { count: 5 });
  expect(await verifyDataset(asVersion1(out))).toMatchObject({ byChecksum: false, problems: [] });
  expect(await generate(out)).toMatchObject({ existing: 5 });
  expect(contentsOf(out)).toEqual(contentsOf(asVersion1(copyOfReference())));
});

test("a dataset goes on under other software only if that is known to give the same pages", async () => {
  const madeWith = (version, out) => {
    const manifest = readManifest(out);
    manifest.recipe.software["@julusian/jpeg-turbo"] = version;
    writeFileSync(
      join(out, "manifest.json"),
      `${JSON.stringify({ ...manifest, checksum: digestOf(manifest) }, null, 2)}\n`,
    );
    return out;
  };
  const out = newOut();
  await generate(out, { count: 5 });
  expect(await generate(madeWith("2.3.0", out), { count: 9 })).toMatchObject({ existing: 5 });
  expect(await rebuildDataset(out, { count: COUNT, workers: 1 })).toMatchObject({ existing: 9 });
  expect(contentsOf(out)).toEqual(contentsOf(madeWith("2.3.0", copyOfReference())));
  expect(await refusalOf(madeWith("2.2.0", out))).toContain('software.@julusian/jpeg-turbo: was "2.2.0"');
});

describe("a rerun is refused, with nothing changed,", () => {
  test("naming the settings that differ", async () => {
    const message = await refusalOf(reference, { seed: 2, config: { aspect_ratio: [1, 3] } });
    expect(message.split("\n").slice(1, -1).sort()).toEqual([
      "  settings.config.aspect_ratio: was [1,2], now [1,3]",
      "  settings.seed: was 1, now 2",
    ]);
  });

  test("naming another format", async () => {
    expect(await refusalOf(reference, { format: "parquet" })).toContain('format: was "imagefolder", now "parquet"');
  });

  test("naming other effects, and none of the config keys that they set", async () => {
    const message = await refusalOf(reference, { effects: "classic" });
    expect(message.split("\n").slice(1, -1)).toEqual(['  settings.effects: was "none", now "classic"']);
  });

  test("if an asset's content has changed, though not if it has only moved", async () => {
    const out = newOut();
    const [corpus, moved] = ["here.txt", "there.txt"].map((name) => join(temporaryFolder(), name));
    for (const path of [corpus, moved])
      writeFileSync(path, "The quick brown fox jumps over the lazy dog.\n".repeat(50));
    await generate(out, { corpus, count: 1 });
    expect(await generate(out, { corpus: moved, count: 1 })).toMatchObject({ written: 0 });
    appendFileSync(corpus, "And one more line.\n");
    expect(await refusalOf(out, { corpus })).toContain("assets.corpus.en");
  });

  test.for([
    ["is from a newer version", (text) => text.replace('"version": 2', '"version": 3'), /format version 3.*Upgrade/],
    ["was edited", (text) => text.replace('"seed": 1', '"seed": 2'), /manifest\.json is damaged/],
    ["is cut short", (text) => text.slice(0, 50), /manifest\.json is damaged/],
    ["belongs to something else", () => '{"name": "my web app"}', /not the manifest of a Donut dataset/],
  ])("if the manifest %s", async ([, change, message]) => {
    const out = copyOfReference();
    edit(join(out, "manifest.json"), change);
    expect(await refusalOf(out)).toMatch(message);
  });

  test("if there are splits but no manifest", async () => {
    const out = copyOfReference();
    rmSync(join(out, "manifest.json"));
    expect(await refusalOf(out)).toContain("no manifest.json");
  });
});

describe("a full disk leaves whole pages only, and they resume,", () => {
  /** Lets `room` writes of images and rows through, and stops the next half way. */
  function fillDiskAfter(room) {
    const write = fs.writeFileSync;
    let writes = 0;
    const spy = vi.spyOn(fs, "writeFileSync").mockImplementation((file, data) => {
      if (typeof data === "string" || writes++ < room) return write(file, data);
      write(file, data.subarray(0, data.length >> 1));
      throw Object.assign(new Error("no space left on device"), { code: "ENOSPC", syscall: "write" });
    });
    syncBuiltinESMExports();
    const makeRoom = () => {
      spy.mockRestore();
      syncBuiltinESMExports();
    };
    onTestFinished(makeRoom);
    return makeRoom;
  }

  test.for([
    ["the first row", 1],
    ["a later image", 20],
    ["a later row", 21],
  ])("when it stops %s", async ([, room]) => {
    const out = newOut();
    const makeRoom = fillDiskAfter(room);
    const error = await generate(out).catch((error) => error);
    makeRoom();
    expect(error).toBeInstanceOf(EnvironmentError);
    expect(error.message).toMatch(/disk is full.*resume/);

    const splits = SPLITS.filter((split) => existsSync(join(out, split)));
    const entriesOf = (split) => ["", "0000", "metadata.jsonl", ...rowsOf(out, split).map((row) => row.file_name)];
    const entries = splits.flatMap((split) => entriesOf(split).map((name) => join(split, name)));
    expect(Object.keys(contentsOf(out))).toEqual(["checksums.txt", "manifest.json", ...entries].sort());
    await expectToResume(out, COUNT - (room >> 1));
  });
});

test("lines are read whole across chunks, however long they are", async () => {
  const path = join(temporaryFolder(), "lines");
  const lengths = [0, 700_000, 700_000, 2 ** 20 - 1, 2 ** 20, 5_000_000, 3];
  const whole = lengths.map((length) => `${"x".repeat(length)}\n`).join("");
  writeFileSync(path, `${whole}torn`);
  const seen = [];
  expect(await visitLines(path, (line) => seen.push(line.length))).toBe(whole.length);
  expect(seen).toEqual(lengths);
});

import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { Command } from "commander";
import { expect, test } from "vitest";
import { ROOT } from "../../../test/support.ts";
import { addGeneratorOptions } from "../dist/generator-options.js";
import { codeOf, linksOf, PAGES, read, sectionsOf } from "./markdown.ts";

const INDEX = "docs/commands.md";
const ROWS = [...read(INDEX).matchAll(/^\| \[`([^`]+)`\]\((.+?)\)/gm)];

const program = new Command();
for (const file of readdirSync(join(ROOT, "apps/cli/src/commands"))) {
  const exported = await import(join(ROOT, "apps/cli/dist/commands", file.replace(/ts$/, "js")));
  for (const [name, add] of Object.entries(exported)) if (name.startsWith("add")) add(program);
}

const leavesOf = (command, words = []) =>
  command.commands.length > 0
    ? command.commands.flatMap((child) => leavesOf(child, [...words, child.name()]))
    : [[words.join(" "), command]];
const flagsOf = (command) => command.options.filter(({ hidden }) => !hidden).map(({ long }) => long);
const flagsIn = (text) => text.match(/(?<![\w-])--[a-z][a-z\d-]*/g) ?? [];
const COMMANDS = leavesOf(program);
const PAGE_FLAGS = [...flagsOf(addGeneratorOptions(new Command())), "--workers"];

/** Where a link leads: a path from the repository's root, and an anchor. */
function follow(page, link) {
  const [path, anchor] = link.split("#");
  return [path ? join(dirname(page), path) : page, anchor];
}

test.for(PAGES)("the links of %s lead somewhere", (page) => {
  const isBroken = (link) => {
    const [path, anchor] = follow(page, link);
    return !existsSync(join(ROOT, path)) || (anchor && !sectionsOf(path).has(anchor));
  };
  expect(linksOf(page).filter((link) => !/^https?:/.test(link) && isBroken(link))).toEqual([]);
});

test("the README links to every page", () => {
  const linked = linksOf("README.md").map((link) => follow("README.md", link)[0]);
  expect(PAGES.filter((page) => page.startsWith("docs/") && !linked.includes(page))).toEqual([]);
});

test.for(COMMANDS)("every option of %s is where the list of commands says", ([name, command]) => {
  const row = ROWS.find(([, listed]) => `${name} `.startsWith(`${listed} `));
  expect(row, `a row in ${INDEX}`).toBeDefined();
  const [page, anchor] = follow(INDEX, row[2]);
  const text = anchor ? sectionsOf(page).get(anchor) : read(page);
  const borrowed = ["pretrain", "finetune", "eval"].includes(name) ? PAGE_FLAGS : [];
  const known = ["--json", ...flagsIn(text), ...borrowed];
  expect(flagsOf(command).filter((flag) => !known.includes(flag))).toEqual([]);
});

test("the manual's examples use only commands and options that exist", () => {
  const scripts = PAGES.flatMap((page) => [...codeOf(page, "sh"), ...codeOf(page, "console")]);
  const calls = [
    ...scripts
      .join("")
      .replaceAll("\\\n", "")
      .matchAll(/(?:^|\s)(?:\.\/)?donut ([a-z][^|#&\n]*)/gm),
  ];
  const isWrong = (call) => {
    const [, command] = COMMANDS.find(([name]) => `${call} `.startsWith(`${name} `)) ?? [];
    return !command || flagsIn(call).some((flag) => ![...flagsOf(command), "--help"].includes(flag));
  };
  expect(calls.length).toBeGreaterThan(COMMANDS.length);
  expect(calls.map(([, call]) => call).filter(isWrong)).toEqual([]);
});

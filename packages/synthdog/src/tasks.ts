// What a model is to say about a page. Every string comes from the scene, so it is printed there.

import type { Random } from "@donut/core";
import type { Questions } from "./content/index.ts";
import type { Fact, Scene, SceneLine } from "./scene.ts";

const QUESTIONS = { least: 4, most: 8 };

export type Fields = { [key: string]: FieldValue };
export type FieldValue = string | Fields | FieldValue[];

export interface Answer {
  question: string;
  answer: string;
}

/** `vqa` has `gt_parses`, and the other tasks `gt_parse`. */
export interface Target {
  gt_parse?: Fields;
  gt_parses?: Answer[];
}

export interface Subject {
  scene: Scene;
  template: string;
  questions(): Questions;
  random: Random;
}

const textsOf = (lines: readonly SceneLine[]): string[] => lines.map((line) => line.text);

export const TASKS = {
  read: ({ scene }: Subject): Target => ({ gt_parse: { text_sequence: textsOf(scene.lines).join(" ") } }),
  parse: ({ scene }: Subject): Target => ({ gt_parse: nest(scene.facts) ?? { lines: textsOf(scene.lines) } }),
  classify: ({ template }: Subject): Target => ({ gt_parse: { class: template } }),
  vqa: (subject: Subject): Target => ({ gt_parses: interview(subject) }),
};

export type Task = keyof typeof TASKS;
export const TASK_NAMES = Object.keys(TASKS) as Task[];

type Tree = Map<string, Tree | string>;

/** Undefined if there are no fields. */
export function nest(facts: readonly Fact[]): Fields | undefined {
  const root: Tree = new Map();
  for (const { field, value } of facts) {
    if (field === undefined) continue;
    const keys = field.split(".");
    let tree = root;
    for (const [depth, key] of keys.entries()) {
      const isLeaf = depth === keys.length - 1;
      const child = tree.get(key) ?? (isLeaf ? value : new Map());
      tree.set(key, child);
      tree = child as Tree;
    }
  }
  return root.size > 0 ? fieldsOf(root) : undefined;
}

const fieldsOf = (tree: Tree): Fields => Object.fromEntries([...tree].map(([key, child]) => [key, unfold(child)]));

/** Numbered keys make a list, in the order in which its items are read. */
function unfold(tree: Tree | string): FieldValue {
  if (typeof tree === "string") return tree;
  return [...tree.keys()].every((key) => /^\d+$/.test(key)) ? [...tree.values()].map(unfold) : fieldsOf(tree);
}

function interview({ scene, questions, random }: Subject): Answer[] {
  const asked = scene.facts.flatMap(({ value, questions }) =>
    questions.map((question) => ({ question, answer: value })),
  );
  const hasOneAnswer = ({ question, answer }: Answer): boolean =>
    asked.every((other) => other.question !== question || other.answer === answer);
  const answers = random.shuffled([
    ...new Map(asked.filter(hasOneAnswer).map((pair) => [pair.question, pair])).values(),
  ]);
  const lacking = Math.max(0, QUESTIONS.least - answers.length);
  return [
    ...answers.slice(0, QUESTIONS.most),
    ...(lacking > 0 ? aboutAnyText(scene.lines, questions(), random).slice(0, lacking) : []),
  ];
}

function aboutAnyText(lines: readonly SceneLine[], questions: Questions, random: Random): Answer[] {
  const texts = textsOf(lines);
  const all = texts.join("\n").toLowerCase();
  const isUnique = (word: string): boolean => all.indexOf(word.toLowerCase()) === all.lastIndexOf(word.toLowerCase());
  const pairs = lines.flatMap(({ words }) => words.slice(1).map((word, i) => [words[i].text, word.text]));
  // Punctuation is not part of a word, and would make the answer a matter of taste.
  const plain = pairs.filter((pair) => pair.every((word) => /^[\p{L}\p{M}\p{N}]+$/u.test(word)) && isUnique(pair[0]));
  const following = random.shuffled(plain).slice(0, QUESTIONS.least);
  return random.shuffled([
    { question: questions.firstLine(), answer: texts[0] },
    { question: questions.lastLine(), answer: texts[texts.length - 1] },
    ...following.map(([word, next]) => ({ question: questions.wordAfter(word), answer: next })),
  ]);
}

// Where each character of a page is in its image. Training can use this, and no dataset stores it.

import { bendPoint } from "./effects/bend.ts";
import { clamp, project } from "./geometry.ts";
import type { Fact, Scene, SceneLine } from "./scene.ts";
import type { Sheet } from "./sheet.ts";
import { type Answer, type Fields, nest, type Target } from "./tasks.ts";

export interface Places {
  /** The lines' texts, joined by one space. */
  text: string;
  /**
   * For each UTF-16 unit of `text`, the x and y of the centre of its ink, in the image's pixels. A space is in the gap
   * that it makes, and the one that joins two lines is just past the end of the first.
   */
  points: Float32Array<ArrayBuffer>;
  /** For `parse` and `vqa`: the target again, with each value replaced by where in `text` it starts, or by -1. */
  starts?: Target;
}

export function placesOf(scene: Scene, { toImage, size, bend }: Sheet, target: Target): Places {
  const text = scene.lines.map((line) => line.text).join(" ");
  const points = new Float32Array(2 * text.length);
  let at = 0;
  for (const line of scene.lines) {
    const centres = line.centres ?? evenCentres(line);
    for (let i = 0; i < centres.length && at < points.length; i += 2) {
      const [x, y] = line.turn ? project(line.turn, centres[i], centres[i + 1]) : [centres[i], centres[i + 1]];
      const [u, v] = [clamp(x, 0, size.width), clamp(y, 0, size.height)];
      [points[at++], points[at++]] = bend ? project(toImage, ...bendPoint(bend, u, v)) : project(toImage, u, v);
    }
  }
  return { text, points, starts: startsOf(scene, text, target) };
}

/** For a line that a picture shows, whose glyphs are unknown. */
function evenCentres({ text, bounds: { left, top, right, bottom } }: SceneLine): number[] {
  const xOf = (unit: number): number => left + ((unit + 0.5) / text.length) * (right - left);
  return Array.from({ length: text.length + 1 }, (_, unit) => [xOf(unit), (top + bottom) / 2]).flat();
}

function startsOf({ lines, facts }: Scene, text: string, { gt_parse, gt_parses }: Target): Target | undefined {
  if (gt_parse?.text_sequence === text) return undefined;
  const lineStarts = [0];
  for (const line of lines) lineStarts.push(lineStarts[lineStarts.length - 1] + line.text.length + 1);
  // A paragraph that runs over two columns is recorded with its last part.
  const startOfFact = ({ value, line }: Fact): number =>
    text.includes(value, lineStarts[line]) ? text.indexOf(value, lineStarts[line]) : text.lastIndexOf(value);

  const startOfAnswer = ({ question, answer }: Answer): number => {
    const fact = facts.find(({ value, questions }) => value === answer && questions.includes(question));
    if (fact) return startOfFact(fact);
    // The question may ask for the word after one that the page has only once.
    const found = lines.flatMap(({ words }, line) =>
      words.flatMap(({ text: before }, i) =>
        words[i + 1]?.text === answer && question.includes(before)
          ? text.indexOf(answer, text.indexOf(before, lineStarts[line]) + before.length)
          : [],
      ),
    );
    return found.length === 1 ? found[0] : -1;
  };

  if (gt_parses) return { gt_parses: gt_parses.map((pair) => ({ ...pair, answer: String(startOfAnswer(pair)) })) };
  const fields: Fields | undefined = nest(facts.map((fact) => ({ ...fact, value: String(startOfFact(fact)) })));
  return { gt_parse: fields ?? { lines: lines.map((_, i) => String(lineStarts[i])) } };
}

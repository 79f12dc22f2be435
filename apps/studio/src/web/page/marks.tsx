import { percent } from "../format.ts";
import type { Mark } from "./label.ts";

/** As `donut predict --overlay` colours its boxes. */
export const certaintyOf = (confidence: number): string =>
  confidence >= 0.9 ? "sure" : confidence >= 0.5 ? "unsure" : "doubtful";

interface MarksProps {
  title: string;
  marks: readonly Mark[];
  /** Of the texts, which decides the shapes of Han characters. */
  lang?: string;
  onPoint(mark?: Mark): void;
}

/** A list in which hovering over an item, or focusing it, points at it. */
export function Marks({ title, marks, lang, onPoint }: MarksProps) {
  if (marks.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul class="marks">
        {marks.map((mark, i) => {
          const [point, leave] = [() => onPoint(mark), () => onPoint()];
          return (
            <li key={i}>
              <button
                type="button"
                onMouseEnter={point}
                onFocus={point}
                onClick={point}
                onMouseLeave={leave}
                onBlur={leave}
              >
                <span class="name" dir="auto">
                  {mark.name}
                </span>
                <span class="text" dir="auto" lang={lang}>
                  {mark.text}
                </span>
                {mark.confidence !== undefined && (
                  <span class={`badge ${certaintyOf(mark.confidence)}`}>{percent(mark.confidence)}</span>
                )}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

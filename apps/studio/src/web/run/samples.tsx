// What the model wrote at a validation, beside what it should have.

import { diffWordsWithSpace } from "diff";
import { useMemo, useState } from "preact/hooks";
import type { Sample, Validation } from "../../runs.ts";
import { asText, count } from "../format.ts";
import { Problem } from "../parts.tsx";

/** Texts that differ by more words than this are shown unmarked. */
const MOST_EDITS = 500;

function Comparison({ where, lang, question, gt, answers, pred, error }: Sample) {
  const [truth, written] = [answers ? [answers].flat().map(asText).join(" | ") : asText(gt), asText(pred)];
  const parts = useMemo(() => diffWordsWithSpace(truth, written, { maxEditLength: MOST_EDITS }), [truth, written]);
  return (
    <li>
      <p class="hint">
        {[where, lang].filter(Boolean).join(" · ")} {question && <bdi>{question}</bdi>}
      </p>
      <dl>
        <dt>Label</dt>
        <dd dir="auto" lang={lang}>
          {parts?.map(({ value, added, removed }, i) => !added && (removed ? <ins key={i}>{value}</ins> : value)) ??
            truth}
        </dd>
        <dt>Model</dt>
        <dd dir="auto" lang={lang}>
          {parts?.map(({ value, added, removed }, i) => !removed && (added ? <del key={i}>{value}</del> : value)) ??
            written}
        </dd>
      </dl>
      <Problem error={error} />
    </li>
  );
}

export function Samples({ validations }: { validations: readonly Validation[] }) {
  // At the slider's end, it follows the run.
  const [held, hold] = useState(Infinity);
  const last = validations.length - 1;
  const at = Math.min(held, last);
  const { step, samples } = validations[at];
  return (
    <section class="card" aria-label="Samples">
      <div class="bar">
        <h3>Samples at step {count(step)}</h3>
        <input
          type="range"
          class="scrubber"
          aria-label="Validation"
          aria-valuetext={`step ${step}`}
          max={last}
          value={at}
          onInput={({ currentTarget: { valueAsNumber } }) => hold(valueAsNumber === last ? Infinity : valueAsNumber)}
        />
      </div>
      <ul class="samples">
        {samples.map((sample, i) => (
          <Comparison key={i} {...sample} />
        ))}
      </ul>
    </section>
  );
}

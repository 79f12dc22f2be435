// One page, large, beside its label.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { indented } from "../format.ts";
import { CopyButton } from "../parts.tsx";
import { fieldsOf, type Label, linesOf, type Mark, metaOf } from "./label.ts";
import { Marks } from "./marks.tsx";
import { OverlaySwitches, type Overlays, Picture, Shapes } from "./picture.tsx";

export interface ShownPage {
  image: string;
  label: Label;
  starts?: Label;
  title: string;
  /** Where a dataset has it. */
  where?: string;
}

interface InspectorProps {
  page: ShownPage;
  overlays: Overlays;
  onOverlays(overlays: Overlays): void;
  onStep(by: number): void;
  onClose(): void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Inspector({ page, overlays, onOverlays, onStep, onClose }: InspectorProps) {
  const { image, label, starts, title, where } = page;
  const dialog = useRef<HTMLDialogElement>(null);
  const [pointed, point] = useState<Mark>();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => point(undefined), [label]);
  const [lines, fields] = useMemo(() => [linesOf(label), fieldsOf(label, starts)] as const, [label, starts]);
  const target = useMemo(() => indented({ ...label, lines: undefined }), [label]);
  const numbered = lines.map(({ text, quad }, i) => ({ name: `${i + 1}`, text, quads: [quad] }));
  const { lang } = metaOf(label);

  return (
    <dialog
      ref={dialog}
      aria-label={title}
      closedby="any"
      onClose={onClose}
      onKeyDown={({ key }) => key in STEPS && onStep(STEPS[key])}
    >
      <div class="bar">
        <h2>{title}</h2>
        <OverlaySwitches overlays={overlays} onChange={onOverlays} />
        <span class="buttons">
          <button type="button" aria-label="Previous page" onClick={() => onStep(-1)}>
            ←
          </button>
          <button type="button" aria-label="Next page" onClick={() => onStep(1)}>
            →
          </button>
          <button type="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </span>
      </div>
      <div class="inspection">
        <Picture image={image} alt={title} lines={lines} overlays={overlays}>
          {pointed && <Shapes kind="pointed" quads={pointed.quads} />}
        </Picture>
        <div class="reading">
          <Marks title="Fields" marks={fields} lang={lang} onPoint={point} />
          <Marks title="Lines" marks={numbered} lang={lang} onPoint={point} />
          <details>
            <summary>JSON, without its lines</summary>
            <pre>{target}</pre>
            <CopyButton what="the whole label" text={JSON.stringify(label)} />
          </details>
          {where && <p class="hint">{where}</p>}
        </div>
      </div>
    </dialog>
  );
}

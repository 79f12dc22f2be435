import { useEffect, useMemo, useState } from "preact/hooks";
import type { Choices, Design, Instructions } from "../../design.ts";
import type { KeptFonts } from "../../uploads.ts";
import { post, useApi } from "../api.ts";
import { Gallery } from "../page/gallery.tsx";
import { OverlaySwitches } from "../page/picture.tsx";
import { CopyButton, Entry, FileChooser, Problem, useDrop } from "../parts.tsx";
import { usePreview } from "./preview.ts";
import { Ranges } from "./ranges.tsx";
import { OwnText, Settings } from "./settings.tsx";

/** With this seed, the first pages are of many kinds. */
const FIRST: Design = {
  lang: ["en"],
  template: ["mixed"],
  effects: "mixed",
  task: "parse",
  seed: 86,
  count: 8,
  values: {},
};
/** The generator's notices of work that it does once. */
const PROGRESS = /first use only/;
const COUNTS = [1, 4, 8, 16, 48];
/** A tab keeps its design when it is reloaded, without a text that would overflow the browser's store. */
const STORED = { name: "design", mostCharacters: 500_000 };

interface Draft {
  design: Design;
  fontNames?: string[];
}

function useDraft(): [Draft, (change: (old: Draft) => Draft) => void] {
  const [draft, setDraft] = useState<Draft>(
    () => JSON.parse(sessionStorage.getItem(STORED.name) ?? "null") ?? { design: FIRST },
  );
  useEffect(() => {
    const isLong = (draft.design.corpus?.text.length ?? 0) > STORED.mostCharacters;
    sessionStorage.setItem(
      STORED.name,
      JSON.stringify(isLong ? { ...draft, design: { ...draft.design, corpus: undefined } } : draft),
    );
  }, [draft]);
  return [draft, setDraft];
}

function HowTo({ command, configName, yaml }: Instructions) {
  return (
    <section class="how-to" aria-label="Make these pages">
      <div>
        <pre>{command.split(/ (?=--)/).map((option, i) => [i > 0 && " ", <span key={option}>{option}</span>])}</pre>
        <CopyButton what="command" text={command} />
      </div>
      {yaml && (
        <div>
          <pre>{`# ${configName}\n${yaml}`}</pre>
          <span class="buttons">
            <a class="button" download={configName} href={`data:application/yaml,${encodeURIComponent(yaml)}`}>
              Save
            </a>
            <CopyButton what="YAML" text={yaml} />
          </span>
        </div>
      )}
    </section>
  );
}

export function DesignView() {
  const { value: choices, error } = useApi<Choices>("/api/choices");
  const [{ design, fontNames }, setDraft] = useDraft();
  const [overlays, setOverlays] = useState({ quads: false, order: false });
  const [fontError, setFontError] = useState<string>();
  const preview = usePreview(design);
  const pages = useMemo(() => preview.pages.map((page, i) => ({ ...page, title: `Page ${i}` })), [preview.pages]);
  const isBusy = preview.milliseconds === undefined;

  function change(changes: Partial<Design>): void {
    setFontError(undefined);
    setDraft((old) => ({ ...old, design: { ...old.design, ...changes } }));
  }

  async function takeFonts(files: File[]): Promise<void> {
    const form = new FormData();
    for (const file of files) form.append("font", file);
    try {
      const { id, names } = await post<KeptFonts>("/api/fonts", form);
      setDraft((old) => ({ ...old, fontNames: names }));
      change({ fonts: id });
    } catch (error) {
      setFontError((error as Error).message);
    }
  }

  // The pages keep coming into the gallery, and need not redraw a hundred controls.
  const settings = useMemo(
    () =>
      choices && (
        <>
          <Settings choices={choices} design={design} change={change} />
          <OwnText choices={choices} design={design} change={change} />
          <fieldset>
            <legend>
              Your fonts
              {design.fonts && (
                <button type="button" class="link" onClick={() => change({ fonts: undefined })}>
                  Use the default fonts
                </button>
              )}
            </legend>
            <FileChooser accept={choices.fontExtensions.join()} multiple onFiles={takeFonts}>
              {design.fonts ? fontNames?.join(", ") : "Drop fonts, or choose them"}
            </FileChooser>
          </fieldset>
          <Ranges
            controls={choices.controls.filter(
              ({ key, effects }) => effects.includes(design.effects) || key in design.values,
            )}
            values={design.values}
            onChange={(values) => change({ values })}
          />
        </>
      ),
    [choices, design, fontNames],
  );

  return (
    <div class="with-sidebar" {...useDrop(takeFonts)}>
      <aside aria-label="Settings">{settings}</aside>
      <div class="stage" data-failed={preview.error !== undefined || undefined}>
        <div class="bar">
          <span>
            Seed
            <Entry
              type="number"
              label="Seed"
              value={design.seed}
              onEnter={(text) => change({ seed: Math.trunc(Number(text)) })}
            />
          </span>
          <button type="button" class="primary" onClick={() => change({ seed: design.seed + 1 })}>
            Other pages
          </button>
          <select
            aria-label="How many pages"
            value={design.count}
            onChange={(event) => change({ count: Number(event.currentTarget.value) })}
          >
            {COUNTS.map((count) => (
              <option key={count} value={count}>
                {count === 1 ? "1 page" : `${count} pages`}
              </option>
            ))}
          </select>
          <OverlaySwitches overlays={overlays} onChange={setOverlays} />
          <span class="hint timing">
            {isBusy ? "Drawing…" : !preview.error && `${Math.round(preview.milliseconds as number)} ms`}
          </span>
        </div>
        <Problem error={error ?? fontError ?? preview.error} />
        <p class="notice" role="status">
          {preview.notices.findLast((notice) => isBusy || !PROGRESS.test(notice))}
        </p>
        <Gallery pages={pages} isBusy={isBusy} overlays={overlays} onOverlays={setOverlays} />
        {preview.instructions && <HowTo {...preview.instructions} />}
      </div>
    </div>
  );
}

import type { DatasetSample } from "@donut/shards";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { DatasetOutline, Row, Rows } from "../browse.ts";
import type { Contents } from "../contents.ts";
import { address, useApi } from "./api.ts";
import { count } from "./format.ts";
import { Gallery } from "./page/gallery.tsx";
import type { ShownPage } from "./page/inspector.tsx";
import { metaOf } from "./page/label.ts";
import { OverlaySwitches } from "./page/picture.tsx";
import { Nothing, Picker, Problem, usePick } from "./parts.tsx";
import { Statistics } from "./statistics.tsx";

const SLIDER_STEPS = 1000;

/** The dataset's size is part of each address, so that one which has grown or been replaced is asked for afresh. */
type Edition = { path: string; bytes: number };

function shown(edition: Edition, row: Row): ShownPage | { error: string } {
  if ("error" in row) return row;
  const { place, label, split, where } = row;
  const { index } = metaOf(label);
  const title = index === undefined ? split : `${split} ${count(index)}`;
  return { image: address("dataset/image", { ...edition, place }), label, title, where };
}

function Dataset({ edition, outline }: { edition: Edition; outline: DatasetOutline }) {
  const [query, go] = useState<{ place: number; side?: "before" }>({ place: 0 });
  const [overlays, setOverlays] = useState({ quads: false, order: false });
  const { value, error } = useApi<Rows>(address("dataset/rows", { ...edition, ...query }));
  // The rows stay until the next have come.
  const kept = useRef<Rows>({ rows: [], hasMore: false });
  kept.current = value ?? kept.current;
  const { rows, hasMore } = kept.current;
  const pages = useMemo(() => rows.map((row) => shown(edition, row)), [rows]);
  const place = (value && rows[0]?.place) ?? query.place;

  return (
    <div class="stage">
      <div class="bar">
        <span class="buttons">
          <button type="button" disabled={place === 0} onClick={() => go({ place, side: "before" })}>
            Previous
          </button>
          <button type="button" disabled={!hasMore} onClick={() => go({ place: rows[rows.length - 1].end })}>
            Next
          </button>
        </span>
        <input
          type="range"
          class="scrubber"
          aria-label="Place in the dataset"
          max={SLIDER_STEPS}
          value={Math.round((SLIDER_STEPS * (value && query.side ? place : query.place)) / outline.end)}
          onChange={(event) =>
            go({ place: Math.floor((outline.end * event.currentTarget.valueAsNumber) / SLIDER_STEPS) })
          }
        />
        <span class="buttons">
          {outline.splits.map(({ split, start, end }) => (
            <button
              key={split}
              type="button"
              class="chip"
              aria-current={start <= place && place < end}
              onClick={() => go({ place: start })}
            >
              {split}
            </button>
          ))}
        </span>
        <OverlaySwitches overlays={overlays} onChange={setOverlays} />
      </div>
      <Problem error={error} />
      <Gallery pages={pages} isBusy={!value && !error} overlays={overlays} onOverlays={setOverlays} />
    </div>
  );
}

export function BrowseView({ contents }: { contents: Contents }) {
  const { datasets, folders } = contents;
  const [path, pick] = usePick(datasets);
  const outline = useApi<DatasetOutline>(path && address("dataset", { path }));
  useEffect(outline.reload, [contents]);
  const edition = path && outline.value ? { path, bytes: outline.value.end } : undefined;
  const sample = useApi<DatasetSample>(edition && address("dataset/sample", edition));
  if (!path)
    return <Nothing what="dataset" folders={folders} command="donut generate --count 100 --out datasets/first" />;
  return (
    <div class="with-sidebar">
      <aside aria-label="Statistics">
        <Picker label="Dataset" paths={datasets} path={path} onPick={pick} />
        <Problem error={outline.error ?? sample.error} />
        {outline.value && sample.value && <Statistics outline={outline.value} sample={sample.value} />}
      </aside>
      {outline.value && edition && <Dataset key={path} edition={edition} outline={outline.value} />}
    </div>
  );
}

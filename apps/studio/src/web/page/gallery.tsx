// Pages in rows of even height. Each opens in the inspector.

import type { Size } from "@donut/synthdog";
import { useMemo, useState } from "preact/hooks";
import { Problem } from "../parts.tsx";
import { Inspector, type ShownPage } from "./inspector.tsx";
import { linesOf, metaOf, targetsOf } from "./label.ts";
import { type Overlays, Picture } from "./picture.tsx";

/** Beyond these, a tile has a margin, so that a long receipt keeps its caption and a strip does not take a row. */
const ASPECTS = { least: 0.5, most: 1.6 };
const STRIP_HEIGHT = 200;
const LONGEST_CAPTION = 100;

function Tile({ page, overlays, onOpen }: { page: ShownPage; overlays: Overlays; onOpen(): void }) {
  const [measured, setMeasured] = useState<Size>();
  const lines = useMemo(() => linesOf(page.label), [page.label]);
  const { size = measured, lang, template } = metaOf(page.label);
  const aspect = size ? size.width / size.height : 1;
  const about = template
    ? [template, lang].filter(Boolean).join(" · ")
    : targetsOf(page.label)
        .map(([, text]) => text)
        .join(" · ");
  return (
    <li
      data-strip={(size && size.height < STRIP_HEIGHT) || undefined}
      style={{ "--aspect": Math.min(ASPECTS.most, Math.max(ASPECTS.least, aspect)) }}
    >
      <button type="button" class="tile" onClick={onOpen}>
        <Picture image={page.image} alt="" lines={lines} overlays={overlays} onSize={setMeasured} />
        <span class="caption">
          <b>{page.title}</b> <bdi>{about.slice(0, LONGEST_CAPTION)}</bdi>
        </span>
      </button>
    </li>
  );
}

interface GalleryProps {
  pages: readonly (ShownPage | { error: string })[];
  isBusy: boolean;
  overlays: Overlays;
  onOverlays(overlays: Overlays): void;
}

export function Gallery({ pages, isBusy, overlays, onOverlays }: GalleryProps) {
  const [opened, open] = useState<number>();
  const sound = pages.filter((page) => "image" in page);
  const step = (by: number): void => open(((opened as number) + by + sound.length) % sound.length);
  return (
    <>
      <ul class="gallery" aria-label="Pages" aria-busy={isBusy}>
        {pages.map((page, i) =>
          "image" in page ? (
            <Tile key={i} page={page} overlays={overlays} onOpen={() => open(sound.indexOf(page))} />
          ) : (
            <li key={i}>
              <Problem error={page.error} />
            </li>
          ),
        )}
      </ul>
      {opened !== undefined && sound[opened] && (
        <Inspector
          page={sound[opened]}
          overlays={overlays}
          onOverlays={onOverlays}
          onStep={step}
          onClose={() => open(undefined)}
        />
      )}
    </>
  );
}

// An image with shapes over it, in its own pixels.

import type { LabelledLine, Point, Quad, Size } from "@donut/synthdog";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Switch } from "../parts.tsx";

/** A number of the reading order, as a share of the image's diagonal. */
const NUMBER_SIZE = 1 / 100;
const RIGHT_TO_LEFT = /[\p{sc=Arab}\p{sc=Hebr}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}\p{sc=Adlm}]/u;

export interface Overlays {
  quads: boolean;
  order: boolean;
}

export function OverlaySwitches({ overlays, onChange }: { overlays: Overlays; onChange(overlays: Overlays): void }) {
  const { quads, order } = overlays;
  return (
    <>
      <Switch label="Quads" isOn={quads} onFlip={() => onChange({ quads: !quads, order })} />
      <Switch label="Reading order" isOn={order} onFlip={() => onChange({ quads, order: !order })} />
    </>
  );
}

export function Shapes({ quads, kind }: { quads: readonly Quad[]; kind: string }) {
  return <path class={kind} d={quads.map((quad) => `M${quad.join(" ")}Z`).join("")} />;
}

/** Just before the line's start, where a number hides no text. A column starts at its top. */
function before({ text, quad: [a, b, c, d] }: LabelledLine, isRightToLeft: boolean, gap: number): Point {
  const length = (from: Point, to: Point): number => Math.hypot(to[0] - from[0], to[1] - from[1]);
  const isColumn = text.length > 2 && length(a, d) > 2 * length(a, b);
  const [one, other, ahead] = isColumn ? [a, b, d] : isRightToLeft ? [b, c, a] : [a, d, b];
  const along = (axis: number): number =>
    (one[axis] + other[axis]) / 2 - (gap * (ahead[axis] - one[axis])) / (length(one, ahead) || 1);
  return [along(0), along(1)];
}

function ReadingOrder({ lines, size }: { lines: readonly LabelledLine[]; size: number }) {
  const isRightToLeft = 3 * lines.filter(({ text }) => RIGHT_TO_LEFT.test(text)).length > lines.length;
  const centres = lines.map((line) => before(line, isRightToLeft, 0.85 * size));
  return (
    <g class="order" font-size={size}>
      <polyline points={centres.join(" ")} />
      {centres.map(([x, y], i) => (
        <g key={i} transform={`translate(${x} ${y})`}>
          <circle r={0.85 * size} />
          <text>{i + 1}</text>
        </g>
      ))}
    </g>
  );
}

interface PictureProps {
  image: string;
  alt: string;
  lines?: readonly LabelledLine[];
  overlays?: Overlays;
  onSize?(size: Size): void;
  /** More shapes. */
  children?: ComponentChildren;
}

export function Picture({ image, alt, lines = [], overlays, onSize, children }: PictureProps) {
  const [[width, height], setSize] = useState([0, 0]);
  function measure({ currentTarget: { naturalWidth, naturalHeight } }: { currentTarget: HTMLImageElement }): void {
    setSize([naturalWidth, naturalHeight]);
    onSize?.({ width: naturalWidth, height: naturalHeight });
  }
  return (
    <span class="picture">
      <img src={image} alt={alt} onLoad={measure} />
      {width > 0 && (
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {overlays?.quads && (
            <Shapes kind="words" quads={lines.flatMap(({ words }) => words.map(({ quad }) => quad))} />
          )}
          {overlays?.quads && <Shapes kind="lines" quads={lines.map(({ quad }) => quad)} />}
          {overlays?.order && <ReadingOrder lines={lines} size={NUMBER_SIZE * Math.hypot(width, height)} />}
          {children}
        </svg>
      )}
    </span>
  );
}

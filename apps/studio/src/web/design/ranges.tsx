// Sliders for the config's numbers and ranges, in the config's own sections.

import { useState } from "preact/hooks";
import type { Control, Value } from "../../controls.ts";

/** Limits can be a thousand times the default. A slider reaches this many times it, and a box takes the rest. */
const REACH = 4;
const ENDS = ["low", "high"];

type Values = Record<string, Value>;

interface SliderProps {
  control: Control;
  value: Value;
  onChange(value: Value): void;
}

function spanOf(
  { standard, least, most, isWhole }: Control,
  ends: number[],
): { min: number; max: number; step: number } {
  const reach = most === 1 && least === 0 ? 1 : REACH * Math.max(...[standard].flat().map(Math.abs));
  const [min, max] = [Math.max(least, -reach), Math.min(most, reach)];
  const step = isWhole ? 1 : Number(`1e${Math.floor(Math.log10((max - min) / 50))}`);
  // Steps count from the low end, which must be round for them to be.
  return {
    min: Math.min(Number((Math.ceil(min / step) * step).toFixed(6)), ...ends),
    max: Math.max(max, ...ends),
    step,
  };
}

function Slider({ control, value, onChange }: SliderProps) {
  const { names, description, standard, least, most, isWhole } = control;
  const ends = [value].flat();
  const span = spanOf(control, ends);
  const nameOf = (end: number): string => [...names, ...(ends.length > 1 ? [ENDS[end]] : [])].join(" ");
  const share = (number: number): number => (number - span.min) / (span.max - span.min);

  /** One end pushes the other along. */
  function move(end: number, { valueAsNumber }: HTMLInputElement): void {
    const typed = Number.isNaN(valueAsNumber) ? [standard].flat()[end] : valueAsNumber;
    const to = Math.min(most, Math.max(least, isWhole ? Math.round(typed) : typed));
    onChange(ends.length === 1 ? to : end === 0 ? [to, Math.max(to, ends[1])] : [Math.min(to, ends[0]), to]);
  }

  return (
    <div class="slider" data-changed={String(value) !== String(standard) || undefined}>
      <span class="name">{names.at(-1)}</span>
      {ends.map((number, end) => (
        <input
          key={end}
          type="number"
          aria-label={nameOf(end)}
          min={least}
          max={most}
          step={isWhole ? 1 : "any"}
          value={number}
          onChange={(event) => move(end, event.currentTarget)}
        />
      ))}
      <span
        class="track"
        style={{ "--from": ends.length > 1 ? share(ends[0]) : 0, "--to": share(ends[ends.length - 1]) }}
      >
        {ends.map((number, end) => (
          <input
            key={end}
            type="range"
            aria-label={nameOf(end)}
            {...span}
            value={number}
            onInput={(event) => move(end, event.currentTarget)}
          />
        ))}
      </span>
      {names.at(-1) !== "prob" && <span class="hint">{description}</span>}
    </div>
  );
}

function grouped(controls: readonly Control[], nameOf: (control: Control) => string): [string, Control[]][] {
  const names = [...new Set(controls.map(nameOf))];
  return names.map((name) => [name, controls.filter((control) => nameOf(control) === name)]);
}

interface RangesProps {
  controls: readonly Control[];
  values: Values;
  onChange(values: Values): void;
}

function Section({ name, controls, values, onChange }: RangesProps & { name: string }) {
  const [isOpen, setOpen] = useState(false);
  const changed = controls.filter(({ key }) => key in values).length;
  function set({ key, standard }: Control, value: Value): void {
    const { [key]: _, ...others } = values;
    onChange(String(value) === String(standard) ? others : { ...others, [key]: value });
  }
  return (
    <details class="section" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {name} {changed > 0 && <span class="badge">{changed} changed</span>}
      </summary>
      {isOpen &&
        grouped(controls, ({ names }) => names.slice(1, -1).join(" › ")).map(([heading, members]) => (
          <div key={heading}>
            {heading && <h4>{heading}</h4>}
            {members.map((control) => (
              <Slider
                key={control.key}
                control={control}
                value={values[control.key] ?? control.standard}
                onChange={(value) => set(control, value)}
              />
            ))}
          </div>
        ))}
    </details>
  );
}

export function Ranges({ controls, values, onChange }: RangesProps) {
  return (
    <fieldset>
      <legend>
        Ranges
        {Object.keys(values).length > 0 && (
          <button type="button" class="link" onClick={() => onChange({})}>
            Reset all
          </button>
        )}
      </legend>
      {grouped(controls, ({ names }) => (names.length > 1 ? names[0] : "image")).map(([name, members]) => (
        <Section key={name} name={name} controls={members} values={values} onChange={onChange} />
      ))}
    </fieldset>
  );
}

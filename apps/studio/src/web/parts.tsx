// Small pieces that several views use.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

const COPIED_MS = 1500;

export function Problem({ error }: { error?: string }) {
  return error ? (
    <p class="problem" role="alert">
      {error}
    </p>
  ) : null;
}

interface ChipsProps {
  legend: string;
  names: readonly string[];
  /** A list lets several be chosen. */
  chosen: string | readonly string[];
  onPick(name: string): void;
}

export function Chips({ legend, names, chosen, onPick }: ChipsProps) {
  const type = typeof chosen === "string" ? "radio" : "checkbox";
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="chips">
        {names.map((name) => (
          <label key={name} class="chip">
            <input type={type} name={legend} checked={[chosen].flat().includes(name)} onChange={() => onPick(name)} />
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({ label, isOn, onFlip }: { label: string; isOn: boolean; onFlip(): void }) {
  return (
    <label class="switch">
      <input type="checkbox" checked={isOn} onChange={onFlip} />
      {label}
    </label>
  );
}

interface EntryProps {
  type?: "text" | "number";
  class?: string;
  label: string;
  placeholder?: string;
  value: string | number;
  onEnter(text: string): void;
}

/** A box whose text counts once it is entered. Until then, drawing the view again does not undo the typing. */
export function Entry({ type = "text", label, value, onEnter, ...look }: EntryProps) {
  const [draft, setDraft] = useState<string>();
  return (
    <input
      {...look}
      type={type as "text"}
      dir="auto"
      aria-label={label}
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={(event) => {
        onEnter(event.currentTarget.value);
        setDraft(undefined);
      }}
    />
  );
}

interface PickerProps {
  label: string;
  paths: readonly string[];
  path: string;
  onPick(path: string): void;
}

export function Picker({ label, paths, path, onPick }: PickerProps) {
  return (
    <select class="picker" aria-label={label} value={path} onChange={(event) => onPick(event.currentTarget.value)}>
      {paths.map((option) => (
        <option key={option} value={option}>
          {option}
        </option>
      ))}
    </select>
  );
}

/** One of some paths: the first, until the user picks another. A longer list does not move it. */
export function usePick(paths: readonly string[]): [string | undefined, (path: string) => void] {
  const [picked, pick] = useState<string | undefined>(paths[0]);
  return [picked !== undefined && paths.includes(picked) ? picked : paths[0], pick];
}

export function CopyButton({ what, text }: { what: string; text: string }) {
  const [outcome, setOutcome] = useState<string>();
  async function copy(): Promise<void> {
    setOutcome(
      await navigator.clipboard.writeText(text).then(
        () => "Copied",
        () => "Not allowed",
      ),
    );
    setTimeout(setOutcome, COPIED_MS);
  }
  return (
    <button type="button" aria-live="polite" onClick={copy}>
      {outcome ?? `Copy ${what}`}
    </button>
  );
}

interface DropProps {
  accept: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

export function FileChooser({ accept, multiple, onFiles, children }: DropProps) {
  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) onFiles([...input.files]);
    // Otherwise the same file could not be chosen twice.
    input.value = "";
  }
  return (
    <label class="chooser">
      <input type="file" accept={accept} multiple={multiple} onChange={choose} />
      {children}
    </label>
  );
}

/** The properties that make an element take files that are dropped anywhere on it. */
export function useDrop(onFiles: (files: File[]) => void) {
  const [isOver, setOver] = useState(false);
  return {
    "data-dropping": isOver || undefined,
    onDragOver: (event: DragEvent) => setOver(Boolean(event.dataTransfer?.types.includes("Files"))),
    onDragLeave: () => setOver(false),
    onDrop(event: DragEvent) {
      setOver(false);
      if (event.dataTransfer?.files.length) onFiles([...event.dataTransfer.files]);
    },
  };
}

export function Figures({ figures }: { figures: [name: string, value: string][] }) {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Nothing({ what, folders, command }: { what: string; folders: readonly string[]; command: string }) {
  return (
    <section class="nothing">
      <img src="/icon.svg" alt="" />
      <h2>No {what} yet</h2>
      <p>
        There is none in {folders.map((folder) => (folder === "." ? "the working folder" : folder)).join(", ")}. Start
        the studio with the folder that has yours, or make one:
      </p>
      <pre>{command}</pre>
    </section>
  );
}

// Everything that can be chosen about a design but its ranges and fonts.

import { useRef, useState } from "preact/hooks";
import type { Choices, Design } from "../../design.ts";
import { Chips, Entry, Problem } from "../parts.tsx";

const TYPING_PAUSE_MS = 400;
const ALL_TEMPLATES = "mixed";

export interface SettingsProps {
  choices: Choices;
  design: Design;
  change(changes: Partial<Design>): void;
}

function Languages({ choices: { languages }, design: { lang, corpus }, change }: SettingsProps) {
  const nameOf = (tag: string): string => languages.find((language) => language.tag === tag)?.name ?? tag;

  /** Pasted text goes to the latest language when its own is removed. */
  function choose(tags: string[]): void {
    change({
      lang: tags,
      corpus: corpus && { ...corpus, lang: tags.includes(corpus.lang) ? corpus.lang : (tags.at(-1) ?? "") },
    });
  }

  function add({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const typed = input.value.trim();
    const tag = languages.find(({ name }) => name.toLowerCase() === typed.toLowerCase())?.tag ?? typed;
    if (tag && !lang.includes(tag)) choose([...lang, tag]);
    input.value = "";
  }

  return (
    <fieldset>
      <legend>Languages</legend>
      <div class="chips">
        {lang.map((tag) => (
          <button
            key={tag}
            type="button"
            class="chip chosen"
            aria-label={`Remove ${nameOf(tag)}`}
            onClick={() => choose(lang.filter((other) => other !== tag))}
          >
            {nameOf(tag)} ×
          </button>
        ))}
      </div>
      <input
        list="languages"
        aria-label="Add a language"
        placeholder={`Add one of ${languages.length}, by name or tag`}
        onChange={add}
      />
      <datalist id="languages">
        {languages.map(({ tag, name }) => (
          <option key={tag} value={tag} label={name} />
        ))}
      </datalist>
    </fieldset>
  );
}

function ImageSize({ design: { size }, change }: SettingsProps) {
  const [mistake, setMistake] = useState<string>();

  function enter(text: string): void {
    const [, width, height] = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(text.normalize("NFKC")) ?? [];
    const isWrong = !width && text.trim() !== "";
    setMistake(isWrong ? text : undefined);
    if (!isWrong) change({ size: width ? { width: Number(width), height: Number(height) } : undefined });
  }

  return (
    <fieldset>
      <legend>Size</legend>
      <Entry
        label="Size"
        placeholder="Varied, or WIDTHxHEIGHT"
        value={mistake ?? (size ? `${size.width}x${size.height}` : "")}
        onEnter={enter}
      />
      <Problem error={mistake && "Expected WIDTHxHEIGHT, such as 256x64."} />
    </fieldset>
  );
}

export function OwnText({ design: { lang, corpus }, change }: SettingsProps) {
  const [draft, setDraft] = useState(corpus?.text ?? "");
  const timer = useRef(0);
  // The languages may change during the pause.
  const language = useRef("");
  language.current = corpus?.lang ?? lang.at(-1) ?? "";

  function edit({
    currentTarget: { value: text },
    inputType,
  }: {
    currentTarget: HTMLTextAreaElement;
    inputType: string;
  }) {
    setDraft(text);
    clearTimeout(timer.current);
    const apply = () => change({ corpus: text.trim() ? { lang: language.current, text } : undefined });
    timer.current = window.setTimeout(apply, inputType === "insertFromPaste" ? 0 : TYPING_PAUSE_MS);
  }

  return (
    <fieldset>
      <legend>Your text</legend>
      <textarea
        aria-label="Your text"
        dir="auto"
        rows={3}
        placeholder="Paste running text, for grids, articles and letters"
        value={draft}
        onInput={edit}
      />
      {corpus && lang.length > 1 && (
        <Chips
          legend="It is in"
          names={lang}
          chosen={language.current}
          onPick={(tag) => change({ corpus: { ...corpus, lang: tag } })}
        />
      )}
    </fieldset>
  );
}

export function Settings(props: SettingsProps) {
  const { choices, design, change } = props;
  const { template } = design;

  function pickTemplate(name: string): void {
    const others = template.filter((other) => other !== name && other !== ALL_TEMPLATES);
    const chosen = template.includes(name) ? others : [...others, name];
    change({ template: name === ALL_TEMPLATES || chosen.length === 0 ? [ALL_TEMPLATES] : chosen });
  }

  return (
    <>
      <Languages {...props} />
      <Chips legend="Templates" names={[ALL_TEMPLATES, ...choices.template]} chosen={template} onPick={pickTemplate} />
      <Chips
        legend="Effects"
        names={choices.effects}
        chosen={design.effects}
        onPick={(effects) => change({ effects })}
      />
      <Chips legend="Task" names={choices.task} chosen={design.task} onPick={(task) => change({ task })} />
      <ImageSize {...props} />
    </>
  );
}

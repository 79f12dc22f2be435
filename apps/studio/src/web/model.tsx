import type { Box } from "@donut/model";
import type { Quad } from "@donut/synthdog";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Contents } from "../contents.ts";
import type { Design } from "../design.ts";
import type { ModelFacts, Reading } from "../models.ts";
import { address, designEvents, post, useApi } from "./api.ts";
import { asText, compact, indented, percent } from "./format.ts";
import type { Mark } from "./page/label.ts";
import { certaintyOf, Marks } from "./page/marks.tsx";
import { Picture, Shapes } from "./page/picture.tsx";
import { Chips, CopyButton, Entry, FileChooser, Picker, Problem, useDrop, usePick } from "./parts.tsx";

const STOPS = { loop: "was stopped because it repeated itself", length: "was cut by the length limit" };
/** Far from the seeds that people train with. */
const FIRST_SEED = 1_000_000;

const quadOf = ([left, top, right, bottom]: Box): Quad => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** A page of the kind that a model learnt from, with one of its questions if it has any. */
async function samplePage({ size, skills }: ModelFacts, task: string, seed: number) {
  const { pages = {} } = skills.find((skill) => skill.task === task) ?? {};
  const { lang = ["en"], template = ["grid"], effects = "classic" }: Partial<Design> = pages;
  // A design's first page is always in its first language.
  const design = { lang: [lang[seed % lang.length]], template, effects, size, seed, count: 1, values: {} };
  for await (const event of designEvents({ ...design, task: task || "read" })) {
    if (!("page" in event)) continue;
    const { image, label } = event.page;
    const bytes = Uint8Array.from(atob(image.split(",")[1]), (byte) => byte.charCodeAt(0));
    return { image: new Blob([bytes]), question: label.gt_parses?.[0].question };
  }
  throw new Error("The generator made no page");
}

function Result({ reading }: { reading: Reading }) {
  const { image, task, text, json, fields, confidence, stop, lost, milliseconds } = reading;
  const [pointed, point] = useState<Mark>();
  const [size, setSize] = useState({ width: 1, height: 1 });
  const marks = useMemo(
    () =>
      fields.map(({ path, value, confidence, box }) => ({
        name: path.join("."),
        text: asText(value),
        confidence,
        quads: [quadOf(box)],
      })),
    [fields],
  );
  const answer = task === "read" ? text : indented(json);
  return (
    <div class="result" style={{ "--aspect": size.width / size.height }}>
      <Picture image={image} alt="What the model was given" onSize={setSize}>
        {marks.map(({ quads, confidence }, i) => (
          <Shapes key={i} kind={`box ${certaintyOf(confidence)}`} quads={quads} />
        ))}
        {marks.some((mark) => mark === pointed) && <Shapes kind="pointed" quads={pointed?.quads ?? []} />}
      </Picture>
      <div class="card reading">
        <div class="bar">
          <h3>{task === "read" ? "Text" : "JSON"}</h3>
          <span class={`badge ${certaintyOf(confidence)}`}>{percent(confidence)} a token</span>
          <span class="hint timing">{Math.round(milliseconds)} ms</span>
          <CopyButton what={task === "read" ? "text" : "JSON"} text={answer} />
        </div>
        <output class={task === "read" ? "prose" : "code"} dir={task === "read" ? "auto" : "ltr"}>
          {answer}
        </output>
        <Problem
          error={
            stop === "end"
              ? undefined
              : `The output ${STOPS[stop]}${lost.length > 0 ? `, and lost ${lost.join(", ")}` : ""}.`
          }
        />
        <Marks title="Fields" marks={marks} onPoint={point} />
      </div>
    </div>
  );
}

export function ModelView({ contents }: { contents: Contents }) {
  const models = ["tiny", ...contents.models.filter((path) => path !== "tiny")];
  const [path = "tiny", pick] = usePick(models);
  const { value: facts, error } = useApi<ModelFacts>(address("model", { path }));
  const tasks = [...new Set(facts?.skills.map((skill) => skill.task))];
  const [task = "", pickTask] = usePick(tasks);
  const [question, setQuestion] = useState("");
  const [image, setImage] = useState<Blob>();
  const [outcome, setOutcome] = useState<{ reading?: Reading; error?: string; isBusy?: boolean }>({});
  const seed = useRef(FIRST_SEED);
  const takesQuestion = task === "vqa" || tasks.length === 0;
  const asked = takesQuestion ? question.trim() : "";

  useEffect(() => {
    if (!image || !facts) return setOutcome({});
    if (task === "vqa" && !asked) return setOutcome({ error: "Type a question about the image." });
    let isWanted = true;
    setOutcome(({ reading }) => ({ reading, isBusy: true }));
    post<Reading>(address("model/predict", { path, ...(task && { task }), ...(asked && { question: asked }) }), image)
      .then(
        (reading) => ({ reading }),
        (failure) => ({ error: failure.message }),
      )
      .then((result) => isWanted && setOutcome(result));
    return () => {
      isWanted = false;
    };
  }, [image, facts, task, asked]);

  async function trySample(): Promise<void> {
    try {
      const sample = await samplePage(facts as ModelFacts, task, seed.current++);
      setImage(sample.image);
      if (sample.question) setQuestion(sample.question);
    } catch (failure) {
      setOutcome({ error: (failure as Error).message });
    }
  }

  const take = ([file]: File[]): void => setImage(file);
  return (
    <div class="stage column" aria-busy={outcome.isBusy} {...useDrop(take)}>
      <div class="bar">
        <Picker label="Model" paths={models} path={path} onPick={pick} />
        <span class="hint">
          {facts
            ? `${compact(facts.parameters)} parameters · reads at ${facts.size.width}×${facts.size.height}`
            : !error && "Loading…"}
        </span>
        {tasks.length > 1 && <Chips legend="Model's task" names={tasks} chosen={task} onPick={pickTask} />}
        {facts && takesQuestion && (
          <Entry
            class="question"
            label="Question"
            placeholder="Ask about the image"
            value={question}
            onEnter={setQuestion}
          />
        )}
      </div>
      <div class="intake" data-empty={!outcome.reading || undefined}>
        <FileChooser accept="image/*" onFiles={take}>
          {outcome.isBusy ? "Reading…" : "Drop an image, or choose one"}
        </FileChooser>
        <button type="button" class="primary" disabled={!facts} onClick={trySample}>
          Try a generated page
        </button>
      </div>
      <Problem error={error ?? outcome.error} />
      {outcome.reading && <Result reading={outcome.reading} />}
    </div>
  );
}

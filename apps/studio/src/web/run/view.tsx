import { useEffect } from "preact/hooks";
import type { Contents } from "../../contents.ts";
import type { Run, Validation } from "../../runs.ts";
import { address, useApi } from "../api.ts";
import { compact, count, duration, percent } from "../format.ts";
import { Figures, Nothing, Picker, Problem, usePick } from "../parts.tsx";
import { Chart } from "./chart.tsx";
import { Samples } from "./samples.tsx";

const LOOK_EVERY_MS = 1500;
const LIVE_WITHIN_SECONDS = 30;
/** The numbers of a validation that are not scores. */
const COUNTS = ["count", "errors", "unfinished"];
const SCORE_NAMES: Record<string, string> = { ted_accuracy: "TED accuracy", accuracy: "Accuracy" };
const MEASURES: Record<string, { title: string; format?(value: number): string }> = {
  rate: { title: "Learning rate" },
  gradientNorm: { title: "Gradient norm" },
  waiting: { title: "Time spent waiting for data", format: percent },
  memory: { title: "Memory", format: (bytes) => `${(bytes / 1e9).toFixed(1)} GB` },
};

const scoreName = (key: string): string => SCORE_NAMES[key] ?? key.toUpperCase();

function curvesOf(
  validations: readonly Validation[],
  names: string[],
  read: (validation: Validation, name: string) => number | undefined,
) {
  return Object.fromEntries(
    names.map((name) => [name, validations.map((validation) => read(validation, name) ?? null)]),
  );
}

function Progress({ run: { latest, steps, losses, measures, validations } }: { run: Run }) {
  if (!latest) return <p class="hint">The run has taken no step yet.</p>;
  const { scores = {}, languages = {} } = validations.at(-1) ?? {};
  const scored = Object.keys(scores).filter((key) => !COUNTS.includes(key));
  const validated = validations.map(({ step }) => step);
  return (
    <>
      <Figures
        figures={[
          ["Step", count(latest.step)],
          ["Stage", `${latest.stage}`],
          ["Pages seen", compact(latest.pages)],
          ["Time", duration(latest.seconds)],
          ...scored.map((key): [string, string] => [scoreName(key), percent(scores[key])]),
        ]}
      />
      <div class="charts">
        <Chart title="Losses" steps={steps} curves={losses} isLogarithmic />
        {scored.length > 0 && (
          <Chart
            title="Validation"
            steps={validated}
            curves={curvesOf(validations, scored, (at, key) => at.scores[key])}
            format={percent}
          />
        )}
        {scored.length > 0 && Object.keys(languages).length > 1 && (
          <Chart
            title={`${scoreName(scored[0])} by language`}
            steps={validated}
            curves={curvesOf(validations, Object.keys(languages), (at, tag) => at.languages[tag]?.[scored[0]])}
            format={percent}
          />
        )}
      </div>
      {validations.length > 0 && <Samples validations={validations} />}
      <div class="charts">
        {Object.entries(MEASURES).map(
          ([name, look]) =>
            measures[name] && <Chart key={name} {...look} steps={steps} curves={{ [name]: measures[name] }} />,
        )}
      </div>
    </>
  );
}

export function RunView({ contents: { runs, folders }, isShown }: { contents: Contents; isShown: boolean }) {
  const [path, pick] = usePick(runs);
  const { value: run, error, reload } = useApi<Run>(path && address("run", { path }));
  const answer = run ?? error;
  useEffect(() => {
    if (!isShown || !answer) return;
    const timer = setInterval(() => document.hidden || reload(), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [isShown, answer]);

  if (!path)
    return <Nothing what="training run" folders={folders} command="donut pretrain --minutes 20 --out runs/english" />;
  const isLive = run && run.idleSeconds < LIVE_WITHIN_SECONDS;
  return (
    <div class="stage column">
      <div class="bar">
        <Picker label="Run" paths={runs} path={path} onPick={pick} />
        {run && (
          <span class={isLive ? "badge sure" : "hint"}>
            {isLive ? "Live" : `Last written ${duration(run.idleSeconds)} ago`}
          </span>
        )}
        {run && run.stepsPerPoint > 1 && (
          <span class="hint timing">A point is the mean of {count(run.stepsPerPoint)} steps</span>
        )}
      </div>
      <Problem error={error} />
      {run && <Progress key={path} run={run} />}
    </div>
  );
}

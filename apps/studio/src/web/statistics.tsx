import type { DatasetSample, Spread } from "@donut/shards";
import type { DatasetOutline } from "../browse.ts";
import { compact, count, percent } from "./format.ts";
import { Figures } from "./parts.tsx";

const MOST_BARS = 12;
const SCRIPTS = new Intl.DisplayNames("en", { type: "script" });

/** Each name's share of all the counts. */
function Bars({ title, counts }: { title: string; counts: Record<string, number> }) {
  const entries = Object.entries(counts);
  if (entries.length === 0) return null;
  const total = entries.reduce((sum, [, number]) => sum + number, 0);
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul class="bars">
        {entries.slice(0, MOST_BARS).map(([name, number]) => (
          <li key={name} style={{ "--share": number / total }}>
            <bdi>{name}</bdi>
            <span>{percent(number / total)}</span>
          </li>
        ))}
      </ul>
      {entries.length > MOST_BARS && <p class="hint">and {entries.length - MOST_BARS} more</p>}
    </section>
  );
}

function Spreads({ spreads }: { spreads: Record<string, Spread | undefined> }) {
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th>Least</th>
          <th>Median</th>
          <th>Most</th>
        </tr>
      </thead>
      <tbody>
        {Object.entries(spreads).map(
          ([name, spread]) =>
            spread && (
              <tr key={name}>
                <th>{name}</th>
                <td>{count(spread.min)}</td>
                <td>{count(spread.p50)}</td>
                <td>{count(spread.max)}</td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}

export function Statistics({ outline, sample }: { outline: DatasetOutline; sample: DatasetSample }) {
  const { rows, isEstimate, stats, unreadable } = sample;
  const { width, height, length, lines, characters } = stats;
  const isWhole = !isEstimate && stats.pages + unreadable === rows;
  const scripts = characters.scripts.map(({ script, total }) => [SCRIPTS.of(script), total]);
  return (
    <>
      <Figures
        figures={[
          ["Rows", isEstimate ? `≈ ${compact(rows)}` : count(rows)],
          [outline.format, `${count(outline.files)} ${outline.files === 1 ? "file" : "files"}`],
        ]}
      />
      <p class="hint">
        {isWhole ? "From every row." : `From ${stats.pages} rows, spread evenly. “donut stats” reads them all.`}
        {unreadable > 0 && ` ${unreadable} could not be read.`}
      </p>
      <Spreads spreads={{ Width: width, Height: height, Characters: length, Lines: lines }} />
      <Bars title="Splits" counts={stats.splits} />
      <Bars title="Languages" counts={stats.languages} />
      <Bars title="Templates" counts={stats.templates} />
      <Bars title="Classes" counts={stats.classes} />
      <Bars title="Tasks" counts={stats.tasks} />
      <Bars title="Scripts" counts={Object.fromEntries(scripts)} />
    </>
  );
}

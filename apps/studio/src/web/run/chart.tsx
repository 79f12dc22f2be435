import { useLayoutEffect, useRef } from "preact/hooks";
import Plot from "uplot";
import { compact, figure } from "../format.ts";

/** These read on a light ground and on a dark one. */
const COLOURS = ["#e0457f", "#2f8fd6", "#d18a1b", "#2aa583", "#8d6be0", "#8a8f98"];
const AXIS = { stroke: "#857d78", grid: { stroke: "#857d7826", width: 1 }, ticks: { show: false } };
const HEIGHT = 210;

interface ChartProps {
  title: string;
  steps: number[];
  curves: Record<string, (number | null)[]>;
  isLogarithmic?: boolean;
  format?(value: number): string;
}

export function Chart({ title, steps, curves, isLogarithmic, format = figure }: ChartProps) {
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<Plot | undefined>(undefined);
  const names = Object.keys(curves);

  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    /** Until the pointer picks a step, the legend has the latest. */
    const legend =
      (show: (value: number) => string): Plot.Series.Value =>
      (chart, value, series, at) => {
        const shown = at === null ? Array.from(chart.data[series] ?? []).at(-1) : value;
        return typeof shown === "number" ? show(shown) : "–";
      };
    const labels =
      (show: (value: number) => string): Plot.Axis.Values =>
      (_, ticks) =>
        ticks.map((tick) => (tick === null ? "" : show(tick)));
    const chart = new Plot(
      {
        width: element.clientWidth,
        height: HEIGHT,
        scales: { x: { time: false }, y: { distr: isLogarithmic ? 3 : 1 } },
        axes: [
          { ...AXIS, size: 30, values: labels(compact) },
          { ...AXIS, size: 56, values: labels(format) },
        ],
        cursor: { drag: { x: false }, y: false },
        series: [
          { label: "step", value: legend(String) },
          ...names.map((label, i) => ({
            label,
            stroke: COLOURS[i % COLOURS.length],
            width: 1.5,
            spanGaps: true,
            value: legend(format),
          })),
        ],
      },
      undefined,
      element,
    );
    plot.current = chart;
    const observer = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: HEIGHT }));
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [names.join()]);

  useLayoutEffect(() => {
    const drawable = (values: (number | null)[]) => (isLogarithmic ? values.map((value) => value || null) : values);
    plot.current?.setData([steps, ...Object.values(curves).map(drawable)]);
  });

  return (
    <figure class="card" aria-label={title}>
      <h3>{title}</h3>
      <div ref={box} class="chart" />
    </figure>
  );
}

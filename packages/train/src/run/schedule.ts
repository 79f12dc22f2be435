// One schedule spans all stages: warm-up, a steady rate, and a fall to 0.

export type Length = { steps: number; minutes?: undefined } | { minutes: number; steps?: undefined };

export interface Schedule {
  learningRate: number;
  warmup: number;
  decay: number;
  curve: "linear" | "cosine";
}

const LONGEST_WARMUP = 0.1;

/** A point in a run: the steps that have been taken, and the share of the run that is done. */
export interface Moment {
  step: number;
  done: number;
}

/** For the step that follows `now`. Warm-up starts at `cold`, which for an extended run is where it had ended. */
export function rateAt({ learningRate, warmup, decay, curve }: Schedule, now: Moment, cold: Moment): number {
  const warmth = Math.min(1, Math.max((now.step - cold.step + 1) / warmup, (now.done - cold.done) / LONGEST_WARMUP));
  const left = Math.min(1, (1 - now.done) / decay);
  return learningRate * warmth * (curve === "cosine" ? (1 - Math.cos(Math.PI * left)) / 2 : left);
}

import type { Checkpoint } from "../checkpoint/checkpoint.ts";
import { loadCheckpoint } from "../checkpoint/load.ts";
import { type Engine, type EngineOptions, openEngine } from "../engine.ts";
import type { Inputs } from "./inputs.ts";
import { type Failure, type Prediction, type PredictOptions, predictWith } from "./predict.ts";

export interface Predictor {
  readonly checkpoint: Checkpoint;
  /** One result for each page and question, in the order given. Inputs are read only a batch ahead of the model. */
  predict(inputs: Inputs, options?: PredictOptions): AsyncGenerator<Prediction | Failure>;
  close(): Promise<void>;
}

/** The weights are read, and the back end is started, when the first image is ready. */
export async function createPredictor(model: string | Checkpoint, options: EngineOptions = {}): Promise<Predictor> {
  const loaded = typeof model === "string" ? await loadCheckpoint(model) : undefined;
  const checkpoint = loaded ?? (model as Checkpoint);
  let opening: Promise<Engine> | undefined;
  let isClosed = false;

  function engine(): Promise<Engine> {
    if (isClosed) throw new Error("the predictor is closed");
    opening ??= openEngine(checkpoint, options);
    return opening;
  }

  return {
    checkpoint,
    predict: (inputs, options) => predictWith(checkpoint, engine, inputs, options),
    async close() {
      if (isClosed) return;
      isClosed = true;
      // An engine that failed to open has told the call that needed it.
      const opened = await opening?.catch(() => undefined);
      loaded?.close();
      await opened?.close();
    },
  };
}

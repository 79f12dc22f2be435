export { type Floats, type NdArray, sizeOf, zeros } from "./array.ts";
export type { Backend, Program, Value, Values } from "./backends/backend.ts";
export { type BackendOptions, openBackend } from "./backends/index.ts";
export { type Checkpoint, parameterCount, type Skill } from "./checkpoint/checkpoint.ts";
export { isModelFile, weightsIn } from "./checkpoint/folder.ts";
export { type LoadedCheckpoint, loadCheckpoint } from "./checkpoint/load.ts";
export { loadDecoder, loadEncoder, type Pretrained } from "./checkpoint/pretrained.ts";
export { type Reshape, reshapeCheckpoint } from "./checkpoint/reshape.ts";
export { readSafetensors, type Safetensors, writeSafetensors } from "./checkpoint/safetensors.ts";
export { checkDestination, type SaveOptions, saveCheckpoint } from "./checkpoint/save.ts";
export type { LoadOptions } from "./checkpoint/source.ts";
export {
  checkConfig,
  type DecoderConfig,
  type EncoderConfig,
  type Grid,
  type ImageConfig,
  type ModelConfig,
  outputGrid,
} from "./config.ts";
export { type Decoding, type Engine, type EngineOptions, engineOn, openEngine, type Step } from "./engine.ts";
export { checkOnnxDestination, exportOnnx } from "./export.ts";
export { countPages, type DecodeOptions, decodeImage, IMAGE_EXTENSIONS } from "./image/decode.ts";
export { type FittedImage, fitImage, type Placement, type Point, toInput, toPicture } from "./image/fit.ts";
export type { Picture } from "./image/picture.ts";
export {
  hasFixedAttention,
  isEncoderQuery,
  parameterShapes,
  randomWeights,
  type Weights,
  withFixedAttention,
} from "./parameters.ts";
export type { Box } from "./predict/gaze.ts";
export type { Stop } from "./predict/greedy.ts";
export { type ImageSource, type Input, type Inputs, nameOf } from "./predict/inputs.ts";
export type { Field } from "./predict/output.ts";
export { drawOverlay } from "./predict/overlay.ts";
export { type Failure, type Prediction, type PredictOptions, predictWith } from "./predict/predict.ts";
export { createPredictor, type Predictor } from "./predict/predictor.ts";
export { PRESETS, type Preset } from "./presets.ts";

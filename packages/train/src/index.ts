export { checkDataset, type Dataset, type DatasetOptions, openDataset } from "./data/dataset.ts";
export { makeExamples, type Trainee } from "./data/encode.ts";
export type { Example } from "./data/example.ts";
export { type HeldOutOptions, heldOutItems } from "./data/held-out.ts";
export type { Item } from "./data/item.ts";
export type { PageOptions } from "./data/pages.ts";
export type { Source } from "./data/source.ts";
export { type Batch, openStream, type Position, type Stream, type StreamOptions } from "./data/stream.ts";
export { openTestSet, type TestOptions, type TestSet } from "./data/test-set.ts";
export { prepareVocabulary, type Vocabulary, type VocabularyOptions } from "./data/vocabulary.ts";
export { type EvaluateOptions, type Evaluation, evaluate, type Outcome } from "./evaluate.ts";
export {
  type Learner,
  type LearnerOptions,
  type LearnerState,
  learnerOn,
  openLearner,
  type StepResult,
} from "./learner/learner.ts";
export type { Guidance } from "./learner/loss.ts";
export type { OptimizerConfig } from "./learner/optimizer.ts";
export type { Progress } from "./run/keeper.ts";
export type { Settings, Stage } from "./run/settings.ts";
export { finetune, pretrain, type TrainOptions, type TrainSummary } from "./run/train.ts";
export type { Validation } from "./run/validate.ts";

// `@donut/model/network`: the layers as tfjs functions, for writing losses and other routines.

export { activationsOf, outputWidth, stageGrid, stageWidth } from "../config.ts";
export type { Port } from "../graph/graph.ts";
export { DECODER, INITIAL_DEVIATION, POSITION_EMBEDDING, TOKEN_EMBEDDING, UNTIED_HEAD } from "../parameters.ts";
export type { Parameters, Routine, Tensors } from "../routine.ts";
export { causal, type DecoderOutput, decode, remember, UNSEEN } from "./bart.ts";
export { differentiate } from "./gradients.ts";
export { affine, crossEntropy, layerNorm, linear, lookUp, PADDING, ramp, seat } from "./ops.ts";
export { type CellSample, canSampleCells, routePorts, routesFor, SQUARE_AREA, squareOrder } from "./routes.ts";
export { type EncoderLayer, encode, encodeCells, encoderLayers, normalize } from "./swin.ts";

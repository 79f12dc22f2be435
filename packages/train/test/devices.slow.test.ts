import { describe } from "vitest";
import { withTensorFlow, withWebGpu } from "../../model/test/devices.ts";
import { testLearner } from "./learner-suite.ts";

describe("webgpu", () => testLearner(withWebGpu));
describe("tensorflow", () => testLearner(withTensorFlow));

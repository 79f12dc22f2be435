// The layers as they are written, on tfjs's plain JavaScript kernels, with no tracing and nothing fused.

import "@tensorflow/tfjs-backend-cpu";
import { openEager } from "../dist/backends/eager.js";
import { testBackend } from "./backend-suite.ts";

testBackend(() => openEager("cpu"));

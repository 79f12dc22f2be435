import { openBackend } from "@donut/model";
import { testBackend } from "./backend-suite.ts";

testBackend(() => openBackend({ threads: 2 }));

#!/usr/bin/env node
import "../require-node.js";

// A static import would be loaded first, and could fail on the Node that is being refused.
await import("./program.ts");

export type { Example } from "./data/example.ts";

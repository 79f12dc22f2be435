// The library's trainer blocks its thread, cannot be stopped and prints to stdout, so it gets a process of its own.

import { Native } from "./native.ts";

const [file, sample] = process.argv.slice(2);
const trainee = Native.fromFile(file);
trainee.train([sample]);
trainee.save(file);

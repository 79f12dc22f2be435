import { expect, test } from "vitest";
import { retryAfterSeconds } from "../src/index.ts";

test.for([
  ["12", 12],
  ["0", 0],
  ["Mon, 01 Jan 2024 00:00:07 GMT", 7],
  ["Sun, 31 Dec 2023 00:00:00 GMT", 0],
  ["soon", undefined],
  [undefined, undefined],
])("Retry-After: %s is %s seconds by the server's clock", ([value, seconds]) => {
  expect(retryAfterSeconds({ "retry-after": value, date: "Mon, 01 Jan 2024 00:00:00 GMT" })).toBe(seconds);
});

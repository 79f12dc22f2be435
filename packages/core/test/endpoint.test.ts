import { endpointIn, hubAddress } from "@donut/core";
import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllEnvs());

test("an address loses its closing slash, and a blank one is none", () => {
  vi.stubEnv("HF_ENDPOINT", " http://127.0.0.1:8080/hub/ ");
  expect(hubAddress()).toBe("http://127.0.0.1:8080/hub");
  vi.stubEnv("HF_ENDPOINT", " ");
  expect([endpointIn("HF_ENDPOINT"), hubAddress()]).toEqual([undefined, "https://huggingface.co"]);
});

test.for(["hush", "ftp://hush.example", "https://me:hush@example.com", "https://example.com/?key=hush"])(
  "%s is refused, and not quoted",
  (address) => {
    vi.stubEnv("HF_ENDPOINT", address);
    expect(hubAddress).toThrow(/^HF_ENDPOINT: expected an address(?!.*hush)/);
  },
);

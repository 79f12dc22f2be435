import { defineConfig } from "vitest/config";

const TESTS = "{apps,packages}/*/test/**/*";

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "quick", include: [`${TESTS}.test.ts`], exclude: [`${TESTS}.slow.test.ts`] } },
      { extends: true, test: { name: "slow", include: [`${TESTS}.slow.test.ts`] } },
    ],
    // Tests run on the built packages, as users do, and the first run fetches fonts.
    server: { deps: { external: [/\/(apps|packages)\/[^/]+\/dist\//] } },
    maxWorkers: "100%",
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});

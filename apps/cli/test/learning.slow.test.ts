import { join } from "node:path";
import { loadCheckpoint } from "@donut/model";
import { heldOutItems, makeExamples, openLearner } from "@donut/train";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support.ts";
import { donut } from "./support.ts";

const STEPS = 200;
const STILL = { name: "adamw", beta1: 0.9, beta2: 0.999, epsilon: 1e-8, weightDecay: 0, clip: 0 };

test("a model that has trained for a minute reads the image", { timeout: 1_200_000 }, async () => {
  const out = join(temporaryFolder(), "run");
  const options = ["--lang", "en", "--preset", "tiny", "--effects", "none", "--steps", `${STEPS}`, "--threads", "2"];
  const { code, stderr } = await donut("pretrain", ...options, "--validation-count", "8", "--out", out);
  expect(code, stderr).toBe(0);

  const { config, weights, tokenizer, skills } = await loadCheckpoint(join(out, "last"));
  const items = heldOutItems(
    { pages: skills[0].pages },
    { task: "read", split: "test", size: config.image, count: 64 },
  );
  const examples = await makeExamples(items, { config, tokenizer, skill: skills[0] });
  const swapped = examples.map((example, at) => ({ ...example, pixels: examples.at(at - 1).pixels }));
  const learner = await openLearner({ config, start: weights, optimizer: STILL, threads: 1 });
  // A step at a rate of 0 only measures.
  const right = (await learner.step(examples, 0)).losses.text;
  const wrong = (await learner.step(swapped, 0)).losses.text;
  await learner.close();
  expect(right).toBeLessThan(0.65 * wrong);
});

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@donut/core";
import sharp from "sharp";
import { expect, test } from "vitest";
import { ROOT, temporaryFolder, withProgram } from "../../../test/support.ts";
import { decodeImage } from "../src/image/decode.ts";
import { fitImage } from "../src/image/fit.ts";

const PYTHON = process.env.DONUT_PYTHON ?? "python3";
const INPUTS = [
  [96, 128],
  [256, 64],
  [100, 100],
];

test("gives the bytes of transformers and of Pillow's thumbnail, for pictures of many shapes", async (context) => {
  withProgram(context, "Python's transformers", [PYTHON, "-c", "import PIL, transformers"]);
  const folder = temporaryFolder();
  const random = new Random(1, "shapes");
  const side = () => Math.round(40 * 15 ** random.next());
  const sizes = [...INPUTS, [4, 5], [601, 41], [41, 601], ...Array.from({ length: 24 }, () => [side(), side()])];
  const cases = [];
  for (const [width, height] of sizes) {
    const noise = Uint8Array.from({ length: width * height * 3 }, () => (random.next() < 0.5 ? 0 : 255));
    for (const size of INPUTS) {
      for (const thumbnail of ["bilinear", "bicubic"]) {
        const file = join(folder, `${cases.length}.png`);
        await sharp(noise, { raw: { width, height, channels: 3 } }).toFile(file);
        cases.push({
          file,
          config: { width: size[0], height: size[1], thumbnail, alignLongAxis: random.next() < 0.5 },
        });
      }
    }
  }
  execFileSync(PYTHON, [join(ROOT, "packages/model/test/fit_images.py")], {
    input: JSON.stringify(cases),
    env: { ...process.env, HF_HUB_OFFLINE: "1" },
    stdio: "pipe",
  });
  for (const { file, config } of cases) {
    const { pixels, placement } = fitImage(await decodeImage(file), config);
    expect.soft(Buffer.compare(pixels, readFileSync(`${file}.rgb`)), JSON.stringify([config, placement])).toBe(0);
  }
});

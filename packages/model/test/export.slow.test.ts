import { execFileSync } from "node:child_process";
import { exportOnnx } from "@donut/model";
import { expect, test } from "vitest";
import { temporaryFolder, withProgram, withShared } from "../../../test/support.ts";
import { loadReference } from "./backend-suite.ts";

const PYTHON = process.env.DONUT_PYTHON ?? "python3";
const CHECK = `
import onnx, pathlib, sys
for path in sorted(pathlib.Path(sys.argv[1]).glob("*.onnx")):
    onnx.checker.check_model(path, full_check=True)
    print(path.name, [(opset.domain, opset.version) for opset in onnx.load(path).opset_import])
`;

test("each graph passes ONNX's full check, with standard operators alone", async (context) => {
  withShared(context);
  withProgram(context, "Python's onnx", [PYTHON, "-c", "import onnx"]);
  const folder = temporaryFolder();
  await exportOnnx(folder, (await loadReference()).model);
  expect(execFileSync(PYTHON, ["-c", CHECK, folder], { encoding: "utf8" }).trim().split("\n")).toEqual(
    ["decoder", "decoder_with_past", "encoder"].map((name) => `${name}_model.onnx [('', 20)]`),
  );
});

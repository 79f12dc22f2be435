import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { temporaryFolder } from "../../../test/support.ts";
import { publishModel } from "../dist/index.js";
import { startHub } from "./hub.ts";
import { serve } from "./proxy.ts";

const hub = await startHub();
for (const [name, value] of Object.entries(hub.env)) vi.stubEnv(name, value);
afterAll(() => hub.stop());

function modelOf(weights, card) {
  const folder = temporaryFolder();
  const contents = { "config.json": "{}", "model.safetensors": weights, ...(card && { "README.md": card }) };
  for (const [name, content] of Object.entries(contents)) writeFileSync(join(folder, name), content);
  return {
    folder,
    files: ["config.json", "model.safetensors"],
    isModelFile: (name) => /^(config|model|pytorch_model)\./.test(name),
    parameters: 1234,
    input: { width: 256, height: 64 },
    vocabulary: 300,
    maxLength: 32,
    skills: [{ task: "parse", prompt: "<s_a|b>" }],
  };
}

const publish = (model, to, options = {}) => publishModel(model, { to, notify() {}, ...options });

test("a file too large to hold in memory arrives whole", async () => {
  const weights = Array.from({ length: 60_000 }, (_, i) => i).join();
  await publish(modelOf(weights), "hf://acme/large");
  expect(String(hub.repos.get("models/acme/large").files.get("model.safetensors"))).toBe(weights);
});

test("a model goes up once, and another takes its place only on request", async () => {
  const repo = hub.create("models/acme/one", true, { "pytorch_model.bin": "older", "notes.txt": "mine" });
  const to = "hf://acme/one";
  await expect(publish(modelOf("first"), to)).rejects.toThrow(/another model: pytorch_model.bin.*--replace/);
  const plan = await publish(modelOf("first"), to, { replace: true, dryRun: true });
  expect([plan.deleted, repo.commits]).toEqual([["pytorch_model.bin"], []]);
  expect(plan.card).toContain("| parse | \\<s\\_a\\|b\\> |");

  await publish(modelOf("first"), to, { replace: true });
  expect([...repo.files.keys()].sort().join(" ")).toBe(
    ".gitattributes README.md config.json model.safetensors notes.txt",
  );
  expect((await publish(modelOf("first"), to)).uploaded).toEqual([]);
  await expect(publish(modelOf("other"), to)).rejects.toThrow(/another model: model.safetensors/);
  expect(repo.commits).toHaveLength(1);
});

test("a model's own card is sent as it is, and one that someone wrote is kept", async () => {
  const to = "hf://acme/two";
  await publish(modelOf("same"), to);
  expect(await publish(modelOf("same", "# Mine"), to)).toMatchObject({ uploaded: ["README.md"], card: "# Mine" });
  expect(await publish(modelOf("same"), to)).toMatchObject({ uploaded: [], card: null });
  expect((await publish(modelOf("same"), to, { overwriteCard: true })).uploaded).toEqual(["README.md"]);
});

test("a dataset's address is refused", async () => {
  for (const to of ["hf://datasets/acme/one", "hf://datasets/acme", "acme/one"]) {
    await expect(publish(modelOf("x"), to)).rejects.toThrow("expected hf://OWNER/NAME");
  }
});

test("a bucket has no config.json while its model is being replaced", async ({ onTestFinished }) => {
  const changes = [];
  const listing = ["config.json", "model.safetensors"].map(
    (name) => `<Contents><Key>m/${name}</Key><Size>1</Size><ETag>"0"</ETag></Contents>`,
  );
  const bucket = await serve(({ method, url }, response) => {
    if (method !== "GET") changes.push(`${method} ${url.split("/").at(-1)}`);
    response.end(method === "GET" ? `<ListBucketResult>${listing.join("")}</ListBucketResult>` : "");
  });
  onTestFinished(bucket.stop);
  const env = { AWS_ENDPOINT_URL_S3: bucket.url, AWS_ACCESS_KEY_ID: "test", AWS_SECRET_ACCESS_KEY: "test" };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  await publish(modelOf("new"), "s3://models/m", { replace: true });
  expect([changes[0], changes.slice(1, -1).sort(), changes.at(-1)]).toEqual([
    "DELETE config.json",
    ["PUT README.md", "PUT model.safetensors"],
    "PUT config.json",
  ]);
});

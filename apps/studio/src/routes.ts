import { readFile } from "node:fs/promises";
import { EnvironmentError, InputError, type Json, stringifyExactJson } from "@donut/core";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { stream } from "hono/streaming";
import { describeDataset, imageAt, rowsNear, sampleOf } from "./browse.ts";
import { findContents } from "./contents.ts";
import { type Designer, designChoices } from "./design.ts";
import type { Fence } from "./fence.ts";
import { ownPageOnly, strictHeaders } from "./guard.ts";
import type { Models } from "./models.ts";
import { createRunWatcher } from "./runs.ts";
import { keepFonts } from "./uploads.ts";

const LIMITS_MB = { design: 8, fonts: 100, image: 50 };
const PAGE_FILES = {
  "/": ["index.html", "text/html; charset=utf-8"],
  "/main.js": ["main.js", "text/javascript"],
  "/main.css": ["main.css", "text/css"],
  "/icon.svg": ["icon.svg", "image/svg+xml"],
};

const limit = (what: string, megabytes: number) =>
  bodyLimit({
    maxSize: megabytes * 1e6,
    onError: (c) => c.json({ error: `${what} over the limit of ${megabytes} MB` }, 413, { Connection: "close" }),
  });

function messageOf(error: unknown): string {
  const isExpected = error instanceof InputError || error instanceof EnvironmentError || "syscall" in Object(error);
  if (isExpected) return (error as Error).message;
  console.error(error);
  return "The studio failed. Its terminal shows the cause.";
}

const pathIn = (c: Context): string => c.req.query("path") ?? "";

function placeIn(c: Context): number {
  const place = Number(c.req.query("place") ?? 0);
  if (place >= 0 && place < Infinity) return place;
  throw new InputError("place: it must be a number, 0 or more");
}

const malformed = (): never => {
  throw new InputError("The request is malformed");
};

/** Labels may hold numbers that keep their spelling, which `JSON.stringify` knows nothing of. */
const exactly = (c: Context, value: object): Response =>
  c.body(stringifyExactJson(value as Json), 200, { "Content-Type": "application/json" });

export function createApp(fence: Fence, designer: Designer, models: Models): Hono {
  const app = new Hono();
  const watchRun = createRunWatcher(fence);
  app.use(strictHeaders, ownPageOnly);
  app.onError((error, c) => c.json({ error: messageOf(error) }, error instanceof InputError ? 400 : 500));

  for (const [route, [name, type]] of Object.entries(PAGE_FILES)) {
    const file = new URL(`../dist/web/${name}`, import.meta.url);
    app.get(route, async (c) => c.body(await readFile(file), 200, { "Content-Type": type }));
  }
  app.get("/api/contents", (c) => c.json(findContents(fence)));

  app.get("/api/choices", (c) => c.json(designChoices()));
  app.post("/api/fonts", limit("The fonts are", LIMITS_MB.fonts), async (c) => {
    const parts = (await c.req.formData().catch(malformed)).getAll("font");
    return c.json(await keepFonts(parts.filter((part) => typeof part !== "string")));
  });
  app.post("/api/design", limit("The text is", LIMITS_MB.design), async (c) => {
    const design = await designer.prepare(await c.req.json().catch(malformed));
    c.header("Content-Type", "application/x-ndjson");
    return stream(c, async (lines) => {
      const send = (event: object) => lines.writeln(JSON.stringify(event));
      await design(send, () => lines.aborted).catch((error) => send({ error: messageOf(error) }));
    });
  });

  app.get("/api/dataset", async (c) => c.json(await describeDataset(fence, pathIn(c))));
  app.get("/api/dataset/sample", async (c) => c.json(await sampleOf(fence, pathIn(c))));
  app.get("/api/dataset/rows", async (c) =>
    exactly(c, await rowsNear(fence, pathIn(c), placeIn(c), c.req.query("side") === "before")),
  );
  app.get("/api/dataset/image", async (c) => {
    const { bytes, type } = await imageAt(fence, pathIn(c), placeIn(c));
    return c.body(bytes, 200, { "Content-Type": type });
  });

  app.get("/api/run", async (c) => c.json(await watchRun(pathIn(c))));

  app.get("/api/model", async (c) => c.json(await models.describe(pathIn(c))));
  app.post("/api/model/predict", limit("The image is", LIMITS_MB.image), async (c) => {
    const { task, question } = c.req.query();
    return exactly(c, await models.predict(pathIn(c), new Uint8Array(await c.req.arrayBuffer()), { task, question }));
  });
  return app;
}

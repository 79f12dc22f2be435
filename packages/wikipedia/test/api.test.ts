import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { checkEndpoint, gapMilliseconds, userAgentFor } from "../dist/api/etiquette.js";
import { collectWikipedia } from "../dist/index.js";
import { editionOf } from "../dist/language.js";
import { linesOf, newFile, read } from "./support.ts";

const textOf = (id) => `This is the only paragraph of article ${id}.`;

function answer(asked) {
  if (asked.meta) {
    const rightsinfo = { url: "https://creativecommons.org/licenses/by-sa/4.0/deed.zh" };
    return { query: { general: { sitename: "Mock", lang: "zh", variants: [{ code: "zh-hant" }] }, rightsinfo } };
  }
  if (asked.list && asked.rncontinue === "a" && asked.second === "b" && asked.continue === "-||") {
    return { query: { random: [{ id: 3 }, { id: 4 }, { id: 5 }] } };
  }
  if (asked.list)
    return { continue: { rncontinue: "a", second: "b", continue: "-||" }, query: { random: [{ id: 1 }, { id: 2 }] } };
  const id = Number(asked.pageids);
  const page = { ns: 0, title: `Page ${id}`, extract: `<p>${textOf(id)}</p>` };
  if (id === 2 && !asked.excontinue) return { continue: { excontinue: 1 }, query: { pages: [{ title: page.title }] } };
  return { query: { pages: [{ ...page, missing: id === 4, pageprops: id === 5 ? { disambiguation: "" } : {} }] } };
}

/** A wiki that lets `faults[n]` answer its nth request. */
async function mockWiki(faults = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, "http://localhost");
    const asked = Object.fromEntries(url.searchParams);
    const fault = faults[requests.length];
    requests.push({ ...asked, path: url.pathname, agent: request.headers["user-agent"], at: performance.now() });
    response.setHeader("content-type", "application/json");
    return fault ? fault(response) : response.end(JSON.stringify(answer(asked)));
  }).listen(0, "127.0.0.1");
  server.keepAliveTimeout = 0;
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const api = `http://127.0.0.1:${server.address().port}/w/api.php`;
  const messages = [];
  const options = { lang: "zh-Hant", api, out: newFile(), notify: (message) => messages.push(message) };
  return { requests, messages, out: options.out, collect: (more) => collectWikipedia({ ...options, ...more }) };
}

const ALL = [1, 2, 3].map(textOf);

test("every continuation key is followed, and the contact is sent but not recorded", async () => {
  const { collect, requests, out } = await mockWiki();
  const summary = await collect({ contact: "Zoë (zoe@example.org)" });
  expect(summary).toMatchObject({ finished: true, skipped: { missing: 1, disambiguation: 1 } });
  expect(summary.sources[0].licence).toBe("CC-BY-SA-4.0");
  expect(linesOf(out)).toEqual(ALL);
  for (const request of requests) {
    expect(request).toMatchObject({ maxlag: "5", agent: expect.stringContaining("(Zo%C3%AB \\(zoe@example.org\\))") });
    if (request.pageids) expect(request.variant).toBe("zh-hant");
  }
  expect(read(`${out}.source.json`)).not.toContain("zoe");
});

test("429, maxlag, a redirect and cut connections lose nothing", async () => {
  const date = { date: "Mon, 01 Jan 2024 00:00:00 GMT", "retry-after": "Mon, 01 Jan 2024 00:00:01 GMT" };
  const { collect, messages, requests, out } = await mockWiki({
    0: (response) => response.writeHead(301, { location: "/moved/api.php?action=query" }).end(),
    2: (response) => response.writeHead(429, date).end(),
    4: (response) => response.writeHead(200, { "retry-after": 0 }).end('{"error": {"code": "maxlag", "info": "Lag"}}'),
    6: (response) => response.writeHead(200, { "content-length": 999 }).write('{"que', () => response.destroy()),
    8: (response) => response.destroy(),
  });
  await collect();
  expect(linesOf(out)).toEqual(ALL);
  expect(messages.map((message) => /again in (\d+) s/.exec(message)[1])).toEqual(["1", "0", "1", "1"]);
  expect(requests[3].at - requests[2].at).toBeGreaterThanOrEqual(1000);
  expect(requests.at(-1).path).toBe("/moved/api.php");
});

test("a run that is told to stay away, or is interrupted, resumes without asking for a page again", async () => {
  const controller = new AbortController();
  const { collect, requests, out } = await mockWiki({
    3: (response) => response.writeHead(429, { "retry-after": 7200 }).end(),
    8: () => controller.abort(new Error("Stopped")),
  });
  await expect(collect()).rejects.toThrow("in 120 min");
  expect(linesOf(out)).toEqual(ALL.slice(0, 1));
  await expect(collect({ signal: controller.signal })).rejects.toThrow("Stopped");
  expect(linesOf(out)).toEqual(ALL.slice(0, 2));
  await collect();
  expect(linesOf(out)).toEqual(ALL);
  expect(requests.filter(({ pageids }) => pageids === "1")).toHaveLength(1);
});

test.each([
  [(response) => response.writeHead(200, { "content-type": "text/html" }).end("<html>"), "not a MediaWiki API"],
  [(response) => response.end('{"query": {"general": {}, "extensions": []}}'), "lacks the TextExtracts"],
  [(response) => response.writeHead(403).end(), "403"],
  [(response) => response.end('{"error": {"info": "No \\u001b[2Jreading"}}'), "No  [2Jreading"],
])("a wiki that cannot serve is not asked twice: %#", async (fault, words) => {
  const { collect, requests } = await mockWiki({ 0: fault });
  await expect(collect()).rejects.toThrow(words);
  expect(requests).toHaveLength(1);
});

test("the rules for addresses, contacts and rates", () => {
  expect(() => checkEndpoint("http://wiki.invalid/api.php")).toThrow("https");
  expect(() => checkEndpoint("http://127.0.0.1.wiki.invalid/api.php")).toThrow("https");
  expect(() => checkEndpoint("https://me:secret@wiki.invalid/")).toThrow(/^(?!.*secret).*password/);
  const wikipedia = checkEndpoint("https://en.wikipedia.org/w/api.php");
  for (const contact of [undefined, "me", "me@example.org\r\nCookie: a"]) {
    expect(() => userAgentFor(wikipedia, contact)).toThrow("--contact");
  }
  expect(gapMilliseconds(wikipedia)).toBeGreaterThan(60_000 / 200);
  expect(() => gapMilliseconds(wikipedia, 201)).toThrow("--rate");
  expect(["pt-br", "nb", "yue", "zh-min-nan"].map(editionOf)).toEqual(["pt", "no", "zh-yue", "zh-min-nan"]);
});

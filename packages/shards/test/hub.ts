// A stand-in for the Hugging Face Hub, written from the source of its two clients and from its docs. Large files go to
// a second server by signed URL, as they go to S3. It is stricter than the Hub: advice on a commit's size is a limit.

import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sha256 } from "@donut/core";
import { parse } from "yaml";
import { serve } from "./proxy.ts";

export const TOKEN = "hf_hushHushHush";
const SIGNATURE = "X-Amz-Signature=hushSigned";
const PAGE_ENTRIES = 50;
const LFS = /\.(parquet|tar|jpg|safetensors|bin)$/;
const LICENCES = ["other", "unknown", "mit", "cc-by-4.0", "cc-by-sa-4.0"];

const gitId = (content) => createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
const refuse = (status, error, code = "") => ({ status, json: { error }, headers: { "x-error-code": code } });

function cardFault(content) {
  const { license = "other", language = [] } = parse(/^---\n(.*?)\n---/s.exec(content)?.[1] ?? "{}", {
    version: "1.1",
  });
  if (!LICENCES.includes(license)) return '"license" must be one of the listed values';
  return language.some((code) => !/^[a-z]{2,3}$/.test(code)) && '"language" must be an ISO 639 code';
}

/** A model is kept as `models/OWNER/NAME`. `hub.meddle` may answer a request to either server itself, and return true. */
export async function startHub({ partBytes = 16_000 } = {}) {
  const hub = { repos: new Map(), objects: new Map(), log: [], meddle: undefined };
  const parts = new Map();

  const entryOf = (path, content) => {
    const size = content.length;
    if (!LFS.test(path)) return { type: "file", path, size, oid: gitId(content) };
    const oid = sha256(content);
    return { type: "file", path, size, oid: gitId(oid), lfs: { oid, size, pointerSize: 130 } };
  };
  const keep = (oid, content) => {
    if (sha256(content) !== oid) return refuse(400, "The content does not match its oid");
    hub.objects.set(oid, content);
    return { json: {} };
  };
  const actionsFor = ({ oid, size }, transfers) => {
    const signed = (part) => `${storage.url}/${oid}/${part}?${SIGNATURE}`;
    if (size <= partBytes || !transfers.includes("multipart")) return { upload: { href: signed(0) } };
    const urls = Array.from({ length: Math.ceil(size / partBytes) }, (_, i) => [
      `${i + 1}`.padStart(5, "0"),
      signed(i + 1),
    ]);
    const header = { chunk_size: `${partBytes}`, ...Object.fromEntries(urls) };
    return { upload: { href: `${api.url}/api/complete_multipart?${SIGNATURE}`, header } };
  };

  const routes = {
    "GET revision": (repo, { name }) => {
      const siblings = [...repo.files.keys()].map((rfilename) => ({ rfilename }));
      return { json: { _id: "1", id: name, private: repo.private, sha: repo.head(), siblings } };
    },
    "GET tree": (repo, { url }) => {
      const folders = new Set([...repo.files.keys()].map(dirname).filter((path) => path !== "."));
      const all = [...folders].map((path) => ({ type: "directory", path, size: 0, oid: gitId(path) }));
      for (const [path, content] of repo.files) all.push(entryOf(path, content));
      const isRecursive = /^true$/i.test(url.searchParams.get("recursive"));
      const entries = all.filter(({ path }) => isRecursive || !path.includes("/"));
      const from = Number(url.searchParams.get("cursor"));
      url.searchParams.set("cursor", from + PAGE_ENTRIES);
      const headers = from + PAGE_ENTRIES < entries.length ? { link: `<${url}>; rel="next"` } : {};
      return { json: entries.slice(from, from + PAGE_ENTRIES), headers };
    },
    "GET resolve": (repo, { method, path, url }) => {
      const content = repo.files.get(path);
      if (!content) return refuse(404, "Entry not found", "EntryNotFound");
      const { oid, lfs } = entryOf(path, content);
      const headers = { "x-repo-commit": repo.head(), "x-linked-size": content.length, etag: `"${lfs?.oid ?? oid}"` };
      // Python's client follows a redirect to the same host name, and would lose these headers.
      if (method === "HEAD" || url.searchParams.has("cached")) return { content, headers };
      const location = lfs ? `${storage.url}/${lfs.oid}/0?${SIGNATURE}` : `${url.pathname}?cached`;
      return { status: lfs ? 302 : 307, headers: { ...headers, location } };
    },
    "POST preupload": (_, { body }) => {
      const modeOf = ({ path }) => ({ path, uploadMode: LFS.test(path) ? "lfs" : "regular", shouldIgnore: false });
      return { json: { files: JSON.parse(body).files.map(modeOf) } };
    },
    "POST info": (_, { body }) => {
      const { objects, transfers } = JSON.parse(body);
      const answer = (object) =>
        hub.objects.has(object.oid) ? object : { ...object, actions: actionsFor(object, transfers) };
      return { json: { transfer: "basic", objects: objects.map(answer) } };
    },
    "POST commit": (repo, { name, body }) => {
      const [header, ...operations] = String(body)
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      if (header.key !== "header" || !header.value.summary) return refuse(400, "A commit needs a summary");
      if (operations.length >= 100) return refuse(413, "Too many operations");
      const files = new Map(repo.files);
      for (const { key, value } of operations) {
        if (key === "deletedFile") {
          if (!files.delete(value.path)) return refuse(404, "No such file to delete", "EntryNotFound");
          continue;
        }
        const content = key === "file" ? Buffer.from(value.content, "base64") : hub.objects.get(value.oid);
        if (!content || LFS.test(value.path) !== (key === "lfsFile")) return refuse(400, `${value.path} is not in LFS`);
        const fault = value.path === "README.md" && cardFault(String(content));
        if (fault) return refuse(400, `Invalid metadata in README.md: ${fault}`);
        files.set(value.path, content);
      }
      repo.files = files;
      repo.commits.push(operations.map(({ value }) => value.path));
      return { json: { commitOid: repo.head(), commitUrl: `${api.url}/datasets/${name}/commit/${repo.head()}` } };
    },
  };

  hub.create = (name, isPrivate, files = {}) => {
    const entries = Object.entries({ ".gitattributes": "*.parquet filter=lfs", ...files });
    const repo = {
      private: isPrivate,
      files: new Map(entries.map(([path, text]) => [path, Buffer.from(text)])),
      commits: [],
    };
    for (const content of repo.files.values()) hub.objects.set(sha256(content), content);
    hub.repos.set(name, Object.assign(repo, { head: () => gitId(`${repo.commits.length}`) }));
    return repo;
  };

  const answerApi = ({ method, url, headers, body }) => {
    if (url.pathname === "/api/complete_multipart") {
      const { oid, parts: sent } = JSON.parse(body);
      return keep(oid, Buffer.concat(sent.map(({ partNumber, etag }) => parts.get(`${oid}/${partNumber}/${etag}`))));
    }
    const [, prefix, id, verb, path] =
      /^(?:\/api)?\/(datasets\/|models\/)?([^/]+\/[^/]+?)(?:\.git)?(?:\/(\w+)\/[^/]+\/?(.*))?$/.exec(
        decodeURI(url.pathname),
      ) ?? [];
    const name = prefix === "datasets/" ? id : `models/${id}`;
    const isOpen = !headers.authorization && method === "GET" && hub.repos.get(name)?.private === false;
    if (!isOpen && headers.authorization !== `Bearer ${TOKEN}`)
      return refuse(401, "Invalid credentials in Authorization header");
    if (url.pathname === "/api/repos/create") {
      const { name, organization, type, visibility } = JSON.parse(body);
      const key = type === "dataset" ? `acme/${name}` : `${type}s/acme/${name}`;
      if (organization !== "acme") return refuse(403, "You don't have the rights to create this");
      if (hub.repos.has(key)) return refuse(409, "You already created this dataset repo");
      hub.create(key, visibility === "private");
      return { json: { id: "1", url: `${api.url}/datasets/acme/${name}` } };
    }
    const route = routes[`${method === "HEAD" ? "GET" : method} ${verb ?? "revision"}`];
    if (!route || !hub.repos.has(name)) return refuse(404, "Repository not found", "RepoNotFound");
    return route(hub.repos.get(name), { method, name, path, url, body });
  };

  const answerStorage = ({ method, url, headers, body }) => {
    const [, oid, part] = url.pathname.split("/");
    if (method !== "PUT") {
      const from = /^bytes=(\d+)-$/.exec(headers.range)?.[1];
      return from ? { status: 206, content: hub.objects.get(oid).subarray(from) } : { content: hub.objects.get(oid) };
    }
    if (headers.authorization || url.search !== `?${SIGNATURE}`) return refuse(400, "Only one way to sign is allowed");
    if (!headers["content-length"]) return refuse(501, "Transfer-Encoding is not implemented");
    if (part === "0") return keep(oid, body);
    const etag = `"${gitId(body)}"`;
    parts.set(`${oid}/${part}/${etag}`, body);
    return { headers: { etag } };
  };

  const listen = (answer) =>
    serve((request, response) => {
      const call = { ...request, url: new URL(request.url, `http://${request.headers.host}`) };
      hub.log.push(`${call.method} ${call.url.pathname}`);
      if (hub.meddle?.(call, response)) return;
      const { status = 200, headers, json, content = json ? JSON.stringify(json) : "" } = answer(call);
      const type = json && { "content-type": "application/json" };
      response.writeHead(status, { ...type, "content-length": Buffer.byteLength(content), ...headers }).end(content);
    });
  const [api, storage] = [await listen(answerApi), await listen(answerStorage)];

  return Object.assign(hub, {
    env: { HF_ENDPOINT: api.url, HF_TOKEN: TOKEN },
    stop: () => Promise.all([api.stop(), storage.stop()]),
    download(name, folder) {
      for (const [path, content] of hub.repos.get(name).files) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
      }
      return folder;
    },
  });
}

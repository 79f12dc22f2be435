// Reads Parquet's columns of text or bytes a page at a time. hyparquet's own readers hold a whole row group, which
// can be gigabytes; a page, usually 1 MB, is the least that the format lets one decompress.

import { stat } from "node:fs/promises";
import { brotliDecompressSync, gunzipSync, zstdDecompressSync } from "node:zlib";
import { type Compressors, type FileMetaData, parquetMetadataAsync, parquetSchema } from "hyparquet";
import { parquetHeader, readPage } from "hyparquet/src/column.js";
import { DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import { getMaxDefinitionLevel, getMaxRepetitionLevel, getSchemaPath } from "hyparquet/src/schema.js";
import { compressors as portable } from "hyparquet-compressors";
import { errorCode, InputError } from "./errors.ts";
import { readFileRange } from "./files.ts";

/** A header can quote its page's least and greatest values, so there is no telling how long it is. */
const HEADER_BYTES = [1 << 14, 1 << 20, 1 << 26];
const LARGEST_PAGE_MB = 1500;
const unchanged = <T>(bytes: T): T => bytes;
const KEEP_BYTES = { ...DEFAULT_PARSERS, stringFromBytes: unchanged, jsonFromBytes: unchanged };
/** zlib's are several times as fast as those written in JavaScript. */
const compressors: Compressors = {
  ...portable,
  BROTLI: (bytes) => brotliDecompressSync(bytes),
  GZIP: (bytes) => gunzipSync(bytes),
  ZSTD: (bytes) => zstdDecompressSync(bytes),
};

type Header = ReturnType<typeof parquetHeader>;
type Decoding = Parameters<typeof readPage>[2];
/** Undefined stands for null. */
export type Values = (Uint8Array | undefined)[];

export interface ParquetFile {
  path: string;
  metadata: FileMetaData;
  /** A struct's field is named as in `image.bytes`. Only `text` and `bytes` can be read. */
  columns: { name: string; kind: "text" | "bytes" | "other" }[];
}

/** Where some values of one column lie, and how to decode them. */
export interface ParquetPage {
  path: string;
  /** The number in the file of its first row, from 0. */
  first: number;
  rows: number;
  start: number;
  header: Header;
  decoding: Decoding;
  dictionary?: ParquetPage;
}

const viewOf = (bytes: Buffer) => ({ view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length), offset: 0 });

function unreadable(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  if ("syscall" in (error as Error)) return new InputError(`${path} cannot be read (${errorCode(error)})`);
  return new InputError(`${path} is damaged, or is not a Parquet file (${(error as Error).message})`);
}

export async function openParquet(path: string): Promise<ParquetFile> {
  try {
    const { size } = await stat(path);
    const slice = async (start: number, end = size) => (await readFileRange(path, start, end - start)).buffer;
    const metadata = await parquetMetadataAsync({ byteLength: size, slice: slice as () => Promise<ArrayBuffer> });
    const leaves = (tree: Decoding["schemaPath"][number]): string[][] =>
      tree.children.flatMap((child) => (child.children.length > 0 ? leaves(child) : [child.path]));
    const columns = leaves(parquetSchema(metadata)).map((names): ParquetFile["columns"][number] => {
      const schemaPath = getSchemaPath(metadata.schema, names);
      const { type, converted_type, logical_type } = schemaPath[names.length].element;
      const name = names.join(".");
      if (type !== "BYTE_ARRAY" || getMaxRepetitionLevel(schemaPath) > 0) return { name, kind: "other" };
      const meaning = logical_type?.type ?? converted_type;
      return { name, kind: !meaning ? "bytes" : ["STRING", "UTF8", "JSON"].includes(meaning) ? "text" : "other" };
    });
    return { path, metadata, columns };
  } catch (error) {
    throw unreadable(path, error);
  }
}

async function readHeader(path: string, at: number): Promise<{ header: Header; start: number }> {
  for (let i = 0; ; i++) {
    const reader = viewOf(await readFileRange(path, at, HEADER_BYTES[i]));
    try {
      return { header: parquetHeader(reader), start: at + reader.offset };
    } catch (error) {
      if (i === HEADER_BYTES.length - 1) throw error;
    }
  }
}

/** Reads only the pages' headers. It starts at the page that holds row `from`. */
export async function* parquetPages(
  { path, metadata }: ParquetFile,
  column: string,
  from = 0,
): AsyncGenerator<ParquetPage> {
  try {
    let end = 0;
    for (const { columns, num_rows } of metadata.row_groups) {
      end += Number(num_rows);
      if (end <= from) continue;
      const chunk = columns.find(({ meta_data }) => meta_data?.path_in_schema.join(".") === column)?.meta_data;
      if (!chunk) throw new Error(`a row group lacks ${column}`);
      const { type, codec, path_in_schema: pathInSchema } = chunk;
      const schemaPath = getSchemaPath(metadata.schema, pathInSchema);
      const { element } = schemaPath[pathInSchema.length];
      const parsers = KEEP_BYTES as unknown as Decoding["parsers"];
      const decoding = { type, codec, pathInSchema, schemaPath, element, compressors, parsers };
      let dictionary: ParquetPage | undefined;
      let at = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
      for (let left = Number(num_rows); left > 0;) {
        const { header, start } = await readHeader(path, at);
        const rows = (header.data_page_header ?? header.data_page_header_v2)?.num_values ?? 0;
        if (!(header.compressed_page_size >= 0 && rows >= 0 && rows <= left))
          throw new Error("a page's header is wrong");
        const page = { path, first: end - left, rows, start, header, decoding };
        if (header.type === "DICTIONARY_PAGE") dictionary = page;
        else if (rows > 0 && page.first + rows > from) yield { ...page, dictionary };
        at = start + header.compressed_page_size;
        left -= rows;
      }
    }
  } catch (error) {
    throw unreadable(path, error);
  }
}

async function decode({ path, start, header, decoding }: ParquetPage, dictionary?: Values): Promise<Values> {
  if (Math.max(header.compressed_page_size, header.uncompressed_page_size) > LARGEST_PAGE_MB * 1e6) {
    throw new InputError(`${path} has a page of over ${LARGEST_PAGE_MB} MB. Write it again with smaller row groups.`);
  }
  try {
    const bytes = await readFileRange(path, start, header.compressed_page_size);
    if (bytes.length < header.compressed_page_size) throw new Error("it ends inside a page");
    const { data = [], definitionLevels } = readPage(viewOf(bytes), header, decoding, dictionary, 0);
    if (!definitionLevels?.length) return Array.from(data, (value) => value ?? undefined);
    // A struct's field comes without its nulls. A row has a value if it is defined to the deepest level.
    const deepest = getMaxDefinitionLevel(decoding.schemaPath);
    let next = 0;
    return Array.from(definitionLevels, (level) => (level === deepest ? data[next++] : undefined));
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** Decodes pages in any order. It holds the latest and its dictionary, so each is decoded once if they come in turn. */
export function pageDecoder(): (page: ParquetPage) => Promise<Values> {
  const holdingLatest = (make: (page: ParquetPage) => Promise<Values>) => {
    let latest: { page: ParquetPage; values: Promise<Values> } | undefined;
    return (page: ParquetPage): Promise<Values> => {
      if (latest?.page !== page) latest = { page, values: make(page) };
      return latest.values;
    };
  };
  const dictionaryOf = holdingLatest(decode);
  return holdingLatest(async (page) => decode(page, page.dictionary && (await dictionaryOf(page.dictionary))));
}

/** A column's values from row `from` on, a page of them at a time. */
export async function* parquetValues(file: ParquetFile, column: string, from = 0): AsyncGenerator<Values> {
  const valuesOf = pageDecoder();
  for await (const page of parquetPages(file, column, from)) {
    const values = await valuesOf(page);
    yield page.first < from ? values.slice(from - page.first) : values;
  }
}

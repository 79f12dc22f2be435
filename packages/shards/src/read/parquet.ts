import { InputError, statInput } from "@donut/core";
import { openParquet, type ParquetFile, pageDecoder, parquetPages, parquetValues } from "@donut/core/parquet";
import type { Slot, StoredRow } from "./row.ts";

/** In rows: a row's own start must lead back to it, though it is a fraction. */
const ROUNDING = 1e-3;

function findColumn({ path, columns }: ParquetFile, ...names: string[]): string {
  const found = columns.find(({ name, kind }) => kind !== "other" && names.includes(name));
  if (found) return found.name;
  const list = columns.map(({ name }) => JSON.stringify(name)).join(", ");
  throw new InputError(`${path}: a Donut dataset needs the columns "image" and "ground_truth", but these are ${list}`);
}

/** One reader serves a dataset's files, so that all its rows together hold one page of images at most. */
export function parquetReader(): (path: string) => AsyncGenerator<StoredRow> {
  const imagesOf = pageDecoder();
  return async function* (path) {
    yield* rowsFrom(await openParquet(path), 0, imagesOf);
  };
}

export async function* parquetSlots(path: string, from: number): AsyncGenerator<Slot> {
  const file = await openParquet(path);
  const share = statInput(path, "dataset").size / Number(file.metadata.num_rows);
  let number = Math.max(0, Math.ceil(from / share - ROUNDING));
  for await (const row of rowsFrom(file, number, pageDecoder())) {
    yield { start: share * number, end: share * ++number, read: async () => row };
  }
}

async function* rowsFrom(
  file: ParquetFile,
  from: number,
  imagesOf: ReturnType<typeof pageDecoder>,
): AsyncGenerator<StoredRow> {
  const labels = eachValue(file, findColumn(file, "ground_truth"), from);
  for await (const page of parquetPages(file, findColumn(file, "image.bytes", "image"), from)) {
    for (let i = Math.max(0, from - page.first); i < page.rows; i++) {
      const where = `${file.path}:row ${page.first + i + 1}`;
      const readImage = async (): Promise<Buffer> => {
        const bytes = (await imagesOf(page))[i];
        if (!bytes) throw new InputError(`${where}: the row holds no image bytes`);
        // A view would keep its whole page in memory.
        return Buffer.from(bytes);
      };
      yield { where, groundTruth: (await labels.next()).value, readImage };
    }
  }
}

async function* eachValue(file: ParquetFile, column: string, from: number): AsyncGenerator<Uint8Array | undefined> {
  for await (const values of parquetValues(file, column, from)) yield* values;
}

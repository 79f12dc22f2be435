import { open } from "node:fs/promises";

const NEWLINE = 0x0a;
const CHUNK_BYTES = 1 << 20;

/**
 * Calls `visit` with each line that ends in a newline, as a view that lasts until it returns, and resolves to the
 * bytes that those lines take up. Unlike `readline` it decodes nothing, and it tells a whole last line from a torn one.
 */
export async function visitLines(path: string, visit: (line: Buffer) => void, signal?: AbortSignal): Promise<number> {
  const file = await open(path);
  try {
    let buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let position = 0; ;) {
      signal?.throwIfAborted();
      const { bytesRead } = await file.read(buffer, 0, buffer.length, position);
      const chunk = buffer.subarray(0, bytesRead);
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        visit(chunk.subarray(start, end));
        start = end + 1;
      }
      position += start;
      if (start > 0) continue;
      if (bytesRead < buffer.length) return position;
      buffer = Buffer.allocUnsafe(2 * buffer.length);
    }
  } finally {
    await file.close();
  }
}

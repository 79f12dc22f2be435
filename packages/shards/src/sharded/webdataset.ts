// A page is two members of a tar file: `000000017.jpg` and `000000017.json`. The label stays a string inside the JSON,
// because `datasets` infers columns from the first few pages, and parsed labels differ in shape.

import { pack } from "tar-stream";
import type { Packer, Sink } from "../formats.ts";
import { release } from "../release.ts";

/** Any fixed time gives the same bytes on every run. GNU tar warns of the time 0. */
const MODIFIED = new Date("2021-11-30T00:00:00Z");

export function createPacker(sink: Sink): Packer {
  // With no limit on its buffer, a member is complete before anything is read.
  const archive = pack({ highWaterMark: Number.POSITIVE_INFINITY });
  const drain = (): void => {
    for (let bytes = archive.read(); bytes; bytes = archive.read()) sink(bytes as Buffer);
  };
  const addMember = async (name: string, content: Buffer): Promise<void> => {
    await new Promise((resolve) => archive.entry({ name, mtime: MODIFIED }, content, resolve));
    drain();
  };
  return {
    async add(page) {
      const { index, image, groundTruth } = page;
      const key = String(index).padStart(9, "0");
      await addMember(`${key}.jpg`, Buffer.from(image.buffer, image.byteOffset, image.length));
      await addMember(`${key}.json`, Buffer.from(JSON.stringify({ ground_truth: groundTruth })));
      release(page);
    },
    end() {
      archive.finalize();
      drain();
    },
  };
}

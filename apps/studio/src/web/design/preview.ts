import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Design, DesignedPage, Instructions } from "../../design.ts";
import { designEvents } from "../api.ts";

export interface Preview {
  /** The last design's pages stay until this one's replace them. */
  pages: DesignedPage[];
  instructions?: Instructions;
  notices: string[];
  error?: string;
  /** How long the pages took. It is absent while they are coming. */
  milliseconds?: number;
}

/**
 * One request at a time. A change waits for the next page and then takes over, so that a dragged slider keeps the
 * first page moving and leaves no queue behind it.
 */
export function usePreview(design: Design): Preview {
  const [preview, setPreview] = useState<Preview>({ pages: [], notices: [] });
  const work = useRef({ wanted: design, isRunning: false }).current;
  const update = (change: (old: Preview) => Partial<Preview>): void =>
    setPreview((old) => ({ ...old, ...change(old) }));

  async function show(shown: Design): Promise<void> {
    const start = performance.now();
    const made: DesignedPage[] = [];
    const notices: string[] = [];
    update(() => ({ milliseconds: undefined }));
    try {
      for await (const event of designEvents(shown)) {
        if ("notice" in event) notices.push(event.notice);
        if ("page" in event) made.push(event.page);
        update(({ pages }) => ({
          pages: [...made, ...pages.slice(made.length, shown.count)],
          notices: [...notices],
          error: undefined,
          ...("instructions" in event && event),
        }));
        if ("page" in event && work.wanted !== shown) return;
      }
    } catch (error) {
      update(() => ({ error: (error as Error).message, instructions: undefined, notices: [] }));
    }
    if (work.wanted === shown) update(() => ({ milliseconds: performance.now() - start }));
  }

  async function catchUp(): Promise<void> {
    work.isRunning = true;
    for (let shown: Design | undefined; shown !== work.wanted;) {
      shown = work.wanted;
      await show(shown);
    }
    work.isRunning = false;
  }

  useLayoutEffect(() => {
    work.wanted = design;
    if (!work.isRunning) void catchUp();
  }, [design]);
  return preview;
}

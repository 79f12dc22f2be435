import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { Design, DesignEvent } from "../design.ts";
import { keepSpelling } from "./format.ts";

export const address = (route: string, query: Record<string, string | number>): string =>
  `/api/${route}?${new URLSearchParams(query as Record<string, string>)}`;

async function request(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    throw new Error("The studio did not answer. It may have been stopped, or what was sent may be over its limit.");
  });
  if (response.ok) return response;
  throw new Error((await response.json()).error);
}

async function ask<T>(url: string, init?: RequestInit): Promise<T> {
  return JSON.parse(await (await request(url, init)).text(), keepSpelling);
}

export const post = <T>(url: string, body: BodyInit): Promise<T> => ask(url, { method: "POST", body });

export interface Answer<T> {
  value?: T;
  error?: string;
  /** Asks again, unless it is still waiting. The value stays until the new one comes. */
  reload(): void;
}

/** What the server says at an address, if there is one. */
export function useApi<T>(url: string | undefined): Answer<T> {
  const [answer, setAnswer] = useState<{ url?: string; value?: T; error?: string }>({});
  const [round, setRound] = useState(0);
  const isWaiting = useRef(false);
  useEffect(() => {
    if (url === undefined) return;
    let isWanted = true;
    isWaiting.current = true;
    ask<T>(url)
      .then(
        (value) => ({ value }),
        (error) => ({ error: error.message }),
      )
      .then((result) => {
        if (!isWanted) return;
        isWaiting.current = false;
        setAnswer({ url, ...result });
      });
    return () => {
      isWanted = false;
    };
  }, [url, round]);
  const reload = useCallback(() => {
    if (!isWaiting.current) setRound((count) => count + 1);
  }, []);
  return { ...(answer.url === url && answer), reload };
}

/** Pages as they are made. Leaving the loop tells the server to stop. */
export async function* designEvents(design: Design): AsyncGenerator<Exclude<DesignEvent, { error: string }>> {
  const { body } = await request("/api/design", { method: "POST", body: JSON.stringify(design) });
  const reader = (body as NonNullable<typeof body>).pipeThrough(new TextDecoderStream()).getReader();
  try {
    let rest = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop() as string;
      for (const line of lines) {
        const event: DesignEvent = JSON.parse(line);
        if ("error" in event) throw new Error(event.error);
        yield event;
      }
    }
  } finally {
    await reader.cancel();
  }
}

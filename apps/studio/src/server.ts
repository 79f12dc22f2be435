import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { EnvironmentError, errorCode, InputError } from "@donut/core";
import { getRequestListener } from "@hono/node-server";
import { createDesigner } from "./design.ts";
import { fenceAround } from "./fence.ts";
import { createModels } from "./models.ts";
import { createApp } from "./routes.ts";

const HOST = "127.0.0.1";
const USUAL_PORT = 8642;
const HIGHEST_PORT = 65_535;

export interface StudioOptions {
  /** It finds datasets, runs and models in these, and serves nothing outside them. The default is the working folder. */
  folders?: readonly string[];
  /** 0 is any free port. The default is 8642, or any if that is taken. */
  port?: number;
  /** What the commands that it shows call the program. The default is `donut`. */
  program?: string;
}

export interface Studio {
  url: string;
  close(): Promise<void>;
}

async function listen(server: Server, port?: number): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, HOST), "listening");
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const cause = errorCode(error) === "EADDRINUSE" ? "is taken" : `cannot be used (${errorCode(error)})`;
    throw new EnvironmentError(`--port: ${port} ${cause}. Choose another, or 0 for any that is free.`);
  }
}

export async function startStudio({ folders = [], port, program = "donut" }: StudioOptions = {}): Promise<Studio> {
  if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port <= HIGHEST_PORT)) {
    throw new InputError(`--port: it must be a whole number from 0 to ${HIGHEST_PORT}`);
  }
  const fence = fenceAround(folders.length > 0 ? folders : ["."]);
  const [designer, models] = [createDesigner(program), createModels(fence)];
  const app = createApp(fence, designer, models);
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await listen(server, port);
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await Promise.all([closed, designer.close(), models.close()]);
    },
  };
}

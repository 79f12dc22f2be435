// Hugging Face's library. A `Tokenizer` is made synchronously, so the library is fetched when this module loads.

import { createRequire } from "node:module";
import { type Binding, bindingFolder, fetchBinding } from "@donut/core";
import type * as Library from "tokenizers";
import type { Definition } from "./definition.ts";

export const LIBRARY: Binding = {
  pins: [
    {
      name: "tokenizers",
      version: "0.23.2",
      integrity: "sha512-OS99VXTXuGuyUncICcS0hEawgKQlrFVKNU+UlzRsTN03RpOeJiCmcai5nKg3JrdIvUDo7/RC5puVEjlJd2e5oA==",
    },
  ],
  files: new RegExp(`^(package.json|LICENSE|index.js|tokenizers.${process.platform}-${process.arch}.*)$`),
  importer: import.meta.url,
};

await fetchBinding(LIBRARY);
export const { Tokenizer: Native }: typeof Library = createRequire(import.meta.url)(bindingFolder(LIBRARY));

export function compile(definition: Definition): Library.Tokenizer {
  return Native.fromString(JSON.stringify(definition));
}

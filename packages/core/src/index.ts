export { type Binding, bindingFolder, fetchBinding } from "./binding.ts";
export { cachePath, fileStamp, readCached, writeCached } from "./cache.ts";
export { type Credit, SOURCE_SUFFIX } from "./credit.ts";
export { endpointIn } from "./endpoint.ts";
export { checkCount, checkWorkers, EnvironmentError, errorCode, InputError } from "./errors.ts";
export { parseExactJson, readExactJsonLineBatches, stringifyExactJson } from "./exact-json.ts";
export { parseFields } from "./fields.ts";
export {
  draftedName,
  draftPath,
  listFiles,
  readFileRange,
  readInput,
  readRange,
  sha256,
  statInput,
  writeAtomically,
} from "./files.ts";
export { findHubToken, hubAddress } from "./hub.ts";
export { type JsonLine, linesOf, naming, parseJsonLine, readJsonLineBatches, readJsonLines } from "./json-lines.ts";
export { type Lock, withLock } from "./lock.ts";
export { type Notify, type PinnedPackage, packageFiles, packageFolder, unpackPackage } from "./npm.ts";
export { pinPackage } from "./npm-client.ts";
export {
  compareCodePoints,
  exactNumber,
  isJsonObject,
  type Json,
  type JsonObject,
  Numeral,
  pythonString,
  type Scalar,
} from "./python.ts";
export { Random, type Range } from "./random.ts";
export { retryAfterSeconds } from "./retry-after.ts";

// MPI through its C interface. Handles are constants of the ABI, and these are MPICH's, which others share.

import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { EnvironmentError, sha256 } from "@donut/core";
import koffi from "koffi";
import type { Group } from "./group.ts";

const LIBRARY = process.platform === "darwin" ? "libmpi.12.dylib" : "libmpi.so.12";
const SAME_ABI = /MPICH|Intel\(R\) MPI|MVAPICH/;
const MPI = {
  COMM_WORLD: 0x44000000,
  INFO_NULL: 0x1c000000,
  FLOAT: 0x4c00040a,
  DOUBLE: 0x4c00080b,
  MAX: 0x58000001,
  SUM: 0x58000003,
  IN_PLACE: -1,
  COMM_TYPE_SHARED: 1,
  THREAD_FUNNELED: 1,
  MAX_LIBRARY_VERSION_STRING: 8192,
};

/** The one that belongs to the first `mpiexec` on the path, or else the system's. */
function libraryPath(): string {
  const bin = process.env.PATH?.split(delimiter).find((folder) => existsSync(join(folder, "mpiexec")));
  const beside = bin && join(bin, "..", "lib", LIBRARY);
  return process.env.DONUT_MPI_LIBRARY || (beside && existsSync(beside) ? beside : LIBRARY);
}

function load(path: string) {
  try {
    const library = koffi.load(path);
    const version = Buffer.alloc(MPI.MAX_LIBRARY_VERSION_STRING);
    library.func("int MPI_Get_library_version(void *, void *)")(version, new Int32Array(1));
    if (SAME_ABI.test(version.toString())) return library;
    throw new Error(`it is ${version.toString().split(/[\n\0,]/)[0]}`);
  } catch (error) {
    throw new EnvironmentError(
      `The MPI library ${path} cannot be used: ${(error as Error).message}. ` +
        "Set DONUT_MPI_LIBRARY to one with MPICH's ABI: MPICH, Intel MPI, MVAPICH or Cray MPICH.",
    );
  }
}

/** Equal for processes that may run on the same cores. A launcher may have given each its own. */
function affinity(): number {
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  return Number.parseInt(sha256(`${/^Cpus_allowed_list.*/m.exec(status)}`).slice(0, 7), 16);
}

/** A call that fails ends the job, which is MPI's default. */
export function openMpi(launched: number): Group {
  const library = load(libraryPath());
  /** Calls a function that takes integers, and gives one through its last parameter. */
  function ask(name: string, ...integers: number[]): number {
    const answer = new Int32Array(1);
    library.func(`MPI_${name}`, "int", [...integers.map(() => "int"), "void *"])(...integers, answer);
    return answer[0];
  }
  library.func("int MPI_Init_thread(void *, void *, int, void *)")(null, null, MPI.THREAD_FUNNELED, new Int32Array(1));
  const [rank, ranks] = [ask("Comm_rank", MPI.COMM_WORLD), ask("Comm_size", MPI.COMM_WORLD)];
  if (ranks !== launched) {
    throw new EnvironmentError(
      `${launched} processes were launched, but MPI sees ${ranks}. With srun, add --mpi=pmi2.`,
    );
  }
  const machine = ask("Comm_split_type", MPI.COMM_WORLD, MPI.COMM_TYPE_SHARED, 0, MPI.INFO_NULL);
  const sharers = ask("Comm_size", ask("Comm_split", machine, affinity(), 0));
  const reduce = library.func("int MPI_Allreduce(intptr_t, void *, int, int, int, int)");

  let hasFailed = false;
  process.once("exit", (code) => {
    if (code || hasFailed) library.func("int MPI_Abort(int, int)")(MPI.COMM_WORLD, code || 1);
    else library.func("int MPI_Finalize()")();
  });
  return {
    rank,
    ranks,
    cores: Math.max(1, Math.floor(availableParallelism() / sharers)),
    sum: (vector) => reduce(MPI.IN_PLACE, vector, vector.length, MPI.FLOAT, MPI.SUM, MPI.COMM_WORLD),
    maximum: (vector) => reduce(MPI.IN_PLACE, vector, vector.length, MPI.DOUBLE, MPI.MAX, MPI.COMM_WORLD),
    fail() {
      hasFailed = true;
    },
  };
}

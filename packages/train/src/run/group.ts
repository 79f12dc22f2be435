// The processes that train one model together. Most often there is just one.

import { availableParallelism } from "node:os";
import { EnvironmentError } from "@donut/core";

export interface Group {
  rank: number;
  ranks: number;
  /** This process's share of its machine. */
  cores: number;
  /** Each replaces a vector with its sum or its maximum over all processes, and so also waits for them. */
  sum?(vector: Float32Array): void;
  maximum?(vector: Float64Array): void;
  /** Has this process take the others with it when it exits. */
  fail?(): void;
}

let joined: Promise<Group> | undefined;

export async function joinGroup(): Promise<Group> {
  const { OMPI_COMM_WORLD_SIZE, PMI_SIZE, SLURM_STEP_NUM_TASKS } = process.env;
  if (Number(OMPI_COMM_WORLD_SIZE) > 1) {
    throw new EnvironmentError(
      "This is Open MPI's mpirun. Use one with MPICH's ABI: MPICH, Intel MPI, MVAPICH or Cray MPICH.",
    );
  }
  const launched = Number(PMI_SIZE ?? SLURM_STEP_NUM_TASKS);
  if (!(launched > 1)) return { rank: 0, ranks: 1, cores: availableParallelism() };
  // MPI can be started only once in a process.
  joined ??= import("./mpi.ts").then(({ openMpi }) => openMpi(launched));
  return joined;
}

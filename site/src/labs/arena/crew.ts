import type { ArgumentsOf, CallName, ReportOf, ResultOf } from '../../shell/engine/calls';
import { EngineWorker } from '../../shell/engine/engine-worker';
import { EnginePool, type PoolWorker } from '../../shell/engine/pool';
import { SandboxWorker } from '../../shell/sandbox/sandbox-worker';

const MOST_WORKERS = 8;
export const CREW_SIZE = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);

/** Gives a call to the next free worker. */
export type Crew = <Name extends CallName>(
  name: Name,
  request: ArgumentsOf<Name>[0],
  onProgress?: (report: ReportOf<Name>) => void,
) => Promise<ResultOf<Name>>;

/**
 * Workers for one job, all ended with it, so that nothing a user's code did outlives its run.
 * `code` is null for a job that has no need of the user's heuristic.
 */
export async function withCrew<Result>(
  code: string | null,
  stopped: AbortSignal,
  job: (crew: Crew) => Promise<Result>,
): Promise<Result> {
  const workers: PoolWorker[] = [];
  const pool = new EnginePool(CREW_SIZE, (module) => {
    const worker = code === null ? new EngineWorker(module) : new SandboxWorker(module, code);
    workers.push(worker);
    return worker;
  });
  const finished = new AbortController();
  const signal = AbortSignal.any([stopped, finished.signal]);
  try {
    return await job((name, request, onProgress) =>
      pool.call(name, [request] as ArgumentsOf<typeof name>, { signal, onProgress }),
    );
  } finally {
    finished.abort();
    for (const worker of workers) worker.end(signal.reason);
  }
}

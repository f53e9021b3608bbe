import { proxy, wrap } from 'comlink';
import { errorFromData } from '#engine/errors';
import { solverMegabytes } from './device';
import { lifelineEnds } from './lifeline';
import type { WorkerApi } from './worker';
import InlineWorker from './worker?worker&inline';

/** The worker ended, and not at our wish. */
export class WorkerLost extends Error {
  override readonly message = 'The engine stopped unexpectedly.';
}

/** One engine in one worker, doing one call at a time. Once it has ended it stays so. */
export class EngineWorker {
  ended = false;

  private readonly worker = new InlineWorker();
  private readonly api = wrap<WorkerApi>(this.worker);
  private readonly lifeline = this.api.holdLifeline();
  private job = 0;
  private onReport: ((report: unknown) => void) | undefined;
  private failCall: ((reason: unknown) => void) | undefined;

  constructor(module: WebAssembly.Module) {
    const onLost = (): void => this.end(new WorkerLost());
    this.worker.addEventListener('error', onLost);
    this.lifeline.then(lifelineEnds).then(onLost, () => undefined);
    const relay = (job: number, report: unknown): void => {
      // Reports travel on a channel of their own, and may arrive after their call's result.
      if (job === this.job) this.onReport?.(report);
    };
    void this.api.start(module, proxy(relay), solverMegabytes);
  }

  async run(
    name: string,
    values: unknown[],
    onReport?: (report: unknown) => void,
  ): Promise<unknown> {
    this.onReport = onReport;
    const ending = new Promise<never>((_, reject) => (this.failCall = reject));
    try {
      // Once busy, the worker could no longer take its lock.
      await Promise.race([Promise.allSettled([this.lifeline]), ending]);
      const reply = await Promise.race([this.api.run(this.job, name, values), ending]);
      if ('value' in reply) return reply.value;
      const error = errorFromData(reply.error);
      // After any error but its own two, such as a trap, the engine's memory cannot be trusted.
      if (error.name === 'Error') this.end(error);
      throw error;
    } finally {
      this.job++;
    }
  }

  end(reason: unknown): void {
    this.ended = true;
    this.worker.terminate();
    this.failCall?.(reason);
  }
}

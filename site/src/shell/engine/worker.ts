import { expose } from 'comlink';
import { createEngine, type Engine } from '#engine/engine';
import type { ErrorData } from '#engine/errors';
import { holdLifeline } from './lifeline';

export type Reply = { value: unknown } | { error: ErrorData };
export type Reporter = (job: number, report: unknown) => void;

type Methods = Record<string, (...values: unknown[]) => unknown>;

let engine: Promise<Engine>;
let reporter: Reporter;

/** A function cannot be sent to a worker, so `onProgress` joins the call's options here. */
function withProgress(values: unknown[], job: number): unknown[] {
  const options = values.at(-1);
  if (typeof options !== 'object' || Array.isArray(options)) return values;
  const onProgress = (report: unknown): void => {
    reporter(job, report);
  };
  return [...values.slice(0, -1), { ...options, onProgress }];
}

const api = {
  holdLifeline,

  start(module: WebAssembly.Module, onReport: Reporter, megabytes: number): void {
    engine = createEngine(module).then((created) => {
      created.connect4.configure({ megabytes });
      return created;
    });
    reporter = onReport;
  },

  async run(job: number, name: string, values: unknown[]): Promise<Reply> {
    const [part, method] = name.split('.') as [keyof Engine, string];
    try {
      const methods = (await engine)[part] as unknown as Methods;
      return { value: methods[method](...withProgress(values, job)) };
    } catch (thrown) {
      const error: ErrorData = thrown instanceof Error ? thrown : new Error(String(thrown));
      return { error: { name: error.name, message: error.message, line: error.line } };
    }
  },
};

export type WorkerApi = typeof api;

expose(api);

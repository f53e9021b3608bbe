// An engine and a user's heuristic, in a worker that can reach nothing else.

import { createEngine, type Engine } from '#engine/engine';
import type { ErrorData } from '#engine/errors';
import type { HeuristicFunction } from '#engine/heuristic';
import { lockDown } from './lock-down';
import { USER_HEURISTIC, type News, type Opening, type Order } from './protocol';
import { UserScript } from './user-script';

type Methods = Record<string, (request: object) => unknown>;
type Tell = (news: News) => void;

const PULSE_MS = 100;

/** The pulse beats between calls, so it stops when one call never returns. */
function withPulse(evaluate: HeuristicFunction, tell: Tell): HeuristicFunction {
  const { now } = Date;
  let lastPulse = 0;
  return (state, maximiser) => {
    const time = now();
    if (Math.abs(time - lastPulse) >= PULSE_MS) {
      lastPulse = time;
      tell({ kind: 'pulse' });
    }
    return evaluate(state, maximiser);
  };
}

/** The request, or one of its agents, with the user's function in place of its name. */
function substituted(holder: object, evaluate: HeuristicFunction): object {
  const { heuristic, agents } = holder as { heuristic?: unknown; agents?: object[] };
  return {
    ...holder,
    ...(heuristic === USER_HEURISTIC && { heuristic: evaluate }),
    ...(agents && { agents: agents.map((agent) => substituted(agent, evaluate)) }),
  };
}

function describe(thrown: unknown, script: UserScript): ErrorData {
  const error: Error & ErrorData = thrown instanceof Error ? thrown : new Error(String(thrown));
  const line = error.line ?? script.lineOf(error.cause);
  return { name: error.name, message: error.message, line };
}

function serve({ module, code }: Opening, port: MessagePort): void {
  const tell: Tell = port.postMessage.bind(port);
  const script = new UserScript(code);

  async function prepare(): Promise<[Engine, HeuristicFunction]> {
    const engine = await createEngine(module);
    lockDown();
    tell({ kind: 'pulse' }); // The first sets the watchdog going: loading may never end either.
    return [engine, withPulse(await script.load(), tell)];
  }

  let prepared: ReturnType<typeof prepare> | undefined;
  async function obey({ name, request }: Order): Promise<unknown> {
    const [engine, evaluate] = await (prepared ??= prepare());
    const [part, method] = name.split('.') as [keyof Engine, string];
    return (engine[part] as unknown as Methods)[method]({
      ...substituted(request, evaluate),
      onProgress: (report: unknown) => tell({ kind: 'report', report }),
      onSearching: () => tell({ kind: 'pulse' }),
    });
  }

  port.onmessage = ({ data }: MessageEvent<Order>) => {
    obey(data).then(
      (value) => tell({ kind: 'result', value }),
      (thrown: unknown) => tell({ kind: 'failure', error: describe(thrown, script) }),
    );
  };
}

addEventListener('message', ({ data, ports }: MessageEvent<Opening>) => serve(data, ports[0]), {
  once: true,
});

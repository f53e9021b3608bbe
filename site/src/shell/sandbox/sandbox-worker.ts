import { errorFromData, InputError } from '#engine/errors';
import type { PoolWorker } from '../engine/pool';
import type { News, Opening, Order } from './protocol';
import InlineWorker from './worker?worker&inline';

const PATIENCE_SECONDS = 3;
/** Silence is counted in ticks, so that a page that was itself held up blames nobody. */
const TICKS_A_SECOND = 4;

const ENDLESS = `The code ran for ${PATIENCE_SECONDS} seconds without returning, so it was stopped. Look for a loop that never ends.`;

interface PendingCall {
  resolve: (value: unknown) => void;
  reject: (reason: unknown) => void;
  onReport: ((report: unknown) => void) | undefined;
}

/** Like an EngineWorker, but it also knows USER_HEURISTIC, and ends itself if that hangs. */
export class SandboxWorker implements PoolWorker {
  ended = false;

  private readonly worker = new InlineWorker();
  private readonly port: MessagePort;
  private readonly watchdog = setInterval(() => this.tick(), 1000 / TICKS_A_SECOND);
  private call: PendingCall | undefined;
  /** Null until the engine has started, which is none of the user's doing. */
  private silentTicks: number | null = null;

  constructor(module: WebAssembly.Module, code: string) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.port.onmessage = ({ data }: MessageEvent<News>) => this.hear(data);
    this.worker.addEventListener('error', () => {
      this.end(new Error('The engine stopped unexpectedly.'));
    });
    this.worker.postMessage({ module, code } satisfies Opening, [port2]);
  }

  async run(name: string, values: unknown[], onReport?: PendingCall['onReport']): Promise<unknown> {
    try {
      return await new Promise((resolve, reject) => {
        this.call = { resolve, reject, onReport };
        this.port.postMessage({ name, request: values[0] as object } satisfies Order);
      });
    } finally {
      this.call = undefined;
    }
  }

  end(reason: unknown): void {
    this.ended = true;
    clearInterval(this.watchdog);
    this.worker.terminate();
    this.port.close();
    this.call?.reject(reason);
  }

  private hear(news: News): void {
    this.silentTicks = 0;
    if (news.kind === 'report') this.call?.onReport?.(news.report);
    if (news.kind === 'result') this.call?.resolve(news.value);
    if (news.kind === 'failure') this.end(errorFromData(news.error));
  }

  private tick(): void {
    if (!this.call || this.silentTicks === null) return;
    this.silentTicks++;
    if (this.silentTicks > PATIENCE_SECONDS * TICKS_A_SECOND) this.end(new InputError(ENDLESS));
  }
}

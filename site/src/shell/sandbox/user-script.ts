import { InputError } from '#engine/errors';
import type { HeuristicFunction } from '#engine/heuristic';

declare function importScripts(url: string): void;
/** What the user's script declares. If it does so with `const`, it is no property of globalThis. */
declare const heuristic: unknown;

/**
 * The user's code as a script of its own, which needs no eval and keeps its own line numbers.
 * Make it before the worker is locked down, and load it after.
 */
export class UserScript {
  readonly #url: string;
  readonly #import = importScripts.bind(globalThis);
  readonly #later = setTimeout.bind(globalThis);
  #onUncaught: ((event: ErrorEvent) => void) | undefined;

  constructor(code: string) {
    this.#url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
    addEventListener('error', (event) => {
      event.preventDefault();
      this.#onUncaught?.(event);
    });
  }

  /** A syntax error has no stack. It tells its line only to the handler of uncaught errors. */
  load(): Promise<HeuristicFunction> {
    return new Promise((resolve, reject) => {
      this.#onUncaught = (event) => reject(this.#faultAtLoad(event));
      this.#later(() => {
        this.#import(this.#url);
        if (typeof heuristic === 'function') resolve(heuristic as HeuristicFunction);
        else reject(new InputError('The code must define a function named heuristic.'));
      });
    });
  }

  /** The innermost line of the user's code on the stack of what was thrown. */
  lineOf(thrown: unknown): number | undefined {
    const stack = thrown instanceof Error ? String(thrown.stack) : '';
    const place = stack.split(`${this.#url}:`).at(1);
    return place === undefined ? undefined : parseInt(place);
  }

  #faultAtLoad({ message, filename, lineno, error }: ErrorEvent): InputError {
    const reason = message.replace(/^Uncaught /, '').replace(/Failed to execute .*?': /, '');
    const line = this.lineOf(error) ?? (filename === this.#url ? lineno : undefined);
    return new InputError(`The code could not be loaded. ${reason}`, line);
  }
}

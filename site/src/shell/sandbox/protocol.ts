import type { ErrorData } from '#engine/errors';
import type { Heuristic } from '#engine/heuristic';

/** A function cannot be sent to a worker, so in a request this name stands for the user's. */
export const USER_HEURISTIC = 'user' as Heuristic;

/** The first message, which comes with the port that carries all the others. */
export interface Opening {
  module: WebAssembly.Module;
  code: string;
}

export interface Order {
  /** Such as `game.minimax`. */
  name: string;
  request: object;
}

export type News =
  | { kind: 'pulse' }
  | { kind: 'report'; report: unknown }
  | { kind: 'result'; value: unknown }
  | { kind: 'failure'; error: ErrorData };

import { fieldsOf, type Call } from './boundary.js';
import { InputError } from './errors.js';
import type { Player } from './game.js';

/** Connect Four's five trials, weakest first. */
export type TrialName = `trial_${1 | 2 | 3 | 4 | 5}`;
export type HeuristicName = 'zero' | 'three_line' | 'threats' | TrialName;

/** A position as a heuristic sees it. It is the heuristic's own copy, to keep or to change. */
export interface HeuristicState {
  /** `board[col][row]`, from 0 at the bottom left. */
  board: (Player | '.')[][];
  turn: Player;
  isTerminal: boolean;
  /** Null in a draw, and in an unfinished game. */
  winner: Player | null;
}

/**
 * Scores a position for the maximiser, finished games too. If it throws, the call ends with an
 * InputError whose `cause` is what was thrown; likewise if it returns anything but a finite number.
 */
export type HeuristicFunction = (state: HeuristicState, maximiser: Player) => number;

export type Heuristic = HeuristicName | HeuristicFunction;

// The numbers that ../bindings/heuristics.hpp sends.
const CELLS = ['.', 'x', 'o'] as const;
const Result = { xWins: 0, oWins: 1, unfinished: 3 };

const player = (number: number): Player => (number === 0 ? 'x' : 'o');

function decodeColumn(code: number, height: number): (Player | '.')[] {
  return Array.from({ length: height }, (_, row) => CELLS[(code >> (2 * row)) & 3] ?? '.');
}

function describe(value: unknown): string {
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof Promise) return 'a promise';
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 80));
  if (typeof value === 'bigint') return `the BigInt ${String(value)}n`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Stands between the C++ search and one function. No exception may fly through C++. */
class Scorer {
  failure: InputError | undefined;

  readonly #heuristic: HeuristicFunction;
  /** A search meets few distinct columns, and to copy one is several times faster than to decode. */
  readonly #columns = new Array<(Player | '.')[] | undefined>(4 ** 7);

  constructor(heuristic: HeuristicFunction) {
    this.#heuristic = heuristic;
  }

  /** NaN tells C++ to unwind, and `failure` then says why. */
  score(
    height: number,
    turn: number,
    result: number,
    maximiser: number,
    ...codes: number[]
  ): number {
    const state: HeuristicState = {
      board: codes.map((code) => (this.#columns[code] ??= decodeColumn(code, height)).slice()),
      turn: player(turn),
      isTerminal: result !== Result.unfinished,
      winner: result === Result.xWins || result === Result.oWins ? player(result) : null,
    };
    try {
      const value = this.#heuristic.call(undefined, state, player(maximiser));
      if (Number.isFinite(value)) return value;
      this.#fail(`The heuristic must return a finite number, not ${describe(value)}.`, value);
    } catch (error) {
      this.#fail(`The heuristic threw ${describe(error)}`, error);
    }
    return NaN;
  }

  #fail(message: string, cause: unknown): void {
    this.failure = new InputError(message, undefined, { cause });
  }
}

/** A Call that also takes functions as the `heuristic` of the request, or of its `agents`. */
export function withHeuristics(call: Call): Call {
  return (name, request) => {
    const scorers: Scorer[] = [];
    const withScorer = (holder: unknown): unknown => {
      if (typeof holder !== 'object' || holder === null || !('heuristic' in holder)) return holder;
      if (typeof holder.heuristic !== 'function') return holder;
      const scorer = new Scorer(holder.heuristic as HeuristicFunction);
      scorers.push(scorer);
      return { ...holder, heuristic: undefined, scorer };
    };

    const fields = fieldsOf(request);
    if (Array.isArray(fields.agents)) fields.agents = fields.agents.map(withScorer);
    try {
      return call(name, withScorer(fields));
    } catch (error) {
      throw scorers.find((scorer) => scorer.failure)?.failure ?? error;
    }
  };
}

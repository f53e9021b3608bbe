import { fieldsOf, type Call, type Reporting } from './boundary.js';

/** At a limit the call throws a LimitError. Its work is kept, so asking again is quicker. */
export interface SolverOptions extends Reporting {
  /** Whether to look up positions of up to eight moves. Default: true. */
  book?: boolean;
  /** For the whole call. Default: an hour. */
  ms?: number;
  maxNodes?: number;
}

export interface Solution {
  /**
   * For the side to move: 0 for a draw; for a win, 22 less the discs that the winner will have
   * played; negated for a loss.
   */
  score: number;
  /** Positions at which the search branched. 0 if the book or earlier searches had the answer. */
  nodes: number;
}

export interface SolverSettings {
  /** The size of the table, from 1 to 64, which is taken at the first search. Default: 64. */
  megabytes?: number;
}

/** Perfect play. `moves` is a game such as '4453', which must not be over. */
export interface Connect4Api {
  solve(moves: string, options?: SolverOptions): Solution;
  /** The mover's score for each column; null if it is full. */
  analyse(moves: string, options?: SolverOptions): (number | null)[];
  /** `analyse(moves)[column]` alone, so that workers can share the columns. Counted from 0. */
  scoreColumn(moves: string, column: number, options?: SolverOptions): number | null;
  /** The moves of the best score, '1' to '7', from the left. Quicker than `analyse`. */
  bestMoves(moves: string, options?: SolverOptions): string[];
  /** Moves that lead to a position given as moves or as a text board. */
  readPosition(text: string): string;
  /** The assignment's text board. */
  writeBoard(moves: string): string;
  /** WebAssembly never gives memory back, so ask for a small table before the first search. */
  configure(settings: SolverSettings): void;
  /** Forgets earlier searches, for benchmarks. */
  clear(): void;
}

export function connect4Api(call: Call): Connect4Api {
  const ask = (name: string, question: object, options: SolverOptions | undefined): unknown =>
    call(name, { ...fieldsOf(options), ...question });
  return {
    solve: (moves, options) => ask('connect4_solve', { moves }, options) as Solution,
    analyse: (moves, options) => ask('connect4_analyse', { moves }, options) as (number | null)[],
    scoreColumn: (moves, column, options) =>
      ask('connect4_score_column', { moves, column }, options) as number | null,
    bestMoves: (moves, options) => ask('connect4_best_moves', { moves }, options) as string[],
    readPosition: (text) => call('connect4_read_position', { text }) as string,
    writeBoard: (moves) => call('connect4_write_board', { moves }) as string,
    configure(settings) {
      call('connect4_configure', settings);
    },
    clear() {
      call('connect4_clear', {});
    },
  };
}

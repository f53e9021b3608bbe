import { arenaApi, type ArenaApi } from './arena.js';
import type { Call, Reporting } from './boundary.js';
import { coachApi, type CoachApi } from './coach.js';
import { withHeuristics, type Heuristic } from './heuristic.js';

export type GameName = 'connect4' | 'push4';
export type Player = 'x' | 'o';
export type Level = 'beginner' | 'casual' | 'club' | 'expert' | 'best';

/** The endings that Push Four's original rules leave open. */
export interface PushFourRules {
  /** Who wins when one push gives both sides four. Default: `draw`. */
  bothFours?: 'draw' | 'mover' | 'opponent';
  /** Whether the third occurrence of a position is a draw. Default: true. */
  repetition?: boolean;
}

export interface Position {
  game: GameName;
  /** From the empty board: `4453`, or `NC WA ND`. */
  moves?: string;
  rules?: PushFourRules;
}

/** Counted from 0 at the top left, as in `rows`. */
export interface Cell {
  column: number;
  row: number;
}

export interface GameState {
  turn: Player;
  legal: string[];
  result: Player | 'draw' | null;
  /** Why the game is over. `opponents-four`: the last push completed only the other side's four. */
  ending: 'four' | 'full-board' | 'opponents-four' | 'both-fours' | 'repetition' | null;
  /** Top row first, in `x`, `o` and `.`. */
  rows: string[];
  /** The pieces that are part of a four. */
  fours: Cell[];
  /** The moves so far, each in its standard spelling. */
  played: string[];
}

export interface Ruling {
  /** After the moves before the first illegal one. */
  state: GameState;
  fault: { message: string; line: number | null } | null;
}

interface FixedDepth extends Position, Reporting {
  depth: number;
  /** Past this many positions the call throws a LimitError. Default: a thousand million. */
  maxNodes?: number;
}

export interface MinimaxRequest extends FixedDepth {
  /** Default: `three_line`. */
  heuristic?: Heuristic;
  /** Default: `alphabeta`. */
  pruning?: 'none' | 'alphabeta';
}

export interface MinimaxResult {
  /** The side to move maximises. */
  value: number;
  /** Positions visited, the root included. */
  nodes: number;
  /** With `alphabeta`, a value that beats no earlier one may be only an upper bound. */
  children: { move: string; value: number }[];
}

export interface BestMoveRequest extends Position, Reporting<BestMove> {
  /** Default: 1000, or no limit if `maxNodes` is given. */
  ms?: number;
  /** A limit that, unlike `ms`, gives the same move on every machine. */
  maxNodes?: number;
  /** Decides among equally good moves. */
  seed?: number;
  /** Default: `best`. */
  level?: Level;
}

export interface BestMove {
  move: string;
  /** The deepest search completed, in plies. */
  depth: number;
  /** For the side to move, from -100 (lost) to 100 (won). */
  value: number;
  /** Plies to the end under best play, when a forced win or loss and its distance are proved. */
  winIn: number | null;
  lossIn: number | null;
}

export interface GameApi extends ArenaApi, CoachApi {
  state(position: Position): GameState;
  /** Like `state`, but an illegal move ends the list and is reported, not thrown. */
  referee(position: Position): Ruling;
  /** The number of move sequences of exactly `depth` moves. */
  perft(request: FixedDepth): number;
  minimax(request: MinimaxRequest): MinimaxResult;
  bestMove(request: BestMoveRequest): BestMove;
}

export function gameApi(call: Call): GameApi {
  return {
    state: (position) => call('game_state', position) as GameState,
    referee: (position) => call('game_referee', position) as Ruling,
    perft: (request) => call('game_perft', request) as number,
    minimax: (request) => withHeuristics(call)('game_minimax', request) as MinimaxResult,
    bestMove: (request) => call('game_best_move', request) as BestMove,
    ...coachApi(call),
    ...arenaApi(withHeuristics(call)),
  };
}

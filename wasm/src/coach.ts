import type { Call, Reporting } from './boundary.js';
import type { Cell, Position } from './game.js';

/**
 * Connect Four is solved, however long that takes; at a limit the call throws a LimitError. Push
 * Four is searched up to the limit, which is a second by default.
 */
export interface CoachRequest extends Position, Reporting {
  ms?: number;
  maxNodes?: number;
}

/** For the side to move. */
export interface Assessment {
  /** 100 for a forced win, and -100 for a forced loss. */
  value: number;
  /** Plies to a forced result, if their number is known. */
  endsIn: number | null;
  /** Proved, and not a heuristic's guess. An exact 0 is a draw. */
  exact: boolean;
}

export interface Hint {
  move: string;
  reason:
    | 'wins-now'
    | 'blocks'
    | 'two-threats'
    | 'only-win'
    | 'fastest-win'
    | 'only-draw'
    | 'holds-draw'
    | 'slowest-loss'
    | 'best-found';
  assessment: Assessment;
  /** The cells of `two-threats`. */
  threats: Cell[];
}

/** Both assessments are for the side that moved, and count plies from before its move. */
export interface MoveReview {
  mark:
    | 'best'
    | 'good'
    | 'slower-win'
    | 'faster-loss'
    | 'inaccuracy'
    | 'mistake'
    | 'gave-up-win'
    | 'lost-draw'
    | 'allows-win'
    | 'win-to-loss';
  best: Assessment;
  played: Assessment;
  /** Empty if the move was among the best. */
  better: string[];
}

export interface CoachApi {
  /** How the position stands, or would if `move` were played. */
  assess(request: CoachRequest & { move?: string }): Assessment;
  hint(request: CoachRequest): Hint;
  /** Compares `move` with the best move in the position. */
  review(request: CoachRequest & { move: string }): MoveReview;
}

export function coachApi(call: Call): CoachApi {
  return {
    assess: (request) => call('game_assess', request) as Assessment,
    hint: (request) => call('game_hint', request) as Hint,
    review: (request) => call('game_review', request) as MoveReview,
  };
}

import type { Call, Reporting } from './boundary.js';
import type { BestMove, Level, Player, PushFourRules } from './game.js';

export interface PushFourAnalysisRequest extends Reporting<PushFourAnalysis> {
  moves?: string;
  rules?: PushFourRules;
  /** A move to judge, in place of finding the best. Two values compare well at one `depth`. */
  move?: string;
  /** Stop after this depth, or at a limit if that comes first. */
  depth?: number;
  /** Default: 1000, or no limit if `maxNodes` is given. */
  ms?: number;
  maxNodes?: number;
  seed?: number;
}

/** For the side to move. A value of ±100 is a forced result, even if its distance is still null. */
export interface PushFourAnalysis extends BestMove {
  /** The play that is expected, beginning with `move`. */
  line: string[];
  nodes: number;
}

export interface ConsoleRequest {
  /** All that the user has typed so far. */
  lines?: string[];
  seed?: number;
  rules?: PushFourRules;
  /** Default: `best`. */
  level?: Level;
  /** For each of the computer's moves. Default: a million. */
  maxNodes?: number;
}

export interface ConsoleDialogue {
  /** The whole dialogue as a terminal shows it, the typed lines included. */
  transcript: string;
  /** The opening question, then the reply to each line up to the end of the game. */
  outputs: string[];
  moves: string;
  /** Null until the opening question has been answered. */
  human: Player | null;
  finished: boolean;
}

export interface Push4Api {
  /** The engine's view of a position, or of one move in it. */
  analyse(request: PushFourAnalysisRequest): PushFourAnalysis;
  /** The assignment's console dialogue. The same request always gives the same dialogue. */
  console(request: ConsoleRequest): ConsoleDialogue;
}

export function push4Api(call: Call): Push4Api {
  return {
    analyse: (request) => call('push4_analyse', request) as PushFourAnalysis,
    console: (request) => call('push4_console', request) as ConsoleDialogue,
  };
}

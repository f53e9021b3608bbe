import type { Call, Reporting } from './boundary.js';
import type { Cell, Player, Position } from './game.js';
import type { Heuristic, TrialName } from './heuristic.js';

export interface MinimaxAgent {
  kind: 'minimax';
  depth: number;
  /** Default: `three_line`. */
  heuristic?: Heuristic;
  /** Changes the time and the nodes, never the moves. Default: `alphabeta`. */
  pruning?: 'none' | 'alphabeta';
}

export type Agent = { kind: 'random' | 'first' } | MinimaxAgent;
export type Outcome = 'win' | 'draw' | 'loss';

/** Every game starts after `moves`. A progress report's `records` are those since the last. */
export interface MatchRequest extends Position, Reporting<MatchDetails> {
  agents: [Agent, Agent];
  games: number;
  seed?: number;
  /** The index of the first game. A game depends on the seed and its index alone. Default: 0. */
  firstGame?: number;
  /** Which agent moves first. By default they alternate, the first agent in the even games. */
  starter?: 'alternate' | 'first' | 'second';
  /** So many first moves of each game are random. Default: 0. */
  randomPlies?: number;
  /** A game still going after this many moves is a draw. Default: 1000. */
  maxPlies?: number;
  /** Limits on the whole call. Default: an hour, and any number of nodes. */
  ms?: number;
  maxNodes?: number;
  /** Called about ten times a second, in the middle of a game too: a sign of life. */
  onSearching?: () => void;
}

/** A share from 0 to 1, with its 95% confidence interval (Wilson's). */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

/** Of the first agent. */
export interface MatchScore {
  wins: number;
  draws: number;
  losses: number;
}

export interface GameRecord {
  index: number;
  /** The agent that moved first. */
  starter: 0 | 1;
  /** Those after the request's `moves`. */
  moves: string;
  /** For the first agent. */
  outcome: Outcome;
  /** Drawn by `maxPlies`. */
  capped: boolean;
}

/** An agent's work, summed over its moves. */
export interface Effort {
  moves: number;
  nodes: number;
  ms: number;
}

export interface MatchDetails extends MatchScore {
  efforts: [Effort, Effort];
  records: GameRecord[];
}

export interface MatchReport extends MatchDetails {
  /** At a limit the game in progress is dropped, and the report holds those before it. */
  status: 'finished' | 'limit';
}

export interface TrialRequest {
  /** From 1 to 5. */
  trial: number;
  /** The challenger. Default: `three_line`. */
  heuristic?: Heuristic;
  seed?: number;
}

export interface TrialReport extends MatchDetails {
  /** Passed with more wins than losses, within ten seconds, five of them the challenger's. */
  verdict: 'passed' | 'failed' | 'out-of-time';
}

export interface Term {
  name: string;
  meaning: string;
  weight: number;
  /** The most that a side is credited with. Counts are already capped; cells are not. */
  cap: number;
  x: { count: number; cells: Cell[] };
  o: { count: number; cells: Cell[] };
  /** weight × (x.count − o.count) */
  value: number;
}

export interface Terms {
  /** The value of `threats` for x. */
  value: number;
  /** They sum to the value. None for a finished game. */
  terms: Term[];
}

export interface TestPositionsRequest extends Omit<Position, 'moves'>, Reporting {
  depth: number;
  /** Default: `three_line`. */
  heuristic?: Heuristic;
  /** Default: 20. */
  count?: number;
  seed?: number;
  /** Each position follows from 0 to this many random moves. Default: 24. */
  maxPlies?: number;
  maxNodes?: number;
}

export interface TestPosition {
  moves: string;
  rows: string[];
  /** The side to move, which maximises. */
  turn: Player;
  value: number;
  /** Every legal move, with its exact value. */
  children: { move: string; value: number }[];
  /** The root included. Alpha-beta tries the moves in the order of `children`, and cuts on ≥. */
  nodes: { minimax: number; alphabeta: number };
}

export interface GradeRequest extends Reporting<{ graded: number; kept: number }> {
  depth: number;
  /** Default: `three_line`. */
  heuristic?: Heuristic;
  /** How many to set. They depend on the seed alone. Default: 300. */
  positions?: number;
  seed?: number;
  /** How many mistakes to list. Default: 6. */
  worst?: number;
  /** For the heuristic's searches together. Past it the call throws a LimitError. */
  maxNodes?: number;
}

export interface GradedMistake {
  moves: string;
  /** For the side to move, under perfect play. */
  result: Outcome;
  /** The same after each column; null if it is full. */
  results: (Outcome | null)[];
  /** The moves that the heuristic likes best. */
  chosen: string[];
  /** The moves that keep the result. */
  right: string[];
  /** The chosen moves' mean steps down from win to draw to loss, up to 2. */
  harm: number;
}

export interface Grade {
  positions: number;
  /** From 0 to 1: how often the move keeps the exact result. Tied moves share the credit. */
  kept: number;
  /** `kept` with its interval. */
  estimate: Estimate;
  /** `kept` for a random move. */
  byChance: number;
  /** The most harmful first. */
  worst: GradedMistake[];
}

export interface ArenaApi {
  /** Just the score, which a seed repeats exactly. At a limit it throws a LimitError. */
  match(request: MatchRequest): MatchScore;
  /** The same match, with its games and the agents' times. */
  matchReport(request: MatchRequest): MatchReport;
  /** The score of at least one game, in which a draw is half a win. */
  score(results: MatchScore): Estimate;
  /** Why `threats` gives a position its value. */
  terms(position: Position): Terms;
  /** Connect Four's trial heuristics, weakest first. */
  trials(): { name: TrialName; idea: string }[];
  /** Five games against one of them, both sides at depth 4. */
  trial(request: TrialRequest): TrialReport;
  /** Grades a Connect Four heuristic on positions that the solver has scored. */
  grade(request: GradeRequest): Grade;
  /** Seeded positions with their answers, to test another implementation of minimax. */
  testPositions(request: TestPositionsRequest): TestPosition[];
}

export function arenaApi(call: Call): ArenaApi {
  return {
    match: (request) => call('game_match', request) as MatchScore,
    matchReport: (request) => call('game_match_report', request) as MatchReport,
    score: (results) => call('game_score', results) as Estimate,
    terms: (position) => call('game_terms', position) as Terms,
    trials: () => call('game_trials', {}) as { name: TrialName; idea: string }[],
    trial: (request) => call('game_trial', request) as TrialReport,
    grade: (request) => call('game_grade', request) as Grade,
    testPositions: (request) => call('game_test_positions', request) as TestPosition[],
  };
}

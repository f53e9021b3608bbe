import type { Call } from './boundary.js';
import type { Player, Position } from './game.js';
import { withHeuristics, type Heuristic } from './heuristic.js';

/** The choices on which courses differ; docs/game-trees.md defines each. The first is the default. */
export interface TreeConventions {
  pruning: 'alphabeta' | 'none';
  cut: 'on-equal' | 'strict';
  direction: 'left-to-right' | 'right-to-left';
  fail: 'soft' | 'hard';
}

/** Nested lists such as `[[3,12],[2,4]]`, or a game's tree, in which the side to move maximises. */
export type TreeSource =
  { text: string; root?: 'max' | 'min' } | (Position & { depth: number; heuristic?: Heuristic });

export type TreeRequest = TreeSource & Partial<TreeConventions>;

/** A number, and what it says of a node's true value. */
export interface Claim {
  value: number;
  bound: 'exact' | 'at-most' | 'at-least' | 'nothing';
}

interface AtNode {
  node: number;
  alpha: number;
  beta: number;
}

/** `node` takes the `claim` of its `child`, and then stands at `best`. */
export interface ReturnEvent extends AtNode {
  kind: 'return';
  child: number;
  claim: Claim;
  best: Claim;
  improves: boolean;
}

/** The `ancestor` has something at least as good, so the `skipped` children cannot matter. */
export interface CutEvent extends AtNode {
  kind: 'cut';
  ancestor: number;
  skipped: number[];
}

export type TreeEvent =
  (AtNode & { kind: 'enter' }) | ReturnEvent | CutEvent | { kind: 'finish'; node: 0; claim: Claim };

export interface TreeTrace {
  /** The root is 0, and each node comes after its parent. Only a leaf has a value. */
  nodes: { children: number[]; value: number | null }[];
  root: 'max' | 'min';
  /** For a game: the move to each node, and its rows with `/` between them. */
  positions: { move: string; turn: Player; board: string }[] | null;
  events: TreeEvent[];
  principalLine: number[];
  visited: number;
}

/** Nodes visited by minimax, and by alpha-beta under three orders of moves. */
export type Visits = Record<'minimax' | 'given' | 'best' | 'worst', number>;

export interface TreeApi {
  /** Minimax or alpha-beta, with every step and its reason. */
  trace(request: TreeRequest): TreeTrace;
  /**
   * By depth, from 0. For a game, a whole search to each depth that has at most 300,000 nodes; for
   * a typed tree, the nodes down to each level.
   */
  savings(request: TreeRequest): Visits[];
  /** The text of a seeded tree. */
  random(request: { depth: number; branching: number; seed?: number }): string;
  /** The text with another number at one leaf. */
  withLeaf(text: string, leaf: number, number: string): string;
}

export function treeApi(call: Call): TreeApi {
  return {
    trace: (request) => withHeuristics(call)('tree_trace', request) as TreeTrace,
    savings: (request) => withHeuristics(call)('tree_savings', request) as Visits[],
    random: (request) => call('tree_random', request) as string,
    withLeaf: (text, leaf, number) => call('tree_with_leaf', { text, leaf, number }) as string,
  };
}

import type { Reporting } from './boundary.js';

/** The choices on which courses differ; docs/routes.md defines each. The first is the default. */
export interface Conventions {
  algorithm: 'astar' | 'ucs' | 'greedy';
  pruning: 'reached' | 'none' | 'cycle' | 'closed';
  ties: 'alphabetical' | 'fifo' | 'lifo' | 'low-h';
  goalTest: 'expand' | 'generate';
  successors: 'alphabetical' | 'reverse' | 'listed';
}

export interface RouteOptions extends Partial<Conventions>, Reporting {
  /** Default: 10,000, or ten a node of a larger graph under `reached` or `closed`. */
  maxExpansions?: number;
}

export interface TreeNode {
  state: string;
  /** An index into the tree. */
  parent: number | null;
  g: number;
  h: number;
  /** The priority: g + h for A*, g for uniform cost, h for greedy search. */
  f: number;
}

export interface RouteResult {
  status: 'found' | 'unreachable' | 'limit';
  /** Empty unless found. */
  path: string[];
  cost: number | null;
  /** State names, in order. */
  expanded: string[];
  /** Every node added to the frontier, in order. */
  tree: TreeNode[];
}

/** Edges, the start and the goals refer to nodes by their index. */
export interface Graph {
  nodes: { name: string; h: number; at: { x: number; y: number } | null }[];
  edges: { from: number; to: number; cost: number; oneWay: boolean }[];
  start: number | null;
  goals: number[];
}

export interface Tie {
  /** The first few other entries with the same priority. */
  rivals: number[];
  hasMore: boolean;
  /** What put the selected node before the first rival. */
  settledBy: 'smaller-h' | 'name' | 'older' | 'newer';
}

export interface GenerateEvent {
  kind: 'generate';
  parent: number;
  state: string;
  g: number;
  /** The first three add the child, as `node`. All but `new` have a `rival` in the same state. */
  verdict: 'new' | 'replaces' | 'reopens' | 'not-cheaper' | 'on-own-path';
  node: number | null;
  rival: number | null;
}

/** `node`, `parent` and `rival` are indexes into the tree. */
export type RouteEvent =
  | { kind: 'start'; node: number }
  | { kind: 'select'; node: number; tie: Tie | null }
  | GenerateEvent
  | { kind: 'drop'; node: number; rival: number };

export interface RouteTrace extends RouteResult {
  graph: Graph;
  events: RouteEvent[];
  /** The tree nodes of `path`. */
  pathNodes: number[];
  /** For each tree node. Sorting the frontier of any moment by rank gives its order. */
  ranks: number[];
  /** For each tree node but the root, the index in `graph.edges` of the edge from its parent. */
  edges: (number | null)[];
}

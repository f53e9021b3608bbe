import type { Call } from './boundary.js';
import { InputError } from './errors.js';
import type { Graph } from './route-types.js';

/** Nodes go by name, and edges by their index in `Graph.edges`. */
export type GraphEdit =
  | { kind: 'add-node' | 'move-node'; node: string; at: { x: number; y: number } }
  | { kind: 'rename-node'; node: string; name: string }
  | { kind: 'remove-node'; node: string }
  | { kind: 'set-h'; node: string; h: number }
  /** Every h becomes the straight line to a goal, scaled and rounded down to be consistent. */
  | { kind: 'measure-h' }
  | { kind: 'set-start' | 'set-goal'; node: string; on: boolean }
  | { kind: 'add-edge'; from: string; to: string; cost: number; oneWay: boolean }
  | { kind: 'set-cost'; edge: number; cost: number }
  | { kind: 'set-one-way'; edge: number; on: boolean }
  | { kind: 'reverse-edge' | 'remove-edge'; edge: number };

export interface WrittenGraph {
  text: string;
  graph: Graph;
}

export interface GraphSurvey {
  nodes: number;
  edges: number;
  start: string | null;
  goals: string[];
  /** The first and the last name in alphabetical order. */
  first: string;
  last: string;
}

export interface GraphApi {
  /** The graph may be empty, and need have no start or goal. */
  read(graphText: string): Graph;
  /** Makes all the edits or none, and changes only the lines concerned. */
  edit(graphText: string, edits: GraphEdit[]): WrittenGraph;
  /** Checks a text of any size, without handing over its nodes and edges. */
  survey(graphText: string): GraphSurvey;
  /** Replaces the start and goals of a text of any size. The names are not checked. */
  withEnds(graphText: string, start: string, goals: string[]): string;
  /** Graph text for a DIMACS shortest-path file. */
  fromDimacs(dimacs: string): string;
}

export function graphApi(call: Call): GraphApi {
  return {
    read: (text) => call('graph_read', { text }) as Graph,
    edit: (text, edits) => call('graph_edit', { text, edits }) as WrittenGraph,
    survey: (text) => call('graph_survey', { text }) as GraphSurvey,
    withEnds(text, start, names) {
      if (!Array.isArray(names)) throw new InputError('The goals must be an array of names.');
      const goals = names.map((goal) => ({ goal }));
      return call('graph_with_ends', { text, start, goals }) as string;
    },
    fromDimacs: (text) => call('graph_from_dimacs', { text }) as string,
  };
}

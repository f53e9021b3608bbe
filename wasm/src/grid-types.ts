import type { Reporting } from './boundary.js';

/** The column, and the row from the top, both from 0. */
export type GridCell = readonly [x: number, y: number];

export interface GridMap {
  width: number;
  height: number;
  /** Row by row: 0 for a wall, or the cost factor, 1 to 9, of a step into the cell. */
  cells: Uint8Array;
}

/** A map, and two cells on it that a route joins. */
export interface GridBoard {
  map: GridMap;
  from: GridCell;
  to: GridCell;
}

/** docs/grids.md defines each. */
export interface GridRules {
  algorithm: 'astar' | 'jps';
  directions: 4 | 8;
  cutCorners: boolean;
  heuristic: 'octile' | 'manhattan' | 'euclidean' | 'zero';
  weight: number;
  ties: 'low-h' | 'high-h' | 'fifo' | 'lifo';
}

export interface GridOptions extends Partial<GridRules>, Reporting {
  maxExpansions?: number;
}

export interface GridResult {
  status: 'found' | 'unreachable' | 'limit';
  cost: number | null;
  /** x0, y0, x1, y1, ...: every cell on the way. Empty unless found. */
  path: Int32Array;
  expansions: number;
  /** The end that is on a wall, if that is why the goal is unreachable. */
  blocked: 'start' | 'goal' | null;
}

/** A trace is in columns, since it may have a million rows. */
export interface GridTrace extends GridResult {
  /** The most by which h can exceed the true cost, as a factor. */
  overestimate: number;
  /** What the cheapest route costs, if a route was found and `overestimate` is above 1. */
  cheapest: number | null;
  /** Each entry of a cell into the frontier. The first is the start. */
  additions: {
    /** y × width + x. */
    cell: Int32Array;
    g: Float64Array;
    /** With the weight. */
    h: Float64Array;
    /** The earlier addition of the same cell that this one beats, or -1. */
    replaces: Int32Array;
  };
  /** Each expansion, up to 500,000 of them. */
  steps: {
    /** The one that leaves the frontier. */
    addition: Int32Array;
    /** How many other cells of the frontier had the same f. */
    tied: Int32Array;
    /** How many neighbours or jump points were considered. */
    successors: Int32Array;
    /** The step's children are the additions from here to the next step's first. */
    firstChild: Int32Array;
  };
}

export interface GridRecipe {
  layout: 'maze' | 'rooms' | 'caves' | 'empty';
  width: number;
  height: number;
  seed?: number;
}

export interface ScenarioQuery {
  line: number;
  from: GridCell;
  to: GridCell;
  /** As the file lists it. */
  length: number;
  /** As found; null if there is no route. */
  cost: number | null;
  expansions: number;
  agrees: boolean;
}

export interface ScenarioResult {
  queries: ScenarioQuery[];
  /** The time that all the searches took. */
  ms: number;
}

export interface ScenarioProgress {
  done: number;
  total: number;
}

export type ScenarioOptions = Partial<GridRules> & Reporting<ScenarioProgress>;

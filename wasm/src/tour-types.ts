// docs/tours.md defines the terms and the options.

/** Every city once: their names, or a path or an ordinal code as a person types it. */
export type TourOrder = string[] | string;

export type TourMoves = 'swap' | '2-opt' | 'or-opt';
export type TourMethod = 'hill-climbing' | 'beam' | 'annealing' | 'genetic' | 'lin-kernighan';

export interface Tour {
  order: string[];
  cost: number;
}

/** Where a list of words has a default, it is the first. */
export interface TourOptions {
  /** By default Lin-Kernighan for `solve`, and hill climbing for `trace`. */
  method?: TourMethod;
  moves?: TourMoves;
  /** Paths to begin from. A method that needs more draws them at random. */
  starts?: TourOrder[];
  seed?: number;

  /** Hill climbing. */
  rule?: 'steepest' | 'first';
  sideways?: number;
  restarts?: number;

  /** Beam search. */
  width?: number;
  rounds?: number;

  /** Simulated annealing. */
  schedule?: 'geometric' | 'linear' | 'constant';
  temperature?: number;

  /** The genetic algorithm. */
  population?: number;
  crossover?: 'order' | 'ordinal';
  selection?: 'tournament' | 'roulette';
  mutation?: number;
  elites?: number;
  generations?: number;
}

/** Whichever runs out first; a second if neither is given. A step is one move priced. */
export interface TourBudget {
  ms?: number;
  steps?: number;
}

/** Where a search stands. Cities go by their places in `TourInstance.names`. */
export interface TourFrame {
  steps: number;
  ms: number;
  cost: number;
  cities: Int32Array;
  bestCost: number;
  bestCities: Int32Array;
}

export interface TourInstance {
  title: string;
  /** A graph's are in alphabetical order. */
  names: string[];
  closed: boolean;
  /** False if the text gives no positions, so that `x` and `y` are made up. y grows upward. */
  placed: boolean;
  /** Whether `x` and `y` are longitude and latitude, in degrees. */
  globe: boolean;
  x: Float64Array;
  y: Float64Array;
}

/** An order that may not be a path: then `cost` is null, and no road leads on from position `gap`. */
export interface TourAttempt {
  order: string[];
  cost: number | null;
  gap: number | null;
}

export interface TourCoded extends TourAttempt {
  code: number[];
}

/** The result of changing positions `first` to `last`. Or-opt brings `middle` to their front. */
export interface TourNeighbour extends TourAttempt {
  first: number;
  last: number;
  middle: number | null;
}

export interface TourInspection {
  order: string[];
  /** The length of each road on the way, or null where there is none. */
  legs: (number | null)[];
  /** Null until every city has been named. */
  whole: TourCoded | null;
  neighbours: TourNeighbour[];
}

/** One whole code, with every roll. A `face` above `highest` is rolled again. */
export interface TourRolls extends TourCoded {
  rolls: { face: number; highest: number; own: boolean }[];
}

export interface TourCrossover {
  parents: TourCoded[];
  /** The first child begins as the first parent. */
  points: { point: number; children: TourCoded[] }[];
}

export interface TourLandscape {
  /**
   * Cheapest first; they refer to each other by place. Steepest descent goes to `next` and ends at
   * `basin`, and at a local minimum both are the path's own place.
   */
  paths: (Tour & { neighbours: number[]; next: number; basin: number })[];
  /** Paths or not. */
  orders: number;
  /** From how many paths hill climbing reaches the lowest cost. */
  reachBest: number;
}

export interface TourClimb {
  kind: 'climb';
  from: TourAttempt;
  neighbours: TourNeighbour[];
  verdict: 'improves' | 'sideways' | 'minimum';
  /** A place in `neighbours`. */
  chosen: number | null;
}

export interface TourRound {
  kind: 'round';
  round: number;
  from: TourCoded[];
  /** For each path of `from`. */
  neighbours: TourNeighbour[][];
  kept: TourCoded[];
}

export interface TourProposal {
  kind: 'propose';
  from: TourAttempt;
  neighbour: TourNeighbour;
  temperature: number;
  probability: number;
  /** For a dearer path, which is accepted if this is below the probability. */
  draw: number | null;
  accepted: boolean;
}

export interface TourGeneration {
  kind: 'generation';
  generation: number;
  /** Cheapest first. The first `elites` pass unchanged into the next. */
  paths: TourCoded[];
  elites: number;
}

/** If the child is not a path after its mutation, the first parent takes its place. */
export interface TourBirth {
  kind: 'breed';
  /** Places in the latest generation: of the parent, and of those that a tournament drew. */
  parents: { place: number; drawn: number[] }[];
  /** These positions, from one up to the other, come from the first parent. */
  cut: [number, number];
  child: TourCoded;
  mutation: TourNeighbour | null;
}

export type TourEvent =
  | { kind: 'start'; paths: TourCoded[]; restart: number }
  | TourClimb
  | TourRound
  | TourProposal
  | TourGeneration
  | TourBirth;

export interface TourTrace {
  status: 'done' | 'limit';
  events: TourEvent[];
  best: Tour;
}

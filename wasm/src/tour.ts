import { fieldsOf, type Call, type Reporting } from './boundary.js';
import type {
  Tour,
  TourBudget,
  TourCrossover,
  TourFrame,
  TourInspection,
  TourInstance,
  TourLandscape,
  TourMoves,
  TourOptions,
  TourOrder,
  TourRolls,
  TourTrace,
} from './tour-types.js';

type Running = TourBudget & Reporting<TourFrame>;
/** `ranOut` is false if the method ended before its budget did, as at a local minimum. */
type Found = Tour & { steps: number; ranOut: boolean };

export interface TourRecipe {
  pattern?: 'uniform' | 'clusters' | 'grid' | 'rings';
  cities: number;
  seed?: number;
}

/** `text` is graph text, for open paths, or TSPLIB, for closed tours of cities '1', '2', ... */
export interface TourApi {
  /** Null if a road is missing. */
  cost(text: string, order: TourOrder): number | null;
  /** The paths that are one move away, by default one swap. For up to 300 cities. */
  neighbours(text: string, order: TourOrder, options?: { moves?: TourMoves }): Tour[];
  /** The last digit of an ordinal code may be left out. */
  decode(text: string, digits: number[]): string[];
  encode(text: string, order: TourOrder): number[];

  /** The strongest method: the exact one for a few cities, and else chained Lin-Kernighan. */
  best(text: string, options?: Running & { seed?: number }): Found;
  solve(text: string, options?: TourOptions & Running): Found;
  /** Held-Karp, for up to 18 cities. Null if no path visits them all. */
  exact(text: string): Tour | null;
  /** No path costs less: the optimum up to 18 cities, and a bound for tours of up to 5,000. */
  bound(text: string): { cost: number; exact: boolean } | null;

  /** Every step of a search with its reason, for up to 20 cities and 50,000 `steps`. */
  trace(text: string, options?: TourOptions & { steps?: number }): TourTrace;
  /** A path as it is being typed, or a code: its roads, its code, and the result of every move. */
  inspect(text: string, typed: string, options?: { moves?: TourMoves }): TourInspection;
  /** Rolls codes until so many are paths: first with your own `rolls`, then with a seeded die. */
  roll(text: string, options?: { paths?: number; rolls?: string; seed?: number }): TourRolls[];
  /** One-point crossover of two ordinal codes, at each point. */
  crossover(text: string, first: TourOrder, second: TourOrder): TourCrossover;
  /** Every path, for up to 10 cities and 5,040 paths. */
  landscape(text: string, options?: { moves?: TourMoves }): TourLandscape;

  describe(text: string): TourInstance;
  /** The TSPLIB text of seeded cities. */
  generate(recipe: TourRecipe): string;
  /** From and to the text of a TSPLIB .tour file. */
  readTour(text: string, file: string): { order: string[]; cost: number | null };
  writeTour(text: string, order: TourOrder): string;
}

export function tourApi(call: Call): TourApi {
  // Each result has the type that TourApi declares for it.
  const ask = (name: string, fields: object, options?: unknown): never =>
    call(`tour_${name}`, { ...fieldsOf(options), ...fields }) as never;
  return {
    cost: (text, order) => ask('cost', { text, order }),
    neighbours: (text, order, options) => ask('neighbours', { text, order }, options),
    decode: (text, digits) => ask('decode', { text, digits }),
    encode: (text, order) => ask('encode', { text, order }),
    best: (text, options) => ask('best', { text }, options),
    solve: (text, options) => ask('solve', { text }, options),
    exact: (text) => ask('exact', { text }),
    bound: (text) => ask('bound', { text }),
    trace: (text, options) => ask('trace', { text }, options),
    inspect: (text, typed, options) => ask('inspect', { text, typed }, options),
    roll: (text, options) => ask('roll', { text }, options),
    crossover: (text, first, second) => ask('crossover', { text, first, second }),
    landscape: (text, options) => ask('landscape', { text }, options),
    describe: (text) => ask('describe', { text }),
    generate: (recipe) => ask('generate', {}, recipe),
    readTour: (text, file) => ask('read_tour', { text, file }),
    writeTour: (text, order) => ask('write_tour', { text, order }),
  };
}

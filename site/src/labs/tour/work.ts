import * as v from 'valibot';
import type { TourMethod, TourOptions } from '#engine/tour-types';
import { LARGEST_SEED, oneOf, stepField, wholeNumber, type WorkKind } from '../../shell/work/kind';
import type { Update } from '../../shell/work/use-work';
import { graphShelf, withGraphShown, type Shelf } from '../../ui/shelf';
import { EXAMPLES, FIVE_CITIES, type Example, type ExampleName } from './examples';

export const MOST_CITIES = 100_000;
export const MOST_PLACED = 2000;

/** The lowest, the highest and the usual value of each option that is a whole number. */
export const COUNTS = {
  sideways: [0, 100, 0],
  restarts: [0, 100, 0],
  width: [1, 20, 2],
  rounds: [1, 50, 2],
  proposals: [1, 2000, 40],
  population: [2, 100, 6],
  elites: [0, 20, 1],
  generations: [1, 50, 4],
  mutationPercent: [0, 100, 30],
} as const;

function count([low, high, usual]: readonly [number, number, number]): v.OptionalSchema<
  v.GenericSchema<number>,
  number
> {
  return v.optional(wholeNumber(low, high), usual);
}

const optionsSchema = v.object({
  moves: oneOf('swap', '2-opt', 'or-opt'),
  rule: oneOf('steepest', 'first'),
  sideways: count(COUNTS.sideways),
  restarts: count(COUNTS.restarts),
  width: count(COUNTS.width),
  rounds: count(COUNTS.rounds),
  schedule: oneOf('geometric', 'linear', 'constant'),
  /** 0 leaves it to the engine. */
  temperature: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e9)), 0),
  proposals: count(COUNTS.proposals),
  population: count(COUNTS.population),
  crossover: oneOf('ordinal', 'order'),
  selection: oneOf('tournament', 'roulette'),
  mutationPercent: count(COUNTS.mutationPercent),
  elites: count(COUNTS.elites),
  generations: count(COUNTS.generations),
});

const finite = v.pipe(v.number(), v.finite());

const citiesSchema = v.object({
  source: oneOf('uniform', 'clusters', 'grid', 'rings', 'placed', 'file'),
  count: count([1, MOST_CITIES, 100]),
  seed: count([0, LARGEST_SEED, 1]),
  placed: v.optional(v.pipe(v.array(v.tuple([finite, finite])), v.maxLength(MOST_PLACED)), []),
  /** TSPLIB or graph text, and where it came from. */
  file: v.optional(v.object({ name: v.string(), text: v.string() })),
});

const schema = v.object({
  view: oneOf('search', 'path', 'landscape', 'crossover', 'edit', 'scale', 'race'),
  seed: count([0, LARGEST_SEED, 1]),

  // By hand.
  text: v.optional(v.string(), FIVE_CITIES),
  /** The user's own graph, set aside while an example is shown. */
  ownText: v.optional(v.string()),
  /** Those set aside before it. */
  earlierTexts: v.optional(v.array(v.string())),
  example: v.optional(v.string(), 'climbing'),
  method: oneOf('hill-climbing', 'beam', 'annealing', 'genetic'),
  options: v.optional(optionsSchema, {}),
  /** A path or a code, as typed. If it is blank, a search starts from the rolls. */
  path: v.optional(v.string(), 'ABCDE'),
  /** The user's own rolls. A seeded die carries on where they end. */
  rolls: v.optional(v.string(), '4322 2131'),
  /** Paths or codes, as typed. */
  parents: v.optional(v.tuple([v.string(), v.string()]), ['4322', '2131']),
  step: stepField,
  predict: v.optional(v.boolean(), false),

  // At scale.
  cities: v.optional(citiesSchema, {}),
  /** The best tour of those cities so far, by their places in the list, unless it is very long. */
  tour: v.optional(v.array(wholeNumber(0, MOST_CITIES))),
  scaleMethod: oneOf('annealing', 'hill-climbing', 'beam', 'genetic', 'lin-kernighan'),
  scaleOptions: v.optional(optionsSchema, {
    moves: '2-opt',
    width: 4,
    population: 40,
    crossover: 'order',
    elites: 2,
  }),
  seconds: count([1, 3600, 3]),
  raceSeeds: count([2, 100, 10]),
  raceMillions: count([1, 1000, 3]),
});

export type TourWork = v.InferOutput<typeof schema>;
export type Options = TourWork['options'];
export type CitySource = TourWork['cities'];

export interface WorkProps {
  work: TourWork;
  update: Update<TourWork>;
}

export const TOUR_WORK: WorkKind<TourWork> = {
  page: 'tour',
  schema,
  forLink: (work) => ({
    ...work,
    ownText: undefined,
    earlierTexts: undefined,
    cities: { ...work.cities, file: work.cities.source === 'file' ? work.cities.file : undefined },
  }),
};

export function exampleWork(name: ExampleName): Partial<TourWork> {
  const example: Example = EXAMPLES[name];
  const { view, seed, text, method, options, path, rolls, parents, step } = v.parse(schema, {
    ...example.work,
    text: example.text,
    options: example.options,
  });
  return { example: name, view, seed, text, method, options, path, rolls, parents, step };
}

export function shelfOf(work: TourWork): Shelf {
  return graphShelf(
    work,
    Object.values(EXAMPLES).some(({ text }) => text === work.text),
  );
}

export function withOwnGraph(work: TourWork, text: string): Partial<TourWork> {
  return { ...withGraphShown(shelfOf(work), text), path: '', rolls: '', step: 0 };
}

/** What the engine is asked, but for how long to go on: that differs by hand and at scale. */
export function engineOptions(method: TourMethod, options: Options, seed: number): TourOptions {
  const { moves, rule, sideways, restarts, width, schedule, temperature } = options;
  const { population, crossover, selection, mutationPercent, elites } = options;
  return {
    ...{ method, seed, moves, rule, sideways, restarts, width, schedule },
    ...(temperature > 0 && { temperature }),
    ...{ population, crossover, selection, mutation: mutationPercent / 100, elites },
  };
}

import * as v from 'valibot';
import { LARGEST_SEED, oneOf, stepField, wholeNumber, type WorkKind } from '../../shell/work/kind';
import { COSTLIEST, LONGEST_SIDE, PLAIN } from './board/cells';
import { unpack } from './board/packing';

export const LARGEST_WEIGHT = 10;
export const SHORTEST_GENERATED_SIDE = 5;

const coordinate = wholeNumber(0, LONGEST_SIDE - 1);
const cell = v.pipe(v.tuple([coordinate, coordinate]), v.readonly());
const side = wholeNumber(1, LONGEST_SIDE);
const generatedSide = wholeNumber(SHORTEST_GENERATED_SIDE, LONGEST_SIDE);

const packedMap = v.pipe(
  v.object({ width: side, height: side, runs: v.string() }),
  v.check((packed) => unpack(packed) !== undefined),
);

const rules = v.object({
  algorithm: oneOf('astar', 'jps'),
  directions: v.optional(v.picklist([4, 8]), 8),
  cutCorners: v.optional(v.boolean(), false),
  heuristic: oneOf('octile', 'manhattan', 'euclidean', 'zero'),
  weight: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LARGEST_WEIGHT)), 1),
  ties: oneOf('low-h', 'high-h', 'fifo', 'lifo'),
});

const recipe = v.object({
  layout: oneOf('maze', 'rooms', 'caves', 'empty'),
  width: v.optional(generatedSide, 61),
  height: v.optional(generatedSide, 35),
  seed: v.optional(wholeNumber(0, LARGEST_SEED), 1),
});

const schema = v.object({
  shown: oneOf('wall', 'mud', 'ties', 'weight', 'jumps', 'caves', 'own'),
  /** Set once the ends of the example on show have been moved. */
  exampleEnds: v.optional(v.object({ from: cell, to: cell })),
  own: v.optional(v.object({ map: packedMap, from: cell, to: cell })),
  rules: v.optional(rules, {}),
  recipe: v.optional(recipe, {}),
  mudCost: v.optional(wholeNumber(PLAIN + 1, COSTLIEST), 5),
  step: stepField,
});

export type GridWork = v.InferOutput<typeof schema>;

export const GRID_WORK: WorkKind<GridWork> = {
  page: 'grid',
  schema,
  forLink: (work) => (work.shown === 'own' ? work : { ...work, own: undefined }),
};

import * as v from 'valibot';
import { LARGEST_SEED, oneOf, stepField, wholeNumber, type WorkKind } from '../../shell/work/kind';
import EXAMPLE_CODE from './example-heuristic.txt?raw';

export { EXAMPLE_CODE };
export const LIMITS = {
  games: 10_000,
  depth: 12,
  randomPlies: 20,
  pairings: 10,
  nameLength: 20,
  gradedPositions: 2000,
  testPositions: 100,
  testDepth: 5,
};

export const PLAYERS = [
  'threats',
  'three_line',
  'zero',
  'yours',
  'random',
  'first',
  'trial_1',
  'trial_2',
  'trial_3',
  'trial_4',
  'trial_5',
] as const;

type NumberSchema = v.OptionalSchema<v.GenericSchema<number>, number>;
const numberField = (low: number, high: number, usual: number): NumberSchema =>
  v.optional(wholeNumber(low, high), usual);
const gameField = oneOf('connect4', 'push4');
const moveList = v.pipe(v.array(v.pipe(v.string(), v.maxLength(2))), v.maxLength(1000));
const label = v.pipe(v.string(), v.maxLength(80));

/** `random` and `first` have no use for the depth; the others are minimax over that heuristic. */
const contestant = v.object({
  player: v.picklist(PLAYERS),
  depth: wholeNumber(1, LIMITS.depth),
});

/** It holds the moves themselves, so that a link to it has no need to run anybody's code. */
const replay = v.object({
  game: gameField,
  moves: moveList,
  number: wholeNumber(1, LIMITS.games),
  x: label,
  o: label,
  step: stepField,
});

const schema = v.object({
  view: oneOf('table', 'heuristics', 'trials', 'timing', 'grade'),
  game: gameField,
  /** What plays the part of the assignment's own heuristic. */
  own: oneOf('threats', 'yours'),
  code: v.optional(v.string(), EXAMPLE_CODE),
  /** The user's text, set aside when the example or a file took its place. */
  earlierCode: v.optional(v.string()),
  name: v.optional(v.pipe(v.string(), v.maxLength(LIMITS.nameLength)), 'mine'),

  seed: numberField(0, LARGEST_SEED, 1),
  games: numberField(1, LIMITS.games, 100),
  /** The depth of the table's deeper agents. */
  deep: oneOf('5', '4'),
  starter: oneOf('alternate', 'first', 'second'),
  randomPlies: numberField(0, LIMITS.randomPlies, 0),
  pairings: v.optional(
    v.pipe(v.array(v.tuple([contestant, contestant])), v.maxLength(LIMITS.pairings)),
    [],
  ),
  /** The chosen row: at first the own heuristic against three_line, the assignment's point. */
  row: numberField(0, 4 + LIMITS.pairings, 4),
  trial: numberField(0, 4, 0),
  gradeDepth: numberField(1, LIMITS.depth, 4),
  gradedPositions: numberField(10, LIMITS.gradedPositions, 100),
  testDepth: numberField(1, LIMITS.testDepth, 3),
  testPositions: numberField(1, LIMITS.testPositions, 20),

  /** The position whose terms are shown, if it is not the game's first lesson. */
  study: v.optional(v.nullable(v.object({ moves: moveList, step: stepField })), null),
  replay: v.optional(v.nullable(replay), null),
});

export type ArenaWork = v.InferOutput<typeof schema>;
export type Contestant = v.InferOutput<typeof contestant>;
export type Pairing = [Contestant, Contestant];
export type Replay = v.InferOutput<typeof replay>;

export const ARENA_WORK: WorkKind<ArenaWork> = {
  page: 'arena',
  schema,
  holdsCode: true,
  forLink: (work) => ({ ...work, earlierCode: undefined }),
};

import * as v from 'valibot';
import { LARGEST_SEED, oneOf, stepField, wholeNumber, type WorkKind } from '../../shell/work/kind';
import { pushFourRules } from '../../ui/play/work';

export const DEEPEST = 8;
export const MOST_CHILDREN = 7;

const conventions = v.object({
  pruning: oneOf('alphabeta', 'none'),
  cut: oneOf('on-equal', 'strict'),
  direction: oneOf('left-to-right', 'right-to-left'),
  fail: oneOf('soft', 'hard'),
});

const random = v.object({
  seed: v.optional(wholeNumber(0, LARGEST_SEED), 1),
  depth: v.optional(wholeNumber(1, DEEPEST), 3),
  branching: v.optional(wholeNumber(1, MOST_CHILDREN), 3),
  /** The generated text, once a leaf of it has been edited. */
  edited: v.optional(v.string()),
});

const position = v.object({
  game: oneOf('connect4', 'push4'),
  moves: v.optional(v.string(), '4453'),
  rules: v.optional(pushFourRules, {}),
  depth: v.optional(wholeNumber(1, DEEPEST), 3),
  heuristic: oneOf('three_line', 'threats', 'zero'),
  /** The move that was made here, when the page is asked "why this move?". */
  played: v.optional(v.string()),
  /** The name of Connect Four's first column in the tree. `moves` and `played` count from 1. */
  firstColumn: oneOf('1', '0'),
});

const schema = v.object({
  source: oneOf('typed', 'random', 'game'),
  text: v.optional(v.string(), '[[3,12,8],[2,4,6],[14,5,2]]'),
  root: oneOf('max', 'min'),
  random: v.optional(random, {}),
  position: v.optional(position, {}),
  conventions: v.optional(conventions, {}),
  view: oneOf('tree', 'savings'),
  step: stepField,
  predicts: v.optional(v.boolean(), false),
});

export type TreesWork = v.InferOutput<typeof schema>;

export function moveLabel({ game, firstColumn }: TreesWork['position'], move: string): string {
  return game === 'connect4' && firstColumn === '0' ? String(Number(move) - 1) : move;
}

export const TREES_WORK: WorkKind<TreesWork> = { page: 'trees', schema };

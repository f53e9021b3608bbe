import * as v from 'valibot';
import { LARGEST_SEED, oneOf, randomSeed, wholeNumber } from '../../shell/work/kind';

const LONGEST_GAME = 10_000;
const moveList = v.pipe(v.array(v.pipe(v.string(), v.maxLength(2))), v.maxLength(LONGEST_GAME));

/** What the work of both play pages holds. */
export const playFields = {
  moves: v.optional(moveList, []),
  /** How many of the moves are on the board. */
  step: v.optional(v.union([wholeNumber(0, LONGEST_GAME), v.literal('end')]), 'end'),
  x: oneOf('human', 'beginner', 'casual', 'club', 'expert', 'best'),
  o: oneOf('club', 'human', 'beginner', 'casual', 'expert', 'best'),
  seed: v.optional(wholeNumber(0, LARGEST_SEED), randomSeed),
  analysis: v.optional(v.boolean(), false),
  review: v.optional(v.boolean(), false),
  /** While `moves` is a side line: the game that was left, where, and whether the computer replies. */
  sideLine: v.optional(
    v.nullable(
      v.object({ game: moveList, from: wholeNumber(0, LONGEST_GAME), replies: v.boolean() }),
    ),
    null,
  ),
};

export type PlayWork = v.InferOutput<v.ObjectSchema<typeof playFields, undefined>>;
export type Seat = PlayWork['x'];

export const pushFourRules = v.object({
  bothFours: oneOf('draw', 'mover', 'opponent'),
  repetition: v.optional(v.boolean(), true),
});

import * as v from 'valibot';
import { LARGEST_SEED, oneOf, stepField, wholeNumber, type WorkKind } from '../../shell/work/kind';
import { SUDOKU, TIMETABLE, WHEEL } from './examples';

/** The most values that a variable can have, and so the largest board with a model. */
export const MOST_VALUES = 64;
export const MOST_QUEENS = 5_000_000;
export const USUAL_QUEENS = 6;
export const LARGEST_BLOCK = 8;
export const MOST_STEPS = 200_000;

const coordinate = wholeNumber(0, MOST_VALUES - 1);

const schema = v.object({
  problem: oneOf('queens', 'rows', 'blocks', 'australia', 'colouring', 'sudoku', 'model'),
  n: v.optional(wholeNumber(1, MOST_QUEENS), USUAL_QUEENS),
  /** The side of a block of octopi, whose problems are `rows` and `blocks`. */
  m: v.optional(wholeNumber(2, LARGEST_BLOCK), 3),
  colours: v.optional(wholeNumber(1, MOST_VALUES), 3),
  /** Each typed problem keeps its text in the field of its name. */
  colouring: v.optional(v.string(), WHEEL),
  sudoku: v.optional(v.string(), SUDOKU),
  model: v.optional(v.string(), TIMETABLE),
  /** The user's own model, set aside while another is shown. */
  ownModel: v.optional(v.string()),
  /** Those set aside before it. */
  earlierModels: v.optional(v.array(v.string())),

  method: oneOf('forward-checking', 'backtracking', 'ac3', 'mac', 'all-different', 'min-conflicts'),
  variableOrder: oneOf('given', 'fewest-values', 'degree', 'dom-wdeg'),
  valueOrder: oneOf('given', 'least-constraining'),
  seed: v.optional(wholeNumber(0, LARGEST_SEED), 1),
  /** The solution at which the trace ends. */
  solutions: v.optional(wholeNumber(1, MOST_STEPS), 1),
  maxSteps: v.optional(wholeNumber(1, MOST_STEPS), 20_000),

  view: oneOf('trace', 'model', 'solutions', 'compare', 'octopi', 'play', 'formulate'),
  step: stepField,
  predict: v.optional(v.boolean(), false),
  /** The solution that is being looked at, from 0. */
  browsed: v.optional(wholeNumber(0, 1e9), 0),
  goal: oneOf('first', 'all'),
  measure: oneOf('assignments', 'checks'),
  pieces: v.optional(v.array(v.object({ row: coordinate, column: coordinate })), []),
  /** What the student has written under Formulate. */
  attempts: v.optional(v.record(v.picklist(['queens', 'rows', 'blocks']), v.string()), {}),
});

export type CspWork = v.InferOutput<typeof schema>;
export type Method = CspWork['method'];

export const CSP_WORK: WorkKind<CspWork> = {
  page: 'csp',
  schema,
  forLink: (work) => ({
    ...work,
    colouring: work.problem === 'colouring' ? work.colouring : WHEEL,
    sudoku: work.problem === 'sudoku' ? work.sudoku : SUDOKU,
    model: work.problem === 'model' ? work.model : TIMETABLE,
    ownModel: undefined,
    earlierModels: undefined,
    attempts: work.view === 'formulate' ? work.attempts : {},
  }),
};

/** Goes with any change of the problem or the method. */
export const FROM_THE_START = { step: 0, solutions: 1, browsed: 0 };

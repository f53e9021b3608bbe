import { asideFor, shelfWith, textOnShelf, type Shelf } from '../../ui/shelf';
import { SEND_MORE, TIMETABLE } from './examples';
import { hasManyQueens } from './problem';
import { FROM_THE_START, MOST_VALUES, USUAL_QUEENS, type CspWork } from './work';

type Change = Partial<CspWork>;

const MODELS = { timetable: TIMETABLE, 'send-more': SEND_MORE };

export type PresetName =
  Exclude<CspWork['problem'], 'model'> | keyof typeof MODELS | 'many' | 'own';

export const PRESET_TITLES: Record<PresetName, string> = {
  queens: 'Queens',
  many: 'Many queens',
  rows: 'Octopi by rows',
  blocks: 'Octopi by blocks',
  australia: 'Australia',
  colouring: 'Graph colouring',
  sudoku: 'Sudoku',
  timetable: 'Exam timetable',
  'send-more': 'SEND + MORE',
  own: 'Your model',
};

const FIRST_MODEL = 'var A, B, C in 1..4\nA < B\nB < C\n';

/** With a weaker method these would use up the trace's steps. */
const STRONG: Change = { method: 'all-different', variableOrder: 'fewest-values' };

function exampleWithText(text: string): keyof typeof MODELS | undefined {
  return (Object.keys(MODELS) as (keyof typeof MODELS)[]).find((name) => MODELS[name] === text);
}

export function presetOf(work: CspWork): PresetName {
  if (hasManyQueens(work)) return 'many';
  return work.problem === 'model' ? (exampleWithText(work.model) ?? 'own') : work.problem;
}

export function shelfOf({ model, ownModel, earlierModels }: CspWork): Shelf {
  return shelfWith(exampleWithText(model) ? undefined : model, ownModel, earlierModels);
}

/** Shows another model, and sets the user's own aside. */
export function withModel(work: CspWork, model: string): Change {
  const [ownModel, earlierModels] = asideFor(shelfOf(work), model);
  return { ...FROM_THE_START, problem: 'model', model, ownModel, earlierModels };
}

export function withPreset(work: CspWork, name: PresetName): Change {
  if (name === 'many') return { problem: 'queens', n: 1_000_000 };
  if (name === 'timetable') return withModel(work, TIMETABLE);
  if (name === 'send-more') return { ...withModel(work, SEND_MORE), ...STRONG };
  if (name !== 'own') {
    const n = work.n > MOST_VALUES ? USUAL_QUEENS : work.n;
    return { ...FROM_THE_START, problem: name, n, pieces: [], ...(name === 'sudoku' && STRONG) };
  }
  return withModel(work, textOnShelf(shelfOf(work), 'own') ?? FIRST_MODEL);
}

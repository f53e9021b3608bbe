import { counted, excerpt } from '../../shell/words';
import { freshWork, madeText, type Made, type WorkKind } from '../../shell/work/kind';
import { following } from '../../ui/course/course';
import { FIRST_MODEL, SUDOKU, TEXTBOOK_BOARD, WHEEL } from './examples';
import { OPTIONS_FIELDS, underCourse } from './options';
import { isPuzzleName, pieceWords, placedOn, tallyOf, viewOf } from './problem';
import { fromVersion1 } from './version-1';
import { PROBLEM_TITLES } from './vocabulary';
import { FROM_THE_START, USUAL_QUEENS, workSchema, type Change, type CspWork } from './work';

type Problem = CspWork['problem'];

const PROBLEM_FIELDS: Record<Problem, (keyof CspWork)[]> = {
  queens: ['n'],
  rows: ['m'],
  blocks: ['m'],
  australia: ['mapColours'],
  colouring: ['colouring', 'colours'],
  sudoku: ['sudoku'],
  timetable: [],
  'send-more': [],
  'send-more-sum': [],
  'two-two': [],
  model: ['model'],
};

const TEXTS = [
  { problem: 'model', what: 'model', title: 'Model', example: FIRST_MODEL },
  { problem: 'sudoku', what: 'Sudoku', title: 'Sudoku', example: SUDOKU },
  { problem: 'colouring', what: 'graph', title: 'Graph to colour', example: WHEEL },
] as const;

function partOf(work: CspWork, fields: (keyof CspWork)[]): Change {
  return Object.fromEntries(fields.map((field) => [field, work[field]]));
}

/** The change that puts a problem on show, as this work has it and with its options. */
function showing(work: CspWork, problem: Problem): Change {
  const fields = partOf(work, [...PROBLEM_FIELDS[problem], OPTIONS_FIELDS[problem]]);
  return { ...FROM_THE_START, ...fields, problem };
}

function typedTexts(work: CspWork): Made<CspWork>[] {
  return TEXTS.flatMap(({ problem, what, title, example }) =>
    work[problem] === example ? [] : madeText(what, work[problem], showing(work, problem), title),
  );
}

/** Where a local search was told to start. Rows and blocks have one between them. */
function typedStarts(work: CspWork): Made<CspWork>[] {
  const problems = (Object.keys(OPTIONS_FIELDS) as Problem[]).filter((one) => one !== 'blocks');
  return problems.flatMap((problem) => {
    const start = work[OPTIONS_FIELDS[problem]]?.start;
    if (!start || start === TEXTBOOK_BOARD) return [];
    const what = `start for ${PROBLEM_TITLES[problem]}`;
    return madeText(what, start, { ...showing(work, problem), view: 'trace' });
  });
}

function attempts(work: CspWork): Made<CspWork>[] {
  return (['queens', 'rows', 'blocks'] as const).flatMap((problem) => {
    const content = work[`${problem}Attempt`];
    if (!content?.trim()) return [];
    const puzzle = PROBLEM_TITLES[problem].toLowerCase();
    // Beyond the size of a model there is no Formulate to come back to.
    const size = problem === 'queens' && { n: USUAL_QUEENS };
    return {
      what: `formulation of ${puzzle}`,
      content,
      summary: () => `Formulation of ${puzzle}: ${excerpt(content.replace(/^#.*/gm, ''))}`,
      work: { problem, ...size, view: 'formulate', [`${problem}Attempt`]: content },
    };
  });
}

function board({ placed }: CspWork): Made<CspWork>[] {
  if (!placed) return [];
  const { size, block, pieces } = placed;
  const puzzle: Change =
    block === 0 ? { problem: 'queens', n: size } : { problem: 'rows', m: block };
  const summary = (): string =>
    `${counted(pieces.length, ...pieceWords(block))} on a board of ${size}×${size}`;
  return [{ what: 'board', content: placed, summary, work: { ...puzzle, view: 'play', placed } }];
}

function longCount(work: CspWork): Made<CspWork>[] {
  const tally = tallyOf(work);
  if (!tally) return [];
  const title = work.problem === 'queens' ? counted(work.n, 'queen') : PROBLEM_TITLES[work.problem];
  const summary = (): string => `${title}: ${counted(tally.count, 'solution')}`;
  const change: Change = { ...showing(work, work.problem), view: 'solutions', tally };
  return [{ what: 'count of solutions', content: tally, summary, work: change }];
}

function made(work: CspWork): Made<CspWork>[] {
  return [typedTexts, typedStarts, attempts, board, longCount].flatMap((kind) => kind(work));
}

/** All that the page shows of the work, which is what a link carries. */
function shownPart(work: CspWork): Change {
  const { problem } = work;
  const view = viewOf(work);
  return {
    ...showing(work, problem),
    ...partOf(work, ['view', 'step', 'solutions', 'predict', 'browsed', 'goal', 'measure']),
    ...(view === 'play' && placedOn(work).pieces.length > 0 && { placed: work.placed }),
    ...(view === 'formulate' && isPuzzleName(problem) && partOf(work, [`${problem}Attempt`])),
  };
}

export const CSP_WORK: WorkKind<CspWork> = {
  page: 'csp',
  schema: workSchema,
  made,
  forLink: (work) => ({ ...freshWork(CSP_WORK), ...shownPart(work) }),
  // A visitor may have gone on from the link to make something in another problem.
  adopt: (mine, theirs) =>
    [...made(theirs).map(({ work }) => work), shownPart(theirs)].reduce<CspWork>(
      (work, change) => ({ ...work, ...change }),
      mine,
    ),
  catchUp: following('csp', underCourse),
  fromVersion1,
};

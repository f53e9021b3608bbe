import { InputError } from '#engine/errors';
import type { Given, Intake, Offer } from '../../shell/open/intake';
import { counted } from '../../shell/words';
import { ConstraintGraph } from './pictures/ConstraintGraph';
import { ProblemPicture } from './pictures/ProblemStage';
import { problemOf } from './problem';
import { freshSnapshot } from './snapshot';
import { sizeOf } from './vocabulary';
import { FROM_THE_START, MOST_VALUES, type CspWork } from './work';

async function offerOf(
  kind: 'model' | 'sudoku' | 'colouring',
  { text, colours, work, call }: Given<CspWork>,
): Promise<Offer<CspWork>> {
  if (colours !== undefined && (colours < 1 || colours > MOST_VALUES))
    throw new InputError(`The colours must number from 1 to ${MOST_VALUES}, not ${colours}.`);
  const stated = colours !== undefined && { colours };
  const change = { ...FROM_THE_START, ...stated, problem: kind, [kind]: text };
  const problem = problemOf({ ...work, ...change });
  const model = await call('csp.model', [problem]);
  const shown = { subject: { problem, model }, snapshot: freshSnapshot(model) };
  const Picture = kind === 'sudoku' ? ProblemPicture : ConstraintGraph;
  const given = model.variables.filter(({ domain }) => domain.length === 1);
  return {
    size: kind === 'sudoku' ? counted(given.length, 'clue') : sizeOf(model),
    picture: (frame) => <Picture {...shown} frame={frame} />,
    accept: () => change,
  };
}

export const INTAKES: Intake<CspWork>[] = [
  {
    kind: 'model',
    noun: 'a model',
    forms: 'model text, or an AIspace CSP file',
    example: 'var A in 1..3\nvar B in 1..3\nA < B',
    offer: (given) => offerOf('model', given),
  },
  {
    kind: 'sudoku',
    noun: 'a Sudoku',
    forms: '81 cells, on one line or as a grid; of several in a file, you choose one',
    offer: (given) => offerOf('sudoku', given),
  },
  {
    kind: 'colouring',
    noun: 'a graph to colour',
    forms: 'a DIMACS .col file, or pairs of numbered vertices',
    offer: (given) => offerOf('colouring', given),
  },
];

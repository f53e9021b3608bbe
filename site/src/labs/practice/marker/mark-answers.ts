import { InputError } from '#engine/errors';
import type { Marks } from '#engine/marking-types';
import type { Exercise } from '#engine/practice';
import { thinkingEngine } from '../../../shell/engine/pool';
import { TABLE_FORMATS, type Table } from '../../../shell/export/table';
import { exerciseOf, pose, sourceOf, type Source } from '../posed';
import { recipeOf, type PracticeWork } from '../work';
import { readAnswers, type Submission } from './read-answers';

export type Paper = Pick<PracticeWork, 'marks' | 'worksheet' | 'own'>;

export interface Result extends Submission {
  /** None if the answer could not be read, or has no question: a person must look at it. */
  marks: Marks | undefined;
  feedback: string;
}

/** Nothing for a variant that the worksheet lacks. `3`, `V3` and `Variant 3` are the same. */
function sourceFor({ marks, worksheet, own }: Paper, variant: string): Source | undefined {
  if (marks === 'own' || /^own$/i.test(variant)) return sourceOf(own);
  const number = Number(/^(?:variant|version|no|v)?[\s#.]*(\d+)(?:[.,]0+)?$/i.exec(variant)?.[1]);
  return number >= 1 && number <= worksheet.count ? recipeOf(worksheet, number) : undefined;
}

export async function markAnswers(
  paper: Paper,
  csv: string,
  { signal, onProgress }: { signal: AbortSignal; onProgress: (marked: number) => void },
): Promise<Result[]> {
  const exercises = new Map<string, Exercise>();

  /** A question that cannot be set stops the marking, where an answer that cannot be read does not. */
  async function exerciseFor(source: Source): Promise<Exercise> {
    const key = JSON.stringify(source);
    const exercise = exercises.get(key) ?? (await exerciseOf(source, thinkingEngine, signal));
    if (!exercises.has(key)) await thinkingEngine.call('practice.pose', [exercise], { signal });
    exercises.set(key, exercise);
    return exercise;
  }

  async function mark({ variant, answer }: Submission): Promise<Omit<Result, keyof Submission>> {
    const source = sourceFor(paper, variant);
    if (!source) {
      const given = variant === '' ? 'no variant is given' : `there is no variant “${variant}”`;
      return {
        marks: undefined,
        feedback: `Not marked: ${given}. They go from 1 to ${paper.worksheet.count}.`,
      };
    }
    const exercise = await exerciseFor(source);
    try {
      const marking = await thinkingEngine.call('practice.mark', [exercise, answer], { signal });
      return { marks: marking, feedback: answer === '' ? 'No answer.' : marking.feedback };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { marks: undefined, feedback: `Not marked: ${error.message}` };
    }
  }

  const results: Result[] = [];
  for (const submission of readAnswers(csv, paper.marks === 'worksheet')) {
    results.push({ ...submission, ...(await mark(submission)) });
    if (results.length % 25 === 0) onProgress(results.length);
  }
  return results;
}

export function marksTable(results: Result[]): Table {
  return {
    columns: {
      student: 'words',
      variant: 'words',
      answer: 'prose',
      marks: 'number',
      'out of': 'number',
      feedback: 'prose',
    },
    rows: results.map(({ student, variant, answer, marks, feedback }) => [
      student,
      variant,
      answer,
      marks?.marks ?? '',
      marks?.outOf ?? '',
      feedback,
    ]),
  };
}

export function csvFormat(): (typeof TABLE_FORMATS)[number] {
  return TABLE_FORMATS.find(({ extension }) => extension === 'csv') ?? TABLE_FORMATS[0];
}

/** Three made-up answers to this paper: the solution, the first half of it, and a blank. */
export async function sampleAnswers(paper: Paper, signal: AbortSignal): Promise<string> {
  const rows = [];
  for (const [index, share] of [1, 0.5, 0].entries()) {
    const variant = paper.marks === 'own' ? 'own' : String(1 + (index % paper.worksheet.count));
    const { question } = await pose(
      sourceFor(paper, variant) ?? sourceOf(paper.own),
      thinkingEngine,
      signal,
    );
    const parts = question.solution.split(/(?=[,;\n])/);
    rows.push([
      `Student ${index + 1}`,
      variant,
      parts.slice(0, Math.ceil(parts.length * share)).join(''),
    ]);
  }
  return csvFormat().text({
    columns: { student: 'words', variant: 'words', answer: 'prose' },
    rows,
  });
}

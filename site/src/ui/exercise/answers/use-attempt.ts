import { useEffect } from 'preact/hooks';
import type { Marking } from '#engine/generated';
import { quickEngine } from '../../../shell/engine/pool';
import { freshValue, useCall } from '../../../shell/engine/use-task';
import type { Manner } from '../../../shell/history/losses';
import { useLatest } from '../../../shell/use-latest';
import type { Paper } from '../paper';
import type { Posed } from '../posed';
import { BLANK_DRAFT, type Draft } from '../terms';
import { usePuzzle, type PuzzlePlay } from './use-puzzle';
import { writtenAnswer } from './written';

export interface AttemptOptions {
  /** The answer that was last worked on, which may be to another exercise. */
  kept: Draft;
  /** Is given the change to make, since the answer may have moved on from `kept` by then. */
  onKeep: (change: (kept: Draft) => Draft, manner: Manner | undefined) => void;
  /** What Check shows. `everything` adds the way to the worked solution. */
  reveals: Paper['reveals'] | 'everything';
  /** Told whenever an answer has been marked, and a puzzle's line has failed or won. */
  onOutcome?: (isRight: boolean) => void;
}

export interface Attempt extends Pick<AttemptOptions, 'reveals'> {
  draft: Draft;
  onDraft: (changes: Partial<Draft>) => void;
  /** The draft as it would be written on paper. */
  answer: string;
  puzzle: PuzzlePlay | undefined;
  hasReasons: boolean;
  /** These are of the answer as it was last checked; `isCurrent` says whether it still is that. */
  marking: Marking | undefined;
  error: Error | undefined;
  isRight: boolean | undefined;
  isCurrent: boolean;
  isSettled: boolean;
}

export function useAttempt(posed: Posed | undefined, options: AttemptOptions): Attempt {
  const { reveals } = options;
  const subject = posed?.exercise.text ?? '';
  const draftIn = (kept: Draft): Draft =>
    kept.subject === subject ? kept : { ...BLANK_DRAFT, subject };
  const draft = draftIn(options.kept);
  const latest = useLatest(options);
  function onDraft(changes: Partial<Draft>): void {
    const { kept, onKeep } = latest.current;
    const manner = kept.subject === subject ? undefined : 'replace';
    onKeep((now) => ({ ...draftIn(now), ...changes }), manner);
  }

  const hasReasons = reveals === 'reasons' || reveals === 'everything';
  const puzzle = usePuzzle(posed, draft, onDraft, hasReasons);
  const { checked } = draft;
  const task = useCall(
    quickEngine,
    'practice.mark',
    posed && checked !== undefined && reveals !== 'nothing' ? [posed.exercise, checked] : null,
  );
  const marking = freshValue(task);
  const isRight = marking?.points.every((point) => point.isRight);
  const isSettled = marking !== undefined && (!puzzle || !isRight || puzzle.state.result !== null);
  useEffect(() => {
    if (isSettled) latest.current.onOutcome?.(isRight === true);
  }, [isSettled, isRight, marking, latest]);

  const answer = posed ? writtenAnswer(posed, draft) : '';
  const isCurrent = puzzle !== undefined || answer.trim() === checked?.trim();
  const outcome = { marking, error: task.error, isRight, isCurrent, isSettled };
  return { draft, onDraft, answer, puzzle, reveals, hasReasons, ...outcome };
}

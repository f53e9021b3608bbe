import { Dices } from 'lucide-preact';
import { freshValue } from '../../shell/engine/use-task';
import { Fault } from '../../shell/Fault';
import { randomSeed } from '../../shell/work/kind';
import { SeedField } from '../../ui/fields';
import { useAttempt } from './answers/use-attempt';
import { KINDS } from './kinds';
import { sourceOf, usePosed } from './posed';
import type { Progress } from './progress';
import { ProgressMenu } from './ProgressMenu';
import { conventionsDrawers, RecipeFields } from './RecipeFields';
import type { View } from './view';
import { recipeOf, type Recipe, type WorkProps } from './work';

export const NO_SECURITY =
  'The solution is only hidden. Anyone can work it out in the labs, so this is no exam security.';

/** A generated exercise, to answer on the page. */
export function useExerciseView({ work, update }: WorkProps, progress: Progress): View | undefined {
  const recipe = work.exercise;
  const task = usePosed(work.view === 'exercise' ? recipeOf(recipe) : null);
  const posed = task.status === 'running' ? task.value : freshValue(task);
  const onChange = (changes: Partial<Recipe>): void =>
    update({ exercise: { ...recipe, ...changes } });
  const onNext = (): void => onChange({ seed: randomSeed() });
  const { stage, aside } = useAttempt({
    work,
    update,
    posed,
    title: KINDS[posed?.exercise.kind ?? recipe.kind].title,
    reveals: 'everything',
    onOutcome: (isRight) => task.status === 'done' && progress.record(recipe, isRight),
    onNext,
  });
  if (work.view !== 'exercise') return undefined;

  const { right, tried } = progress.scoreOf(recipe);
  return {
    isReady: posed !== undefined || task.error !== undefined,
    toolbar: <RecipeFields value={recipe} onChange={onChange} />,
    drawers: conventionsDrawers({ value: recipe, onChange }),
    stage: stage ?? (task.error && <p class="stage-note">There is no such exercise.</p>),
    aside: (
      <>
        <Fault error={task.error} />
        {aside}
      </>
    ),
    bar: (
      <>
        <div class="practice-bar">
          <button type="button" class="button another" onClick={onNext}>
            <Dices />
            Another
          </button>
          <SeedField value={recipe.seed} onChange={(seed) => onChange({ seed })} />
          {tried > 0 && (
            <span class="hint wide-only">
              At this level, {right} of {tried} right at the first try
            </span>
          )}
        </div>
        <ProgressMenu progress={progress} />
      </>
    ),
    caption: posed && `${posed.question.task} ${posed.question.rules}`,
  };
}

/** A lecturer's own question, as the student who follows its link sees it. */
export function useQuestionView({ work, update }: WorkProps): View | undefined {
  const { own } = work;
  const task = usePosed(work.view === 'question' ? sourceOf(own) : null);
  const posed = freshValue(task);
  const { stage, aside } = useAttempt({
    work,
    update,
    posed,
    title: own.title || KINDS[own.kind].title,
    reveals: own.reveals,
  });
  if (work.view !== 'question') return undefined;
  return {
    isReady: task.status !== 'running',
    stage,
    aside: (
      <>
        <Fault error={task.error} />
        {aside}
      </>
    ),
    bar: <p class="practice-bar hint">{NO_SECURITY}</p>,
    caption: posed && `${posed.question.task} ${posed.question.rules}`,
  };
}

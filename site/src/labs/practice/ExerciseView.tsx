import { Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MainChoices } from '../../shell/phone';
import { randomSeed } from '../../shell/work/kind';
import { AttemptView } from '../../ui/exercise/answers/AttemptView';
import { usePosed } from '../../ui/exercise/posed';
import { conventionsDrawers, RecipeFields } from '../../ui/exercise/RecipeFields';
import { BLANK_DRAFT, recipeOf, type Recipe } from '../../ui/exercise/terms';
import { TermsNote } from '../../ui/exercise/TermsNote';
import { SeedField, tiedTo } from '../../ui/fields';
import { useProgress } from './progress';
import { ProgressMenu } from './ProgressMenu';
import type { WorkProps } from './work';

/** A generated exercise, to answer on the page. */
export function ExerciseView({ work, update }: WorkProps): VNode {
  const recipe = work.exercise;
  const progress = useProgress();
  const task = usePosed(recipeOf(recipe));
  // The last exercise stays on show until the next is posed, and an answer belongs to it.
  const onShow = useRef(recipe);
  if (task.status === 'done') onShow.current = recipe;
  const onChange = (changes: Partial<Recipe>): void =>
    update({ exercise: { ...recipe, ...changes } });
  const onNext = (): void =>
    update({ exercise: { ...recipe, seed: randomSeed() }, draft: BLANK_DRAFT }, 'replace');
  const { right, tried } = progress.scoreOf(recipe);
  return (
    <AttemptView
      task={task}
      kept={work.draft}
      onKeep={(change, manner) =>
        update(({ draft }) => ({ draft: { ...change(draft), recipe: onShow.current } }), manner)
      }
      reveals="everything"
      onOutcome={(isRight) => task.status === 'done' && progress.record(recipe, isRight)}
      onNext={onNext}
      fileSuffix="exercise"
      tools={
        <>
          <MainChoices>
            <RecipeFields value={recipe} onChange={onChange} />
          </MainChoices>
          <TermsNote value={recipe} onChange={onChange} />
        </>
      }
      drawers={conventionsDrawers({ value: recipe, onChange })}
      timeline={
        <>
          <div class="practice-bar">
            <button type="button" class="button another" onClick={onNext}>
              <Dices />
              Another
            </button>
            <SeedField {...tiedTo(recipe, 'seed', onChange)} />
            {tried > 0 && (
              <span class="hint wide-only">
                At this level, {right} of {tried} right at the first try
              </span>
            )}
          </div>
          <ProgressMenu progress={progress} />
        </>
      }
    />
  );
}

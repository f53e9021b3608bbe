import { thinkingEngine } from '../../../shell/engine/pool';
import { useTask } from '../../../shell/engine/use-task';
import { Fault } from '../../../shell/Fault';
import { randomSeed } from '../../../shell/work/kind';
import { NumberField, SeedField } from '../../../ui/fields';
import { KINDS, recipeWords } from '../kinds';
import { pose, type Posed } from '../posed';
import { conventionsDrawers, RecipeFields } from '../RecipeFields';
import type { View } from '../view';
import { MOST_VARIANTS, recipeOf, type PracticeWork, type WorkProps } from '../work';
import { PrintBar, Sheets } from './Sheets';
import { TitleField } from './TitleField';

/** Variants of one exercise, and their key. */
export function useWorksheetView({ work, update }: WorkProps): View | undefined {
  const { worksheet } = work;
  const recipes = Array.from({ length: worksheet.count }, (_, index) =>
    recipeOf(worksheet, index + 1),
  );
  const task = useTask(work.view === 'worksheet' ? recipes : null, async (asked, { signal }) => {
    const variants: Posed[] = [];
    for (const recipe of asked) variants.push(await pose(recipe, thinkingEngine, signal));
    return { variants, recipe: recipeWords(worksheet) };
  });
  if (work.view !== 'worksheet') return undefined;

  const onChange = (changes: Partial<PracticeWork['worksheet']>): void =>
    update({ worksheet: { ...worksheet, ...changes } });
  const usualTitle = KINDS[worksheet.kind].title;
  const made = task.error ? undefined : task.value;
  return {
    isReady: made !== undefined || task.error !== undefined,
    toolbar: <RecipeFields value={worksheet} onChange={onChange} />,
    drawers: conventionsDrawers({ value: worksheet, onChange }),
    stage: made && <Sheets shows={work.sheet} title={worksheet.title || usualTitle} {...made} />,
    aside: (
      <>
        <Fault error={task.error} />
        <div class="narration">
          <h2>Worksheet</h2>
          <p>
            Each variant is another problem of the same kind and level, on a page of its own. The
            answer key prints separately.
          </p>
          <TitleField
            title={worksheet.title}
            usual={usualTitle}
            onChange={(title) => onChange({ title })}
          />
          <NumberField
            label="Variants"
            value={worksheet.count}
            min={1}
            max={MOST_VARIANTS}
            onChange={(count) => onChange({ count })}
          />
          <div class="row">
            <SeedField value={worksheet.seed} onChange={(seed) => onChange({ seed })} />
            <button type="button" class="button" onClick={() => onChange({ seed: randomSeed() })}>
              New set
            </button>
          </div>
        </div>
        <p class="hint">
          The same settings and seed always give the same variants. The key states them; keep it, or
          a link from Share, to mark the answers later under “Mark”.
        </p>
      </>
    ),
    bar: <PrintBar work={work} update={update} isReady={task.status === 'done'} />,
  };
}

import { Fault, lineOf } from '../../../shell/Fault';
import { hashForWork } from '../../../shell/work/link';
import { CopyButton } from '../../../ui/CopyButton';
import { TextEditor } from '../../../ui/editor/TextEditor';
import { Select } from '../../../ui/fields';
import { KINDS } from '../kinds';
import { sourceOf, usePosed } from '../posed';
import { conventionsDrawers, KindSelect } from '../RecipeFields';
import { NO_SECURITY } from '../use-exercise-view';
import type { View } from '../view';
import { PRACTICE_WORK, type Own, type WorkProps } from '../work';
import { PrintBar, Sheets } from './Sheets';
import { TitleField } from './TitleField';

/** A lecturer's own problem, set as a question to share or print. */
export function useOwnView({ work, update }: WorkProps): View | undefined {
  const { own } = work;
  const { value, error, status } = usePosed(work.view === 'own' ? sourceOf(own) : null);
  if (work.view !== 'own') return undefined;

  const posed = value?.exercise.kind === own.kind ? value : undefined;
  const onChange = (changes: Partial<Own>): void => update({ own: { ...own, ...changes } });
  const problem = own.problems[own.kind] ?? {
    text: posed?.exercise.text ?? '',
    start: posed?.exercise.start ?? '',
  };
  const edit = (changes: Partial<typeof problem>): void =>
    onChange({ problems: { ...own.problems, [own.kind]: { ...problem, ...changes } } });
  const { title: usualTitle, problem: problemWords } = KINDS[own.kind];
  const link = hashForWork(PRACTICE_WORK.page, PRACTICE_WORK.forLink?.(work) ?? work);
  return {
    isReady: posed !== undefined || error !== undefined,
    toolbar: (
      <>
        <KindSelect value={own} onChange={onChange} />
        <Select
          label="Check shows students"
          value={own.reveals}
          choices={{ nothing: 'Nothing', marks: 'Their marks', reasons: 'Marks and reasons' }}
          onChange={(reveals) => onChange({ reveals })}
        />
      </>
    ),
    drawers: conventionsDrawers({ value: own, onChange }),
    stage: posed ? (
      <Sheets shows={work.sheet} title={own.title || usualTitle} variants={[posed]} />
    ) : (
      error && <p class="stage-note">The question is drawn here as soon as it can be set.</p>
    ),
    aside: (
      <>
        <div class="narration">
          <h2>Your question</h2>
          <div class="row">
            <CopyButton
              label="Copy the students’ link"
              text={error ? '' : location.href.split('#')[0] + link}
            />
            <a class="button small" href={link}>
              Try it
            </a>
          </div>
          <p class="hint">{NO_SECURITY}</p>
        </div>
        <Fault error={error} />
        <div class="stack own-problem">
          <TitleField
            title={own.title}
            usual={usualTitle}
            onChange={(title) => onChange({ title })}
          />
          {own.kind === 'climb' && (
            <label class="field title-field">
              <span>First path</span>
              <input
                value={problem.start}
                onInput={(event) => edit({ start: event.currentTarget.value })}
              />
            </label>
          )}
          <p class="hint">{problemWords}</p>
          <TextEditor
            key={own.kind}
            label="The problem"
            text={problem.text}
            onChange={(text) => edit({ text })}
            errorLine={lineOf(error)}
          />
        </div>
      </>
    ),
    bar: <PrintBar work={work} update={update} isReady={status === 'done'} />,
  };
}

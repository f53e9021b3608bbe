import type { VNode } from 'preact';
import type { Update } from '../../shell/work/use-work';
import { Select, titlesOf } from '../../ui/fields';
import { ALGORITHMS } from '../../ui/search/vocabulary';
import { ViewSwitch } from '../../ui/ViewSwitch';
import { EXAMPLES, exampleWithText, type ExampleName } from './examples';
import { exampleWork, withAlgorithm, type RouteWork } from './work';

interface Props {
  work: RouteWork;
  update: Update<RouteWork>;
}

export function AlgorithmSelect({ work, update }: Props): VNode {
  return (
    <Select
      label="Algorithm"
      value={work.conventions.algorithm}
      choices={titlesOf(ALGORITHMS)}
      onChange={(algorithm) => update({ conventions: withAlgorithm(work, algorithm) })}
    />
  );
}

export function RouteToolbar({ work, update }: Props): VNode {
  const example = exampleWithText(work.text);
  const ownText = example ? work.ownText : work.text;

  /** What an import has replaced, or what was set aside for an example that was then edited. */
  const earlierText = example || work.ownText === work.text ? undefined : work.ownText;

  function show(name: ExampleName | 'own' | 'earlier'): void {
    if (name === 'earlier') update({ text: earlierText ?? work.text, ownText, step: 0 });
    else if (name === 'own') update({ text: ownText ?? work.text, ownText: undefined, step: 0 });
    else update({ ...exampleWork(name), ownText });
  }

  return (
    <>
      <Select<ExampleName | 'own' | 'earlier'>
        label="Example"
        value={example ?? 'own'}
        choices={{
          ...titlesOf(EXAMPLES),
          ...(ownText !== undefined && { own: 'Your graph' }),
          ...(earlierText && { earlier: 'Your earlier graph' }),
        }}
        onChange={show}
      />
      <AlgorithmSelect work={work} update={update} />
      <ViewSwitch
        value={work.view === 'map' || work.view === 'tree' ? 'both' : work.view}
        choices={{
          both: 'Trace',
          check: 'Check my work',
          audit: 'Audit h',
          compare: 'Compare',
          edit: 'Edit',
        }}
        onChange={(view) => update({ view })}
      />
    </>
  );
}

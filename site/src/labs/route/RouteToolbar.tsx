import type { VNode } from 'preact';
import type { Update } from '../../shell/work/use-work';
import { Select, titlesOf } from '../../ui/fields';
import { ALGORITHMS } from '../../ui/search/vocabulary';
import { shelfChoices, textOnShelf, type ShelfChoice } from '../../ui/shelf';
import { ViewSwitch } from '../../ui/ViewSwitch';
import { EXAMPLES, exampleWithText, type ExampleName } from './examples';
import { shelfOf, withAlgorithm, withExample, withOwnGraph, type RouteWork } from './work';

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
  const shelf = shelfOf(work);

  function show(name: ExampleName | ShelfChoice): void {
    const own = textOnShelf(shelf, name);
    update(own === undefined ? withExample(work, name as ExampleName) : withOwnGraph(work, own));
  }

  return (
    <>
      <Select<ExampleName | ShelfChoice>
        label="Example"
        value={example ?? 'own'}
        choices={{ ...titlesOf(EXAMPLES), ...shelfChoices(shelf, 'graph') }}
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

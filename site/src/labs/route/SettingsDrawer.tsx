import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Update } from '../../shell/work/use-work';
import { NumberField, Segmented } from '../../ui/fields';
import { ConventionsPanel } from '../../ui/search/ConventionsPanel';
import { useRun } from './use-run';
import { MOST_EXPANSIONS, type RouteWork } from './work';

interface Props {
  work: RouteWork;
  update: Update<RouteWork>;
  /** A search that is not traced runs to the engine's own limit. */
  hasLimit: boolean;
}

/** The conventions of the search; in a comparison, of either one. */
export function SettingsDrawer({ work, update, hasLimit }: Props): VNode {
  const [chosenSide, setSide] = useState<'conventions' | 'rival'>('conventions');
  const isCompared = work.view === 'compare';
  const side = isCompared ? chosenSide : 'conventions';
  // The engine alone knows each algorithm's defaults, and tells them with any search.
  const inForce = useRun({
    text: 'start A\ngoal A\nnode A',
    conventions: work[side],
    maxExpansions: 1,
  }).value?.conventions;
  return (
    <>
      {isCompared && (
        <Segmented
          label="Whose"
          value={side}
          choices={{ conventions: 'On the left', rival: 'On the right' }}
          onChange={setSide}
        />
      )}
      <ConventionsPanel
        choices={work[side]}
        inForce={inForce}
        onChange={(choices) => update({ [side]: choices })}
      />
      {hasLimit && (
        <NumberField
          label="Most expansions"
          value={work.maxExpansions}
          min={1}
          max={MOST_EXPANSIONS}
          onChange={(maxExpansions) => update({ maxExpansions })}
        />
      )}
    </>
  );
}

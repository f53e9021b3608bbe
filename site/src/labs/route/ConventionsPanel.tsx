import type { VNode } from 'preact';
import type { Conventions } from '#engine/route-types';
import type { Update } from '../../shell/work/use-work';
import { NumberField, Setting } from '../../ui/fields';
import { GOAL_TESTS, PRUNING, SUCCESSORS, TIES } from './vocabulary';
import { MOST_EXPANSIONS, type RouteWork } from './work';

export function ConventionsPanel({
  work,
  update,
}: {
  work: RouteWork;
  update: Update<RouteWork>;
}): VNode {
  const { conventions } = work;
  const change = (changes: Partial<Conventions>): void =>
    update({ conventions: { ...conventions, ...changes } });
  return (
    <>
      <Setting
        label="Repeated states"
        value={conventions.pruning}
        choices={PRUNING}
        onChange={(pruning) => change({ pruning })}
      />
      <Setting
        label="Ties"
        value={conventions.ties}
        choices={TIES}
        onChange={(ties) => change({ ties })}
      />
      <Setting
        label="Goal test"
        value={conventions.goalTest}
        choices={GOAL_TESTS}
        onChange={(goalTest) => change({ goalTest })}
      />
      <Setting
        label="Order of children"
        value={conventions.successors}
        choices={SUCCESSORS}
        onChange={(successors) => change({ successors })}
      />
      <NumberField
        label="Most expansions"
        value={work.maxExpansions}
        min={1}
        max={MOST_EXPANSIONS}
        onChange={(maxExpansions) => update({ maxExpansions })}
      />
    </>
  );
}

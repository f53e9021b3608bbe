import type { VNode } from 'preact';
import type { GridRules } from '#engine/grid-types';
import type { Update } from '../../shell/work/use-work';
import { NumberField, Setting } from '../../ui/fields';
import { COSTLIEST, PLAIN } from './board/cells';
import { HEURISTICS, MOVES, TIES, type Moves } from './vocabulary';
import { LARGEST_WEIGHT, type GridWork } from './work';

function movesOf({ directions, cutCorners }: GridRules): Moves {
  if (directions === 4) return 'four';
  return cutCorners ? 'cutting' : 'eight';
}

interface Props {
  work: GridWork;
  update: Update<GridWork>;
}

export function ConventionsPanel({ work: { rules, mudCost }, update }: Props): VNode {
  const change = (changes: Partial<GridRules>): void => update({ rules: { ...rules, ...changes } });
  return (
    <>
      <Setting
        label="Moves"
        value={movesOf(rules)}
        choices={MOVES}
        onChange={(moves) =>
          change({ directions: moves === 'four' ? 4 : 8, cutCorners: moves === 'cutting' })
        }
      />
      <Setting
        label="Heuristic"
        value={rules.heuristic}
        choices={HEURISTICS}
        onChange={(heuristic) => change({ heuristic })}
      />
      <NumberField
        label="Weight on h"
        value={rules.weight}
        min={0}
        max={LARGEST_WEIGHT}
        step={0.01}
        onChange={(weight) => change({ weight })}
      />
      <Setting
        label="Ties"
        value={rules.ties}
        choices={TIES}
        onChange={(ties) => change({ ties })}
      />
      <NumberField
        label="Cost of new mud"
        value={mudCost}
        min={PLAIN + 1}
        max={COSTLIEST}
        onChange={(cost) => update({ mudCost: cost })}
      />
    </>
  );
}

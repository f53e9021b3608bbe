import type { VNode } from 'preact';
import { Pane } from '../../../ui/Pane';
import { LinePlot } from '../../../ui/plot/LinePlot';

const MOST_POINTS = 600;

interface Props {
  /** At the start, and after each move. They are drawn as far as `step`. */
  conflicts: number[];
  step: number;
  unit: string;
}

export function ConflictPlot({ conflicts, step, unit }: Props): VNode {
  const spacing = Math.ceil(conflicts.length / MOST_POINTS);
  const points = conflicts
    .slice(0, step + 1)
    .flatMap((y, x) => (x % spacing === 0 || x === step ? [{ x, y }] : []));
  const most = conflicts.reduce((a, b) => Math.max(a, b), 1);
  return (
    <Pane class="csp-history">
      {(frame) => (
        <LinePlot
          frame={frame}
          description={`Conflicts over time: from ${conflicts[0]} to ${conflicts[step]}.`}
          x={{ title: unit, domain: [0, Math.max(1, conflicts.length - 1)], scale: 'whole' }}
          y={{ title: 'Conflicts', domain: [0, most], scale: 'whole' }}
          series={[{ name: 'Broken constraints', points }]}
        />
      )}
    </Pane>
  );
}

import { ChartNoAxesColumn } from 'lucide-preact';
import type { VNode } from 'preact';
import { EXERCISE_KIND_WORDS } from '#engine/generated';
import { Button } from '../../shell/Button';
import { Popover } from '../../shell/Popover';
import { DataTable } from '../../ui/DataTable';
import { KINDS, LEVELS } from '../../ui/exercise/kinds';
import type { Progress } from './progress';
import type { Recipe } from '../../ui/exercise/terms';

export function ProgressMenu({ progress }: { progress: Progress }): VNode {
  const levels = Object.keys(LEVELS) as Recipe['level'][];
  const rows = EXERCISE_KIND_WORDS.map((kind) => [
    KINDS[kind].title,
    ...levels
      .map((level) => progress.scoreOf({ kind, level }))
      .map(({ right, tried }) => (tried === 0 ? '–' : `${right} / ${tried}`)),
  ]);
  return (
    <Popover label="Progress" icon={<ChartNoAxesColumn />}>
      {() => (
        <div class="progress-menu stack">
          <DataTable
            class="compact"
            headings={['Right at once', ...Object.values(LEVELS)]}
            rows={rows}
          />
          <div class="row">
            <span class="hint">Kept on this device only.</span>
            {progress.restore && (
              <Button small label="Bring the scores back" onClick={progress.restore} />
            )}
            {progress.clear && <Button small label="Clear the scores" onClick={progress.clear} />}
          </div>
        </div>
      )}
    </Popover>
  );
}

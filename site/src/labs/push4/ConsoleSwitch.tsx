import type { VNode } from 'preact';
import type { Update } from '../../shell/work/use-work';
import { Segmented } from '../../ui/fields';
import type { PushFourWork } from './work';

export function ConsoleSwitch({
  work,
  update,
}: {
  work: PushFourWork;
  update: Update<PushFourWork>;
}): VNode {
  return (
    <Segmented
      class="at-end"
      label="View"
      value={work.view}
      choices={{ board: 'Board', console: 'Console' }}
      onChange={(view) => update({ view })}
    />
  );
}

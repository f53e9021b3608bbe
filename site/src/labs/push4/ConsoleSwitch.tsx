import type { VNode } from 'preact';
import type { Update } from '../../shell/work/use-work';
import { ViewSwitch } from '../../ui/ViewSwitch';
import type { PushFourWork } from './work';

export function ConsoleSwitch({
  work,
  update,
}: {
  work: PushFourWork;
  update: Update<PushFourWork>;
}): VNode {
  return (
    <ViewSwitch
      value={work.view}
      choices={{ board: 'Board', console: 'Console' }}
      onChange={(view) => update({ view })}
    />
  );
}

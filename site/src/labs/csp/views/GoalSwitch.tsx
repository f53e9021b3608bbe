import type { VNode } from 'preact';
import { Segmented } from '../../../ui/fields';
import type { ViewProps } from '../view';

export function GoalSwitch({ work, update }: Omit<ViewProps, 'subject'>): VNode {
  return (
    <Segmented
      label="Goal"
      value={work.goal}
      choices={{ first: 'First solution', all: 'All solutions' }}
      onChange={(goal) => update({ goal })}
    />
  );
}

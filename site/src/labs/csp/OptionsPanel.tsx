import type { VNode } from 'preact';
import { LARGEST_SEED } from '../../shell/work/kind';
import { NumberField, Setting } from '../../ui/fields';
import type { ViewProps } from './view';
import { VALUE_ORDERS, VARIABLE_ORDERS } from './vocabulary';
import { FROM_THE_START, MOST_STEPS, type CspWork } from './work';

export function OptionsPanel({ work, update }: Omit<ViewProps, 'subject'>): VNode {
  const restart = (change: Partial<CspWork>): void => update({ ...FROM_THE_START, ...change });
  return (
    <>
      <Setting
        label="Variable order"
        value={work.variableOrder}
        choices={VARIABLE_ORDERS}
        onChange={(variableOrder) => restart({ variableOrder })}
      />
      <Setting
        label="Value order"
        value={work.valueOrder}
        choices={VALUE_ORDERS}
        onChange={(valueOrder) => restart({ valueOrder })}
      />
      <NumberField
        label="Seed of min-conflicts"
        value={work.seed}
        min={0}
        max={LARGEST_SEED}
        onChange={(seed) => restart({ seed })}
      />
      <NumberField
        label="Most steps in a trace"
        value={work.maxSteps}
        min={1}
        max={MOST_STEPS}
        onChange={(maxSteps) => update({ maxSteps })}
      />
    </>
  );
}

import type { VNode } from 'preact';
import { Segmented } from '../fields';

type FirstColumn = '0' | '1';

interface Props {
  value: FirstColumn;
  onChange: (firstColumn: FirstColumn) => void;
}

export function ColumnLabels({ value, onChange }: Props): VNode {
  return (
    <div class="field">
      <span>Label the columns</span>
      <Segmented
        label="Column labels"
        value={value}
        choices={{ '0': 'from 0', '1': 'from 1' }}
        onChange={onChange}
      />
    </div>
  );
}

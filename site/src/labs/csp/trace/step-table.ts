import type { Cell, Table } from '../../../shell/export/table';
import { NONE } from '../snapshot';
import { narrate } from './narration';
import { snapshotAt, type Run } from './run';

function* rowsOf(run: Run): Generator<Cell[]> {
  for (let step = 0; step <= run.last; step++) {
    const snapshot = snapshotAt(run, step);
    const { heading, sentence } = narrate(run, step, snapshot);
    const { variable, domains } = snapshot;
    const left =
      variable === NONE
        ? []
        : domains[variable].map((one) => run.model.variables[variable].values[one]);
    yield [step, heading, variable === NONE ? '' : `{${left.join(', ')}}`, sentence];
  }
}

export function stepTable(run: Run): Table {
  return {
    columns: { Step: 'number', Action: 'words', Domain: 'words', Reason: 'prose' },
    rows: rowsOf(run),
  };
}

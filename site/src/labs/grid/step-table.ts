import type { Cell, Table } from '../../shell/export/table';
import { narrate } from './narration';
import type { Run } from './run';
import { amount } from './vocabulary';

function* rowsOf(run: Run): Generator<Cell[]> {
  for (let step = 0; step <= run.last; step++) {
    const { heading, sentence } = narrate({ run, step });
    const taken = run.takenAt(step);
    const reading = taken === undefined ? undefined : run.reading(taken);
    const sum = reading ? [reading.g, reading.h, reading.g + reading.h].map(amount) : ['', '', ''];
    yield [step, heading, ...sum, sentence];
  }
}

export function stepTable(run: Run): Table {
  return {
    columns: {
      Step: 'number',
      Action: 'words',
      g: 'number',
      h: 'number',
      f: 'number',
      Reason: 'prose',
    },
    rows: rowsOf(run),
  };
}

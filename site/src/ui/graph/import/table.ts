import { InputError } from '#engine/errors';
import type { Conversion } from './conversion';
import { convertEdgeList } from './edge-list';
import { convertMatrix, matrixIn } from './matrix';
import { rowsOf } from './rows';

/** CSV, TSV and the like, holding either an edge list or an adjacency matrix. */
export function convertTable(source: string, conversion: Conversion): void {
  const { rows, separator } = rowsOf(source);
  if (!rows.some(({ cells }) => cells.length > 1)) {
    throw new InputError(
      'This is no format that can be imported. A table has rows such as “A,B,5”.',
    );
  }
  const matrix = matrixIn(rows);
  const shapes = { matrix: 'an adjacency matrix', list: 'a list of edges' };
  const isMatrix =
    matrix &&
    (!matrix.mayBeList || conversion.ask('The table is', shapes, matrix.likely) === 'matrix');
  if (isMatrix) convertMatrix(matrix, separator, conversion);
  else convertEdgeList(rows, separator, conversion);
}

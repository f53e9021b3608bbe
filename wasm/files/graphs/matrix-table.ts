import { InputError } from '../../src/errors.js';
import { NO_ENTRY, type Matrix } from '../matrix.js';
import type { Reading } from '../reading.js';
import type { Row } from '../syntax/table.js';
import type { Draft } from './draft.js';
import { numbersIn, type Part } from './part.js';
import { checkedDistance } from './writing.js';

/** What programs write for infinity. */
const HUGE = /^(9{3,}|10{4,}|2147483647)$/;

/** Entry [from][to] is the cost, or 0 for no edge. */
function costsOf({ names, rows }: Matrix, part: Part, reading: Reading): number[][] {
  const numberIn = numbersIn({ ...part, rows }, (cells) => cells, reading);
  const costs = rows.map(({ cells, line }) => {
    if (cells.length > names.length) {
      throw new InputError(`This row has more than the matrix’s ${names.length} entries.`, line);
    }
    return names.map((_, column) => {
      const cell = cells.at(column) ?? '';
      return NO_ENTRY.test(cell) ? 0 : checkedDistance(numberIn(cell), cell, 'A cost', line);
    });
  });
  const largest = Math.max(...costs.map((row) => Math.max(...row)));
  const meanings = { none: 'no edge', cost: 'a cost' };
  if (!HUGE.test(String(largest)) || reading.ask(`${largest} is`, meanings, 'none') === 'cost')
    return costs;
  return costs.map((row) => row.map((cost) => (cost === largest ? 0 : cost)));
}

function namesOf({ names, isNamed }: Matrix, likelyFirst: '0' | '1', reading: Reading): string[] {
  if (isNamed) return names;
  const first = Number(reading.ask('Nodes are numbered from', { 0: '0', 1: '1' }, likelyFirst));
  return names.map((_, node) => String(first + node));
}

/** Gives the row back if it is not h. */
export function readEstimates(row: Row, names: string[], part: Part, draft: Draft): Row[] {
  const meanings = { h: 'h of each node', other: 'something else' };
  if (draft.reading.ask(`Line ${row.line} is`, meanings, 'h') !== 'h') return [row];
  const numberIn = numbersIn({ ...part, rows: [row] }, (cells) => cells, draft.reading);
  row.cells.forEach((cell, node) =>
    draft.node(names[node], { h: checkedDistance(numberIn(cell), cell, 'h', row.line) }),
  );
  return [];
}

/** An adjacency matrix. Gives the rows round it that it leaves over. */
export function readMatrix(matrix: Matrix, part: Part, draft: Draft): Row[] {
  const { reading } = draft;
  if (matrix.fault) throw matrix.fault;
  // A program counts from 0, and so does a file that starts there.
  const hasZero =
    part.separator === undefined || matrix.leftOut.some(({ cells }) => cells.includes('0'));
  const names = namesOf(matrix, hasZero ? '0' : '1', reading);
  const rows = matrix.rows.map(({ cells }, node) => ({ cells: [names[node], ...cells] }));
  reading.show({ title: part.title, header: ['', ...names], rows });
  const nameless = matrix.rows.find((_, node) => names[node] === '');
  if (nameless) throw new InputError('This row of the matrix has no name.', nameless.line);

  const costs = costsOf(matrix, part, reading);
  if (costs.every((row, node) => row[node] === 1)) {
    reading.note('Left out: the diagonal, which is all 1.');
    costs.forEach((row, node) => (row[node] = 0));
  }
  const holds = (test: (from: number, to: number) => boolean): boolean =>
    costs.every((row, from) => row.every((cost, to) => cost === 0 || test(from, to)));
  const isSymmetric = holds((from, to) => costs[from][to] === costs[to][from]);
  const isTriangle = holds((from, to) => from <= to) || holds((from, to) => from >= to);
  const oneWay = isTriangle && !isSymmetric ? undefined : !isSymmetric;

  reading.note('This is an adjacency matrix, in which 0 or a blank means no edge.');
  if (oneWay) reading.note('Each entry runs one way, from its row to its column.');
  if (oneWay && matrix.isTall) reading.note('A row that has no column holds both ways.');
  for (const name of names) draft.node(name);
  costs.forEach((row, from) => {
    row.forEach((cost, to) => {
      if (cost > 0 && !(isSymmetric && to < from)) draft.edge(names[from], names[to], cost, oneWay);
    });
  });
  return [
    ...matrix.leftOut,
    ...(matrix.last ? readEstimates(matrix.last, names, part, draft) : []),
  ];
}

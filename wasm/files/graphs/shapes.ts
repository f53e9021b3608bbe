// How likely a table is to have each of the shapes that a graph comes in.

import { LIKELIHOOD } from '../format.js';
import { NO_ENTRY, type Matrix } from '../matrix.js';
import { isNumber } from '../numbers.js';
import type { Row } from '../syntax/table.js';
import { likelyEnds } from './edge-table.js';
import { layoutsOf } from './neighbour-table.js';
import { columnsOf, SAMPLE_ROWS, shared, type Part } from './part.js';

const { sure, likely, possible, remote, no } = LIKELIHOOD;

/** Unlike the cells of a maze. */
const NAME = /[\p{L}\p{N}]/u;

export function asMatrix(matrix: Matrix | undefined): number {
  if (!matrix) return no;
  if (!matrix.hasEmptyDiagonal)
    return matrix.isNamed && matrix.names.length > 3 ? possible : remote;
  const { rows, isNamed } = matrix;
  const has = (from: number, to: number): boolean =>
    !NO_ENTRY.test(rows[from].cells[to] ?? '') && Number(rows[from].cells[to]) !== 0;
  // It may then be the distances between cities, or a maze.
  const isComplete = rows.every((_, from) =>
    rows.every((__, to) => to <= from || has(from, to) || has(to, from)),
  );
  const isBinary =
    !isNamed && rows.every(({ cells }) => cells.every((cell) => cell === '0' || cell === '1'));
  return isComplete || isBinary ? possible + 0.05 : isNamed ? sure : likely;
}

export function asEdges(part: Part): number {
  const columns = columnsOf(part);
  if (columns.length < 2) return no;
  const [from, to] = likelyEnds(part, columns).map((index) => columns[index]);
  const common = shared(from.values, to.values);
  const isLinked =
    common > 0 ||
    Math.min(from.values.size, to.values.size) < Math.min(part.rows.length, SAMPLE_ROWS);
  if ([...from.values].some((name) => !NAME.test(name)) && columns.length > 3) return no;
  if (from.isWords && to.isWords) {
    const hasCosts = columns.some(({ isWords, values }) => !isWords && values.size > 0);
    if (columns.length === 2 || (hasCosts && (common > 0 || columns.length === 3)))
      return 3 * common >= from.values.size ? sure : isLinked || hasCosts ? likely : no;
    return 3 * common >= from.values.size ? possible : no;
  }
  if (from.isWords !== to.isWords) return 2 * common >= to.values.size ? possible : no;
  const isWhole = [...from.values, ...to.values].every((cell) => !/[.,-]/.test(cell));
  if (!isWhole || columns.length > 5) return no;
  return 3 * common >= Math.min(from.values.size, to.values.size) || part.rows.length >= SAMPLE_ROWS
    ? possible
    : remote;
}

export const isRagged = (rows: Row[]): boolean =>
  new Set(rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length)).size > 2;

export function asNeighbours({ rows }: Part, hasHeads: boolean): number {
  const sample = rows.slice(0, SAMPLE_ROWS);
  // A pair on top may be the start and the goal.
  const heads = sample.slice(sample[0].cells.length === 2 ? 1 : 0).map(({ cells }) => cells[0]);
  const isOnceEach = new Set(heads).size >= 0.9 * heads.length;
  const widths = new Set(sample.map(({ cells }) => cells.length));
  const widest = Math.max(...widths);
  if ((widest < 3 && !hasHeads) || (!isOnceEach && widest < 5)) return no;
  const layout = layoutsOf(rows).at(0);
  if (!layout || !sample.every(({ cells }) => NAME.test(cells[0]))) return no;
  const isNamed = !isNumber(sample[0].cells[0]);
  // One line of words is little to go by, and numbers in rows of every length are a triangle.
  const isTriangle = !isNamed && widths.size > 5 && widths.size === sample.length;
  if (!hasHeads && (sample.length === 1 || isTriangle)) return remote;
  const isPlain =
    hasHeads ||
    (widths.size > 1 && (isNamed || widest > 3 || widths.has(1))) ||
    (isNamed && (widest > 4 || layout.step === 1));
  // It is a little likelier than the list of edges that its first columns are.
  if (isPlain && (isNamed || isOnceEach))
    return (isNamed && layout.step === 2 ? sure : likely) + 0.05;
  return isNamed || widest < 4 ? no : remote;
}

export function asNodes(part: Part, isNode: (name: string) => boolean): number {
  const columns = columnsOf(part);
  const size = Math.min(part.rows.length, SAMPLE_ROWS);
  const words = columns.filter(({ isWords }) => isWords);
  const names = words.at(0) ?? columns[0];
  if (words.length > 1 || columns.length < 2 || columns.length > 5 || names.values.size < size)
    return no;
  const areKnown =
    (names.isWords || columns.length === 2) &&
    [names, columns[0]].some(({ values }) => 2 * [...values].filter(isNode).length > size);
  return areKnown ? likely : remote;
}

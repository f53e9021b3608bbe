// Finds the square or the triangle in a table, and the names along its sides.

import { InputError } from '../../src/errors.js';
import { shareOf } from '../blocks.js';
import { NO_ENTRY } from '../matrix.js';
import { isNumber } from '../numbers.js';
import type { Row } from '../syntax/table.js';
import { HEADINGS } from './tables.js';

export interface Matrix {
  size: number;
  /** Empty if it has none. */
  names: string[];
  /** As it was written, which for the other half of a triangle is not at all. */
  at: (row: number, column: number) => string;
  lineOf: (row: number) => number;
  /** Titles and counts. */
  others: Row[];
  /** The headings of any columns after the last city's. */
  otherColumns: string[];
  fault?: InputError | undefined;
}

const TOTAL = /^totals?:?$/i;

export const isNothing = (cell: string): boolean => NO_ENTRY.test(cell);
export const isZero = (cell: string): boolean => /^0+([.,]0*)?(e[+-]?\d+)?$/i.test(cell);
const isEntry = (cell: string): boolean => isNumber(cell) || isNothing(cell);
const isCounting = (cells: string[]): boolean =>
  /^[01]$/.test(cells[0]) &&
  cells.every((cell, place) => cell === String(Number(cells[0]) + place));

/** A row of names, or of the numbers that the rows beneath it begin with. */
function isHeader({ cells }: Row, below: Row[]): boolean {
  const names = cells.filter(Boolean);
  if (names.length < 2) return false;
  if (shareOf(names, isNumber) === 0 && shareOf(names, isNothing) < 0.5) return true;
  const numbers = cells.slice(-below.length);
  const labels = below.map((row) => row.cells[0]);
  return (
    isCounting(labels) && labels.join() === numbers.join() && below[0].cells.length > below.length
  );
}

interface Parts {
  header: string[];
  labels: string[];
  /** Without the labels. */
  body: Row[];
  others: Row[];
}

function partsOf(all: Row[]): Parts {
  const isWide = ({ cells }: Row): boolean => cells.filter(isNumber).length > 1;
  const end = all.findLastIndex(({ cells }) => cells.some(isNumber) && !TOTAL.test(cells[0])) + 1;
  const top = all.slice(0, Math.min(all.findIndex(isWide) + 1, 10));
  const headerAt = top.findLastIndex((row, place) => isHeader(row, all.slice(place + 1, end)));
  let first = Math.max(
    headerAt + 1,
    all.findIndex(({ cells }) => cells.some(isNumber) && cells.slice(1).every(isEntry)),
  );
  // A count, or a title such as "Week 3", is no tip of a triangle if a longer row than the next follows.
  const widthAt = (place: number): number => all.at(place)?.cells.length ?? 0;
  while (first < end - 1 && widthAt(first) <= 2 && widthAt(first + 1) > widthAt(first) + 1) first++;
  if (all.at(first)?.cells.join() === String(end - first - 1) && widthAt(first + 1) === 1) first++;
  const rows = all.slice(first, end);
  const header = headerAt < 0 ? [] : all[headerAt].cells;
  const firsts = rows.map(({ cells }) => cells[0]);
  const isNumbered =
    isCounting(firsts) &&
    rows.every(({ cells }) => cells.length === rows.length + 1) &&
    rows.length > 2;
  const isLabelled = isNumbered || shareOf(firsts, (cell) => !isEntry(cell)) > 0.5;
  // The row of a triangle that holds no distance still names its city.
  const bare = (row: Row | undefined): Row[] =>
    isLabelled &&
    row &&
    row !== all[headerAt] &&
    header.includes(row.cells[0]) &&
    !TOTAL.test(row.cells[0])
      ? [row]
      : [];
  const named = [...bare(first > 0 ? all[first - 1] : undefined), ...rows, ...bare(all.at(end))];
  const used = new Set([...named, all[headerAt]]);
  return {
    header,
    labels: isLabelled ? named.map(({ cells }) => cells[0]) : [],
    body: rows.map(({ cells, line }) => ({ cells: cells.slice(isLabelled ? 1 : 0), line })),
    others: all.filter((row) => !used.has(row)),
  };
}

type Shape = Pick<Matrix, 'size' | 'at' | 'lineOf' | 'fault'> & { isLower?: boolean };

function triangleOf(body: Row[]): Shape | undefined {
  const rows = body.map(({ cells }) =>
    cells.slice(cells.findIndex(isNumber), cells.findLastIndex(isNumber) + 1),
  );
  const isLower = rows.every(({ length }, row) => length === row + 1);
  if (!isLower && !rows.every(({ length }, row) => length === rows.length - row)) return undefined;
  const gap = rows.every((cells) => isZero(cells[isLower ? cells.length - 1 : 0])) ? 0 : 1;
  const placeOf = (row: number): number =>
    Math.max(0, Math.min(isLower ? row - gap : row, rows.length - 1));
  const cellAt = (row: number, column: number): string =>
    row < 0 || column < 0 ? '' : (rows.at(row)?.at(column) ?? '');
  const at = (row: number, column: number): string =>
    isLower ? cellAt(row - gap, column) : cellAt(row, column - row - gap);
  return { size: rows.length + gap, at, lineOf: (row) => body[placeOf(row)].line, isLower };
}

/** Rows that are too few, short or long are a matrix with a fault if the diagonal is empty. */
function squareOf(body: Row[]): Shape | undefined {
  const size = body.length;
  const at = (row: number, column: number): string => body[row].cells.at(column) ?? '';
  const square = { size, at, lineOf: (row: number) => body[row].line };
  const odd = body.find(
    ({ cells }, row) => cells.length !== size && !(row === size - 1 && cells.length === row),
  );
  if (!odd) return square;
  const zeros = shareOf(
    [...body.keys()],
    (row) => row < body[row].cells.length && (isZero(at(row, row)) || isNothing(at(row, row))),
  );
  const cause = `A table of ${size} cities needs ${size} distances in each row, but this row has ${odd.cells.length}.`;
  return zeros >= 0.7 && body[0].cells.length > 2
    ? { ...square, fault: new InputError(cause, odd.line) }
    : undefined;
}

/** Such as totals or remarks, which head no row. */
function columnsAfter({ header, labels, body }: Parts): number {
  const isNamed = labels.length > 2 && labels.every((label) => header.includes(label));
  const isSquare = body.every(({ cells }) => cells.length >= body.length);
  if (!isSquare || header.length <= body.length) return 0;
  if (isNamed) return header.length - 1 - header.findLastIndex((cell) => labels.includes(cell));
  const isLonger = labels.length === 0 && body.some(({ cells }) => cells.length > body.length);
  return isLonger && /total|remark|note|comment/i.test(header[body.length])
    ? header.length - body.length
    : 0;
}

export function matrixIn(rows: Row[]): Matrix | undefined {
  const parts = partsOf(rows);
  const { labels, others } = parts;
  const header = parts.header.slice(0, parts.header.length - columnsAfter(parts));
  const otherColumns = parts.header.slice(header.length);
  const body = parts.body.map((row) =>
    otherColumns.length > 0 ? { ...row, cells: row.cells.slice(0, parts.body.length) } : row,
  );
  const namesAxes = (a: RegExp, b: RegExp): boolean =>
    [a, b].every((axis) => header.some((cell) => axis.test(cell) && !labels.includes(cell)));
  const hasAxes =
    namesAxes(HEADINGS.x, HEADINGS.y) || namesAxes(HEADINGS.latitude, HEADINGS.longitude);
  if (body.length < 2 || shareOf(body.slice(0, 30), ({ cells }) => cells.every(isEntry)) < 0.6)
    return undefined;
  const shape = triangleOf(body) ?? squareOf(body);
  if (
    !shape ||
    shape.size < 3 ||
    (hasAxes && ![0, 1, 2].every((city) => isZero(shape.at(city, city))))
  )
    return undefined;

  const { size } = shape;
  const heads = header.filter(Boolean).slice(-size);
  const both = shape.isLower
    ? [heads.at(-labels.length) ?? '', ...labels]
    : [...labels, heads.at(-1) ?? ''];
  const isHeaded = heads.length === size && labels.every((label) => heads.includes(label));
  const names =
    [labels, isHeaded ? heads : [], heads.length > 0 ? both : []].find(
      ({ length }) => length === size,
    ) ?? [];
  // The columns may be in another order than the rows.
  const isShuffled = shape.isLower === undefined && isHeaded && new Set(labels).size === size;
  const columns = names.map((name) => heads.indexOf(name));
  const at = isShuffled
    ? (row: number, column: number): string => shape.at(row, columns[column])
    : shape.at;
  const unusedHeader = names.length === 0 ? rows.filter(({ cells }) => cells === parts.header) : [];
  return { ...shape, at, names, otherColumns, others: [...unusedHeader, ...others] };
}

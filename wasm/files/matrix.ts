import { InputError } from '../src/errors.js';
import { isNumber } from './numbers.js';
import { filledCells, type Row } from './syntax/table.js';
import { quoted } from './words.js';

const MOST_TITLE_ROWS = 10;
const MOST_ROWS_A_COLUMN = 10;
const MOST_CHART_ROWS = 2000;

export const NO_ENTRY =
  /^(|[-–—._x?∞*]|\+?inf(inity|ty)?|oo|#?n\/?a|nan|null|none|false|-1([.,]0+)?)$/i;

export interface Matrix {
  /** From 1 on, unless `isNamed`. */
  names: string[];
  isNamed: boolean;
  /** For each name, the entries of its row. */
  rows: Row[];
  /** Without it, a square of numbers is more likely something else. */
  hasEmptyDiagonal: boolean;
  /** A further row with a number for each node, beneath a bare square. */
  last?: Row;
  /** Some names head no column, and their rows stand for both ways. */
  isTall?: boolean;
  /** Thrown only when it is read, so that a matrix with a slip is still taken for one. */
  fault?: InputError;
  /** Titles and totals. */
  leftOut: Row[];
}

type Square = Omit<Matrix, 'leftOut'>;

const isEntry = (cell: string): boolean => isNumber(cell) || NO_ENTRY.test(cell);
const withoutLabel = ({ cells, line }: Row): Row => ({ cells: cells.slice(1), line });

function square(rows: Row[], names?: string[]): Square {
  const isEmpty = (cell = ''): boolean => NO_ENTRY.test(cell) || /^(0([.,]0*)?|9{3,})$/.test(cell);
  return {
    names: names ?? rows.map((_, node) => String(node + 1)),
    isNamed: names !== undefined,
    rows,
    hasEmptyDiagonal: rows.every(({ cells }, node) => isEmpty(cells[node])),
  };
}

/** A header is often set in capitals, when the names down the side are not. */
function spelledAsLabels(headings: string[], labels: string[]): string[] {
  const byLowerCase = new Map(labels.map((label) => [label.toLowerCase(), label]));
  if (byLowerCase.size < labels.length) return headings;
  return headings.map((heading) => byLowerCase.get(heading.toLowerCase()) ?? heading);
}

/** A chart of distances may have rows for more places than it has columns: those hold both ways. */
function withFurtherRows(rows: Row[], names: string[], further: Row[]): Square {
  const mirrored = rows.map(({ cells, line }, column) => ({
    cells: [
      ...names.map((_, other) => cells.at(other) ?? ''),
      ...further.map((row) => row.cells.at(column + 1) ?? ''),
    ],
    line,
  }));
  const all = [...names, ...further.map(({ cells }) => cells[0])];
  return {
    ...square([...mirrored, ...further.map(withoutLabel)], all),
    isTall: further.length > 0,
  };
}

/** Names along the top and down the side, in any order; the corner may hold anything or be missing. */
function labelledMatrix(header: Row, body: Row[]): Square | undefined {
  const byLabel = new Map(body.map((row) => [row.cells[0], row]));
  const widest = header.cells.length + Number(byLabel.has(header.cells[0]));
  const isNamedRow = ({ cells }: Row): boolean =>
    cells.length <= widest && !isEntry(cells[0]) && cells.slice(1).every(isEntry);
  const isChart =
    widest > 3 &&
    body.length <= MOST_CHART_ROWS &&
    byLabel.size === body.length &&
    body.every(isNamedRow);
  if (body.length < 2 || (body.length > header.cells.length && !isChart)) return undefined;
  const headings = spelledAsLabels(header.cells, [...byLabel.keys()]);
  const isAsWide = body.every(({ cells }) => cells.length <= headings.length);
  const hasCorner = (isAsWide || headings.length > body.length) && !byLabel.has(headings[0]);
  const names = headings.slice(hasCorner ? 1 : 0);
  const matching = names.filter((name) => byLabel.has(name));
  if (matching.length <= names.length / 2) return undefined;
  // Rows such as "A,B,3" and "B,C,4" share names too, but have one where an entry would be.
  if (!body.some(({ cells }) => isEntry(cells.at(1) ?? ''))) return undefined;
  // A number among names, as in "S 2 A B", belongs to an adjacency list.
  if (names.some((name) => isNumber(name) && !byLabel.has(name)) && !matching.some(isNumber))
    return undefined;
  // Numbers are names only if they count up, since a symmetric matrix also begins alike both ways.
  const countsUp = names.every((name, place) => Number(name) === Number(names[0]) + place);
  if (header.cells.every(isNumber) && (header.cells.length <= 3 || !countsUp)) return undefined;

  const rows = names.map((name) => withoutLabel(byLabel.get(name) ?? { ...header, cells: [] }));
  const odd = names.find((name, column) => !byLabel.has(name) || names.indexOf(name) < column);
  if (odd !== undefined) {
    const cause = byLabel.has(odd) ? 'heads two columns' : 'heads a column but no row';
    const fault = new InputError(`${quoted(odd)} ${cause} of the matrix.`, header.line);
    return { ...square(rows, names), fault };
  }
  const further = body.filter(({ cells }) => !names.includes(cells[0]));
  return isChart ? withFurtherRows(rows, names, further) : square(rows, names);
}

function isSquare(rows: Row[]): boolean {
  return (
    rows.length > 1 &&
    rows.some(({ cells }) => cells.length === rows.length) &&
    rows.every(({ cells }) => cells.length <= rows.length && cells.every(isEntry))
  );
}

/** A square of entries, with names along the top, down the side, both or nowhere. */
function squareIn(rows: Row[]): Square | undefined {
  const [header, ...body] = rows;
  const bare = isSquare(rows) ? square(rows) : undefined;
  if (bare?.hasEmptyDiagonal && header.cells[0] !== '') return bare;
  const above = rows.slice(0, -1);
  const last = rows[rows.length - 1];
  const hasLast =
    above.length > 3 && last.cells.length === above.length && last.cells.every(isNumber);
  if (hasLast && isSquare(above) && square(above).hasEmptyDiagonal)
    return { ...square(above), last };
  const labelled = labelledMatrix(header, body);
  if (labelled ?? bare) return labelled ?? bare;
  if (
    header.cells.length === body.length &&
    new Set(header.cells).size === body.length &&
    isSquare(body)
  ) {
    return square(body, header.cells);
  }
  const labels = rows.map(({ cells }) => cells[0]);
  const unlabelled = rows.map(withoutLabel);
  return new Set(labels).size === rows.length && isSquare(unlabelled)
    ? square(unlabelled, labels)
    : undefined;
}

/** A count of nodes and then one number a line: all of a square, or what lies above its diagonal. */
export function folded(rows: Row[]): Row[] {
  const size = Number(rows[0].cells.join());
  const isTriangle = rows.length - 1 === (size * (size - 1)) / 2;
  if (size < 5 || !(isTriangle || rows.length - 1 === size * size)) return rows;
  if (!rows.every(({ cells }) => cells.length === 1 && isEntry(cells[0]))) return rows;
  let next = 1;
  const square = Array.from({ length: size }, (_, from) => {
    const { line } = rows[Math.min(next, rows.length - 1)];
    const cellAt = (to: number): string => (isTriangle && to <= from ? '-' : rows[next++].cells[0]);
    return { line, cells: Array.from({ length: size }, (__, to) => cellAt(to)) };
  });
  return [rows[0], ...square];
}

/** The matrix that the table holds, if it has the shape of one. */
export function matrixIn(table: Row[]): Matrix | undefined {
  const widest = table.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (table.length > widest * MOST_ROWS_A_COLUMN + MOST_TITLE_ROWS) return undefined;

  for (let top = 0; top < Math.min(MOST_TITLE_ROWS, table.length); top++) {
    const [header, ...rest] = table.slice(top);
    if (filledCells(header) < 2 && !isEntry(header.cells[0])) continue;
    const isFooter = (row: Row): boolean =>
      !header.cells.includes(row.cells[0]) &&
      (/^(total|end)\b/i.test(row.cells[0]) || (row.cells.length === 1 && !isEntry(row.cells[0])));
    const end = rest.findLastIndex((row) => !isFooter(row)) + 1;
    const matrix = squareIn([header, ...rest.slice(0, end)]);
    if (matrix) return { ...matrix, leftOut: [...table.slice(0, top), ...rest.slice(end)] };
    if (header.cells.length >= widest && header.cells.some(isNumber)) return undefined;
  }
  return undefined;
}

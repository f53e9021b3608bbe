import { isNumber } from '../numbers.js';
import type { Reading } from '../reading.js';
import { filledCells, type Row } from '../syntax/table.js';
import { headed, isOfIds, means } from './headings.js';
import { SAMPLE_ROWS } from './part.js';

/** Titles and the header are looked for among this many rows, and closing lines likewise. */
const MARGIN_ROWS = 12;
export const CLOSING = /^((grand )?total|sum)\b|^(end( of \w+)?|eof|stop|done|(-1 ?)+|0 0( 0)?)$/i;

export interface Trimmed {
  header: string[] | undefined;
  rows: Row[];
  /** Titles, sizes, totals and the like. */
  strays: Row[];
}

const hasNumber = ({ cells }: Row): boolean => cells.slice(1).some(isNumber);

/** How many rows have each cell. */
function countsIn(rows: Row[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { cells } of rows)
    for (const cell of new Set(cells)) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return counts;
}

/** A header may be written as a comment: "# from, to, km". */
function headerInComment({ above = '', cells: { length: width } }: Row): string[] | undefined {
  const words = above.replace(/^[^,]*:/, '').trim();
  const cells = words.split(/[,;\t|]/.test(words) ? /\s*[,;\t|]\s*/ : /\s+/);
  const isHeader = headed(cells) ?? (width > 1 && cells.every(isOfIds));
  return cells.length === width && isHeader ? cells : undefined;
}

/** "5 7" above seven edges. */
function isSizes(rows: Row[], place: number): boolean {
  const { cells } = rows[place];
  if (cells.length > 3 || !cells.every((cell) => /^\d+$/.test(cell))) return false;
  const edges = Number(cells[1]);
  const widthAt = (below: number): number | undefined => rows.at(place + below)?.cells.length;
  return (
    edges > 2 &&
    widthAt(1) !== undefined &&
    widthAt(edges) === widthAt(1) &&
    rows
      .slice(place + 1, place + Math.min(edges, SAMPLE_ROWS))
      .every((row) => row.cells.length === widthAt(1)) &&
    widthAt(edges + 1) !== widthAt(1)
  );
}

/** Under a count of nodes, a row with that many numbers, above edges that have fewer. */
function isOfEachNode(rows: Row[], place: number): boolean {
  const { cells } = rows[place];
  const below = rows.slice(place + 1, place + SAMPLE_ROWS);
  return (
    place > 0 &&
    rows[place - 1].cells.join() === String(cells.length) &&
    cells.length > 3 &&
    below.length > 2 &&
    below.every((row) => row.cells.length <= 3)
  );
}

/** What the rows of a table have in common, by which one that does not belong is known. */
class Look {
  readonly isWeighted: boolean;
  private readonly isNumbers: boolean;
  private readonly counts: Map<string, number>;
  private readonly typical: string[];

  constructor(all: Row[]) {
    const sample =
      all.length > SAMPLE_ROWS ? [...all.slice(0, SAMPLE_ROWS), ...all.slice(-MARGIN_ROWS)] : all;
    this.counts = countsIn(sample);
    this.isWeighted = 2 * sample.filter(hasNumber).length >= sample.length;
    this.isNumbers = 2 * sample.filter(({ cells }) => cells.every(isNumber)).length > sample.length;
    this.typical = sample[sample.length >> 1].cells;
  }

  readonly recurs = (cell: string): boolean => cell !== '' && (this.counts.get(cell) ?? 0) > 1;

  readonly isData = (row: Row): boolean => {
    const { cells } = row;
    const numbers = cells.filter(isNumber).length;
    if (filledCells(row) === 1) return !this.isWeighted && numbers === 0 && this.recurs(cells[0]);
    if (this.isNumbers) return 2 * numbers >= cells.length && isNumber(cells[cells.length - 1]);
    if (numbers === cells.length) return cells.length > 2;
    const known = cells.filter((cell) => !isNumber(cell) && this.recurs(cell)).length;
    if (2 * known >= cells.length - numbers) return true;
    // A title may hold a number too: "Problem set 3".
    const isTypical =
      cells.length === this.typical.length && numbers >= this.typical.filter(isNumber).length;
    return hasNumber(row) && (isTypical || (known > 0 && (numbers > 1 || this.recurs(cells[0]))));
  };

  isClosing(row: Row): boolean {
    const saysSo = CLOSING.test(row.cells.filter(Boolean).join(' '));
    if (saysSo && (this.isNumbers || !this.recurs(row.cells[0]))) return true;
    if (this.isData(row) || (hasNumber(row) && filledCells(row) > 2)) return false;
    return this.isWeighted || filledCells(row) === 1;
  }
}

/** Where the data begins, and whether the row above that is its header. */
function topOf(all: Row[], look: Look, reading: Reading): { first: number; hasHeader: boolean } {
  const top = all.slice(0, MARGIN_ROWS);
  const known = top.findIndex(
    ({ cells }) =>
      headed(cells) && (cells.length > 2 || !cells.some(look.recurs) || look.isWeighted),
  );
  if (known >= 0) return { first: known + 1, hasHeader: true };
  const first = Math.max(0, top.findIndex(look.isData));
  if (isOfEachNode(all, first)) return { first: first + 1, hasHeader: false };
  const above = first > 0 ? all[first - 1] : undefined;
  if (!above || filledCells(above) < 2 || above.cells.some(isNumber))
    return { first, hasHeader: false };
  const width = all[first].cells.length;
  const hasHeader =
    above.cells.length === width ||
    above.cells.some((cell) => means('edges', cell) || means('cost', cell));
  const meanings = { header: 'a header', edge: 'an edge' };
  const isEdge =
    hasHeader &&
    !look.isWeighted &&
    width === 2 &&
    reading.ask(`Line ${above.line} is`, meanings, 'header') === 'edge';
  return isEdge ? { first: first - 1, hasHeader: false } : { first, hasHeader };
}

/** Parts a table's own rows from its header and from what stands above and below. */
export function trimmed(all: Row[], reading: Reading): Trimmed {
  const look = new Look(all);
  const { first, hasHeader } = topOf(all, look, reading);
  const header = hasHeader ? all[first - 1].cells : undefined;
  const meanings = { sizes: 'the sizes', edge: 'an edge' };
  const hasSizes =
    !header &&
    isSizes(all, first) &&
    reading.ask(`Line ${all[first].line} is`, meanings, 'sizes') === 'sizes';
  const begin = first + Number(hasSizes);
  let end = all.length;
  while (end > Math.max(begin + 1, all.length - MARGIN_ROWS) && look.isClosing(all[end - 1])) end--;
  const rows = all
    .slice(begin, end)
    .filter(({ cells }) => cells[0] !== header?.[0] || cells.join() !== header.join());
  return {
    header: header ?? (rows.length > 0 ? headerInComment(rows[0]) : undefined),
    rows,
    strays: [
      ...all.slice(0, header ? first - 1 : first),
      ...(hasSizes ? [{ ...all[first], isSizes: true }] : []),
      ...all.slice(end),
    ],
  };
}

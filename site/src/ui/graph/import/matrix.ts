import { InputError } from '#engine/errors';
import { checkedDistance, quoted, type Conversion } from './conversion';
import { askIfOneWay } from './edge-list';
import { isNumber, numberReader } from './numbers';
import { filledCells, type Row } from './rows';

const MOST_TITLE_ROWS = 10;
const NO_EDGE = /^(|[-–—.x?∞]|\+?inf(inity)?|#?n\/?a|nan|null|none|-1)$/i;

export interface Matrix {
  names: string[];
  /** For each name, the costs of the edges from it. */
  rows: Row[];
  /** Three columns of numbers could as well be edges between numbered nodes. */
  mayBeList: boolean;
  likely: 'matrix' | 'list';
}

const isEntry = (cell: string): boolean => NO_EDGE.test(cell) || isNumber(cell);
const withoutLabel = ({ cells, line }: Row): Row => ({ cells: cells.slice(1), line });

/** A header is often set in capitals, when the names down the side are not. */
function spelledAsLabels(headings: string[], labels: string[]): string[] {
  const byLowerCase = new Map(labels.map((label) => [label.toLowerCase(), label]));
  if (byLowerCase.size < labels.length) return headings;
  return headings.map((heading) => byLowerCase.get(heading.toLowerCase()) ?? heading);
}

/** Names along the top and down the side, in any order; the corner may hold anything or be missing. */
function labelledMatrix(header: Row, body: Row[]): Matrix | undefined {
  if (body.length < 2 || body.length > header.cells.length) return undefined;
  const byLabel = new Map(body.map((row) => [row.cells[0], row]));
  const headings = spelledAsLabels(header.cells, [...byLabel.keys()]);
  const hasCorner = headings.length > body.length && !byLabel.has(headings[0]);
  const names = headings.slice(hasCorner ? 1 : 0);
  const matching = names.filter((name) => byLabel.has(name));
  if (matching.length <= names.length / 2) return undefined;
  // Rows such as "A,B,3" and "B,C,4" share names too, but have one where an entry would be.
  if (!body.some(({ cells }) => isEntry(cells.at(1) ?? ''))) return undefined;
  if (header.cells.length <= 3 && header.cells.every(isNumber)) return undefined;

  const rows = names.map((name, column) => {
    const row = byLabel.get(name);
    if (row && names.indexOf(name) === column) return withoutLabel(row);
    const fault = row ? 'heads two columns' : 'heads a column but no row';
    throw new InputError(`${quoted(name)} ${fault} of the matrix.`, header.line);
  });
  return { names, rows, mayBeList: false, likely: 'matrix' };
}

/** A square of entries, with names along the top, down the side or nowhere. */
function squareMatrix(rows: Row[]): Matrix | undefined {
  const isSquare = (body: Row[]): boolean =>
    body.length > 1 &&
    body.some(({ cells }) => cells.length === body.length) &&
    body.every(({ cells }) => cells.length <= body.length && cells.every(isEntry));
  const matrixOf = (names: string[], body: Row[]): Matrix => {
    const hasNoLoops = body.every(({ cells }, node) => !Number(cells.at(node)));
    return {
      names,
      rows: body,
      mayBeList: rows[0].cells.length <= 3,
      likely: hasNoLoops ? 'matrix' : 'list',
    };
  };
  if (isSquare(rows))
    return matrixOf(
      rows.map((_, node) => String(node + 1)),
      rows,
    );
  const [{ cells: top }, ...body] = rows;
  if (top.length === body.length && isSquare(body)) return matrixOf(top, body);
  const labels = rows.map(({ cells }) => cells[0]);
  const unlabelled = rows.map(withoutLabel);
  return isSquare(unlabelled) ? matrixOf(labels, unlabelled) : undefined;
}

/** The adjacency matrix that the table holds, if it has the shape of one. */
export function matrixIn(table: Row[]): Matrix | undefined {
  const widest = table.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (table.length > widest + 2 * MOST_TITLE_ROWS) return undefined;

  for (let top = 0; top < Math.min(MOST_TITLE_ROWS, table.length); top++) {
    const [header, ...rest] = table.slice(top);
    if (filledCells(header) < 2) continue;
    const isFooter = (row: Row): boolean =>
      !header.cells.includes(row.cells[0]) &&
      (/^total\b/i.test(row.cells[0]) || (row.cells.length === 1 && !isEntry(row.cells[0])));
    const body = rest.slice(0, rest.findLastIndex((row) => !isFooter(row)) + 1);
    const matrix = labelledMatrix(header, body) ?? squareMatrix([header, ...body]);
    if (matrix || header.cells.length >= widest) return matrix;
  }
  return undefined;
}

/** Entry [from][to] is the cost, or 0 for no edge. */
function costsOf({ names, rows }: Matrix, separator: string, conversion: Conversion): number[][] {
  const numberIn = numberReader(
    rows.flatMap(({ cells }) => cells),
    separator,
    conversion,
  );
  return rows.map(({ cells, line }) => {
    if (cells.length > names.length) {
      throw new InputError(`This row has more than the matrix’s ${names.length} entries.`, line);
    }
    return names.map((_, column) => {
      const cell = cells.at(column) ?? '';
      return NO_EDGE.test(cell) ? 0 : checkedDistance(numberIn(cell), cell, 'A cost', line);
    });
  });
}

export function convertMatrix(matrix: Matrix, separator: string, conversion: Conversion): void {
  const nameless = matrix.rows.find((_, node) => matrix.names[node] === '');
  if (nameless) throw new InputError('This row of the matrix has no name.', nameless.line);
  const costs = costsOf(matrix, separator, conversion);
  const holds = (test: (from: number, to: number) => boolean): boolean =>
    costs.every((row, from) => row.every((cost, to) => cost === 0 || test(from, to)));
  const isSymmetric = holds((from, to) => costs[from][to] === costs[to][from]);
  const isTriangle = holds((from, to) => from <= to) || holds((from, to) => from >= to);
  const oneWay = !isSymmetric && (!isTriangle || askIfOneWay(conversion, false));

  conversion.note('This is an adjacency matrix, in which 0 or a blank means no edge.');
  if (oneWay) conversion.note('Each edge runs one way, from its row to its column.');
  const { names } = matrix;
  for (const name of names) conversion.node(name);
  costs.forEach((row, from) => {
    row.forEach((cost, to) => {
      const isRepeat = isSymmetric && to < from;
      if (cost > 0 && !isRepeat) conversion.edge(names[from], names[to], cost, oneWay);
    });
  });
}

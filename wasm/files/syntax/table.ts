import { separatorOf, splitAt, STATED_SEPARATOR } from './delimited.js';
import type { Sheet } from './workbook.js';

export interface Row {
  /** Trimmed, and without the empty ones at the end. */
  cells: string[];
  line: number;
  /** Set if a blank line or a comment stands above it: to the last comment, without its mark. */
  above?: string;
  /** It was taken for the numbers of nodes and of edges. */
  isSizes?: boolean;
}

export interface Table {
  /** Of a sheet. */
  name: string;
  /** Those that are neither blank nor comments, without blank columns on the left. */
  rows: Row[];
  comments: Row[];
  separator: string;
}

const COMMENT_MARK = /^(#+|\/\/+|%+(?=\s|$))\s*/;
/** "#7" is a name, and "#N/A" a spreadsheet's error. */
const NO_COMMENT = /^#(\d|DIV\/0!|N\/A|REF!|VALUE!|NAME\?|NUM!|NULL!)/;
/** What Markdown puts round a table and under its header. */
const FURNITURE = /^(```\w*|:?---[-:+]*|={3,})$/;

function linesIn(cells: string[]): number {
  let lines = 1;
  for (const cell of cells) if (cell.includes('\n')) lines += cell.split('\n').length - 1;
  return lines;
}

/** In place, since there may be millions of rows. */
function tidy(cells: string[]): void {
  for (let column = 0; column < cells.length; column++) cells[column] = cells[column].trim();
  while (cells[cells.length - 1] === '') cells.pop();
}

/** "#a" begins a row, and no comment, if it is also found further along one. */
function commentTest(grid: string[][]): (first: string) => boolean {
  let names: Set<string> | undefined;
  const isName = (cell: string): boolean => {
    names ??= new Set(
      grid.flatMap((cells) =>
        cells.filter((one, column) => column > 0 && one.includes('#')).map((one) => one.trim()),
      ),
    );
    return /^#[^\s#]/.test(cell) && names.has(cell);
  };
  return (first) => COMMENT_MARK.test(first) && !NO_COMMENT.test(first) && !isName(first);
}

function tableOfGrid(grid: string[][], name: string, separator: string): Table {
  const [rows, comments]: Row[][] = [[], []];
  const isComment = commentTest(grid);
  let line = 1;
  let above: string | undefined;
  for (const cells of grid) {
    const height = name ? 1 : linesIn(cells);
    tidy(cells);
    if (cells.length === 0) {
      above ??= '';
    } else if (isComment(cells[0])) {
      comments.push({ cells, line });
      above = cells.join(separator).replace(COMMENT_MARK, '');
    } else if (!cells.every((cell) => cell === '' || FURNITURE.test(cell))) {
      rows.push(above === undefined ? { cells, line } : { cells, line, above });
      above = undefined;
    }
    line += height;
  }
  const margin = rows.reduce(
    (least, { cells }) => Math.min(least, cells.findIndex(Boolean)),
    Infinity,
  );
  if (margin > 0) for (const { cells } of rows) cells.splice(0, margin);
  return { name, rows, comments, separator };
}

export function tableOf(input: string | Sheet): Table {
  if (typeof input !== 'string') return tableOfGrid(structuredClone(input.rows), input.name, '\t');
  const separator = separatorOf(input);
  return tableOfGrid(splitAt(separator, input.replace(STATED_SEPARATOR, '')), '', separator);
}

export function filledCells({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

import { plainText, splitAt } from '../../delimited';
import { SAMPLE_LENGTH } from './formats';

export interface Row {
  /** Trimmed, and without the empty ones at the end. */
  cells: string[];
  line: number;
}

/** A comma comes last, because with any of the others it may be a decimal comma. */
const SEPARATORS = ['\t', ';', '|', ','];

const SPREADSHEET_ERROR = /^#(DIV\/0!|N\/A|REF!|VALUE!|NAME\?|NUM!|NULL!)/;

const isComment = (first: string): boolean =>
  (/^#\D/.test(first) && !SPREADSHEET_ERROR.test(first)) || first.startsWith('sep=');

/** The separator that splits most lines, or a blank. */
function separatorOf(text: string): string {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replaceAll(/"[^"]*"/g, 'x')
    .split('\n')
    .filter((line) => line.trim() !== '' && !isComment(line));
  const splitBy = (separator: string): number =>
    lines.filter((line) => line.trim().includes(separator)).length;
  const most = Math.max(...SEPARATORS.map(splitBy));
  if (most < lines.length / 3) return ' ';
  return SEPARATORS.find((separator) => splitBy(separator) >= most * 0.6) ?? ' ';
}

function splitAtBlanks(text: string): string[][] {
  return text
    .split('\n')
    .map((line) => Array.from(line.matchAll(/"([^"]*)"|\S+/g), (word) => word.at(1) ?? word[0]));
}

function cellsOf(text: string, separator: string): string[][] {
  if (separator === ' ') return splitAtBlanks(text);
  const { rows, fault } = splitAt(separator, text);
  if (fault) throw fault;
  return rows;
}

function linesIn(cells: string[]): number {
  return cells.reduce(
    (sum, cell) => (cell.includes('\n') ? sum + cell.split('\n').length - 1 : sum),
    1,
  );
}

function tidied(cells: string[]): string[] {
  const trimmed = cells.map((cell) => cell.trim());
  while (trimmed.at(-1) === '') trimmed.pop();
  return trimmed;
}

/** The rows of a table that are neither blank nor comments, without blank columns on the left. */
export function rowsOf(source: string): { rows: Row[]; separator: string } {
  const text = plainText(source);
  const separator = separatorOf(text);
  const rows: Row[] = [];
  let line = 1;
  for (const raw of cellsOf(text, separator)) {
    const cells = tidied(raw);
    const isRemark =
      separator === ' ' ? cells.at(0)?.startsWith('#') : isComment(cells.at(0) ?? '');
    if (cells.length > 0 && !isRemark) rows.push({ cells, line });
    line += linesIn(raw);
  }
  const margin = rows.reduce(
    (least, { cells }) => Math.min(least, cells.findIndex(Boolean)),
    Infinity,
  );
  for (const { cells } of rows) cells.splice(0, margin);
  return { rows, separator };
}

export function filledCells({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

import Papa from 'papaparse';
import { InputError } from '#engine/errors';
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

function splitAt(delimiter: string, text: string): string[][] {
  // Papa Parse sees a quote only straight after a separator, but people type "A", "B".
  const quotedCell = new RegExp(`(?<=^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'gm');
  const tight = text.replaceAll(quotedCell, '$1');
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  const fault = errors.find(({ type }) => type === 'Quotes');
  if (!fault) return data;
  const line = tight.slice(0, fault.index).split('\n').length;
  throw new InputError('A quotation mark is opened but not closed at the end of its cell.', line);
}

function linesIn(cells: string[]): number {
  return cells.reduce(
    (sum, cell) => (cell.includes('\n') ? sum + cell.split('\n').length - 1 : sum),
    1,
  );
}

function tidied(cells: string[]): string[] {
  const trimmed = cells.map((cell) => cell.replaceAll('\u200b', '').trim());
  while (trimmed.at(-1) === '') trimmed.pop();
  return trimmed;
}

/** The rows of a table that are neither blank nor comments, without blank columns on the left. */
export function rowsOf(source: string): { rows: Row[]; separator: string } {
  // 0x1A is the end-of-file mark that old DOS programs leave.
  const text = source.normalize().replaceAll(/\r\n?/g, '\n').replaceAll('\x1a', '');
  const separator = separatorOf(text);
  const rows: Row[] = [];
  let line = 1;
  for (const raw of separator === ' ' ? splitAtBlanks(text) : splitAt(separator, text)) {
    const cells = tidied(raw);
    const isRemark =
      separator === ' ' ? cells.at(0)?.startsWith('#') : isComment(cells.at(0) ?? '');
    if (cells.length > 0 && !isRemark) rows.push({ cells, line });
    line += linesIn(raw);
  }
  while (rows.length > 0 && rows.every(({ cells }) => cells[0] === '')) {
    for (const { cells } of rows) cells.shift();
  }
  return { rows, separator };
}

export function filledCells({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

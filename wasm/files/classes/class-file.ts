import { InputError } from '../../src/errors.js';
import { separatorOf, splitAt, STATED_SEPARATOR, type Fit } from '../syntax/delimited.js';
import { plainText } from '../syntax/text.js';
import { listed, quoted } from '../words.js';
import { codeIn, likenessToHeadings } from './headings.js';

const MOST_ANSWERS = 5000;
/** Canvas gives two columns to each variant that anyone drew. */
const MOST_CELLS = 20_000_000;
export const LARGEST_FILE_MB = 30;

/** Rows that Markdown adds. */
const FURNITURE = /^(```\w*|[-: ]*)$/;
/** Rows that a spreadsheet or a gradebook adds. Sum and Mean are also surnames. */
const SUMMARY = /^((grand |sub ?)?totals?|((overall|class|group) )?average|points possible):?$/i;
/** A title or a note may stand above the headings. */
export const MOST_ROWS_ABOVE = 10;

/** A table of students' answers, before anything is known of what its columns mean. */
export interface ClassFile {
  /** Every row, as it was written. */
  rows: string[][];
  separator: string;
  width: number;
  /** The places in `rows` of the headings, if there are any, and of the students. */
  headingRow: number | undefined;
  studentRows: number[];
  /** Of totals and averages, and of titles where there are no headings. */
  summaryRows: number[];
}

export function cellsOf({ rows }: Pick<ClassFile, 'rows'>, row: number | undefined): string[] {
  return row === undefined ? [] : rows[row].map((cell) => cell.trim());
}

export function valuesIn({ rows, studentRows }: ClassFile, column: number): string[] {
  return studentRows.flatMap((row) => rows[row].at(column)?.trim() || []);
}

function filledRows(rows: string[][]): number[] {
  return rows.flatMap((cells, row) => (FURNITURE.test(cells.join('').trim()) ? [] : row));
}

function headingsIn(rows: string[][]): { row: number | undefined; likeness: number } {
  const top = filledRows(rows).slice(0, MOST_ROWS_ABOVE);
  // Above a quiz's answers, the first row that is as full holds the headings, in whichever language.
  const coded = top.find((row) => rows[row].some(codeIn)) ?? 0;
  const fullness = (row: number): number => rows[row].filter(Boolean).length;
  const above = top.find((row) => row < coded && fullness(row) >= fullness(coded));
  if (above !== undefined) return { row: above, likeness: 1 };
  const likenesses = top.map((row) => likenessToHeadings(cellsOf({ rows }, row)));
  const likeness = Math.max(0, ...likenesses);
  return { row: likeness > 0 ? top[likenesses.indexOf(likeness)] : undefined, likeness };
}

/**
 * Answers are so full of separators that counting them misleads. What counts is that headings come
 * out; or else a tab; or else that the first cell ends soonest.
 */
function fitOfAnswers(hasCodes: boolean): Fit {
  return (rows, separator) => {
    const row = rows.findIndex(({ length }) => length > 1);
    if (row < 0) return 0;
    const soonness = 1 / (1 + rows.slice(0, row).join().length + rows[row][0].length);
    const likeness = hasCodes ? 0 : headingsIn(rows).likeness;
    return likeness > 0 ? 1e3 * likeness : separator === '\t' ? 2 : soonness;
  };
}

/** Any table with a row for each student. Throws an InputError. */
export function classTableOf(source: string): ClassFile {
  // Excel's `sep=` is no row. Its line end stays, so that a fault is given the right line.
  const whole = plainText(source);
  const text = whole.replace(STATED_SEPARATOR, '');
  const separator = separatorOf(whole, fitOfAnswers(Boolean(codeIn(text))));
  const rows = splitAt(separator, text.replace(/\n$/, ''));

  const headingRow = headingsIn(rows).row;
  const headings = cellsOf({ rows }, headingRow).join();
  const body = filledRows(rows).filter(
    (row) => row > (headingRow ?? -1) && cellsOf({ rows }, row).join() !== headings,
  );
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  // Without headings, a title is known by its one cell: a student's row has a separator or a variant.
  const isAlone = (row: number): boolean =>
    rows[row].filter(Boolean).length === 1 && (rows[row].length === 1 || width > 2);
  const top = headingRow === undefined ? (body.find((row) => !isAlone(row)) ?? 0) : 0;
  const isSummary = (row: number): boolean =>
    row < top || SUMMARY.test(cellsOf({ rows }, row).find(Boolean) ?? '');
  const studentRows = body.filter((row) => !isSummary(row));
  return { rows, separator, width, headingRow, studentRows, summaryRows: body.filter(isSummary) };
}

/** One that holds answers, and not too many. Throws an InputError. */
export function classFileOf(source: string): ClassFile {
  const file = classTableOf(source);
  const { rows, studentRows, width } = file;
  if (studentRows.length === 0 || width < 2) {
    throw new InputError(
      'There are no answers here. Each row needs a student, a variant and an answer.',
    );
  }
  if (studentRows.length > MOST_ANSWERS)
    throw new InputError(
      `At most ${MOST_ANSWERS.toLocaleString('en')} answers are marked at once.`,
    );
  if (width * rows.length > MOST_CELLS)
    throw new InputError(`A file may span at most ${MOST_CELLS.toLocaleString('en')} cells.`);
  return file;
}

export function notesOn(file: ClassFile): string[] {
  const names = file.summaryRows.map((row) => quoted(cellsOf(file, row).find(Boolean) ?? ''));
  return names.length > 0 ? [`Left out, as no student: the row of ${listed(names)}.`] : [];
}

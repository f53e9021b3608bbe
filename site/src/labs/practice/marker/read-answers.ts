import Papa from 'papaparse';
import { InputError } from '#engine/errors';

export const MOST_ANSWERS = 2000;
export const LARGEST_FILE_MB = 2;

export interface Submission {
  student: string;
  variant: string;
  answer: string;
}

type Columns = Record<keyof Submission, number>;

const SEPARATORS = [',', ';', '\t', '|'];
const HEADINGS: Record<keyof Submission, RegExp> = {
  student: /^(student|name|id|candidate|user|e-?mail|login|surname|last ?name)/i,
  variant: /^(variant|version|sheet)/i,
  answer: /^(answer|response|submission)/i,
};
/** Rows that a spreadsheet or Markdown adds. */
const FURNITURE = /^(sep=.?|```\w*|[-: ]+)$/i;
/** A title or a note may stand above the headings. */
const MOST_ROWS_ABOVE = 10;

function columnsIn(cells: string[]): Columns | undefined {
  const place = (heading: RegExp): number => cells.findIndex((cell) => heading.test(cell));
  const columns = {
    student: place(HEADINGS.student),
    variant: place(HEADINGS.variant),
    answer: place(HEADINGS.answer),
  };
  return columns.student >= 0 && columns.answer >= 0 ? columns : undefined;
}

function split(text: string, delimiter: string): { rows: string[][]; fault: number | undefined } {
  // Papa Parse sees a quote only straight after a separator, but people type A, "B".
  const tight = text.replaceAll(new RegExp(`(?<=^|[${delimiter}]) +(?=")`, 'gm'), '');
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  const index = errors.find(({ type }) => type === 'Quotes')?.index;
  return {
    rows: data
      .map((cells) => cells.map((cell) => cell.replaceAll('\u200b', '').trim()))
      .filter((cells) => cells.some(Boolean)),
    fault: index === undefined ? undefined : tight.slice(0, index).split('\n').length,
  };
}

/** Answers are full of separators, so it is that of the headings; or else the first in the text. */
function separatorOf(text: string): string {
  const top = text.slice(0, 5000);
  const withHeadings = SEPARATORS.find((separator) =>
    split(top, separator).rows.slice(0, MOST_ROWS_ABOVE).some(columnsIn),
  );
  if (withHeadings) return withHeadings;
  const unquoted = top.replaceAll(/"[^"]*"/g, '');
  return unquoted.includes('\t') ? '\t' : (/[,;|]/.exec(unquoted)?.[0] ?? ',');
}

/** Without headings the columns are student, variant and answer; for one problem, perhaps no variant. */
function columnsByPlace(rows: string[][], needsVariant: boolean): Columns {
  const hasVariants =
    needsVariant || rows.every((cells) => cells.length > 2 && /^(own)?$/i.test(cells[1]));
  return hasVariants
    ? { student: 0, variant: 1, answer: 2 }
    : { student: 0, variant: -1, answer: 1 };
}

/** Reads a table of students' answers, or throws an InputError. */
export function readAnswers(source: string, needsVariant: boolean): Submission[] {
  // 0x1A is the end-of-file mark that old DOS programs leave.
  const text = source
    .normalize()
    .replace(/^\ufeff/, '')
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll('\x1a', '');
  const separator = separatorOf(text.replace(/^sep=.\n/i, ''));
  const { rows: all, fault } = split(text, separator);
  if (fault !== undefined)
    throw new InputError(
      'A quotation mark is opened but not closed at the end of its cell.',
      fault,
    );

  const top = all.slice(0, MOST_ROWS_ABOVE).findIndex(columnsIn);
  const headings = top < 0 ? undefined : all[top];
  const rows = all
    .slice(top + 1)
    .filter((cells) => !FURNITURE.test(cells.join('')) && cells.join() !== headings?.join());
  const columns = (headings && columnsIn(headings)) ?? columnsByPlace(rows, needsVariant);
  if (!rows.some((cells) => cells.length > columns.answer) && !headings) {
    throw new InputError(
      'There are no answers here. Each row needs a student, a variant and an answer.',
    );
  }
  if (needsVariant && columns.variant < 0)
    throw new InputError(
      'No column is headed “variant”, so the answers cannot be matched to their questions.',
    );
  if (rows.length > MOST_ANSWERS)
    throw new InputError(
      `At most ${MOST_ANSWERS.toLocaleString('en')} answers are marked at once.`,
    );

  // An answer that was typed without quotes has been split at its own commas.
  const isLast = !headings?.slice(columns.answer + 1).some(Boolean);
  return rows.map((cells) => ({
    student: cells.at(columns.student) ?? '',
    variant: columns.variant < 0 ? '' : (cells.at(columns.variant) ?? '').normalize('NFKC'),
    answer: isLast
      ? cells.slice(columns.answer).filter(Boolean).join(`${separator.trim()} `)
      : (cells.at(columns.answer) ?? ''),
  }));
}

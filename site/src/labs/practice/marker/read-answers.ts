import { InputError } from '#engine/errors';
import { grouped } from '../../../shell/words';
import { plainText, splitAt } from '../../../ui/delimited';

const MOST_ANSWERS = 2000;
export const LARGEST_FILE_MB = 2;

export interface Submission {
  student: string;
  variant: string;
  answer: string;
}

type Columns = Record<keyof Submission, number>;

const SEPARATORS = [',', ';', '\t', '|'];
/** For each column, what its heading may be, the likeliest first. */
const HEADINGS: Record<keyof Submission, RegExp[]> = {
  student: [/^(student|name|id|candidate|user|e-?mail|login|surname|last ?name)/i],
  variant: [/^(variant|version|sheet)/i, /\bvariant\b/i],
  answer: [/^answer/i, /^response/i, /\b(answer|response)\b/i, /^submission/i],
};
/** "Submission date" and "Answer time" hold no answer. */
const ABOUT_AN_ANSWER = /[\s_-](date|time|timestamp|id|number|status|key|count)$/i;
/** Rows that a spreadsheet or Markdown adds. */
const FURNITURE = /^(sep=.?|```\w*|[-: ]+)$/i;
/** A title or a note may stand above the headings. */
const MOST_ROWS_ABOVE = 10;

function placeOf(patterns: RegExp[], cells: string[]): number {
  const places = patterns.map((pattern) => cells.findIndex((cell) => pattern.test(cell)));
  return places.find((place) => place >= 0) ?? -1;
}

function columnsIn(cells: string[]): Columns | undefined {
  const answer = placeOf(
    HEADINGS.answer,
    cells.map((cell) => (ABOUT_AN_ANSWER.test(cell) ? '' : cell)),
  );
  const variant = placeOf(HEADINGS.variant, cells);
  // "Student answer" names no student.
  const others = cells.map((cell, place) => (place === answer || place === variant ? '' : cell));
  const columns = { student: placeOf(HEADINGS.student, others), variant, answer };
  return columns.student >= 0 && columns.answer >= 0 ? columns : undefined;
}

function filled(rows: string[][]): string[][] {
  return rows
    .map((cells) => cells.map((cell) => cell.trim()))
    .filter((cells) => cells.some(Boolean));
}

/** Answers are full of separators, so it is that of the headings; or else the first in the text. */
function separatorOf(text: string): string {
  const top = text.slice(0, 5000);
  const withHeadings = SEPARATORS.find((separator) =>
    filled(splitAt(separator, top).rows).slice(0, MOST_ROWS_ABOVE).some(columnsIn),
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
  const text = plainText(source);
  const separator = separatorOf(text.replace(/^sep=.\n/i, ''));
  const table = splitAt(separator, text);
  if (table.fault) throw table.fault;
  const all = filled(table.rows);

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
    throw new InputError(`At most ${grouped(MOST_ANSWERS)} answers are marked at once.`);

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

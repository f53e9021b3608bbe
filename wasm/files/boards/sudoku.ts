import { InputError } from '../../src/errors.js';
import {
  leaveOutAround,
  listedBlocks,
  oneOf,
  shareOf,
  unwrapped,
  wholeCell,
  type Block,
} from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import type { Source } from '../source.js';
import type { Row } from '../syntax/table.js';
import { quoted } from '../words.js';

const SIDE = 9;
const CELLS = SIDE * SIDE;
const BLANK = /^([-0._*?x·–]?|nan|none|null)$/i;
const ON_ONE_LINE = /(?<![-\w.*?])(?=[-0._*?]*[1-9])[-\d._*?]{81}(?![-\w.*?])/g;
/** Alone on its line, unlike a long decimal among others. */
const RUN_OF_CELLS = /^[^\w.\n]*[\d.]{9,}[^\w.\n]*$/m;
const RULES = /[\s|!+=,;"'\u2500-\u257f]/gu;

/** With the last line of words above it. */
type TitledRow = Row & { title: string };

interface Found {
  puzzles: Block[];
  /** The rows after the last whole puzzle, or up to the fault. */
  rest: TitledRow[];
  fault?: InputError;
}

const isCell = (cell: string): boolean => /^\d$/.test(cell) || BLANK.test(cell);
const cellsOf = (rows: Row[]): string[] =>
  rows.flatMap(({ cells }) => cells.map((cell) => (BLANK.test(cell) ? '.' : cell)));

/** A spreadsheet leaves a blank's field empty. `areGaps` is whether a blank is typed as one. */
function cellsOn(text: string, areGaps: boolean): string[] {
  for (const separator of [',', ';', '\t', '|']) {
    const fields = (separator === '|' ? text.trim().slice(1, -1) : text).split(separator);
    if (fields.length === SIDE) return fields.map((field) => wholeCell(field.replaceAll('"', '')));
  }
  if (areGaps && /^[\d ]{1,9}$/.test(text)) return Array.from(text.padEnd(SIDE), wholeCell);
  const words = text.split(/[\s,]+/).filter(Boolean);
  const isPrinted = words.length === SIDE && words.every((word) => isCell(wholeCell(word)));
  return isPrinted ? words.map(wholeCell) : Array.from(text.replaceAll(RULES, ''));
}

function rowsIn(source: Source): TitledRow[] {
  const lines = source.lines().map((text) => unwrapped(text.replace(/(#|\/\/).*/, '')));
  const plain = lines.filter((text) => /^[1-9 ]{1,9}$/.test(text));
  const areGaps = plain.length % SIDE === 0 && plain.some(({ length }) => length === SIDE);
  let title = '';
  return lines.flatMap((text, place) => {
    const line = place + 1;
    const whole = text.match(ON_ONE_LINE);
    if (whole)
      return whole.map((cells) => ({ cells: Array.from(cells), line, title: `line ${line}` }));
    const cells = cellsOn(text, areGaps);
    const isTitle =
      /(?!xx)\p{L}\p{L}/iu.test(text) &&
      shareOf(cells, (cell) => cell !== '' && isCell(cell)) < 0.7;
    if (isTitle) title = text.trim();
    const isOfNumbers = /^\s*(\d+\s+)*\d\d\s+(\d+\s+)*\d\d(\s|$)/.test(text.slice(0, 100));
    const isRule = /^[-_*]*$/.test(cells.join('')) && cells.length !== SIDE;
    return isTitle || isRule || isOfNumbers || /\+(?!0)/.test(text) || cells.length <= SIDE / 2
      ? []
      : { cells, line, title };
  });
}

function grouped(rows: TitledRow[]): Found {
  const found: Found = { puzzles: [], rest: [] };
  let [count, lastTitle] = [0, ''];
  for (const row of rows) {
    const stray = row.cells.find((cell) => !isCell(cell));
    count += row.cells.length;
    if (stray !== undefined || count % SIDE !== 0 || count > CELLS) {
      const due =
        row.cells.length > CELLS / 2 ? '81 cells, and this line' : '9 cells to a row, and this row';
      const cause =
        stray === undefined
          ? `A Sudoku has ${due} has ${row.cells.length}.`
          : `${quoted(stray)} is not a cell.`;
      return {
        ...found,
        fault: new InputError(`${cause} Write 1 to 9, or . or 0 for a blank.`, row.line),
      };
    }
    found.rest.push(row);
    if (count < CELLS) continue;
    const { title } = found.rest[0];
    found.puzzles.push({ title: title === lastTitle ? '' : title, rows: found.rest });
    [found.rest, count, lastTitle] = [[], 0, title];
  }
  if (count === 0) return found;
  const cause = `A Sudoku has 9 rows, and the one that ends here has ${count / SIDE}.`;
  return { ...found, fault: new InputError(cause, rows[rows.length - 1].line) };
}

/** Nine dashes, or nine empty fields, are a row only if the puzzles are not whole without it. */
function sudokusIn(source: Source): Found {
  const isWhole = ({ rows }: Block): boolean =>
    rows.length === SIDE &&
    rows.every(({ cells }) => cells.length === SIDE && cells.map(wholeCell).every(isCell));
  const listed = listedBlocks(source).filter(isWhole);
  if (listed.length > 0) return { puzzles: listed, rest: [] };
  const rows = rowsIn(source);
  const without = grouped(rows.filter(({ cells }) => /[^-_]/.test(cells.join(''))));
  const withAll = without.fault && grouped(rows);
  return withAll && !withAll.fault ? withAll : without;
}

/** The share of the clues that repeat one in their row or column. */
function clashesIn(cells: string[]): number {
  const clues = cells.flatMap((cell, place) => (/[1-9]/.test(cell) ? { cell, place } : []));
  const inRows = new Set(clues.map(({ cell, place }) => `${Math.floor(place / SIDE)} ${cell}`));
  const inColumns = new Set(clues.map(({ cell, place }) => `${place % SIDE} ${cell}`));
  return clues.length === 0 ? 1 : 1 - Math.min(inRows.size, inColumns.size) / clues.length;
}

export const sudoku: Format = {
  name: 'a Sudoku',
  to: 'sudoku',
  example: '53..7.... ⏎ 6..195... and seven more rows',
  likelihood(source) {
    const { puzzles, rest, fault } = sudokusIn(source.sample());
    const rows = puzzles.at(0)?.rows ?? rest;
    if (rows.length === 0)
      return fault && RUN_OF_CELLS.test(source.sample().text) ? LIKELIHOOD.remote : LIKELIHOOD.no;
    const cells = cellsOf(rows);
    const isMatrix = cells.every(
      (cell, place) => cell === cells[(place % SIDE) * SIDE + Math.floor(place / SIDE)],
    );
    const clashes = clashesIn(cells);
    if (clashes > 0.4 || isMatrix) return LIKELIHOOD.ifAsked;
    if (clashes > 0.15) return LIKELIHOOD.possible;
    return puzzles.length > 0
      ? LIKELIHOOD.sure
      : rows.length > 2
        ? LIKELIHOOD.possible
        : LIKELIHOOD.remote;
  },
  read(source, reading) {
    const { puzzles, fault } = sudokusIn(source);
    if (fault) throw fault;
    const cells = cellsOf(oneOf(puzzles, 'Sudokus', reading).rows).map(
      (cell) => wholeCell(cell) || '.',
    );
    leaveOutAround(puzzles, source, reading);
    return { text: cells.join('').replaceAll(/.{9}/g, '$&\n') };
  },
};

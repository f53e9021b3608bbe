import { InputError } from '../../src/errors.js';
import {
  checkedAt,
  leaveOutAround,
  listedBlocks,
  oneOf,
  tally,
  unwrapped,
  wholeCell,
  type Block,
} from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import type { Reading } from '../reading.js';
import type { Source } from '../source.js';
import type { Row } from '../syntax/table.js';
import { choicesOf, listed, quoted } from '../words.js';

const [COLUMNS, ROWS] = [7, 6];
const EMPTY = /^[-0._*·e⚪]?$/iu;
/** Those that usually move first. */
const OPENERS = ['x', '1', 'r', '🔴'];

/** Without its frame, and any numbers or words beside that. */
function cellsOn(line: string): string[] {
  const strings = line.match(/'[^']?'/g);
  if (strings?.length === COLUMNS) return strings.map((one) => one.slice(1, -1));
  const text = unwrapped(line).replaceAll('"', '');
  const parts = text.split('|');
  if (parts.length === COLUMNS + 2) return parts.slice(1, -1);
  const inner =
    parts.length === 3 || (parts.length === 2 && /^\s*\d\s*$/.test(parts[0])) ? parts[1] : text;
  const fields = inner.split(/[|,;\t]/);
  if (fields.length === COLUMNS) return fields;
  const words = inner.split(/[\s|,;]+/).filter(Boolean);
  return words.length === 1 ? Array.from(words[0]) : words;
}

function drawnRows(source: Source): Row[] {
  const rows = source.lines().flatMap((text, place) => {
    const cells = cellsOn(text).map(wholeCell);
    const isRule =
      /\+-|```/.test(text) || (cells.length !== COLUMNS && /^[-=_]*$/.test(cells.join('')));
    // Titles, and the numbers of the columns, have more symbols than a row can.
    const isRow =
      Math.abs(cells.length - COLUMNS) <= 2 &&
      new Set(cells).size <= 4 &&
      cells.every(({ length }) => length <= 2);
    return isRow && !isRule ? { cells, line: place + 1 } : [];
  });
  // Empty fields, or seven dashes, are a row only if the board is not whole without them.
  const filled = rows.filter(({ cells }) => /[^-]/.test(cells.join('')));
  return filled.length > 0 && filled.length % ROWS === 0 ? filled : rows;
}

/** A program may keep a board as a list of its columns. */
function byRows({ title, rows }: Block): Block {
  if (rows.length !== COLUMNS || rows.some(({ cells }) => cells.length !== ROWS))
    return { title, rows };
  const rowAt = (y: number): Row => ({
    cells: rows.map(({ cells }) => cells[y]),
    line: rows[0].line,
  });
  return { title, rows: Array.from({ length: ROWS }, (_, y) => rowAt(y)) };
}

const isWhole = ({ rows }: Block): boolean =>
  rows.length === ROWS && rows.every(({ cells }) => cells.length === COLUMNS);

/** An empty cell becomes an empty string. */
function boardsIn(source: Source): Block[] {
  let boards = listedBlocks(source).map(byRows).filter(isWhole);
  if (boards.length === 0) {
    const rows = drawnRows(source);
    const count = rows.length % ROWS === 0 && rows.length % COLUMNS !== 0 ? rows.length / ROWS : 1;
    const size = rows.length / count;
    boards = Array.from({ length: count }, (_, place) =>
      byRows({ title: '', rows: rows.slice(place * size, (place + 1) * size) }),
    );
  }
  const disc = (cell: string): string => (EMPTY.test(cell.trim()) ? '' : cell.trim().toLowerCase());
  return boards.map(({ title, rows }) => ({
    title,
    rows: rows.map(({ cells, line }) => ({ cells: cells.map(disc), line })),
  }));
}

function floatingIn(rows: Row[]): number {
  return rows
    .slice(1)
    .flatMap(({ cells }, y) => cells.filter((cell, x) => cell === '' && rows[y].cells[x])).length;
}

/** The commoner first. */
function discsIn(rows: Row[]): [symbol: string, count: number][] {
  const counts = tally(rows.flatMap(({ cells }) => cells.filter(Boolean)));
  return [...counts].sort(([a, m], [b, n]) => n - m || +OPENERS.includes(b) - +OPENERS.includes(a));
}

function checkShape(rows: Row[]): void {
  const odd = rows.find(({ cells }) => cells.length !== COLUMNS);
  if (odd)
    throw new InputError(`A row has 7 cells, but this one has ${odd.cells.length}.`, odd.line);
  if (rows.length !== ROWS)
    throw new InputError(`A board has 6 rows, but this one has ${rows.length}.`, rows.at(-1)?.line);
  const symbols = discsIn(rows).map(([symbol]) => symbol);
  if (symbols.length <= 2) return;
  const { line } = rows.find(({ cells }) => cells.includes(symbols[2])) ?? {};
  throw new InputError(
    `There are two kinds of disc, but this board has ${listed(symbols.map(quoted))}.`,
    line,
  );
}

function upright(rows: Row[], reading: Reading): Row[] {
  const turned = rows.toReversed();
  const [asIs, asTurned] = [floatingIn(rows), floatingIn(turned)];
  if (asTurned < asIs) reading.note('The board was upside down: its first row is the bottom one.');
  if (asIs > 0 || asTurned > 0 || discsIn(rows).length === 0)
    return asTurned < asIs ? turned : rows;
  return reading.ask('The first row is', { top: 'the top', bottom: 'the bottom' }, 'top') === 'top'
    ? rows
    : turned;
}

/** Where the discs are called x and o, x moves first as it does here. */
function openerOf(rows: Row[], reading: Reading): string {
  const discs = discsIn(rows);
  const symbols = discs.map(([symbol]) => symbol);
  const isLevel = discs.length === 2 && discs[0][1] === discs[1][1];
  if (symbols.length === 0 || (symbols[0] === 'x' && (symbols.at(1) ?? 'o') === 'o')) return 'x';
  const opener = isLevel
    ? reading.ask('The first move was by', choicesOf(symbols), symbols[0])
    : symbols[0];
  reading.note(`${quoted(opener)} moved first, and so is x here.`);
  return opener;
}

export const connect4Board: Format = {
  name: 'a Connect Four board',
  to: 'connect4',
  example: '. . o x x . . as the last of six rows',
  likelihood(source) {
    if (source.sample() !== source) return LIKELIHOOD.no;
    const board = boardsIn(source).at(0);
    if (!board || board.rows.length < 2) return LIKELIHOOD.no;
    const { rows } = board;
    const discs = discsIn(rows);
    const [most = 0, fewest = 0] = discs.map(([, count]) => count);
    const stands = floatingIn(rows) === 0 || floatingIn(rows.toReversed()) === 0;
    if (isWhole(board) && stands && discs.length <= 2 && most - fewest <= 1) return LIKELIHOOD.sure;
    const hasItsDiscs =
      discs.length === 2 && /^(xo|ox|12|21|1-1|-11)$/.test(discs[0][0] + discs[1][0]);
    const isNear = hasItsDiscs && Math.abs(rows.length - ROWS) <= 1 && most - fewest <= 3;
    return isNear ? LIKELIHOOD.likely - 0.1 : LIKELIHOOD.ifAsked;
  },
  read(source, reading) {
    const boards = boardsIn(source);
    const board = oneOf(boards, 'boards', reading);
    checkShape(board.rows);
    const rows = upright(board.rows, reading);
    const opener = openerOf(rows, reading);
    const disc = (cell: string): string => (cell === '' ? '.' : cell === opener ? 'x' : 'o');
    const text = rows.map(({ cells }) => `${cells.map(disc).join(' ')}\n`).join('');
    checkedAt(
      (line) => rows.at(line - 1)?.line,
      () => reading.engine.connect4.readPosition(text),
    );
    const others = listedBlocks(source).filter((block) => !isWhole(byRows(block)));
    reading.leaveOut(
      'the board',
      others.flatMap(({ title }) => title || []),
    );
    leaveOutAround(boards, source, reading);
    return { text };
  },
};

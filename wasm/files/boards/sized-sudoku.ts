// The page draws Sudokus of 9×9. Those of other sizes become model text.

import { leaveOutAround, oneOf, type Block } from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import { drawingsIn } from '../grids/drawings.js';
import type { Source } from '../source.js';

/** From the side to the height of a box. */
const BOX_HEIGHTS = new Map([
  [4, 2],
  [6, 2],
  [8, 2],
  [12, 3],
  [16, 4],
]);
const BLANK = /^[-0._*?x ]$/i;

interface Cell {
  row: number;
  column: number;
  box: number;
  /** 0 for a blank. */
  clue: number;
}

function cellsOf({ rows }: Block): Cell[] {
  const height = BOX_HEIGHTS.get(rows.length);
  if (!height || rows.some(({ cells }) => cells.length !== rows.length)) return [];
  const width = rows.length / height;
  return rows.flatMap(({ cells }, row) =>
    cells.map((cell, column) => ({
      row,
      column,
      box: Math.floor(row / height) * height + Math.floor(column / width),
      clue: BLANK.test(cell) ? 0 : Number(cell),
    })),
  );
}

/** Only that its clues do not clash tells it from a maze or a graph's matrix. */
function isSudoku(block: Block): boolean {
  const side = block.rows.length;
  const clues = cellsOf(block).filter(({ clue }) => clue !== 0);
  const differsIn = (unit: keyof Cell): boolean =>
    new Set(clues.map((cell) => `${cell[unit]} ${cell.clue}`)).size === clues.length;
  const hasZerosForDiagonal = block.rows.every(({ cells }, row) => /^[0-]$/.test(cells[row]));
  return (
    clues.length >= side &&
    clues.length < side * side &&
    !hasZerosForDiagonal &&
    clues.every(({ clue }) => clue >= 1 && clue <= side) &&
    (['row', 'column', 'box'] as const).every(differsIn)
  );
}

const sudokusIn = (source: Source): Block[] =>
  /xml|dot|facts/.test(source.syntax) ? [] : drawingsIn(source).filter(isSudoku);

function modelOf(block: Block): string {
  const [side, cells] = [block.rows.length, cellsOf(block)];
  const nameOf = ({ row, column }: Cell): string => `X[${row + 1}, ${column + 1}]`;
  const boxes = block.rows.map((_, box) => cells.filter((cell) => cell.box === box).map(nameOf));
  return [
    `var X[1..${side}, 1..${side}] in 1..${side}`,
    ...cells.filter(({ clue }) => clue > 0).map((cell) => `${nameOf(cell)} = ${cell.clue}`),
    `for all i in 1..${side}: alldifferent(X[i, j] for j in 1..${side})`,
    `for all j in 1..${side}: alldifferent(X[i, j] for i in 1..${side})`,
    ...boxes.map((names) => `alldifferent(${names.join(', ')})`),
    '',
  ].join('\n');
}

export const sizedSudoku: Format = {
  name: 'a Sudoku that is not 9×9',
  to: 'model',
  example: '1..4 ⏎ ..1. ⏎ .1.. ⏎ 4..2',
  likelihood: (source) => (sudokusIn(source.sample()).length > 0 ? LIKELIHOOD.sure : LIKELIHOOD.no),
  read(source, reading) {
    const sudokus = sudokusIn(source);
    leaveOutAround(sudokus, source, reading);
    return { text: modelOf(oneOf(sudokus, 'Sudokus', reading)) };
  },
};

import { InputError } from '../../src/errors.js';
import { commonest, leaveOutAround, oneOf, type Block } from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import type { Reading } from '../reading.js';
import type { Source } from '../source.js';
import type { Row } from '../syntax/table.js';
import { quoted } from '../words.js';
import { drawingsIn } from './drawings.js';
import { isBinary, legendOf, likelyWall, MEANINGS, symbolsIn, type Meaning } from './legend.js';
import { mapText } from './moving-ai.js';

type Cell = [x: number, y: number];

const MOST_SYMBOLS = 16;
const MOST_ENDS = 50;
const STATED = {
  start: /^[^\w\n]*(?:start|source|src|entry)\w*[\s:=([]+(\d+)[\s,;]+(\d+)/im,
  goal: /^[^\w\n]*(?:goal|end|exit|target|dest|finish)\w*[\s:=([]+(\d+)[\s,;]+(\d+)/im,
};

/** As a graph's matrix has. */
function hasEmptyDiagonal(rows: Row[]): boolean {
  return rows.every(({ cells }, y) => cells.length === rows.length && cells[y] === '0');
}

function likelihoodOf({ rows }: Block): number {
  const counts = symbolsIn(rows);
  if (counts.size > MOST_SYMBOLS) return LIKELIHOOD.no;
  const legend = [...legendOf(counts, '1')];
  const cellsThat = (holds: (meaning: Meaning, isSure: boolean) => boolean): number =>
    legend.reduce(
      (sum, [symbol, one]) =>
        sum + (holds(one.meaning, one.isSure) ? (counts.get(symbol) ?? 0) : 0),
      0,
    );
  const all = cellsThat(() => true);
  const [walls, costs] = ['wall', 'cost'].map((wanted) =>
    cellsThat((meaning) => meaning === wanted),
  );
  const hasEnds = cellsThat((meaning, isSure) => isSure && /start|goal/.test(meaning)) === 2;
  const isPlain = cellsThat((meaning, isSure) => isSure && meaning !== 'cost') > 0.8 * all;
  const strangers = legend.filter(
    ([, { meaning, isSure }]) => !isSure && meaning !== 'cost',
  ).length;
  if (all < 2 * rows.length || (!isPlain && strangers > 2)) return LIKELIHOOD.no;
  if (isBinary(counts) && costs > all / 10) return LIKELIHOOD.ifAsked;
  if (walls === 0 && !(hasEnds && isPlain))
    return isPlain || costs > 0.8 * all ? LIKELIHOOD.ifAsked : LIKELIHOOD.no;
  if (isBinary(counts) && (hasEmptyDiagonal(rows) || all < 3 * rows.length))
    return LIKELIHOOD.possible;
  if (isPlain && hasEnds) return LIKELIHOOD.sure + 0.06;
  return isPlain || hasEnds ? LIKELIHOOD.likely + 0.1 : LIKELIHOOD.possible;
}

function mazesIn(source: Source): Block[] {
  const drawings = drawingsIn(source).map((block) => ({ block, likelihood: likelihoodOf(block) }));
  const best = drawings.reduce((most, { likelihood }) => Math.max(most, likelihood), 0);
  return drawings.flatMap(({ block, likelihood }) => (likelihood > best / 3 ? block : []));
}

/** Blanks at the end of a line are often lost, so where blanks are cells a short row is filled up. */
function squared(rows: Row[]): string[][] {
  const widths = rows.map(({ cells }) => cells.length);
  const mayBeShort = rows.some(({ cells }) => cells.includes(' '));
  const width = mayBeShort ? widths.reduce((a, b) => Math.max(a, b)) : commonest(widths);
  return rows.map(({ cells, line }) => {
    if (cells.length === width) return cells;
    if (mayBeShort) return [...cells, ...Array<string>(width - cells.length).fill(' ')];
    throw new InputError(
      `This row has ${cells.length} cells, but the maze is ${width} wide.`,
      line,
    );
  });
}

function meaningsIn(rows: Row[], reading: Reading): Map<string, Meaning> {
  const counts = symbolsIn(rows);
  const digit = isBinary(counts)
    ? reading.ask('Walls are', { 1: '1', 0: '0' }, likelyWall(rows))
    : '';
  const { cost, ...ofLetters } = MEANINGS;
  const entries = Array.from(
    legendOf(counts, digit),
    ([symbol, { meaning, isSure }]): [string, Meaning] => {
      const label = `${quoted(symbol)} is`;
      if (isSure) return [symbol, meaning];
      if (meaning !== 'cost' && !/^[1-9]$/.test(symbol))
        return [symbol, reading.ask(label, ofLetters, meaning)];
      return [symbol, reading.ask(label, { ...ofLetters, cost }, meaning)];
    },
  );
  return new Map(entries);
}

function markedEnd(
  end: 'start' | 'goal',
  meanings: Meaning[][],
  reading: Reading,
): Cell | undefined {
  const cells = meanings.flatMap((row, y) =>
    row.includes(end) ? row.flatMap((meaning, x): Cell[] => (meaning === end ? [[x, y]] : [])) : [],
  );
  const offered = cells
    .slice(0, MOST_ENDS)
    .map((cell) => ({ cell, title: `x ${cell[0]}, y ${cell[1]}` }));
  return offered.length > 0 ? oneOf(offered, `${end}s`, reading).cell : undefined;
}

/** Such as `start = (0, 4)`, beside the maze. */
function statedEnd(
  end: 'start' | 'goal',
  source: Source,
  meanings: Meaning[][],
  reading: Reading,
): Cell | undefined {
  const stated = STATED[end].exec(source.sample().text)?.slice(1).map(Number);
  if (!stated) return undefined;
  const orders = { rows: 'row and column, from 0', columns: 'x and y, from 0' };
  const [x, y] =
    reading.ask('The ends are written as', orders, 'rows') === 'rows' ? stated.reverse() : stated;
  if ((meanings.at(y)?.at(x) ?? 'wall') !== 'wall') return [x, y];
  reading.note(`Left out: the ${end} at x ${x}, y ${y}, which is in a wall or outside the maze.`);
  return undefined;
}

export const maze: Format = {
  name: 'a maze',
  to: 'grid',
  example: '#S..# ⏎ #.#G#',
  likelihood(source) {
    if (/xml|dot|facts/.test(source.syntax)) return LIKELIHOOD.no;
    const sample = source.sample();
    const mazes = mazesIn(sample);
    const best = mazes.reduce((most, block) => Math.max(most, likelihoodOf(block)), 0);
    // A few such lines in a long text are its ornament, or a part of a larger table.
    const drawn = mazes.reduce((sum, { rows }) => sum + rows.length, 0);
    const isChief =
      source.syntax === 'literals' || 3 * drawn >= sample.lines().filter(Boolean).length;
    return isChief ? best : Math.min(best, LIKELIHOOD.ifAsked);
  },
  read(source, reading) {
    const mazes = mazesIn(source);
    if (mazes.length === 0) throw new InputError('Further down, this is no longer a maze.');
    const { rows } = oneOf(mazes, 'mazes', reading);
    const symbols = squared(rows);
    const legend = meaningsIn(rows, reading);
    const meanings = symbols.map((row) => row.map((symbol) => legend.get(symbol) ?? 'open'));
    const [start, goal] = (['start', 'goal'] as const).map(
      (end) => markedEnd(end, meanings, reading) ?? statedEnd(end, source, meanings, reading),
    );
    const isEnd = (line: string): boolean => STATED.start.test(line) || STATED.goal.test(line);
    const ends = source
      .lines()
      .flatMap((text, place) => (isEnd(text) ? { cells: [], line: place + 1 } : []));
    leaveOutAround([...mazes, { title: '', rows: ends }], source, reading);

    const map = meanings.map((row, y) =>
      row
        .map((meaning, x) => (meaning === 'cost' ? symbols[y][x] : meaning === 'wall' ? '@' : '.'))
        .join(''),
    );
    return { text: mapText(map, rows[0].line, reading), start, goal };
  },
};

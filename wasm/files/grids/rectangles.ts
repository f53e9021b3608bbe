// A size, a start, goals and then walls, a line each: [5,11], (0,1), (7,0) | (10,3), (2,0,2,2).

import { InputError } from '../../src/errors.js';
import { oneOf } from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import type { Source } from '../source.js';
import { mapText } from './moving-ai.js';

const LONGEST_SIDE = 512;
const MOST_WALLS = 2000;
const PAIR = String.raw`\d+,\d+`;
const OPENING = new RegExp(
  String.raw`^\[${PAIR}\]\n\(${PAIR}\)\n\(${PAIR}\)(\|\(${PAIR}\))*(\n\(|$)`,
);

interface Line {
  text: string;
  line: number;
}

function linesOf(source: Source): Line[] {
  return source
    .lines()
    .map((text, place) => ({ text: text.replaceAll(/(\/\/|#).*|\s/g, ''), line: place + 1 }))
    .filter(({ text }) => text !== '');
}

const numbersIn = (text: string): number[] => Array.from(text.matchAll(/-?[\d.]+/g), Number);

function walledIn([height, width]: number[], walls: Line[]): string[][] {
  const map = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const { text, line } of walls) {
    if (!/^\(\d+(,\d+){3}\)$/.test(text))
      throw new InputError('A wall is its x, y, width and height, as in “(2,0,2,2)”.', line);
    const [x, y, wide, high] = numbersIn(text);
    if (x + wide > width || y + high > height)
      throw new InputError(
        `This wall leaves the grid, which is ${width} wide and ${height} high.`,
        line,
      );
    for (const row of map.slice(y, y + high)) row.fill('@', x, x + wide);
  }
  return map;
}

function openCell(map: string[][], { text, line }: Line): [number, number] {
  const [x, y] = numbersIn(text);
  if (map.at(y)?.at(x) === '.') return [x, y];
  throw new InputError(`${text} is in a wall or outside the grid.`, line);
}

export const rectangles: Format = {
  name: 'a grid with walls as rectangles',
  to: 'grid',
  example: '[5,11] ⏎ (0,1) ⏎ (7,0) ⏎ (2,0,2,2)',
  likelihood(source) {
    const top = linesOf(source.sample()).slice(0, 4);
    return OPENING.test(top.map(({ text }) => text).join('\n'))
      ? LIKELIHOOD.certain
      : LIKELIHOOD.no;
  },
  read(source, reading) {
    const [size, start, goals, ...walls] = linesOf(source);
    const sides = numbersIn(size.text);
    if (sides.some((side) => side < 1 || side > LONGEST_SIDE))
      throw new InputError(
        `Such a grid may have 1 to ${LONGEST_SIDE} rows and columns.`,
        size.line,
      );
    if (walls.length > MOST_WALLS)
      throw new InputError('Such a grid may have at most 2,000 walls.', walls[MOST_WALLS].line);
    const map = walledIn(sides, walls);
    const offered = goals.text.split('|').map((text) => ({ ...goals, text, title: text }));
    const rows = map.map((row) => row.join(''));
    return {
      text: mapText(rows, size.line, reading),
      start: openCell(map, start),
      goal: openCell(map, oneOf(offered, 'goals', reading)),
    };
  },
};

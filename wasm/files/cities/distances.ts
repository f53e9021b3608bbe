import { InputError } from '../../src/errors.js';
import { literalsIn, shareOf } from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import { isNumber, numberReader } from '../numbers.js';
import type { Reading } from '../reading.js';
import type { Source } from '../source.js';
import { quoted } from '../words.js';
import { isNothing, isZero, matrixIn, type Matrix } from './matrix.js';
import { chosenTable, cityTablesIn, uniqueNames, type CityTable } from './tables.js';

const MOST_CITIES = 3000;
const LONGEST = 1e10;

type Pair = [from: number, to: number];

/** Those above the diagonal, row by row. There may be millions. */
function* pairsOf(size: number): Generator<Pair> {
  for (let a = 0; a < size; a++) for (let b = a + 1; b < size; b++) yield [a, b];
}

/** An empty cell stands for its mirror image, and so does a half that is all zeros. */
function mirrored(matrix: Matrix): Matrix {
  const { at, size } = matrix;
  function isUnfilled(cellOf: Matrix['at']): boolean {
    for (const [a, b] of pairsOf(size))
      if (!isZero(cellOf(a, b)) && !isNothing(cellOf(a, b))) return false;
    return true;
  }
  const [lacksUpper, lacksLower] = [isUnfilled(at), isUnfilled((a, b) => at(b, a))];
  return {
    ...matrix,
    at: (a, b) => ((a < b ? lacksUpper : lacksLower) ? '' : at(a, b)) || at(b, a),
  };
}

function diagonalOf({ size, at }: Matrix): string[] {
  return Array.from({ length: size }, (_, city) => at(city, city));
}

function likelihoodOf({ rows }: CityTable): number {
  const matrix = matrixIn(rows);
  if (!matrix) return LIKELIHOOD.no;
  const { at, size } = mirrored({ ...matrix, size: Math.min(matrix.size, 40) });
  const pairs = Array.from(pairsOf(size), ([a, b]) => [at(a, b), at(b, a)]);
  const diagonal = diagonalOf(matrix);
  const isHollow =
    new Set(diagonal).size === 1 || diagonal.every((cell) => isZero(cell) || isNothing(cell));
  const isEven = shareOf(pairs, ([there, back]) => there === back) > 0.7;
  const isComplete =
    shareOf(pairs, (cells) =>
      cells.every((cell) => isNumber(cell) && !isZero(cell) && !isNothing(cell)),
    ) > 0.97;
  if (!isHollow && !isEven) return 0.9 * LIKELIHOOD.ifAsked;
  if (!isComplete) return LIKELIHOOD.remote;
  // A graph's matrix is seldom complete, unless it is small.
  return isEven && (matrix.size > 4 || matrix.names.length > 0)
    ? LIKELIHOOD.likely + 0.15
    : LIKELIHOOD.possible;
}

/** A program lists the names beside the distances. */
function listedNames(source: Source, size: number): string[] | undefined {
  const values = literalsIn(source).flatMap(({ value }) =>
    value instanceof Map ? [...value.values()] : [value],
  );
  return values.find(
    (value): value is string[] =>
      Array.isArray(value) &&
      value.length === size &&
      value.every((item) => typeof item === 'string'),
  );
}

type Distance = (from: number, to: number) => number;

function distanceIn(
  { at, lineOf }: Matrix,
  names: string[],
  read: (cell: string) => number,
  reading: Reading,
): Distance {
  const zeros = { none: 'that there is no road', zero: 'that they are at one place' };
  let zero: keyof typeof zeros | undefined;
  return (a, b) => {
    const cell = at(a, b);
    const value = read(cell);
    if (value === 0) {
      zero ??= reading.ask(
        '0 between two cities means',
        zeros,
        names.every((_, c) => at(a, c) === at(b, c) || c === a || c === b) ? 'zero' : 'none',
      );
    }
    if (value <= LONGEST && (value > 0 || (value === 0 && zero === 'zero'))) return value;
    const between = `between ${quoted(names[a])} and ${quoted(names[b])}`;
    const cause =
      value === 0 || isNothing(cell)
        ? `There is no distance ${between}. A closed tour needs them all: with roads missing, read it as a graph.`
        : `The distance ${between} must be a number from 0 to 10,000,000,000, not ${quoted(cell)}.`;
    throw new InputError(cause, lineOf(a));
  };
}

/** A slip, or a route planner's small differences, can be settled. A problem of one-way roads cannot. */
function evened(
  distance: Distance,
  { lineOf }: Matrix,
  names: string[],
  reading: Reading,
): Distance {
  let first: Pair | undefined;
  let [all, uneven, far] = [0, 0, 0];
  for (const [a, b] of pairsOf(names.length)) {
    const [there, back] = [distance(a, b), distance(b, a)];
    all++;
    if (there === back) continue;
    first ??= [a, b];
    uneven++;
    if (Math.abs(there - back) > 0.1 * Math.max(there, back)) far++;
  }
  if (!first) return distance;
  const [from, to] = first;
  const example = `from ${quoted(names[from])} to ${quoted(names[to])} is ${distance(from, to)}, but back is ${distance(to, from)}`;
  if (far > Math.max(1, all / 10)) {
    throw new InputError(
      `The table is not symmetric: ${example}. A closed tour needs one distance for both ways.`,
      lineOf(to),
    );
  }
  reading.note(`The two ways differ for ${uneven} of ${all} pairs: ${example}.`);
  const halves = {
    above: 'the one above the diagonal',
    below: 'the one below it',
    mean: 'their mean',
  };
  const chosen = reading.ask('Where the two ways differ, use', halves, 'above');
  if (chosen === 'mean') return (a, b) => (distance(a, b) + distance(b, a)) / 2;
  return chosen === 'above' ? distance : (a, b) => distance(b, a);
}

function matrixText(names: string[], areGiven: boolean, distance: Distance): string {
  const head = [
    'TYPE : TSP',
    `DIMENSION : ${names.length}`,
    'EDGE_WEIGHT_TYPE : EXPLICIT',
    'EDGE_WEIGHT_FORMAT : UPPER_ROW',
  ];
  const named = areGiven
    ? ['NODE_NAME_SECTION', ...names.map((name, city) => `${city + 1} ${name}`)]
    : [];
  const rows = names.slice(1).map((_, a) =>
    names
      .slice(a + 1)
      .map((_, gap) => distance(a, a + 1 + gap))
      .join(' '),
  );
  return [...head, ...named, 'EDGE_WEIGHT_SECTION', ...rows, 'EOF', ''].join('\n');
}

export const distanceTable: Format = {
  name: 'a table of distances',
  to: 'cities',
  example: 'A,B,C ⏎ 0,5,7 ⏎ 5,0,4 ⏎ 7,4,0',
  likelihood(source) {
    // Only the whole of a large matrix has its shape, and only its lines are so long.
    const sample = source.sample();
    const isWide = sample
      .lines()
      .slice(-2)
      .every(({ length }) => length > 200);
    const tables = cityTablesIn(isWide || source.syntax === 'literals' ? source : sample);
    return tables.reduce((most, table) => Math.max(most, likelihoodOf(table)), LIKELIHOOD.no);
  },
  read(source, reading) {
    const table = chosenTable(source, likelihoodOf, reading);
    const matrix = table && matrixIn(table.rows);
    if (!matrix) throw new InputError('The distances make neither a square nor a triangle.');
    reading.show({ title: 'Distances', header: undefined, rows: table.rows });
    if (matrix.fault) throw matrix.fault;
    if (matrix.size > MOST_CITIES)
      throw new InputError('A table of distances may have at most 3,000 cities.');

    const given = matrix.names.length > 0 ? matrix.names : listedNames(source, matrix.size);
    const names = uniqueNames(given ?? Array<string>(matrix.size).fill(''));
    const read = numberReader(
      table.rows.flatMap(({ cells }) => cells.filter((cell) => /[.,]/.test(cell))),
      table.separator,
      reading,
    );
    const distance = evened(
      distanceIn(mirrored(matrix), names, read, reading),
      matrix,
      names,
      reading,
    );
    reading.leaveOut('the column', matrix.otherColumns);
    reading.leaveOutRows(matrix.others, 'as no part of the table');
    if (diagonalOf(matrix).some((cell) => !isZero(cell) && !isNothing(cell))) {
      reading.note('Left out: the diagonal, which is not 0.');
    }
    return { text: matrixText(names, given !== undefined, distance) };
  },
};

import { InputError } from '../../src/errors.js';
import { shareOf } from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import { isNumber, numberReader, plainNumber } from '../numbers.js';
import type { Reading } from '../reading.js';
import type { Row } from '../syntax/table.js';
import { quoted } from '../words.js';
import { coordinateText } from './coordinate-text.js';
import { matrixIn } from './matrix.js';
import { chosenTable, cityTablesIn, HEADINGS, uniqueNames, type CityTable } from './tables.js';

const MOST_CITIES = 100_000;
const ROLES = { name: 'name', x: 'x', y: 'y', latitude: 'latitude', longitude: 'longitude' };
const PLANE = ['x', 'y'] as const;
const GLOBE = ['latitude', 'longitude'] as const;
const CLOSING = /^((total|sum)s?:?|eof|end|-1)$/i;

type Role = keyof typeof ROLES;

interface Places {
  header: string[];
  rows: Row[];
  /** A row with both its coordinates. */
  sample: Row;
  others: Row[];
}

const numericColumns = ({ cells }: Row): number[] =>
  cells.flatMap((cell, column) => (isNumber(cell) ? [column] : []));

/** `79.38° W` is -79.38, and so is `79°22′48″W`. */
function withPlainDegrees(row: Row): Row {
  const plain = (written: string): string => {
    const cell = written.replace('−', '-').replace(/[º˚∘]/, '°');
    const [, angle, minutes, seconds, side] =
      /^(-?[\d.,]+) ?(?:° ?(?:([\d.]+)['′] ?(?:([\d.]+)["″] ?)?)?|(?=[NSEW]$))([NSEW]?)$/.exec(
        cell,
      ) ?? [];
    if (!angle || !/[.,°]/.test(cell)) return written;
    const size = angle.replace('-', '');
    const sign = /[SW]/.test(side) || size !== angle ? '-' : '';
    return (
      sign +
      (minutes
        ? (Number(size) + Number(minutes) / 60 + Number(seconds || 0) / 3600).toFixed(6)
        : size)
    );
  };
  return { ...row, cells: row.cells.map(plain) };
}

/** Parts the cities from what stands above and below them. */
function placesIn({ rows: written, separator }: CityTable): Places | undefined {
  const all = written.map(withPlainDegrees);
  const sample = all.find((row) => numericColumns(row).length >= 2);
  if (!sample) return undefined;
  // A row of the sample's shape that holds one number is a city with a fault, and not a heading.
  const isCity = (row: Row): boolean =>
    row.cells.length > 1 &&
    row.cells.length <= sample.cells.length &&
    numericColumns(row).some(
      (column) =>
        (column > 0 && isNumber(sample.cells[column])) || row.cells.length === sample.cells.length,
    );
  const isTitle = ({ cells }: Row): boolean =>
    separator === ' ' && cells.length < sample.cells.length;
  let first = all.indexOf(sample);
  while (first > 0 && isCity(all[first - 1]) && !isTitle(all[first - 1])) first--;
  const last = all[all.length - 1];
  const isClosing =
    CLOSING.test(last.cells[0]) && (last.cells.length === 1 || !isNumber(last.cells[0]));
  // A name alone, of a city above, says where the tour starts.
  const isStart =
    last.cells.length === 1 &&
    sample.cells.length > 2 &&
    all.slice(first, -1).some(({ cells }) => cells[0] === last.cells[0]);
  const end = last !== sample && (isClosing || isStart) ? -1 : all.length;

  // A title may stand above the headings, a row of units beneath them, and they may be a comment.
  const above = all.slice(0, first).map(({ cells }) => cells);
  const comment =
    all[first].above
      ?.replace(/^.*:/, '')
      .trim()
      .split(/\s*[,;|\t]\s*|\s+/) ?? [];
  const namesAxis = (cell: string): boolean =>
    HEADINGS.x.test(cell) || HEADINGS.latitude.test(cell);
  const stated = comment.length === sample.cells.length ? [...above, comment] : above;
  const header =
    stated.findLast((cells) => cells.length > 1 && cells.some(namesAxis)) ??
    above.findLast(({ length }) => length > 1) ??
    [];
  const others = [...all.slice(0, first), ...all.slice(end)].filter(
    ({ cells }) => cells !== header,
  );
  return { header, rows: all.slice(first, end), sample, others };
}

function headedAxes(header: string[]): [Role, number][] | undefined {
  return [GLOBE, PLANE]
    .map((axes) =>
      axes.map((axis): [Role, number] => [
        axis,
        header.findIndex((heading) => HEADINGS[axis].test(heading)),
      ]),
    )
    .find(([[, first], [, second]]) => first >= 0 && second >= 0 && first !== second);
}

function isNumbering(rows: Row[], column: number): boolean {
  const cells = rows.map((row) => row.cells[column]);
  return cells.every((cell) => /^\d+$/.test(cell)) && new Set(cells).size === rows.length;
}

/** Beside numbers and counts, two columns with several decimals. */
function finePairIn({ rows, sample }: Places): number[] | undefined {
  const fine = numericColumns(sample).filter(
    (column) => shareOf(rows, ({ cells }) => /\.\d{3}/.test(cells[column])) > 0.75,
  );
  return fine.length === 2 && fine[1] === fine[0] + 1 ? fine : undefined;
}

function unheadedAxes(places: Places, reading: Reading): [Role, number][] {
  const { header, rows, sample } = places;
  const numeric = numericColumns(sample);
  const title = (column: number): string => header.at(column) ?? `column ${column + 1}`;
  const pairs = numeric.slice(1).map((column, place) => [numeric[place], column]);
  const choices = Object.fromEntries(
    pairs.map((pair) => [pair.join(), pair.map(title).join(' and ')]),
  );
  const likely = (
    finePairIn(places) ?? pairs[pairs.length > 1 && isNumbering(rows, numeric[0]) ? 1 : 0]
  ).join();
  const columns = (pairs.length > 1 ? reading.ask('The coordinates are', choices, likely) : likely)
    .split(',')
    .map(Number);

  const sizes = columns.map((column) =>
    rows.reduce(
      (most, { cells }) =>
        Math.max(most, Math.abs(plainNumber((cells.at(column) ?? '').replace(',', '.')))),
      0,
    ),
  );
  const isFine =
    shareOf(rows, ({ cells }) => columns.some((column) => /[.,]\d\d/.test(cells[column]))) > 0.5;
  let axes: readonly Role[] = PLANE;
  if (isFine && Math.min(...sizes) <= 90 && Math.max(...sizes) <= 180) {
    const areTowns =
      shareOf(rows, ({ cells }) => cells.some((cell) => /^\D{3,}$/.test(cell))) > 0.5;
    const systems = {
      plane: 'x and y',
      globe: 'latitude and longitude',
      turned: 'longitude and latitude',
    };
    const system = reading.ask(
      'The numbers are',
      systems,
      !areTowns ? 'plane' : sizes[0] > 90 ? 'turned' : 'globe',
    );
    axes = { plane: PLANE, globe: GLOBE, turned: GLOBE.toReversed() }[system];
  }
  return axes.map((axis, place) => [axis, columns[place]]);
}

function likelyRoles(places: Places, reading: Reading): (Role | undefined)[] {
  const { header, rows, sample } = places;
  const axes = headedAxes(header) ?? unheadedAxes(places, reading);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), header.length);
  const roles = Array.from(
    { length: width },
    (_, column) => axes.find((axis) => axis[1] === column)?.[0],
  );
  const spare = [...roles.keys()].filter((column) => !roles[column]);
  const isWorded = (column: number): boolean => !isNumber(sample.cells.at(column) ?? '0');
  // Under headings that do not say so, words after the coordinates are remarks and not names.
  const before = spare.filter((column) => column < axes[0][1]);
  const headed = spare.filter((column) => HEADINGS.name.test(header.at(column) ?? ''));
  const name =
    headed.find(isWorded) ??
    (header.length > 0 ? before : spare).find(isWorded) ??
    headed.at(0) ??
    before.at(0);
  return roles.map((role, column) => (column === name ? 'name' : role));
}

function checkedCoordinate(value: number, cell: string, limit: number, line: number): number {
  if (cell === '') throw new InputError('A coordinate is missing.', line);
  if (Number.isNaN(value)) throw new InputError(`${quoted(cell)} is not a number.`, line);
  if (Math.abs(value) <= limit) return value;
  throw new InputError(`${quoted(cell)} is out of range: the limit is ±${limit}.`, line);
}

/** Edges that leave each node in turn, once, make a path, a ring or a tree of parents. */
function couldBeEdges(rows: Row[]): boolean {
  const steps = rows.map(({ cells }) => Number(cells[1]) - Number(cells[0]));
  return [-1, 1].some((sign) => shareOf(steps, (step) => Math.sign(step) === sign) > 0.85);
}

function likelihoodOf(table: CityTable): number {
  const places = placesIn(table);
  if (!places) return LIKELIHOOD.no;
  const { header, rows, sample } = places;
  // Under these two headings alone, even a few rows with a faulty cell are no triangle of distances.
  if (header.length === 2 && headedAxes(header)) return LIKELIHOOD.likely + 0.1;
  // Beside the reading as distances, so that the user is asked.
  const matrix = matrixIn(table.rows);
  if (matrix) return LIKELIHOOD.ifAsked * (matrix.size === 3 && isNumbering(rows, 0) ? 1 : 0.8);
  const numeric = numericColumns(sample);
  if (shareOf(rows, (row) => numericColumns(row).length >= 2) < 0.75)
    return headedAxes(header) ? LIKELIHOOD.possible / 2 : LIKELIHOOD.ifAsked;
  if (headedAxes(header))
    return header.some((cell) => /^(h|heuristic|from|neighbou?rs?)$/i.test(cell))
      ? LIKELIHOOD.possible
      : LIKELIHOOD.likely + 0.1;
  const isNumbered =
    rows.length > 3 &&
    rows.every(({ cells }, place) => Number(cells[0]) === Number(rows[0].cells[0]) + place);
  if (isNumbered && finePairIn(places)) return LIKELIHOOD.likely + 0.05;
  if (numeric.length > (isNumbered ? 3 : 2) || rows.some(({ cells }) => cells.length > 4))
    return LIKELIHOOD.ifAsked;
  if (numeric.at(-1) !== (numeric.at(-2) ?? 0) + 1) return LIKELIHOOD.ifAsked;
  // The ends of edges are few names or numbers, which come again and again.
  const cells = rows.flatMap((row) => numeric.slice(-2).map((column) => row.cells[column]));
  const isNamed =
    sample.cells.length === 3 &&
    numeric.length === 2 &&
    new Set(rows.map((row) => row.cells[0])).size === rows.length;
  const areScattered =
    cells.some((cell) => /[-.,]/.test(cell)) ||
    (new Set(cells).size > rows.length + 1 &&
      shareOf(rows, (row) => Number(row.cells[1]) > rows.length + 1) > 0.5);
  const isList = isNumbered && numeric.length === 3 && rows.length > 9 && !couldBeEdges(rows);
  return rows.length > 2 && (isNamed || areScattered || isList)
    ? LIKELIHOOD.likely + 0.05
    : LIKELIHOOD.possible / 2;
}

export const coordinateList: Format = {
  name: 'a list of coordinates',
  to: 'cities',
  example: 'Guelph, 12.5, 40',
  likelihood: (source) =>
    cityTablesIn(source.syntax === 'literals' ? source : source.sample()).reduce(
      (most, table) => Math.max(most, likelihoodOf(table)),
      LIKELIHOOD.no,
    ),
  read(source, reading) {
    const table = chosenTable(source, likelihoodOf, reading);
    const places = table && placesIn(table);
    if (!places) throw new InputError('No coordinates were found.');
    const { header, rows, others } = places;
    if (rows.length > MOST_CITIES) {
      throw new InputError(
        `At most 100,000 cities can be opened, not ${rows.length.toLocaleString('en')}.`,
      );
    }
    const columns = reading.columns(
      { title: 'Cities', header, rows },
      ROLES,
      likelyRoles(places, reading),
    );
    const [globe, plane] = [GLOBE, PLANE].map((axes) =>
      axes.flatMap((axis) => columns[axis] ?? []),
    );
    if (globe.length + plane.length !== 2 || globe.length === 1) {
      throw new InputError('Two columns must be x and y, or else latitude and longitude.');
    }
    const isGlobe = globe.length === 2;
    const cellsOf = ({ cells }: Row): string[] =>
      [...globe, ...plane].map((column) => cells.at(column) ?? '');
    const read = numberReader(
      rows.flatMap(cellsOf).map((cell) => cell.replace(/^[-−]/, '')),
      table.separator,
      reading,
    );
    const limits = isGlobe ? [90, 360] : [1e10, 1e10];
    const names = uniqueNames(
      rows.map(({ cells }) => (columns.name === undefined ? '' : (cells.at(columns.name) ?? ''))),
    );
    reading.leaveOutRows(others, 'as no city');
    reading.note(
      isGlobe ? 'Distances are in kilometres over the globe.' : 'Distances are straight lines.',
    );
    const cities = rows.map((row, place) => [
      ...cellsOf(row).map((cell, axis) =>
        checkedCoordinate(read(cell), cell, limits[axis], row.line),
      ),
      names[place],
    ]);
    return { text: coordinateText(isGlobe ? 'LAT_LON' : 'EXACT_2D', cities) };
  },
};

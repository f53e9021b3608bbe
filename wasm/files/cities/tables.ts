// What lists of coordinates and tables of distances share.

import {
  isPrinted,
  listedBlocks,
  literalsIn,
  oneOf,
  shareOf,
  unwrapped,
  type Block,
} from '../blocks.js';
import { isNumber } from '../numbers.js';
import type { Reading } from '../reading.js';
import type { Source } from '../source.js';
import { tableOf, type Row } from '../syntax/table.js';

export interface CityTable extends Block {
  separator: string;
}

export const HEADINGS = {
  x: /^(x|easting)(\b|_|coord|pos)|(\b|_|coord|pos)x$/i,
  y: /^(y|northing)(\b|_|coord|pos)|(\b|_|coord|pos)y$/i,
  latitude: /(\b|_)(lat|latitud[eo]?|latitudine|breite|breitengrad)(\b|_)/i,
  longitude: /(\b|_)(lon|long|lng|longitud[eo]?|longitudine|länge|längengrad)(\b|_)/i,
  name: /^(name|city|town|place|label|stop|site|location|capital)|name$/i,
};

/** `Guelph: (12.5, 40)`, on a line of its own. */
const PAIR = /^((?:[^(\n]*[^\s:=,(])?)[ \t:=,]*\(([-\d. ]+),([-\d. ]+)\)[ \t,;]*$/gm;

/** Where blanks part the cells, they also part the words of a name such as New York. */
function withWholeName(row: Row): Row {
  const { cells } = row;
  const words = cells.findIndex((cell) => isNumber(cell) || /^(-+|inf|∞)$/i.test(cell));
  return words > 1
    ? { ...row, cells: [cells.slice(0, words).join(' '), ...cells.slice(words)] }
    : row;
}

function written(source: Source): Omit<CityTable, 'title'>[] | undefined {
  if (source.sheets) return undefined;
  const lines = source
    .sample()
    .lines()
    .filter((line) => line.trim() !== '');
  if (shareOf(lines, (line) => line.search(PAIR) >= 0) > 0.6)
    return [tableOf(source.text.replaceAll(PAIR, '$1\t$2\t$3'))];
  const isArray = isPrinted(source) || source.syntax === 'literals';
  return isArray ? [tableOf(source.lines().map(unwrapped).join('\n'))] : undefined;
}

/** A list of places may have the square of their distances beneath it. */
function parted(table: CityTable): CityTable[] {
  const { rows } = table;
  const square = rows.findLastIndex(({ cells }) => cells.length <= 4) + 1;
  const size = rows.at(square)?.cells.length ?? 0;
  // The rows of a triangle grow by one.
  if (size === 0 || square < size || size < rows[square - 1].cells.length + 2) return [table];
  return [rows.slice(0, square), rows.slice(square)].map((part) => ({ ...table, rows: part }));
}

export function cityTablesIn(source: Source): CityTable[] {
  if (/xml|dot|facts/.test(source.syntax)) return [];
  const listed = listedBlocks(source);
  if (listed.length > 0) return listed.map((block) => ({ ...block, separator: ',' }));
  // The lines of a whole program are no table.
  if (literalsIn(source).length > 1) return [];
  return (written(source) ?? source.tables())
    .map(({ rows, separator }, place) => ({
      title: source.sheets ? source.tables()[place].name : '',
      rows: separator === ' ' ? rows.map(withWholeName) : rows,
      separator,
    }))
    .flatMap(parted);
}

/** Of the tables that are about as likely as the likeliest, the user chooses. The rest are named. */
export function chosenTable(
  source: Source,
  likelihoodOf: (table: CityTable) => number,
  reading: Reading,
): CityTable | undefined {
  const tables = cityTablesIn(source);
  const likelihoods = tables.map(likelihoodOf);
  const best = likelihoods.reduce((most, one) => Math.max(most, one), 0);
  const near = tables.filter((_, place) => likelihoods[place] > 0.6 * best);
  reading.leaveOut(
    'the table',
    tables.flatMap((table) =>
      near.includes(table) ? [] : table.title || `from line ${table.rows[0].line}`,
    ),
  );
  return near.length > 0 ? oneOf(near, 'tables', reading) : undefined;
}

/** Made unique by a count in brackets. A city without a name goes by its number. */
export function uniqueNames(written: string[]): string[] {
  const used = new Set<string>();
  const repeats = new Map<string, number>();
  return written.map((cell, place) => {
    const stem = cell.replaceAll(/\s+/g, ' ').trim() || String(place + 1);
    let name = stem;
    while (used.has(name)) {
      repeats.set(stem, (repeats.get(stem) ?? 1) + 1);
      name = `${stem} (${repeats.get(stem)})`;
    }
    used.add(name);
    return name;
  });
}

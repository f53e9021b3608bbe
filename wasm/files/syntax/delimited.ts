import Papa from 'papaparse';
import { InputError } from '../../src/errors.js';

/** A comma comes last, because with any of the others it may be a decimal comma. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_LENGTH = 20_000;

/** Excel's way to state the separator. */
export const STATED_SEPARATOR = /^"?sep=([\t;|,: ])"?[\t;|, ]*$/im;

/** How many of the counts are the commonest one, zero apart. */
function agreeing(counts: number[]): number {
  const tally = new Map<number, number>();
  for (const count of counts) if (count > 0) tally.set(count, (tally.get(count) ?? 0) + 1);
  return Math.max(0, ...tally.values());
}

/** How well a text's first rows come out under a separator. */
export type Fit = (rows: string[][], separator: string) => number;

/** The separator that the text states; or that best fits; or that splits most lines, or else a blank. */
export function separatorOf(text: string, fit?: Fit): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const stated = STATED_SEPARATOR.exec(sample);
  if (stated) return stated[1];
  if (fit) {
    const fits = SEPARATORS.map((delimiter) =>
      fit(Papa.parse<string[]>(sample, { delimiter }).data, delimiter),
    );
    return SEPARATORS[fits.lastIndexOf(Math.max(...fits))];
  }
  const lines = sample
    .replaceAll(/"[^"]*"/g, 'x')
    .split('\n')
    .filter((line) => line.trim() !== '' && !/^\s*(#[\s#]|\/\/|% )/.test(line))
    // Among words that blanks divide, a comma between digits is part of a number.
    .map((line) =>
      /\S +[-\d]\S*\s*$/.test(line) && !/\D,|,\D/.test(line) ? line.replaceAll(',', '') : line,
    );
  const counts = SEPARATORS.map((one) => lines.map((line) => line.split(one).length - 1));
  const even = counts.findIndex((each) => agreeing(each) === lines.length);
  if (even >= 0 && lines.length > 0) return SEPARATORS[even];
  const split = SEPARATORS.map((one) => lines.filter((line) => line.trim().includes(one)).length);
  const most = Math.max(...split);
  if (most === 0 || most < lines.length / 3) return ' ';
  return SEPARATORS[split.findIndex((count) => count >= most * 0.6)];
}

/** The cells of each row of plain text, as they were written. Throws if quotes do not pair up. */
export function splitAt(delimiter: string, text: string): string[][] {
  if (delimiter === ' ') {
    return text
      .split('\n')
      .map((line) =>
        line.includes('"')
          ? Array.from(line.matchAll(/"([^"]*)"|\S+/g), (word) => word.at(1) ?? word[0])
          : (line.match(/\S+/g) ?? []),
      );
  }
  // Papa Parse sees a quote only straight after a separator, but people type "A", "B".
  const quotedCell = new RegExp(`(?<=^|[${delimiter}]) *("[^"]*(?:""[^"]*)*"?)`, 'gm');
  const tight = text.includes('"') ? text.replaceAll(quotedCell, '$1') : text;
  const { data: rows, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  const error = errors.find(({ type }) => type === 'Quotes');
  if (!error) return rows;
  const line = tight.slice(0, error.index).split('\n').length;
  throw new InputError('A quotation mark is opened but not closed at the end of its cell.', line);
}

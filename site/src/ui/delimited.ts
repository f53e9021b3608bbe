import Papa from 'papaparse';
import { InputError } from '#engine/errors';

/** With one form of each letter and each line end, and without the marks that files carry unseen. */
export function plainText(source: string): string {
  // 0x1A is the end-of-file mark that old DOS programs leave.
  return source
    .normalize()
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll(/[\ufeff\u200b]/g, '')
    .replaceAll('\x1a', '');
}

/** The cells of each row of plain text. If the quotes do not pair up, `fault` says where. */
export function splitAt(
  delimiter: string,
  text: string,
): { rows: string[][]; fault: InputError | undefined } {
  // Papa Parse sees a quote only straight after a separator, but people type "A", "B".
  const quotedCell = new RegExp(`(?<=^|[${delimiter}]) *("[^"]*(?:""[^"]*)*"?)`, 'gm');
  const tight = text.replaceAll(quotedCell, '$1');
  const { data: rows, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  const error = errors.find(({ type }) => type === 'Quotes');
  if (!error) return { rows, fault: undefined };
  const line = tight.slice(0, error.index).split('\n').length;
  const message = 'A quotation mark is opened but not closed at the end of its cell.';
  return { rows, fault: new InputError(message, line) };
}

import { InputError } from '../../src/errors.js';

/** With one form of each letter and each line end, and without the marks that files carry unseen. */
export function plainText(source: string): string {
  if (!/[^\t\n -~]/.test(source)) return source;
  // 0x1A is the end-of-file mark that old DOS programs leave.
  return source
    .normalize()
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll(/[\ufeff\u200b]/g, '')
    .replaceAll('\x1a', '');
}

/** Gives the line, from 1, on which each place in the text lies. */
export function lineFinder(text: string): (offset: number) => number {
  const ends = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  return (offset) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle] < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

const DEEPEST = 200;

/** Nested input is walked by recursion, which must not exhaust the stack. */
export function checkDepth(depth: number, line?: number): void {
  if (depth > DEEPEST) throw new InputError(`This is nested more than ${DEEPEST} deep.`, line);
}

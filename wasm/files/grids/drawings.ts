// Finds the mazes in a text, and parts their rows into cells.

import { commonest, listedBlocks, shareOf, unwrapped, wholeCell, type Block } from '../blocks.js';
import type { Source } from '../source.js';
import type { Row } from '../syntax/table.js';

/** Two letters together of which one is seldom drawn with, as in a title. */
const WORD =
  /[^\P{Ll}xowsge]\p{L}|\p{L}[^\P{Ll}xowsge]|\b(MAZE|MAP|GRID|START|GOAL|END|EXIT)\b|^```|^sep=/u;
/** Such as the size, or the ends, above or below the maze. */
const FEW_NUMBERS = /^[\s(]*\d+([\s,;x()]+\d+){0,3}[\s,;)]*$/;
const SEPARATOR = /[,;\t]/;

interface Line {
  text: string;
  line: number;
}

type Splitter = (text: string) => string[];

const atSeparators: Splitter = (text) =>
  text
    .replace(/(?<=[^\s,;])[,;\t ]$/, '')
    .split(SEPARATOR)
    .map((cell) => wholeCell(cell.replaceAll('"', '')));
const atBlanks: Splitter = (text) => text.trim().split(/\s+/).map(wholeCell);

function splitterFor(all: string[]): Splitter {
  const drawn = all.filter((text) => !FEW_NUMBERS.test(text) || SEPARATOR.test(text));
  const texts = drawn.length > all.length / 2 ? drawn : all;
  if (shareOf(texts, (text) => SEPARATOR.test(text.trim())) > 0.5) return atSeparators;
  const isSpaced = (text: string): boolean => atBlanks(text).every((cell) => /^-?.$/u.test(cell));
  const widths = texts.map((text) => atBlanks(text).length);
  const usual = commonest(widths);
  const areSpaced =
    shareOf(texts, isSpaced) > 0.7 && !texts.some((text) => /([^\s\d])\1\1/u.test(text));
  if (areSpaced && shareOf(widths, (width) => width === usual) > 0.7) return atBlanks;
  const indent = texts.reduce((least, text) => Math.min(least, text.search(/\S|$/)), Infinity);
  const characters: Splitter = (text) => Array.from(text.slice(indent).trimEnd());
  const hasGaps = texts.every((text) =>
    characters(text).every((one, x) => x % 2 === 0 || one === ' '),
  );
  return hasGaps ? (text) => characters(text).filter((_, x) => x % 2 === 0) : characters;
}

function rowsOf(run: Line[]): Row[] {
  const split = splitterFor(run.slice(0, 50).map(({ text }) => text));
  const rows = run.map(({ text, line }) => ({ cells: split(text), line }));
  const width = commonest(rows.map(({ cells }) => cells.length));
  const isDrawn = ({ cells }: Row, place: number): boolean =>
    !FEW_NUMBERS.test(run[place].text) ||
    (cells.length === width && !cells.includes(' ')) ||
    /^[01]{5,}$/.test(run[place].text.trim());
  return rows.slice(rows.findIndex(isDrawn), rows.findLastIndex(isDrawn) + 1);
}

/** Without the brackets or the quotes of a program. */
function bare(line: string): string {
  return unwrapped(line).replace(/^\s*(["'])([^"']*)\1,?\s*$/, '$2');
}

const isFilled = (text: string): boolean => /[^\s,;\])}"']/.test(text);
const widthOf = (text: string): number =>
  SEPARATOR.test(text.trim()) ? text.split(SEPARATOR).length : text.trimEnd().length;

/** A row may hold letters, or a slip: it is known by its likeness to the one beside it. */
function isRow(text: string, beside: string[]): boolean {
  if (!isFilled(text) || !WORD.test(text)) return isFilled(text);
  const isLike = (other: string): boolean =>
    !WORD.test(other) &&
    other[0] === text[0] &&
    other.trimEnd().at(-1) === text.trimEnd().at(-1) &&
    widthOf(other) === widthOf(text);
  return beside.some(isLike) && shareOf(Array.from(text), (one) => /\p{L}/u.test(one)) < 0.6;
}

/** Empty lines part two mazes only if there is enough of the first to be one. */
function runsIn(source: Source): Line[][] {
  const texts = source.lines().map(bare);
  const runs: Line[][] = [[]];
  texts.forEach((text, place) => {
    const run = runs[runs.length - 1];
    const [last, next] = [run.at(-1)?.text ?? '', texts.at(place + 1) ?? ''];
    const isOpenRow = last !== '' && text === ' '.repeat(last.length) && isRow(next, []);
    const isGap =
      !isFilled(text) &&
      (run.length < 3 || run[1].line - run[0].line === 2) &&
      widthOf(next) === widthOf(last);
    if (isOpenRow || isRow(text, [last, next])) run.push({ text, line: place + 1 });
    else if (!isGap && run.length > 0) runs.push([]);
  });
  return runs.filter((run) => run.length > 1);
}

function drawnBlocks(source: Source): Block[] {
  return runsIn(source).map((run) => ({
    title: `the one on line ${run[0].line}`,
    rows: rowsOf(run),
  }));
}

/** Blocks whose cells are single symbols. An empty cell is a blank. */
export function drawingsIn(source: Source): Block[] {
  const listed = listedBlocks(source);
  const isSymbol = (cell: string): boolean => cell.length <= 2;
  return (listed.length > 0 ? listed : drawnBlocks(source))
    .filter(({ rows }) => rows.length > 1 && rows.every(({ cells }) => cells.every(isSymbol)))
    .map(({ title, rows }) => ({
      title,
      rows: rows.map(({ cells, line }) => ({
        cells: cells.map((cell) => cell.trim() || ' '),
        line,
      })),
    }));
}

import { leaveOutAround, literalsIn, oneOf, type Block } from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import { isNumber, numberReader } from '../numbers.js';
import type { Source } from '../source.js';
import { choicesOf } from '../words.js';
import { contentOf, type TreeNode } from './nodes.js';

const MOST_SHAPES = 24;

/** Each is one row. */
function listsIn(source: Source): Block[] {
  const listed = literalsIn(source).flatMap(({ name, value, line }) =>
    Array.isArray(value) && value.length > 1 && value.every((item) => typeof item === 'number')
      ? { title: name, rows: [{ cells: value.map(String), line }] }
      : [],
  );
  if (listed.length > 0) return listed;
  const rows = source.lines().flatMap((text, place) => {
    const list = text
      .replace(/#.*/, '')
      .replace(/^[^:=]*[:=]/, '')
      .trim()
      .replace(/^[[({](.*)[\])}];?$/, '$1');
    const cells = list.split(/[;\t]/.test(list) ? /[\s;]+/ : /[\s,]+/).filter(Boolean);
    return cells.length > 0 && cells.every(isNumber) ? { cells, line: place + 1 } : [];
  });
  const others = source.lines().filter((text) => /^\s*[^\s#,;]/.test(text)).length - rows.length;
  const isList =
    rows.length === 1
      ? rows[0].cells.length > 1
      : rows.length > 1 && rows.every(({ cells }) => cells.length === 1 && cells[0].length < 6);
  const hasOtherRows =
    source.lines().filter((text) => /\d\W+\d+\W+\d/.test(text)).length > rows.length;
  return isList && others <= 2 && !hasOtherRows ? [{ title: '', rows }] : [];
}

/** The numbers of children, level by level, that give so many leaves. The even trees come first. */
function shapesOf(leaves: number): number[][] {
  const uneven = (count: number): number[][] =>
    count === 1
      ? [[]]
      : [2, 3, 4, 5, 6, 7].flatMap((b) =>
          count % b === 0
            ? uneven(count / b)
                .slice(0, MOST_SHAPES)
                .map((rest) => [b, ...rest])
            : [],
        );
  const even = Array.from({ length: 15 }, (_, place) => 16 - place).flatMap((depth) => {
    const children = Math.round(leaves ** (1 / depth));
    return children ** depth === leaves ? [Array<number>(depth).fill(children)] : [];
  });
  return [...even, ...(leaves <= 1000 ? uneven(leaves).slice(0, MOST_SHAPES) : []), [leaves]];
}

function treeOf(values: number[], [children, ...below]: number[]): TreeNode {
  if (values.length === 1) return { holds: values[0] };
  const size = values.length / children;
  return {
    holds: Array.from({ length: children }, (_, child) =>
      treeOf(values.slice(child * size, (child + 1) * size), below),
    ),
  };
}

export const leafList: Format = {
  name: 'a list of leaves',
  to: 'tree',
  example: '3 5 2 9',
  likelihood(source) {
    const lists = source.sample() === source ? listsIn(source) : [];
    if (lists.length === 0) return LIKELIHOOD.no;
    // Tuples on line after line are the records of some other format.
    if (lists.length > 2 && lists.every(({ title }) => title === '')) return LIKELIHOOD.ifAsked;
    const isNamed = lists.some(({ title }) => /lea[fv]|score|value|terminal|utilit/i.test(title));
    const isAlone = literalsIn(source).every(
      ({ value }) => typeof value !== 'object' || lists.length === literalsIn(source).length,
    );
    return isNamed && isAlone
      ? LIKELIHOOD.likely
      : isNamed || isAlone
        ? LIKELIHOOD.possible
        : LIKELIHOOD.remote;
  },
  read(source, reading) {
    const lists = listsIn(source).sort((a, b) => b.rows[0].cells.length - a.rows[0].cells.length);
    const { rows } = oneOf(lists, 'lists', reading);
    const cells = rows.flatMap((row) => row.cells);
    const values = cells.map(numberReader(cells, source.text.includes(';') ? ';' : ',', reading));
    const shapes = shapesOf(values.length).map((shape) => shape.join(' × '));
    const choices = choicesOf(shapes);
    const shape =
      new Set(shapes).size > 1
        ? reading.ask('From the root down, the children number', choices, shapes[0])
        : shapes[0];
    leaveOutAround(lists, source, reading);
    return contentOf(treeOf(values, shape.split(' × ').map(Number)), rows[0].line, reading);
  },
};

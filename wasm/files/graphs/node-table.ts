import { InputError } from '../../src/errors.js';
import { quoted } from '../words.js';
import type { Draft } from './draft.js';
import { columnsHeaded, isOfIds, means, type Meaning } from './headings.js';
import { cellAt, columnsOf, numbersIn, rolesOf, YES, type Column, type Part } from './part.js';
import { checkedDistance, place } from './writing.js';

const ROLES = {
  node: 'node',
  label: 'its name',
  h: 'h',
  x: 'x',
  y: 'y',
  latitude: 'latitude',
  longitude: 'longitude',
  start: 'start?',
  goal: 'goal?',
};
type Role = keyof typeof ROLES;

/** One number is h, and two are a place. Of three, h is the end that has a goal's 0. */
function rolesByCount(numbers: Column[]): [Role, number | undefined][] {
  const hasZero = (column: Column): boolean => column.values.has('0');
  const isHFirst =
    numbers.length === 1 || (numbers.length === 3 && hasZero(numbers[0]) && !hasZero(numbers[2]));
  const roles: Role[] = isHFirst ? ['h', 'x', 'y'] : ['x', 'y', 'h'];
  return roles.map((role, order) => [role, numbers.at(order)?.index]);
}

function likelyRoles(part: Part, width: number | undefined, hasIds: boolean): (Role | undefined)[] {
  const columns = columnsOf(part).slice(0, width);
  const under = (meaning: Meaning): number | undefined => columnsHeaded(meaning, part.header).at(0);
  const name = under('name') ?? columns.find(({ isWords }) => isWords)?.index;
  const id = under('id') ?? (columns[0].isWords ? undefined : 0);
  const node = (hasIds ? (id ?? name) : (name ?? id)) ?? 0;
  const headed = (['h', 'x', 'y', 'latitude', 'longitude', 'start', 'goal'] as const).map(
    (role): [Role, number | undefined] => [
      role,
      columnsHeaded(role, part.header).find((column) => column !== node),
    ],
  );
  const numbers = columns
    .filter(
      ({ index, isWords, values }) => !isWords && values.size > 0 && index !== node && index !== id,
    )
    .filter(({ index }) => !isOfIds(part.header?.[index] ?? ''));
  // Keys are chosen by a programmer, so one that is not known means something else.
  const isSettled =
    headed.some(([, column]) => column !== undefined) ||
    (part.header && part.separator === undefined);
  return rolesOf(columns.length, [
    ['node', node],
    ['label', name],
    ...(isSettled ? headed : rolesByCount(numbers)),
  ]);
}

/**
 * A row for each node, or only the first `width` cells of each.
 * `isEnd` tells which of a node's id and its name the edges know it by.
 */
export function readNodes(
  part: Part,
  draft: Draft,
  isEnd: (name: string) => boolean,
  width?: number,
): void {
  const id = columnsHeaded('id', part.header).at(0) ?? 0;
  const hasIds = part.rows.some(({ cells }) => isEnd(cells[id]));
  const at = draft.reading.columns(part, ROLES, likelyRoles(part, width, hasIds));
  const heading = cellAt(part.header ?? [], at.h);
  if (heading && !means('h', heading)) draft.reading.note(`${quoted(heading)} is taken for h.`);
  const numeric = [at.h, at.x, at.y, at.latitude, at.longitude];
  const numberIn = numbersIn(
    part,
    (cells) => numeric.map((column) => cellAt(cells, column)),
    draft.reading,
  );
  for (const { cells, line } of part.rows) {
    const [name, label, h] = [at.node, at.label, at.h].map((column) => cellAt(cells, column));
    if (name === '') throw new InputError('This row names no node.', line);
    const [, x, y, latitude, longitude] = numeric.map((column) => numberIn(cellAt(cells, column)));
    const facts = {
      h: h === '' ? undefined : checkedDistance(numberIn(h), h, `h of ${quoted(name)}`, line),
      at: place(x, y) ?? place(longitude, 0 - latitude),
    };
    if (!facts.at && numeric.slice(1).some((column) => cellAt(cells, column))) {
      draft.reading.note(`Left out, as it is not two numbers: the place on line ${line}.`);
    }
    draft.node(name, facts, line);
    if (label) draft.names.set(name, label);
    if (YES.test(cellAt(cells, at.start))) draft.starts.push(name);
    if (YES.test(cellAt(cells, at.goal))) draft.goals.push(name);
  }
}

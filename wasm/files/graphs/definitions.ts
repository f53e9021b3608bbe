import { matrixIn } from '../matrix.js';
import type { Literal, NamedLiteral } from '../syntax/literals.js';
import { headed, means } from './headings.js';
import type { Part } from './part.js';
import { partOf, type Definition, type Entry } from './records.js';

type Fields = [key: string, value: string][];

/** A search begins with `frontier = [(0, start)]` or `g = {start: 0}`, which is no part of its graph. */
const WORKING_NAME =
  /queue|stack|heap|pq|open|closed|frontier|fringe|visit|seen|score|so_far|dist|parent|came|^[fq]$|^g_/i;

const isScalar = (value: Literal): boolean => typeof value !== 'object' || value === null;
const isNumbers = (value: Literal): value is number[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'number');

/** A tuple may be a node's name, as on a grid. */
export function textOf(value: Literal): string {
  if (Array.isArray(value)) return `(${value.map(textOf).join(',')})`;
  return value instanceof Map ? '{…}' : String(value ?? '');
}

/** The keys of a record. Those of one within it count as its own, and a pair of numbers is a place. */
function fieldsOf(record: Map<Literal, Literal>): Fields {
  return [...record].flatMap(([key, value]): Fields => {
    if (value instanceof Map && !means('edges', textOf(key))) return fieldsOf(value);
    const isPlace =
      isNumbers(value) && value.length === 2 && /^(pos|coord|loc|xy|at$)/i.test(textOf(key));
    return isPlace
      ? [
          ['x', textOf(value[0])],
          ['y', textOf(value[1])],
        ]
      : [[textOf(key), textOf(value)]];
  });
}

const numbered = (values: Literal[]): Fields =>
  values.flatMap((value, place): Fields =>
    value instanceof Map
      ? fieldsOf(value)
      : [[place === 0 ? 'cost' : `value ${place + 1}`, textOf(value)]],
  );

/** 'B', ('B', 4), (4, 'B'), {'B': 4} or {'to': 'B', 'cost': 4}. */
function linksOf(item: Literal, isNode: (value: Literal) => boolean): Fields[] {
  if (item instanceof Map) {
    const end = [...item.keys()]
      .map(textOf)
      .find((key) => !isNode(key) && (means('to', key) || means('name', key) || key === 'id'));
    if (end !== undefined)
      return [fieldsOf(item).map(([key, value]) => [key === end ? 'to' : key, value])];
    return [...item].map(([to, about]) => [
      ['to', textOf(to)],
      ...numbered(Array.isArray(about) ? about : [about]),
    ]);
  }
  if (!Array.isArray(item) || isNode(item)) return [[['to', textOf(item)]]];
  const names = item.filter((value) => typeof value === 'string');
  const to = names.find(isNode) ?? names.at(-1) ?? item.at(0) ?? null;
  const rest = item
    .filter((_, place) => place !== item.indexOf(to))
    .sort((a, b) => Number(typeof b === 'number') - Number(typeof a === 'number'));
  return [[['to', textOf(to)], ...numbered(rest)]];
}

/** A node's neighbours, and what else its value says of it. */
function aboutNode(
  value: Literal,
  isNode: (value: Literal) => boolean,
): { links: Fields[]; facts: Fields } {
  if (value instanceof Map) {
    const keys = [...value.keys()].map(textOf).filter((key) => !isNode(key));
    const list = keys.find((key) => means('edges', key));
    const isRecord =
      list !== undefined ||
      keys.some(
        (key) =>
          /^(h|x|pos)$/.test(key) ||
          (key.length > 2 && (means('h', key) || means('latitude', key))),
      );
    if (!isRecord) return { links: linksOf(value, () => true), facts: [] };
    return {
      links: aboutNode(value.get(list ?? null) ?? null, isNode).links,
      facts: fieldsOf(value).filter(([key]) => key !== list),
    };
  }
  if (!Array.isArray(value))
    return { links: value === null || value === '' ? [] : linksOf(value, isNode), facts: [] };
  const [h, lists] = [
    value.find((item) => typeof item === 'number'),
    value.filter((item) => !isScalar(item)),
  ];
  if (value.length === 2 && h !== undefined && lists.length === 1)
    return { ...aboutNode(lists[0], isNode), facts: [['h', String(h)]] };
  const isOnePair =
    value.length === 2 && h !== undefined && value.some((item) => typeof item === 'string');
  return {
    links: (isOnePair ? [value] : value).flatMap((item) => linksOf(item, isNode)),
    facts: [],
  };
}

function ofNeighbours({ name, line }: NamedLiteral, entries: [Literal, Literal][]): Definition {
  const heads = new Set(entries.map(([head]) => textOf(head)));
  const [nodes, edges]: Entry[][] = [[], []];
  for (const [head, value] of entries) {
    const { links, facts } = aboutNode(value, (one) => heads.has(textOf(one)));
    nodes.push({ fields: new Map([['id', textOf(head)], ...facts]), line });
    for (const link of links)
      edges.push({ fields: new Map([['from', textOf(head)], ...link]), line });
  }
  const listed = { name, nodes: partOf(`${name}: nodes`, nodes) };
  return edges.length > 0 ? { ...listed, edges: partOf(name, edges), usualWay: 'one' } : listed;
}

function listOf({ name, line }: NamedLiteral, rows: Literal[][], header?: string[]): Part {
  return { title: name, header, rows: rows.map((cells) => ({ cells: cells.map(textOf), line })) };
}

function ofDictionary(
  literal: NamedLiteral,
  entries: [Literal, Literal][],
): Definition | undefined {
  const { name, line } = literal;
  const values = entries.map(([, value]) => value);
  if (
    entries.every(
      ([key, value]) => Array.isArray(key) && key.length === 2 && typeof value === 'number',
    ) &&
    !means('h', name)
  ) {
    return {
      name,
      edges: listOf(
        literal,
        entries.map(([key, cost]) => [key, cost].flat()),
        ['from', 'to', 'cost'],
      ),
    };
  }
  if (values.every((value) => typeof value === 'number'))
    return { name, nodes: listOf(literal, entries, ['node', 'h']) };
  if (values.every(isScalar)) return undefined;
  const isNumbered = entries.every(([key]) => /^\d+$/.test(textOf(key)));
  if (
    values.every((value) => isNumbers(value) && value.length === 2) &&
    (!isNumbered || means('nodes', name))
  ) {
    return {
      name,
      nodes: listOf(
        literal,
        entries.map(([key, at]) => [key, ...[at].flat()]),
        ['node', 'x', 'y'],
      ),
    };
  }
  const isRows = values.every((value) => isNumbers(value) && value.length === values.length);
  if (isRows)
    return {
      name,
      matrix: listOf(
        literal,
        entries.map((entry) => entry.flat()),
      ),
    };
  return ofNeighbours({ name, line, value: null }, entries);
}

function ofRecords(
  literal: NamedLiteral,
  records: Map<Literal, Literal>[],
): Definition | undefined {
  const { name, line } = literal;
  const part = partOf(
    name,
    records.map((record) => ({ fields: new Map(fieldsOf(record)), line })),
  );
  const keys = part.header ?? [];
  if (headed(keys) === 'edges' || (means('edges', name) && keys.length > 1))
    return { name, edges: part };
  const id = keys.find((key) => means('name', key)) ?? keys.find((key) => means('id', key));
  if (id === undefined) return undefined;
  if (keys.some((key) => means('edges', key))) {
    const key = keys.includes('id') ? 'id' : id;
    return ofNeighbours(
      literal,
      records.map((record) => [
        record.get(key) ?? null,
        new Map([...record].filter(([one]) => one !== key)),
      ]),
    );
  }
  // D3's links know nodes without ids by their places in the list.
  if (keys.some((key) => means('id', key))) return { name, nodes: part };
  return {
    name,
    nodes: {
      ...part,
      header: ['index', ...keys],
      rows: part.rows.map(({ cells }, index) => ({ cells: [String(index), ...cells], line })),
    },
  };
}

/** Some take each node for its own neighbour. */
const isReflexive = (square: Literal[][]): boolean =>
  square.length > 4 &&
  square.every(
    (row, from) => row[from] === 1 && row.every((cell, to) => cell === square[to][from]),
  );

function ofLists(
  literal: NamedLiteral,
  lists: Literal[][],
  names: Literal[][],
): Definition | undefined {
  const { name } = literal;
  const part = listOf(literal, lists);
  if (
    lists.every((list) => list.length === lists.length) &&
    (matrixIn(part.rows)?.hasEmptyDiagonal || isReflexive(lists)) &&
    !means('edges', name.replace(/adj/i, ''))
  ) {
    const labels = names.find((list) => list.length === lists.length);
    return { name, matrix: labels ? listOf(literal, [labels, ...lists]) : part };
  }
  const isTuples = lists.every(
    (list) => list.length > 1 && list.length < 6 && list.slice(0, 2).every(isScalar),
  );
  const isRagged = lists.some((list) => list.length !== lists[0].length);
  if (!isTuples || (isRagged && lists.every(isNumbers))) {
    const isNumbered = lists
      .flat()
      .every((item) => [item].flat().every((one) => typeof one === 'number'));
    const isIndexed =
      isNumbered && lists.flat().every((item) => Number([item].flat()[0]) < lists.length);
    return isIndexed && /adj|graph/i.test(name)
      ? ofNeighbours(literal, [...lists.entries()])
      : undefined;
  }
  if (
    lists.every(
      ([node, ...rest]) => typeof node === 'string' && rest.every((one) => typeof one === 'number'),
    )
  )
    return { name, nodes: part };
  if (lists.every(isNumbers) && !/edge|arc|link|road|graph|^the list$/i.test(name))
    return undefined;
  if (!lists.some((list) => list.some((item) => item instanceof Map))) return { name, edges: part };
  const entries = lists.map(([from, to, ...rest]) => ({
    fields: new Map([['from', textOf(from)], ['to', textOf(to)], ...numbered(rest)]),
    line: literal.line,
  }));
  return { name, edges: partOf(name, entries) };
}

/** What a value says of a graph, if anything. `names` are the program's lists of names. */
export function definitionOf(literal: NamedLiteral, names: Literal[][]): Definition | undefined {
  const { name, value } = literal;
  const size = value instanceof Map ? value.size : [value].flat().length;
  if (size === 1 && WORKING_NAME.test(name)) return undefined;
  if (value instanceof Map) return value.size > 0 ? ofDictionary(literal, [...value]) : undefined;
  if (!Array.isArray(value) || value.length === 0) return undefined;
  if (value.every((item) => item instanceof Map)) return ofRecords(literal, value);
  if (value.every((item) => Array.isArray(item))) return ofLists(literal, value, names);
  if (isNumbers(value) && means('h', name)) {
    const labels = names.find((list) => list.length === value.length);
    return {
      name,
      nodes: listOf(
        literal,
        value.map((h, index) => [labels?.[index] ?? index, h]),
        ['node', 'h'],
      ),
    };
  }
  return value.every(isScalar) && means('nodes', name)
    ? {
        name,
        nodes: listOf(
          literal,
          value.map((node) => [node]),
          ['node'],
        ),
      }
    : undefined;
}

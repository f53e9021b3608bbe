import { LIKELIHOOD, type Format } from '../format.js';
import { isNumber } from '../numbers.js';
import type { Source } from '../source.js';
import type { Fact, Literal, NamedLiteral } from '../syntax/literals.js';
import type { Row } from '../syntax/table.js';
import { definitionOf, textOf } from './definitions.js';
import { Draft } from './draft.js';
import { means } from './headings.js';
import { presentNodeTest } from './onto.js';
import { readDefinitions, type Definition } from './records.js';

const WRAPPER_KEY = /^(graph|elements|matrix|map|problem|data)$/i;
/** Calls that build a graph a piece at a time, and facts that do. */
const BUILDER = /^(add|insert|connect|link|set)|edge/i;
const SYMMETRY_RULE = /\((\w+), *(\w+)[^()]*\)\s*:-[^.]{0,200}\(\2, *\1\b/;

const isNames = (value: Literal): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** `(V, E)`: a list of names, and one of tuples. */
function isNodesAndEdges(value: Literal): value is [Literal[], Literal[]] {
  if (!Array.isArray(value) || value.length !== 2) return false;
  const [nodes, edges] = value;
  const isEdge = (item: Literal): boolean =>
    Array.isArray(item) && item.length > 1 && isNames(item.slice(0, 2));
  return isNames(nodes) && Array.isArray(edges) && edges.length > 1 && edges.every(isEdge);
}

/** The keys of `{"nodes": …, "links": …}` are definitions of their own, and so are V and E. */
function unwrapped(literal: NamedLiteral): NamedLiteral[] {
  const { value, line } = literal;
  if (isNodesAndEdges(value))
    return ['nodes', 'edges'].map((name, place) => ({ name, value: value[place], line }));
  const isWrapper =
    value instanceof Map &&
    [...value].some(
      ([key, inner]) =>
        typeof inner === 'object' &&
        (WRAPPER_KEY.test(textOf(key)) ||
          (['edges', 'nodes'] as const).some((one) => means(one, textOf(key)))),
    );
  if (!isWrapper)
    return [
      { ...literal, name: literal.name || (Array.isArray(value) ? 'the list' : 'the dictionary') },
    ];
  return [...value].flatMap(([key, inner]) => unwrapped({ name: textOf(key), value: inner, line }));
}

/** All the facts of one name are a list of tuples, or the list that they pass. */
function gathered(facts: Fact[]): NamedLiteral[] {
  const byName = new Map<string, Fact[]>();
  for (const fact of facts) {
    if (!byName.get(fact.name)?.push(fact)) byName.set(fact.name, [fact]);
  }
  return [...byName].map(([name, all]): NamedLiteral => {
    const lists = all.map(({ args }) => args);
    const { line } = all[0];
    if (lists.every((args) => args.length === 1)) return { name, value: lists.flat(2), line };
    const isEstimate = means('h', name) && lists.every((args) => typeof args.at(-1) === 'number');
    if (isEstimate)
      return { name, value: new Map(lists.map((args) => [args[0], args[args.length - 1]])), line };
    const hasLists = lists.every((args) => args.length === 2 && typeof args[1] === 'object');
    return {
      name,
      value: hasLists ? new Map(lists.map(([node, about]) => [node, about])) : lists,
      line,
    };
  });
}

function literalsIn(source: Source): NamedLiteral[] {
  if (source.syntax === 'facts')
    return gathered(source.facts()).flatMap((fact) =>
      isNodesAndEdges(fact.value) ? unwrapped(fact) : fact,
    );
  // In a loop, "add_edge(u, v)" is no edge.
  const calls = source
    .facts()
    .filter(
      ({ name, line }) => BUILDER.test(name) && /\(['"\d]|_from\(/.test(source.lines()[line - 1]),
    );
  return [...source.literals().flatMap(unwrapped), ...gathered(calls)];
}

/** Records name the rows of a matrix as a list of names does. */
function idsOf(value: Literal): string[] | undefined {
  if (!Array.isArray(value) || !value.every((item) => item instanceof Map)) return undefined;
  const ids = value.map((record) => textOf(record.get('id') ?? record.get('name') ?? null));
  return ids.includes('') ? undefined : ids;
}

function definitionsIn(literals: NamedLiteral[]): Map<NamedLiteral, Definition> {
  const names = literals.map(({ value }) => idsOf(value) ?? value).filter(isNames);
  return new Map(
    literals.flatMap((literal) => {
      const definition = endOf(literal) ? undefined : definitionOf(literal, names);
      return definition ? [[literal, definition] as const] : [];
    }),
  );
}

function endOf({ name, value }: NamedLiteral): 'starts' | 'goals' | undefined {
  if (value instanceof Map || value === null) return undefined;
  return means('start', name) ? 'starts' : means('goal', name) ? 'goals' : undefined;
}

/** Unlike a row of a table of distances. */
const hasGaps = ({ cells }: Row): boolean => cells.filter((cell) => cell === '0').length > 1;

/** Numbers among named nodes are a game tree's leaves. */
function likelihoodOf(
  { edges, matrix, nodes }: Definition,
  isPresent: (name: string) => boolean,
): number {
  const isNamed = matrix && matrix.rows.length > matrix.rows[0].cells.length;
  if (matrix)
    return isNamed && matrix.rows.slice(1).every(hasGaps) ? LIKELIHOOD.sure : LIKELIHOOD.possible;
  if (!edges)
    return 2 * (nodes?.rows.filter(({ cells }) => isPresent(cells[0])).length ?? 0) >
      (nodes?.rows.length ?? 0)
      ? LIKELIHOOD.sure
      : LIKELIHOOD.remote;
  const hasLeaves =
    edges.rows.some(({ cells: [from = '', to = ''] }) => !isNumber(from) && isNumber(to)) &&
    edges.rows.every(({ cells }) => !isNumber(cells.at(0) ?? ''));
  if (hasLeaves) return LIKELIHOOD.remote;
  return means('cost', edges.header?.at(2) ?? 'cost') &&
    edges.rows.every(({ cells }) => !isNumber(cells.at(0) ?? '') && isNumber(cells[2] ?? ''))
    ? LIKELIHOOD.sure
    : LIKELIHOOD.likely;
}

function usualWayOf(
  { usualWay, name }: Definition,
  { text, syntax }: Source,
): Definition['usualWay'] {
  if (syntax === 'facts')
    return /^(edge|arc|move|s|succ\w*|child\w*|next)$/.test(name) && !SYMMETRY_RULE.test(text)
      ? 'one'
      : 'both';
  if (/undirected|nx\.Graph\(/i.test(text)) return 'both';
  return usualWay ?? (/digraph|directed/i.test(text) ? 'one' : undefined);
}

function format(name: string, example: string, syntax: Source['syntax']): Format {
  return {
    name,
    to: 'graph',
    example,
    likelihood(source, context) {
      if (source.syntax !== syntax) return LIKELIHOOD.no;
      const isPresent = presentNodeTest(context);
      const definitions = [...definitionsIn(literalsIn(source)).values()];
      return definitions.reduce(
        (most, one) => Math.max(most, likelihoodOf(one, isPresent)),
        LIKELIHOOD.no,
      );
    },
    read(source, reading) {
      const draft = new Draft(reading);
      if (syntax === 'facts' && source.text.includes(':-'))
        reading.note('Left out: the rules. Only facts are read.');
      const literals = literalsIn(source);
      const definitions = definitionsIn(literals);
      const directed = literals.find(
        (one) => means('oneWay', one.name) && typeof one.value === 'boolean',
      );
      for (const definition of definitions.values()) {
        definition.usualWay = usualWayOf(definition, source);
        if (definition.edges && directed) definition.edges.oneWay = directed.value === true;
      }
      const cells = new Set(
        [...definitions.values()]
          .flatMap((one) => [one.edges, one.nodes])
          .flatMap((part) => part?.rows ?? [])
          .flatMap((row) => row.cells),
      );
      const unread = literals.filter((literal) => {
        const end = endOf(literal);
        const names = cells.has(textOf(literal.value))
          ? [textOf(literal.value)]
          : [literal.value].flat().map(textOf);
        const isEnd = end !== undefined && names.every((one) => cells.has(one));
        if (isEnd) draft[end].push(...names);
        return (
          !isEnd &&
          !definitions.has(literal) &&
          literal !== directed &&
          !/^(\(\)|)$/.test(textOf(literal.value))
        );
      });
      return readDefinitions(
        [...definitions.values()],
        unread.map((one) => one.name),
        draft,
      );
    },
  };
}

export const literals = format('Python or JSON', "{'A': [('B', 5)]}", 'literals');
export const facts = format('Prolog facts', 'edge(a, b, 5).', 'facts');

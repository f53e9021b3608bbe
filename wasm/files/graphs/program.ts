import { LIKELIHOOD, type Format } from '../format.js';
import { isNumber } from '../numbers.js';
import type { Reading } from '../reading.js';
import type { Source } from '../source.js';
import type { Fact, Literal, NamedLiteral } from '../syntax/literals.js';
import type { Row } from '../syntax/table.js';
import type { Content } from '../types.js';
import { definitionOf, textOf } from './definitions.js';
import { Draft } from './draft.js';
import { likelyEnds } from './edge-table.js';
import { takeEnds } from './ends.js';
import { headed, means } from './headings.js';
import { presentNodeTest } from './onto.js';
import { isNames, isNodesAndEdges, piecesIn, piecesOf } from './pieces.js';
import { readDefinitions, type Definition } from './records.js';

/** Calls that build a graph a piece at a time, and facts that do. */
const BUILDER = /^(add|insert|connect|link|set)|edge/i;
/** `solve(graph, 'S', 'G')`: the name, what comes before the two strings, and those. */
const CALL_WITH_ENDS =
  /\b(\w{1,40})\(([^()'"]{0,80})['"]([^'"]{1,80})['"], *(?:\w{1,20} *= *)?\[?['"]([^'"]{1,80})['"]/;
const SEARCH = /search|star|[bdu][fc]s|dijkstra|problem|path/i;
const SYMMETRY_RULE = /\((\w+), *(\w+)[^()]*\)\s*:-[^.]{0,200}\(\2, *\1\b/;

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

function literalsIn(source: Source, reading?: Reading): NamedLiteral[] {
  if (source.syntax === 'facts')
    return gathered(source.facts()).flatMap((fact) =>
      isNodesAndEdges(fact.value) ? piecesOf(fact) : fact,
    );
  // In a loop, "add_edge(u, v)" is no edge.
  const calls = source
    .facts()
    .filter(
      ({ name, line }) => BUILDER.test(name) && /\(['"\d]|_from\(/.test(source.lines()[line - 1]),
    );
  return [...piecesIn(source.literals(), reading), ...gathered(calls)];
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
  const [from, to] = headed(edges.header ?? []) === 'edges' ? likelyEnds(edges) : [0, 1];
  const hasLeaves =
    edges.rows.some(({ cells }) => isNumber(cells.at(to) ?? '')) &&
    edges.rows.every(({ cells }) => !isNumber(cells.at(from) ?? ''));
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
  if (/undirected|directed *= *false|nx\.Graph\(/i.test(text)) return 'both';
  return usualWay ?? (/digraph|directed|\bArc\(/i.test(text) ? 'one' : undefined);
}

/** Such as `directed = True`. */
function statedWayIn(
  literals: NamedLiteral[],
): { literal: NamedLiteral; oneWay: boolean } | undefined {
  const literal = literals.find(
    ({ name, value }) =>
      typeof value === 'boolean' && (means('oneWay', name) || means('bothWays', name)),
  );
  return literal && { literal, oneWay: literal.value === means('oneWay', literal.name) };
}

/** Whether the variable named a start or goals, which are then in the draft. */
function takeEnd(literal: NamedLiteral, isNode: (name: string) => boolean, draft: Draft): boolean {
  const [end, whole] = [endOf(literal), textOf(literal.value)];
  const names = isNode(whole) ? [whole] : [literal.value].flat().map(textOf);
  if (end === undefined || !names.every(isNode)) return false;
  draft[end].push(...names);
  return true;
}

/** A search is known by its name, or else by being given a variable first. */
function searchesIn(source: Source): Row[] {
  return source
    .sample()
    .lines()
    .flatMap((text, place) => {
      const [, name, before, ...cells] = CALL_WITH_ENDS.exec(text) ?? [];
      const isSearch = name && !BUILDER.test(name) && (SEARCH.test(name) || before.includes(','));
      return isSearch ? { cells, line: place + 1 } : [];
    });
}

function readProgram(source: Source, reading: Reading): Content {
  const draft = new Draft(reading);
  if (source.syntax === 'facts' && source.text.includes(':-'))
    reading.note('Left out: the rules. Only facts are read.');
  const literals = literalsIn(source, reading);
  const definitions = definitionsIn(literals);
  const stated = statedWayIn(literals);
  for (const definition of definitions.values()) {
    definition.usualWay = usualWayOf(definition, source);
    if (definition.edges && stated) definition.edges.oneWay = stated.oneWay;
  }
  const cells = new Set(
    [...definitions.values()]
      .flatMap((one) => [one.edges, one.nodes])
      .flatMap((part) => part?.rows ?? [])
      .flatMap((row) => row.cells),
  );
  const isNode = (name: string): boolean => cells.has(name);
  const unread = literals
    .filter((one) => !takeEnd(one, isNode, draft) && !definitions.has(one))
    .filter((one) => one !== stated?.literal && !/^(\(\)|)$/.test(textOf(one.value)));
  const search = searchesIn(source).find((row) => row.cells.every(isNode));
  if (search && draft.goals.length === 0)
    takeEnds([search], isNode, { other: 'something else' }, draft);
  return readDefinitions(
    [...definitions.values()],
    unread.map((one) => one.name),
    draft,
  );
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
    read: readProgram,
  };
}

export const literals = format('Python, JavaScript or JSON', "{'A': [('B', 5)]}", 'literals');
export const facts = format('Prolog facts', 'edge(a, b, 5).', 'facts');

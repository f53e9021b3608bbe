// A program may hold a graph's nodes, edges, h and ends together: under the keys of one
// dictionary, or as the arguments of one call. Each piece becomes a variable of its own.

import { oneOf } from '../blocks.js';
import type { Reading } from '../reading.js';
import type { Literal, NamedLiteral } from '../syntax/literals.js';
import { textOf } from './definitions.js';
import { means } from './headings.js';

const WRAPPER_KEY = /^(graph|elements|matrix|map|problem|data)$/i;
const CONSTRUCTOR = /graph|network|problem/i;

export const isNames = (value: Literal): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');
const isNested = (value: Literal): boolean =>
  typeof value === 'object' &&
  value !== null &&
  [...value.values()].some((item) => typeof item === 'object');

/** `(V, E)`: a list of names, and one of tuples. */
export function isNodesAndEdges(value: Literal): value is [Literal[], Literal[]] {
  if (!Array.isArray(value) || value.length !== 2) return false;
  const [nodes, edges] = value;
  const isEdge = (item: Literal): boolean =>
    Array.isArray(item) && item.length > 1 && isNames(item.slice(0, 2));
  return isNames(nodes) && Array.isArray(edges) && edges.length > 1 && edges.every(isEdge);
}

function isWrapper(value: Map<Literal, Literal>): boolean {
  const isOfPiece = (key: string): boolean =>
    WRAPPER_KEY.test(key) || means('edges', key) || means('nodes', key);
  return [...value].some(([key, inner]) => typeof inner === 'object' && isOfPiece(textOf(key)));
}

/** `{'G': {'S': 6, 'A': 4}}` under the name of h has a table for each goal. */
function isEstimatesByGoal(name: string, value: Map<Literal, Literal>): boolean {
  const isTable = (item: Literal): boolean =>
    item instanceof Map && [...item.values()].every((h) => typeof h === 'number');
  return means('h', name) && value.size > 0 && [...value.values()].every(isTable);
}

export function piecesOf({ name, value, line }: NamedLiteral): NamedLiteral[] {
  if (isNodesAndEdges(value))
    return ['nodes', 'edges'].map((part, place) => ({ name: part, value: value[place], line }));
  if (!(value instanceof Map)) return [{ name: name || 'the list', value, line }];
  if (isEstimatesByGoal(name, value))
    return [...value].map(([goal, table]) => ({
      name: `h to ${textOf(goal)}`,
      value: table,
      line,
    }));
  if (!isWrapper(value)) return [{ name: name || 'the dictionary', value, line }];
  return [...value].flatMap(([key, inner]) => piecesOf({ name: textOf(key), value: inner, line }));
}

/** One of several graphs, each with its own h and ends. */
interface Whole {
  title: string;
  pieces: NamedLiteral[];
}

/** `Graph(nodes, edges, start='A')`. What has a variable of its own is `known` by that. */
function calledWhole({ name, call, line }: NamedLiteral, known: Set<Literal>): Whole[] {
  if (!call || !CONSTRUCTOR.test(call.name) || call.listed.length + call.named.size < 2) return [];
  const all = [
    ...call.listed.map((value, place) => ({
      name: isNames(value) ? 'nodes' : `argument ${place + 1} of ${call.name}`,
      value,
    })),
    ...Array.from(call.named, ([key, value]) => ({ name: textOf(key), value })),
  ];
  if (!all.some(({ value }) => isNested(value))) return [];
  const pieces = all
    .filter(({ value }) => typeof value !== 'object' || !known.has(value))
    .flatMap((piece) => piecesOf({ ...piece, line }));
  return [{ title: name, pieces }];
}

/** Unlike the record of one node, which has neighbours too. */
function isWhole(value: Literal): value is Map<Literal, Literal> {
  const keys = value instanceof Map ? Array.from(value.keys(), textOf) : [];
  const has = (pattern: RegExp): boolean => keys.some((key) => pattern.test(key));
  return has(/^(edges|links|arcs|graph)$/i) && has(/^(nodes|vertices|goals?)$/i);
}

/** A list or a dictionary of graphs. */
function listedWholes({ value, line }: NamedLiteral): Whole[] {
  if (typeof value !== 'object' || value === null) return [];
  if (![...value.values()].every(isWhole)) return [];
  return Array.from(value.entries(), ([key, whole]) => {
    const [, label] =
      (whole instanceof Map && [...whole].find(([one]) => /(id|name|title)$/i.test(textOf(one)))) ||
      [];
    return {
      title: typeof key === 'string' ? key : textOf(label ?? null),
      pieces: piecesOf({ name: '', value: whole, line }),
    };
  });
}

/** The pieces of all the variables. Of several whole graphs the user chooses, or else the first stands. */
export function piecesIn(literals: NamedLiteral[], reading?: Reading): NamedLiteral[] {
  const known = new Set(literals.map(({ value }) => value));
  const wholes: Whole[] = [];
  const loose = literals.flatMap((literal) => {
    known.delete(literal.value);
    const found = [...calledWhole(literal, known), ...listedWholes(literal)];
    known.add(literal.value);
    for (const whole of found) wholes.push(whole);
    return found.length > 0 ? [] : piecesOf(literal);
  });
  const chosen = reading && wholes.length > 0 ? oneOf(wholes, 'graphs', reading) : wholes.at(0);
  return [...(chosen?.pieces ?? []), ...loose];
}

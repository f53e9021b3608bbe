// The start and the goal, where a file gives them as bare names above or below its graph.

import type { Row } from '../syntax/table.js';
import type { Draft } from './draft.js';
import type { Part } from './part.js';

/** As in "S,0" and "D,99". */
const LABEL = /^[sdgt]$/i;

function namedBy({ cells }: Row, isNode: (name: string) => boolean): string[] {
  const names =
    cells.length === 2 && LABEL.test(cells[0]) && !isNode(cells[0]) ? [cells[1]] : cells;
  return names.length < 3 && names.every(isNode) ? names : [];
}

/**
 * Those of the rows that between them name just two nodes, unless the user says that they are
 * `otherwise`. Beside a row of two, a lone number is a count.
 */
export function takeEnds(
  rows: Row[],
  isNode: (name: string) => boolean,
  otherwise: Record<string, string>,
  draft: Draft,
): Row[] {
  const all = rows.filter((row) => !row.isSizes && namedBy(row, isNode).length > 0);
  const pairs = all.filter((row) => namedBy(row, isNode).length === 2);
  const naming = (pairs.length > 0 ? pairs : all).sort((a, b) => a.line - b.line);
  const ends = naming.flatMap((row) => namedBy(row, isNode));
  if (ends.length !== 2 || ends[0] === ends[1] || draft.starts.length > 0) return [];
  const label = `${ends.join(' and ')} on line ${naming[0].line} are`;
  const meanings = { ends: 'the start and the goal', ...otherwise };
  if (draft.reading.ask<string>(label, meanings, 'ends') !== 'ends') return [];
  draft.starts.push(ends[0]);
  draft.goals.push(ends[1]);
  return naming;
}

/** Edges that all have costs, without the short rows round them. Those join the `strays`. */
export function edgesWithoutEnds(part: Part, strays: Row[], draft: Draft): Part {
  const isLong = ({ cells }: Row): boolean => cells.length > 2;
  const [first, last] = [part.rows.findIndex(isLong), part.rows.findLastIndex(isLong)];
  const short = [...part.rows.slice(0, first), ...part.rows.slice(last + 1)];
  if (part.header || last - first < 2 || short.length === 0) return part;
  const rows = part.rows.slice(first, last + 1);
  if (!rows.every(isLong)) return part;
  const nodes = new Set(rows.flatMap(({ cells }) => cells.slice(0, 2)));
  const isNode = (name: string): boolean => nodes.has(name);
  const isEdge = ({ cells }: Row): boolean => cells.length === 2 && cells.every(isNode);
  const ends = takeEnds(short.filter(isEdge), isNode, { edge: 'an edge' }, draft);
  const rest = short.filter((row) => !ends.includes(row));
  strays.push(...rest.filter((row) => !isEdge(row)));
  return { ...part, rows: [...rows, ...rest.filter(isEdge)] };
}

/** Each node heads one row of an adjacency list, so short rows on top that repeat a head are none. */
export function neighboursWithoutEnds(part: Part, draft: Draft): Part {
  const count = part.rows[0].cells.length === 1 ? 2 : 1;
  const [top, rows] = [part.rows.slice(0, count), part.rows.slice(count)];
  const heads = new Set(rows.map(({ cells }) => cells[0]));
  if (heads.size < rows.length || top.flatMap(({ cells }) => cells).length !== 2) return part;
  // The goal need head no row.
  const isNode = (name: string): boolean => rows.some(({ cells }) => cells.includes(name));
  const areEnds =
    heads.has(top[0].cells[0]) &&
    takeEnds(top, isNode, { rows: 'part of the list' }, draft).length > 0;
  return areEnds ? { ...part, rows } : part;
}

import { InputError } from '../../src/errors.js';
import { matrixIn } from '../matrix.js';
import type { Row } from '../syntax/table.js';
import type { Content } from '../types.js';
import { choicesOf } from '../words.js';
import type { Draft } from './draft.js';
import { readEdges } from './edge-table.js';
import { means } from './headings.js';
import { readMatrix } from './matrix-table.js';
import { readNodes } from './node-table.js';
import { MOST_COLUMNS, widthOf, type Part } from './part.js';

const MOST_CELLS = 20_000_000;

export interface Entry {
  fields: Map<string, string>;
  line: number;
}

/** A table with a column for each key that any entry has. */
export function partOf(title: string, entries: Entry[]): Part {
  const keys = new Set<string>();
  for (const { fields } of entries) for (const key of fields.keys()) keys.add(key);
  if (keys.size * entries.length > MOST_CELLS || keys.size > MOST_COLUMNS) {
    throw new InputError('These records have too many different keys.', entries[0].line);
  }
  const header = [...keys];
  const rows = entries.map(({ fields, line }): Row => ({
    cells: header.map((key) => fields.get(key) ?? ''),
    line,
  }));
  return { title, header, rows };
}

/** One of the things that a program defines. */
export interface Definition {
  name: string;
  edges?: Part;
  matrix?: Part;
  nodes?: Part;
  usualWay?: 'one' | 'both' | undefined;
}

/** Of several that cannot all hold, the user chooses. */
function oneOf(all: Definition[], label: string, { reading }: Draft): Definition | undefined {
  if (all.length < 2) return all.at(0);
  const names = all.map(({ name }, place) =>
    all.findIndex((one) => one.name === name) < place ? `${name} (${place + 1})` : name,
  );
  return all[names.indexOf(reading.ask(label, choicesOf(names), names[0]))];
}

const givesH = ({ nodes }: Definition): boolean =>
  nodes?.header?.some((key) => means('h', key)) ?? false;
const hasCosts = ({ edges }: Definition): number => Number(!edges || widthOf(edges.rows) > 2);

/** Reads one graph, and what tells of its nodes. `unread` names all else that the input defines. */
export function readDefinitions(all: Definition[], unread: string[], draft: Draft): Content {
  const graphs = all
    .filter((one) => one.edges ?? one.matrix)
    .sort((a, b) => hasCosts(b) - hasCosts(a));
  const graph = oneOf(graphs, 'The graph is', draft);
  draft.usualWay = graph?.usualWay ?? graphs.find(({ usualWay }) => usualWay)?.usualWay;
  const matrix = graph?.matrix && matrixIn(graph.matrix.rows);
  if (graph?.matrix && matrix)
    draft.reading.leaveOutRows(readMatrix(matrix, graph.matrix, draft), 'as no part of the matrix');
  if (graph?.edges) readEdges(graph.edges, draft);

  const isEnd = draft.endTest();
  const isOfGraph = ({ nodes }: Definition): boolean =>
    nodes !== undefined &&
    (!graph || 2 * nodes.rows.filter(({ cells }) => cells.some(isEnd)).length > nodes.rows.length);
  const lists = all.filter((one) => !graphs.includes(one) && isOfGraph(one));
  const estimates = lists
    .filter(givesH)
    .sort((a, b) => Number(means('h', b.name)) - Number(means('h', a.name)));
  const h = graph && givesH(graph) ? undefined : oneOf(estimates, 'h is in', draft);
  const used = [graph, h, ...lists.filter((one) => !givesH(one))];
  for (const one of used) if (one?.nodes) readNodes(one.nodes, draft, isEnd);
  draft.reading.leaveOut('the definition', [
    ...all.filter((one) => !used.includes(one)).map(({ name }) => name),
    ...unread.filter((name) => !used.some((one) => one?.name === name)),
  ]);
  return graph ? draft.finish() : draft.finishOnto();
}

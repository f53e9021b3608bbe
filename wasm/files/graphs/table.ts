import { InputError } from '../../src/errors.js';
import { isPrinted } from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import { folded, matrixIn, type Matrix } from '../matrix.js';
import { isNumber } from '../numbers.js';
import { Reading } from '../reading.js';
import { once, type Source } from '../source.js';
import type { Row, Table } from '../syntax/table.js';
import { Draft } from './draft.js';
import { readEdges } from './edge-table.js';
import { edgesWithoutEnds, neighboursWithoutEnds, takeEnds } from './ends.js';
import { headed } from './headings.js';
import { trimmed } from './margins.js';
import { readEstimates, readMatrix } from './matrix-table.js';
import { layoutsOf, readNeighbours } from './neighbour-table.js';
import { readNodes } from './node-table.js';
import { notationOf, type Notation } from './notation.js';
import { presentNodeTest } from './onto.js';
import { MOST_COLUMNS, SAMPLE_ROWS, widthOf, type Part } from './part.js';
import { blocksOf, captioned, type Block } from './sections.js';
import { asEdges, asMatrix, asNeighbours, asNodes, isRagged } from './shapes.js';
import { withoutStatements } from './statements.js';

const SHAPES = {
  matrix: 'an adjacency matrix',
  neighbours: 'nodes and their neighbours',
  edges: 'a list of edges',
  nodes: 'h or places of nodes',
};
type Shape = keyof typeof SHAPES;

interface Found {
  part: Part;
  strays: Row[];
  matrix: Matrix | undefined;
  /** The shapes that it could have, with their likelihoods, the likeliest first. */
  shapes: [Shape, number][];
}

const { sure, likely, possible, remote, no } = LIKELIHOOD;

const MOST_TABLES = 50;

/** A table of h may lie on its side. */
function upright(rows: Row[]): Row[] {
  const [names, values] = rows;
  const isOnSide =
    rows.length === 2 &&
    (names.cells.length > 3 || isNumber(values.cells[0])) &&
    names.cells.length === values.cells.length &&
    !names.cells.some(isNumber) &&
    values.cells.slice(1).every(isNumber) &&
    !headed(names.cells);
  return isOnSide
    ? names.cells.map((name, column) => ({
        cells: [name, values.cells[column]],
        line: values.line,
      }))
    : rows;
}

function examined(
  block: Block,
  table: Table | Notation,
  isNode: (name: string) => boolean,
  reading: Reading,
): Found {
  const matrix = matrixIn(folded(block.rows));
  const isMatrix =
    asMatrix(matrix) > possible && (matrix?.isNamed === true || block.rows.length > 3);
  const { header, rows, strays } = isMatrix
    ? { header: undefined, rows: block.rows, strays: [] }
    : trimmed(upright(block.rows), reading);
  const title = [table.name, `${table.name ? 'from' : 'From'} line ${block.rows[0].line}`]
    .filter(Boolean)
    .join(', ');
  const part = { title, header, rows, separator: table.separator };
  if (rows.length === 0 || (!isMatrix && widthOf(rows) > MOST_COLUMNS))
    return { part, strays: block.rows, matrix, shapes: [] };
  const holds = (header && headed(header)) ?? block.holds ?? captioned(table.name);
  const rated: [Shape, number][] = [['matrix', asMatrix(matrix)]];
  if (!isMatrix) {
    const isSaid = header !== undefined && headed(header) === 'edges';
    const [edges, nodes] = [isSaid ? sure : asEdges(part), asNodes(part, isNode)];
    const neighbours = isSaid ? no : asNeighbours(part, 'hasHeads' in table && table.hasHeads);
    const areNodes =
      holds === 'nodes' &&
      (nodes > no ||
        (neighbours < likely &&
          edges < likely &&
          part.rows.some(({ cells }) => cells.some(isNumber))));
    if (areNodes) return { part, strays, matrix, shapes: [['nodes', Math.max(nodes, remote)]] };
    rated.push(
      ['neighbours', neighbours],
      ['edges', neighbours > likely && (widthOf(rows) > 5 || isRagged(rows)) ? no : edges],
      ['nodes', holds === 'edges' && edges > no ? no : nodes],
    );
  }
  return {
    part,
    strays,
    matrix,
    shapes: rated.filter(([, likelihood]) => likelihood > no).sort((a, b) => b[1] - a[1]),
  };
}

/** Every table in the input. Statements, such as the start, go straight into the draft. */
function tablesIn(source: Source, draft: Draft): Found[] {
  const { reading } = draft;
  const isText = (source.sheets?.length ?? 1) === 1;
  const notation =
    isText && notationOf(source.sample().lines(), source.sample().lines())
      ? notationOf(source.lines(), source.sample().lines())
      : undefined;
  if (/\bundir/i.test(source.sample().text)) draft.usualWay = 'both';
  else if (notation?.hasArrows) draft.usualWay = 'one';
  const blocks = (notation ? [notation] : source.tables()).flatMap((table) => {
    reading.leaveOutRows(
      table.comments.filter(({ cells }) => cells.length > 1 && cells.some(isNumber)),
      'as comments',
    );
    return blocksOf(withoutStatements(table, draft)).map((block) => ({ block, table }));
  });
  reading.leaveOutRows(
    blocks.flatMap(({ block }) => block.caption ?? []),
    'as captions',
  );
  const filled = blocks.filter(({ block }) => block.rows.length > 0);
  if (filled.length > MOST_TABLES)
    throw new InputError(`At most ${MOST_TABLES} tables are read at once.`);
  return filled.map(({ block, table }) => {
    const others = filled.flatMap((other) =>
      other.block === block ? [] : other.block.rows.slice(0, SAMPLE_ROWS),
    );
    const cells = new Set(others.flatMap((row) => row.cells));
    return examined(
      block,
      table,
      others.length > 0 ? (name) => cells.has(name) : presentNodeTest(reading),
      reading,
    );
  });
}

function shapeOf({ shapes, part }: Found, isAlone: boolean, reading: Reading): Shape | undefined {
  const near = shapes.filter(([, likelihood]) => likelihood >= remote).map(([shape]) => shape);
  if (near.length < 2) return near.at(0);
  const choices = Object.fromEntries(near.map((shape) => [shape, SHAPES[shape]]));
  const chosen = reading.ask(
    isAlone ? 'The table is' : `${part.title}, the table is`,
    choices,
    near[0],
  );
  return near.find((shape) => shape === chosen);
}

/** Reads a table that holds edges, and gives the rows that it leaves over. */
function readLinks(
  { shape, part, matrix, strays }: Found & { shape: Shape | undefined },
  draft: Draft,
): Row[] {
  if (shape === 'matrix' && matrix) return readMatrix(matrix, part, draft);
  if (shape === 'edges') {
    readEdges(edgesWithoutEnds(part, strays, draft), draft);
    return strays;
  }
  readNeighbours(neighboursWithoutEnds(part, draft), layoutsOf(part.rows), draft);
  // A node alone at the foot of the list has no neighbours.
  const isNode = draft.endTest();
  const isDeadEnd = ({ cells, line }: Row): boolean =>
    line > part.rows[0].line && cells.length === 1 && isNode(cells[0]);
  return strays.filter((row) => !isDeadEnd(row));
}

/** Beside the edges between numbered nodes, a row with a number for each may be h. Gives the other rows. */
function withoutEstimates(
  rows: Row[],
  part: Part,
  isNode: (name: string) => boolean,
  draft: Draft,
): Row[] {
  return rows.flatMap((row) => {
    // Blanks may part it, whatever parts the edges.
    const cells = row.cells.flatMap((cell) => cell.split(' '));
    if (cells.length < 4 || !cells.every(isNumber)) return row;
    const first = isNode('0') ? 0 : 1;
    const names = cells.map((_, node) => String(first + node));
    const isOfAll = names.every(isNode) && !isNode(String(first + names.length));
    return isOfAll ? readEstimates({ ...row, cells }, names, part, draft) : row;
  });
}

export const table: Format = {
  name: 'a table',
  to: 'graph',
  example: 'A,B,5',
  likelihood(source, { engine, options }) {
    if (source.syntax === 'xml' || source.syntax === 'dot' || source.syntax === 'facts') return no;
    const sample = source.sample();
    // A program with a slip in it is refused for the slip.
    if (source.syntax === 'literals' && /['"{]/.test(sample.text)) return no;
    // The rows of a large matrix are long, and its beginning is no square.
    const isWide = sample !== source && sample.lines().length < 250 && source.text.length < 50e6;
    const draft = new Draft(new Reading(engine, { onto: options.onto }));
    const found = tablesIn(isWide ? source : sample, draft);
    const size = (tables: Found[]): number =>
      tables.reduce((sum, { part, strays }) => sum + part.rows.length + strays.length, 0);
    if (found.length === 0) return draft.hasNodes ? likely : no;
    if (2 * size(found.filter(({ shapes }) => shapes.length > 0)) < size(found) && !source.sheets)
      return no;
    const best = Math.max(no, ...found.map(({ shapes }) => shapes.at(0)?.[1] ?? no));
    return source.syntax === 'literals' && !isPrinted(source) ? Math.min(best, remote) : best;
  },
  read(source, reading) {
    const draft = new Draft(reading);
    const found = tablesIn(source, draft);
    const shaped = found.map((one) => ({
      ...one,
      shape: shapeOf(one, found.length === 1, reading),
    }));
    const others = shaped.filter(({ shape }) => shape === undefined || shape === 'nodes');
    const links = shaped.filter((one) => !others.includes(one));
    const leftOver = links.flatMap((one) => readLinks(one, draft));
    // To list the ends of a million edges takes a while, and few files need it.
    const isEnd = once(() => draft.endTest());
    const isNode = (name: string): boolean => isEnd()(name);
    for (const { shape, part, strays } of others) {
      const isOfGraph =
        links.length === 0 ||
        part.rows.length > 2 ||
        part.rows.some(({ cells }) => isNode(cells[0]));
      if (shape && isOfGraph) readNodes(part, draft, isNode);
      for (const row of shape && isOfGraph ? strays : [...strays, ...part.rows]) leftOver.push(row);
    }
    const rest =
      links.length > 0 ? withoutEstimates(leftOver, links[0].part, isNode, draft) : leftOver;
    const ends = takeEnds(rest, isNode, { other: 'something else' }, draft);
    const unread = rest.filter((row) => !ends.includes(row)).sort((a, b) => a.line - b.line);
    reading.leaveOutRows(unread, 'as no part of a table');
    return links.length > 0 ? draft.finish() : draft.finishOnto();
  },
};

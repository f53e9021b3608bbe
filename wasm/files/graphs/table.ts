import { InputError } from '../../src/errors.js';
import { isPrinted } from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import { folded, matrixIn, NO_ENTRY, type Matrix } from '../matrix.js';
import { isNumber } from '../numbers.js';
import { Reading } from '../reading.js';
import { once, type Source } from '../source.js';
import type { Row, Table } from '../syntax/table.js';
import { Draft } from './draft.js';
import { likelyEnds, readEdges } from './edge-table.js';
import { edgesWithoutEnds, neighboursWithoutEnds, takeEnds } from './ends.js';
import { headed } from './headings.js';
import { trimmed } from './margins.js';
import { readMatrix } from './matrix-table.js';
import { layoutsOf, readNeighbours } from './neighbour-table.js';
import { readNodes } from './node-table.js';
import { notationOf, type Notation } from './notation.js';
import { presentNodeTest } from './onto.js';
import { columnsOf, MOST_COLUMNS, SAMPLE_ROWS, shared, widthOf, type Part } from './part.js';
import { blocksOf, captioned, type Block } from './sections.js';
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
/** Unlike the cells of a maze. */
const NAME = /[\p{L}\p{N}]/u;

function asMatrix(matrix: Matrix | undefined): number {
  if (!matrix) return no;
  if (!matrix.hasEmptyDiagonal)
    return matrix.isNamed && matrix.names.length > 3 ? possible : remote;
  const { rows, isNamed } = matrix;
  const has = (from: number, to: number): boolean =>
    !NO_ENTRY.test(rows[from].cells[to] ?? '') && Number(rows[from].cells[to]) !== 0;
  // It may then be the distances between cities, or a maze.
  const isComplete = rows.every((_, from) =>
    rows.every((__, to) => to <= from || has(from, to) || has(to, from)),
  );
  const isBinary =
    !isNamed && rows.every(({ cells }) => cells.every((cell) => cell === '0' || cell === '1'));
  return isComplete || isBinary ? possible + 0.05 : isNamed ? sure : likely;
}

function asEdges(part: Part): number {
  const columns = columnsOf(part);
  if (columns.length < 2) return no;
  const [from, to] = likelyEnds(part, columns).map((index) => columns[index]);
  const common = shared(from.values, to.values);
  const isLinked =
    common > 0 ||
    Math.min(from.values.size, to.values.size) < Math.min(part.rows.length, SAMPLE_ROWS);
  if ([...from.values].some((name) => !NAME.test(name)) && columns.length > 3) return no;
  if (from.isWords && to.isWords) {
    const hasCosts = columns.some(({ isWords, values }) => !isWords && values.size > 0);
    if (columns.length === 2 || (hasCosts && (common > 0 || columns.length === 3)))
      return 3 * common >= from.values.size ? sure : isLinked || hasCosts ? likely : no;
    return 3 * common >= from.values.size ? possible : no;
  }
  if (from.isWords !== to.isWords) return 2 * common >= to.values.size ? possible : no;
  const isWhole = [...from.values, ...to.values].every((cell) => !/[.,-]/.test(cell));
  if (!isWhole || columns.length > 5) return no;
  return 3 * common >= Math.min(from.values.size, to.values.size) || part.rows.length >= SAMPLE_ROWS
    ? possible
    : remote;
}

const isRagged = (rows: Row[]): boolean =>
  new Set(rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length)).size > 2;

function asNeighbours({ rows }: Part, hasHeads: boolean): number {
  const sample = rows.slice(0, SAMPLE_ROWS);
  // A pair on top may be the start and the goal.
  const heads = sample.slice(sample[0].cells.length === 2 ? 1 : 0).map(({ cells }) => cells[0]);
  const isOnceEach = new Set(heads).size >= 0.9 * heads.length;
  const widths = new Set(sample.map(({ cells }) => cells.length));
  const widest = Math.max(...widths);
  if ((widest < 3 && !hasHeads) || (!isOnceEach && widest < 5)) return no;
  const layout = layoutsOf(rows).at(0);
  if (!layout || !sample.every(({ cells }) => NAME.test(cells[0]))) return no;
  const isNamed = !isNumber(sample[0].cells[0]);
  // One line of words is little to go by, and numbers in rows of every length are a triangle.
  const isTriangle = !isNamed && widths.size > 5 && widths.size === sample.length;
  if (!hasHeads && (sample.length === 1 || isTriangle)) return remote;
  const isPlain =
    hasHeads ||
    (widths.size > 1 && (isNamed || widest > 3 || widths.has(1))) ||
    (isNamed && (widest > 4 || layout.step === 1));
  // It is a little likelier than the list of edges that its first columns are.
  if (isPlain && (isNamed || isOnceEach))
    return (isNamed && layout.step === 2 ? sure : likely) + 0.05;
  return isNamed || widest < 4 ? no : remote;
}

function asNodes(part: Part, isNode: (name: string) => boolean): number {
  const columns = columnsOf(part);
  const size = Math.min(part.rows.length, SAMPLE_ROWS);
  const words = columns.filter(({ isWords }) => isWords);
  const names = words.at(0) ?? columns[0];
  if (words.length > 1 || columns.length < 2 || columns.length > 5 || names.values.size < size)
    return no;
  const areKnown =
    (names.isWords || columns.length === 2) &&
    [names, columns[0]].some(({ values }) => 2 * [...values].filter(isNode).length > size);
  return areKnown ? likely : remote;
}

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
    const ends = takeEnds(leftOver, isNode, { other: 'something else' }, draft);
    const unread = leftOver.filter((row) => !ends.includes(row)).sort((a, b) => a.line - b.line);
    reading.leaveOutRows(unread, 'as no part of a table');
    return links.length > 0 ? draft.finish() : draft.finishOnto();
  },
};

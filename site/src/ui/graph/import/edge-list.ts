import { InputError } from '#engine/errors';
import { checkedDistance, quoted, type Conversion } from './conversion';
import { isNumber, numberReader } from './numbers';
import { filledCells, type Row } from './rows';

/** Titles and the header are looked for among this many rows. */
const TOP_ROWS = 12;
const SAMPLE_ROWS = 2000;

const HEADINGS = {
  from: /^(from|source|src|origin|start|tail|u|(node|city|vertex) ?[1a])( ?(node|city|id|name))?$/,
  to: /^(to|target|dst|dest|destination|end|goal|head|v|(node|city|vertex) ?[2b])( ?(node|city|id|name))?$/,
  cost: /^(edge )?(cost|weight|distance|dist|length|w|km|miles)\b/,
};

interface Columns {
  from: number;
  to: number;
  cost: number | undefined;
}

function columnsHeaded(role: keyof typeof HEADINGS, header: Row | undefined): number[] {
  const words = header?.cells.map((cell) => cell.toLowerCase().replaceAll(/[\s_-]+/g, ' ')) ?? [];
  return words.flatMap((word, column) => (HEADINGS[role].test(word) ? [column] : []));
}

/** "Start,Goal,7" is an edge between two nodes of those names. */
function isKnownHeader(row: Row): boolean {
  const namesEnds = columnsHeaded('from', row).length > 0 && columnsHeaded('to', row).length > 0;
  return namesEnds && !row.cells.some(isNumber);
}

const hasCost = ({ cells }: Row): boolean => cells.slice(2).some(isNumber);

/** How many rows stand above the edges: titles, and last of them perhaps a header. */
function rowsAbove(rows: Row[], conversion: Conversion): number {
  const top = rows.slice(0, TOP_ROWS);
  const sample = rows.slice(0, SAMPLE_ROWS);
  const recurs = (row: Row): boolean =>
    sample.some(
      ({ cells, line }) =>
        line > row.line && cells.slice(0, 2).some((cell) => cell && row.cells.includes(cell)),
    );
  const known = top.findIndex(isKnownHeader);
  if (known >= 0 && (top[known].cells.length > 2 || !recurs(top[known]))) return known + 1;

  const firstWithCost = top.findIndex(hasCost);
  const couldBeEdge = (row: Row): boolean => filledCells(row) > 1 && recurs(row);
  if (firstWithCost >= 0) {
    return top.findIndex((row, index) => index === firstWithCost || couldBeEdge(row));
  }
  const first = Math.max(
    0,
    top.findIndex((row) => filledCells(row) > 1),
  );
  if (couldBeEdge(rows[first]) || first === rows.length - 1) return first;
  const roles = { header: 'a header', edge: 'an edge' };
  const isHeader = conversion.ask(`Line ${rows[first].line} is`, roles, 'header') === 'header';
  return isHeader ? first + 1 : first;
}

function columnsOf(header: Row | undefined, edges: Row[], conversion: Conversion): Columns {
  const sample = edges.slice(0, SAMPLE_ROWS);
  const width = Math.max(...sample.map(({ cells }) => cells.length));
  const all = Array.from({ length: width }, (_, column) => column);
  const choose = (label: string, among: number[], likely: number): number => {
    const titles = among.map((column): [number, string] => [
      column,
      header?.cells.at(column) || `column ${column + 1}`,
    ]);
    return Number(conversion.ask<string>(label, Object.fromEntries(titles), String(likely)));
  };
  const end = (role: 'from' | 'to', label: string, usual: number): number =>
    columnsHeaded(role, header).at(0) ?? (width > 3 ? choose(label, all, usual) : usual);

  // A data frame is saved with its row numbers first, under no heading.
  const skipped = width > 3 && header?.cells[0] === '' ? 1 : 0;
  const from = end('from', 'Edges run from', skipped);
  const to = end('to', 'Edges run to', skipped + 1);
  const others = all.slice(skipped).filter((column) => column !== from && column !== to);
  const named = columnsHeaded('cost', header);
  const numeric = others.filter((column) =>
    sample.some(({ cells }) => isNumber(cells[column] ?? '')),
  );
  const costs = named.length > 0 ? named : numeric.length > 0 ? numeric : others.slice(0, 1);
  return {
    from,
    to,
    cost: costs.length > 1 ? choose('Costs are in', costs, costs[0]) : costs.at(0),
  };
}

/** A total, or a remark on a row of its own, beneath the edges. */
function isFooter(row: Row, { from, to }: Columns): boolean {
  const lacksEnd = !row.cells[from] || !row.cells[to];
  const isTotal = /^(grand )?(total|sum)\b/i.test(row.cells.find(Boolean) ?? '');
  return lacksEnd && (isTotal || filledCells(row) === 1);
}

/** A list that gives some pair in both orders most likely means each one way. */
function listsBothWays(edges: Row[], { from, to }: Columns): boolean {
  const sample = edges.slice(0, SAMPLE_ROWS).filter(({ cells }) => cells[from] !== cells[to]);
  const pairs = new Set(sample.map(({ cells }) => `${cells[from]}\n${cells[to]}`));
  return sample.some(({ cells }) => pairs.has(`${cells[to]}\n${cells[from]}`));
}

function noteCaseTwins(edges: Row[], { from, to }: Columns, conversion: Conversion): void {
  const spellings = new Map<string, string>();
  const names = edges.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => [cells[from], cells[to]]);
  for (const name of names) {
    const first = spellings.get(name.toLowerCase()) ?? name;
    if (first !== name) {
      conversion.note(`${quoted(first)} and ${quoted(name)} are two nodes: letter case matters.`);
      return;
    }
    spellings.set(name.toLowerCase(), name);
  }
}

export function askIfOneWay(conversion: Conversion, isLikely: boolean): boolean {
  const ways = { both: 'both ways', one: 'one way' };
  return conversion.ask('Edges run', ways, isLikely ? 'one' : 'both') === 'one';
}

export function convertEdgeList(rows: Row[], separator: string, conversion: Conversion): void {
  const above = rowsAbove(rows, conversion);
  const header = above > 0 && filledCells(rows[above - 1]) > 1 ? rows[above - 1] : undefined;
  const isHeaderAgain = ({ cells }: Row): boolean =>
    header?.cells.every((cell, column) => cell === cells[column]) ?? false;
  const edges = rows.slice(above).filter((row) => !isHeaderAgain(row));
  if (edges.length === 0) throw new InputError('The table has a header, but no edges.');
  if (above > 0) conversion.note(`The edges are read from line ${edges[0].line} on.`);

  const columns = columnsOf(header, edges, conversion);
  while (edges.length > 1 && isFooter(edges[edges.length - 1], columns)) {
    conversion.note(`Line ${edges[edges.length - 1].line} is not an edge, and is left out.`);
    edges.pop();
  }
  const oneWay = askIfOneWay(conversion, listsBothWays(edges, columns));
  const costs = edges.map(({ cells }) =>
    columns.cost === undefined ? '' : (cells[columns.cost] ?? ''),
  );
  const numberIn = numberReader(costs, separator, conversion);

  edges.forEach(({ cells, line }, index) => {
    const [from, to, written] = [cells[columns.from], cells[columns.to], costs[index]];
    if (!from || !to) throw new InputError('An edge needs a node at each end.', line);
    if (header && cells.length > header.cells.length) {
      throw new InputError(
        `This row has more cells than the header. Put quotes round a name or number that holds “${separator}”.`,
        line,
      );
    }
    if (written === '') conversion.note('An edge without a cost is given a cost of 1.');
    const cost = written === '' ? 1 : checkedDistance(numberIn(written), written, 'The cost', line);
    conversion.edge(from, to, cost, oneWay);
  });
  noteCaseTwins(edges, columns, conversion);
}

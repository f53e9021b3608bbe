import { InputError } from '../../src/errors.js';
import { isNumber } from '../numbers.js';
import type { Reading } from '../reading.js';
import type { Row } from '../syntax/table.js';
import type { Draft } from './draft.js';
import { readNodes } from './node-table.js';
import { numbersIn, SAMPLE_ROWS, shared, type Part } from './part.js';
import { checkedDistance } from './writing.js';

/** A row is a node, `lead` numbers about it, and then `step` cells for each neighbour. */
interface Layout {
  words: string;
  lead: number;
  step: 1 | 2;
}

const LAYOUTS: Layout[] = ['', 'h, ', 'x, y, ', 'x, y, h, '].flatMap((numbers, lead) => [
  { words: `a node, ${numbers}and neighbours with costs`, lead, step: 2 },
  { words: `a node, ${numbers}and neighbours`, lead, step: 1 },
]);

function neighboursIn(
  cells: string[],
  { lead, step }: Layout,
): [name: string, cost: string | undefined][] {
  const rest = cells.slice(lead + 1).filter(Boolean);
  return rest.flatMap((name, place) =>
    place % step === 0 ? [[name, step === 2 ? (rest.at(place + 1) ?? '') : undefined]] : [],
  );
}

/** Whether the row has numbers where the layout does. */
function fits(cells: string[], layout: Layout): boolean {
  const lead = cells.slice(1, layout.lead + 1);
  return (
    cells[0] !== '' &&
    (cells.length === 1 || (lead.length === layout.lead && lead.every(isNumber))) &&
    neighboursIn(cells, layout).every(([, cost = '0']) => isNumber(cost))
  );
}

/** The layouts that the rows fit, the likeliest first. In none is a number a node among names. */
export function layoutsOf(rows: Row[]): Layout[] {
  const sample = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells);
  const heads = new Set(sample.map(([head]) => head));
  const isNamed = 2 * [...heads].filter(isNumber).length < heads.size;
  const couldBeNode = (name: string): boolean =>
    heads.has(name) || (isNamed ? !isNumber(name) : !/[.,-]/.test(name));
  return LAYOUTS.flatMap((layout) => {
    const fitting = sample.filter((cells) => fits(cells, layout));
    const pairs = fitting.flatMap((cells) => neighboursIn(cells, layout));
    // A few slips must not turn a plain list into something else: they are refused on reading.
    const isPlain = isNamed && pairs.length > fitting.length && layout.step === 2;
    if (fitting.length < (isPlain ? 0.7 : 1) * sample.length) return [];
    const names = new Set(pairs.map(([name]) => name));
    const known = shared(names, heads);
    // The leaves of a tree head no row, but then most heads are neighbours.
    if (
      names.size === 0 ||
      ![...names].every(couldBeNode) ||
      2 * known < Math.min(names.size, heads.size - 1)
    )
      return [];
    const costsAreNodes = pairs.every(([, cost]) => cost !== undefined && heads.has(cost));
    return {
      layout,
      fit: known / names.size - layout.lead / (isNamed ? 4 : 2) - (costsAreNodes ? 0.1 : 0),
    };
  })
    .sort((a, b) => b.fit - a.fit)
    .map(({ layout }) => layout);
}

/** As in "A 2 B C", where the number is no h. */
function leadsWithCount(rows: Row[], layout: Layout, reading: Reading): boolean {
  const counts = ({ cells }: Row): boolean =>
    Number(cells[1]) === neighboursIn(cells, layout).length;
  if (layout.lead !== 1 || !rows.every(counts)) return false;
  const meanings = { count: 'how many neighbours it has', h: 'its h' };
  return reading.ask('The number after a node is', meanings, 'count') === 'count';
}

function withoutRepeats(rows: Row[], reading: Reading): Row[] {
  const byHead = new Map<string, Row>();
  const repeats = new Set<Row>();
  for (const row of rows) {
    const earlier = byHead.get(row.cells[0]);
    if (earlier?.cells.join() === row.cells.join()) repeats.add(row);
    else byHead.set(row.cells[0], row);
  }
  reading.leaveOutRows([...repeats], 'as it is there already');
  return rows.filter((row) => !repeats.has(row));
}

/** An adjacency list. */
export function readNeighbours(part: Part, layouts: Layout[], draft: Draft): void {
  const choices = Object.fromEntries(layouts.map(({ words }, place) => [place, words]));
  const layout =
    layouts[layouts.length > 1 ? Number(draft.reading.ask('A row has', choices, '0')) : 0];
  const misfit = part.rows.find(({ cells }) => !fits(cells, layout));
  if (misfit)
    throw new InputError(
      `The other rows have ${layout.words}, but this one does not.`,
      misfit.line,
    );
  readNodes(
    part,
    draft,
    () => true,
    leadsWithCount(part.rows, layout, draft.reading) ? 1 : layout.lead + 1,
  );
  const numberIn = numbersIn(
    part,
    (cells) => neighboursIn(cells, layout).map(([, cost]) => cost),
    draft.reading,
  );
  draft.usualWay ??= 'one';
  for (const { cells, line } of withoutRepeats(part.rows, draft.reading)) {
    for (const [name, cost] of neighboursIn(cells, layout)) {
      draft.edge(
        cells[0],
        name,
        cost === undefined ? cost : checkedDistance(numberIn(cost), cost, 'The cost', line),
        part.oneWay,
      );
    }
  }
}

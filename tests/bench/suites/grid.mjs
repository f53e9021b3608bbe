import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { ngraph, pathFindingJs, searchlight } from '../grid/peers.mjs';
import { figure, loadEngine, printTable, seededPicker, timedAtWork } from '../support.mjs';

export const summary = 'mean processor time of a query on a grid, beside two npm packages';

export const flags = {
  map: {
    type: 'string',
    multiple: true,
    help: 'FILE  a Moving AI .map with FILE.scen beside it, in place of our own; may be repeated',
  },
};

const QUERIES = 100;
/** Long enough for V8 to have optimised both JavaScript and WebAssembly. */
const WARM_UP_MS = 1000;
const OWN_LAYOUTS = ['caves', 'rooms'];

function publicSet({ grid }, file) {
  const { map } = grid.read(readFileSync(file, 'utf8'));
  const { queries } = grid.scenario(map, readFileSync(`${file}.scen`, 'utf8'), {
    algorithm: 'jps',
  });
  const routes = queries.filter(({ length }) => length > 0);
  const spacing = Math.ceil(routes.length / QUERIES);
  return { name: basename(file), map, queries: routes.filter((_, index) => index % spacing === 0) };
}

/** These queries list no length, so the contenders are held against each other. */
function ownSet({ grid }, layout) {
  const { map } = grid.generate({ layout, width: 512, height: 512, seed: 1 });
  const open = [...map.cells.keys()].filter((index) => map.cells[index] > 0);
  const pick = seededPicker(1);
  const cellOf = (index) => [index % map.width, Math.floor(index / map.width)];
  const query = () => ({ from: cellOf(pick(open)), to: cellOf(pick(open)) });
  return { name: `${layout}, seed 1`, map, queries: Array.from({ length: QUERIES }, query) };
}

function lengthOf(cells) {
  const stepTo = ([x, y], index) => Math.hypot(x - cells[index][0], y - cells[index][1]);
  return cells.slice(1).reduce((sum, cell, index) => sum + stepTo(cell, index), 0);
}

function timedSearch({ reset, search }, query) {
  reset?.();
  const { value: path, ms } = timedAtWork(() => search(query));
  return { path, ms };
}

function meanMs(name, contender, queries) {
  const warmAt = performance.now() + WARM_UP_MS;
  for (let turn = 0; performance.now() < warmAt; turn++) {
    timedSearch(contender, queries.at(-1 - (turn % queries.length)));
  }
  let total = 0;
  for (const query of queries) {
    const { path, ms } = timedSearch(contender, query);
    const length = lengthOf(contender.cellsOf(path));
    query.length ??= length;
    if (Math.abs(length - query.length) > 0.011) {
      throw new Error(`${name}: ${query.from} to ${query.to} is ${query.length}, not ${length}.`);
    }
    total += ms;
  }
  return total / queries.length;
}

function measure({ grid }, { name, map, queries }) {
  const opened = grid.open(map);
  const rows = Object.entries({ astar: 'A*', jps: 'Jump points' }).map(([algorithm, title]) => {
    const ours = meanMs('Searchlight', searchlight(opened, algorithm), queries);
    const peers = [meanMs('PathFinding.js', pathFindingJs(map, algorithm), queries)];
    if (algorithm === 'astar') peers.push(meanMs('ngraph.path', ngraph(map), queries));
    const times = [ours, peers[0], peers[1]].map((ms) => (ms ? `${figure(ms)} ms` : ''));
    return [name, title, ...times, `${figure(Math.min(...peers) / ours)}×`];
  });
  opened.close();
  return rows;
}

export async function run(values) {
  const engine = await loadEngine();
  const sets =
    values.map?.map((file) => publicSet(engine, file)) ??
    OWN_LAYOUTS.map((layout) => ownSet(engine, layout));
  printTable(
    ['Map', 'Search', 'Searchlight', 'PathFinding.js', 'ngraph.path', 'Lead'],
    sets.flatMap((set) => measure(engine, set)),
  );
}

import { bytesEverUsed, engineAndMemory } from '../../engine/engine-memory.mjs';
import * as inputs from '../../engine/sized-inputs.mjs';
import { figure, loadEngine, printTable, timedAtWork } from '../support.mjs';

export const summary =
  'time to refuse an input past a limit; time and memory at ten times the size';

function crossMap({ grid }, text) {
  const side = text.indexOf('\n');
  const map = grid.open(text);
  map.search([0, 0], [side - 1, side >> 1], { heuristic: 'zero' });
  map.close();
}

/** Each job with its usual size, how to make an input of a size, and what to ask of it. */
const JOBS = {
  'Read and search a graph, by edges': [
    100_000,
    inputs.ringGraph,
    ({ route }, text) => route.summarise(text),
  ],
  'Read and flood a map, by cells': [
    512 * 512,
    (cells) => inputs.openMap(Math.round(Math.sqrt(cells))),
    crossMap,
  ],
  'Trace a game tree, by leaves': [4000, inputs.wideTree, ({ tree }, text) => tree.trace({ text })],
  'Read and solve a model, by variables': [
    200,
    inputs.chainModel,
    ({ csp }, text) => csp.solve({ kind: 'model', text }),
  ],
  'Place queens by local search': [
    100_000,
    (n) => n,
    ({ csp }, n) => csp.solve({ kind: 'queens', n }, { method: 'min-conflicts' }),
  ],
  'Read cities': [10_000, inputs.scatteredCities, ({ tour }, text) => tour.describe(text)],
};

async function cost(ask, input) {
  const { engine, memory } = await engineAndMemory();
  const idle = bytesEverUsed(memory);
  const times = Array.from({ length: 5 }, () => timedAtWork(() => ask(engine, input)).ms);
  return { ms: Math.min(...times), megabytes: (bytesEverUsed(memory) - idle) / 1e6 };
}

async function printGrowth() {
  const rows = [];
  for (const [job, [size, make, ask]] of Object.entries(JOBS)) {
    const costs = [await cost(ask, make(size)), await cost(ask, make(10 * size))];
    const both = (field) => costs.map((measured) => figure(measured[field])).join(' → ');
    rows.push([job, size.toLocaleString('en'), both('ms'), both('megabytes')]);
  }
  printTable(['Job', 'Size', 'ms, then at 10×', 'MB, then at 10×'], rows);
}

async function printRefusals() {
  const engine = await loadEngine();
  const rows = Object.entries(inputs.OVERSIZED).map(([name, [make, ask]]) => {
    const input = make();
    const { value: refusal, ms } = timedAtWork(() => {
      try {
        ask(engine, input);
      } catch (error) {
        return error.message;
      }
      throw new Error(`The engine accepted ${name}.`);
    });
    return [name, figure(ms), refusal];
  });
  printTable(['Refused', 'ms', 'With'], rows);
}

export async function run() {
  await printRefusals();
  console.log();
  await printGrowth();
}

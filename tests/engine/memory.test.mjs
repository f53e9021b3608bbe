import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { bytesEverUsed, engineAndMemory } from './engine-memory.mjs';
import { openMap } from './sized-inputs.mjs';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

const ROMANIA = readFileSync('site/src/labs/route/examples/romania.graph', 'utf8');
const OPEN_MAP = openMap(32);

function heapBytes() {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

const SEARCHES = {
  routes: ({ route }) => route.trace(ROMANIA),
  'refused graphs': ({ route }) => assert.throws(() => route.search(`${ROMANIA}\nedge A B far`)),
  grids({ grid }) {
    const map = grid.open(OPEN_MAP);
    map.search([0, 0], [31, 20], { algorithm: 'jps' });
    map.close();
    grid.trace(OPEN_MAP, [0, 0], [31, 20]);
  },
  games: ({ game }) => game.minimax({ game: 'push4', depth: 2, heuristic: 'threats' }),
  'solved positions': ({ connect4 }) => connect4.solve('2252576253462244111563365343671351441'),
  constraints: ({ csp }) => csp.solve({ kind: 'queens', n: 8 }),
  tours: ({ tour }) => tour.neighbours('edge A B 1\nedge B C 2\nedge C A 3', ['A', 'B', 'C']),
};

for (const [kind, search] of Object.entries(SEARCHES)) {
  test(`a thousand searches leave memory flat: ${kind}`, async () => {
    const { engine, memory } = await engineAndMemory();
    const usedAfter = (count) => {
      for (let done = 0; done < count; done++) search(engine);
      return { wasm: bytesEverUsed(memory), heap: heapBytes() };
    };
    const before = usedAfter(100);
    const after = usedAfter(1000);
    assert.ok(after.wasm - before.wasm < 8000, `WebAssembly: ${before.wasm} to ${after.wasm}`);
    assert.ok(after.heap - before.heap < 1e6, `JavaScript: ${before.heap} to ${after.heap}`);
  });
}

test('with no more memory to be had, a large job is refused and the rest go on', async () => {
  const { engine, memory } = await engineAndMemory();
  memory.grow = () => {
    throw new RangeError('Out of memory');
  };
  const large = openMap(4096);
  assert.throws(() => engine.grid.open(large), { name: 'LimitError', message: /memory/ });
  assert.throws(() => engine.route.search('edge A B 1\n'.repeat(3e6)), { name: 'LimitError' });
  assert.equal(engine.route.search(ROMANIA).cost, 418);
  assert.equal(engine.connect4.solve('4444432655', { book: false }).score, 1);
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadEngine } from '../../dist/engine/index.mjs';

const { route } = await loadEngine();
const WATERLOO = readFileSync(
  new URL('../../site/src/labs/route/examples/waterloo.graph', import.meta.url),
  'utf8',
);
const ASKED = { pruning: 'none' };

test('check places the first wrong, missing or extra entry', () => {
  const right = route.search(WATERLOO, ASKED).expanded;
  const firstWrong = (order) => route.check(WATERLOO, ASKED, order).firstWrong;
  assert.equal(firstWrong(right), null);
  assert.equal(firstWrong([]), 0);
  assert.equal(firstWrong(right.slice(0, 5)), 5);
  assert.equal(firstWrong([...right, 'Milton']), 8);
  assert.equal(firstWrong(['tor', 'MIS', 'Ottawa']), 2);
});

test('each explanation gives the order again, and the nearest is first', () => {
  for (const options of [{ ties: 'lifo' }, { algorithm: 'dfs', maxExpansions: 12 }]) {
    const { expanded } = route.search(WATERLOO, { ...ASKED, ...options });
    const asked = { ...ASKED, maxExpansions: options.maxExpansions };
    const { explainedBy } = route.check(WATERLOO, asked, expanded);
    assert.deepEqual(explainedBy[0], { ...explainedBy[0], ...ASKED, ...options });
    for (const found of explainedBy)
      assert.deepEqual(route.search(WATERLOO, found).expanded, expanded);
  }
});

test('what cannot be read is an InputError', () => {
  for (const order of ['Toronto', [1], ['Mi'], undefined]) {
    assert.throws(() => route.check(WATERLOO, ASKED, order), { name: 'InputError' });
  }
  assert.throws(() => route.mark(WATERLOO, ASKED, 'Tor\nParis'), { name: 'InputError', line: 2 });
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadEngine } from '../../dist/engine/index.mjs';
import { OVERSIZED } from './sized-inputs.mjs';

const engine = await loadEngine();

for (const [name, [make, ask, message]] of Object.entries(OVERSIZED)) {
  test(`refuses ${name}, names the limit and goes on`, () => {
    assert.throws(() => ask(engine, make()), { name: /^(Input|Limit)Error$/, message });
    assert.equal(engine.route.search('start A\ngoal B\nedge A B 3').cost, 3);
  });
}

test('depth-first search with cycle pruning goes 200,000 deep', () => {
  const chain = Array.from({ length: 200_000 }, (_, at) => `edge n${at} n${at + 1} 1`).join('\n');
  const options = { algorithm: 'dfs', pruning: 'cycle', maxExpansions: 300_000 };
  assert.equal(engine.route.summarise(`start n0\ngoal n200000\n${chain}`, options).cost, 200_000);
});

test('a genetic trace whose generations cost next to no steps still ends', () => {
  const options = { method: 'genetic', population: 1000, elites: 999, generations: 10_000 };
  const { status, events } = engine.tour.trace('edge A B 1\nedge B C 2\nedge A C 3', options);
  assert.equal(status, 'limit');
  assert.ok(events.flatMap(({ paths = [] }) => paths).length < 210_000);
});

test('a misspelt convention of an exercise is refused', () => {
  const route = { kind: 'route', text: 'start A\ngoal B\nedge A B', search: { tie: 'lifo' } };
  assert.throws(() => engine.practice.mark(route, 'A B'), /“tie” is not an option/);
  const tree = { kind: 'alphabeta', pruning: { cuts: 'strict' } };
  assert.throws(() => engine.practice.generate(tree), /“cuts” is not an option/);
});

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

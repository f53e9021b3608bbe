import assert from 'node:assert/strict';
import { test } from 'node:test';
import { InputError, LimitError, loadEngine } from '../../dist/engine/index.mjs';

const { game, route } = await loadEngine();
const GRAPH = 'start A\ngoal Zürich\nedge A B 0.1\nedge B Zürich 0.2';

test('results are plain data', () => {
  assert.deepEqual(route.search(GRAPH), {
    status: 'found',
    path: ['A', 'B', 'Zürich'],
    cost: 0.3,
    expanded: ['A', 'B', 'Zürich'],
    tree: [
      { state: 'A', parent: null, g: 0, h: 0, f: 0 },
      { state: 'B', parent: 0, g: 0.1, h: 0, f: 0.1 },
      { state: 'Zürich', parent: 1, g: 0.3, h: 0, f: 0.3 },
    ],
  });
});

test('bad text throws an InputError with its line', () => {
  assert.throws(() => route.search('start A\n\nedge A B -1'), InputError);
  assert.throws(() => route.search('start A\n\nedge A B -1'), { name: 'InputError', line: 3 });
});

test('bad arguments throw an InputError that names them', () => {
  const calls = [
    [() => route.search(), /text is missing/],
    [() => route.search(GRAPH, 'astar'), /must be an object/],
    [() => route.search(GRAPH, { tie: 'lifo' }), /“tie” is not an option/],
    [() => route.search(GRAPH, { ties: 'first' }), /Choose one of: alphabetical, fifo/],
    [() => route.search(GRAPH, { maxExpansions: 1.5 }), /whole number/],
    [() => route.search(GRAPH, { onProgress: 1 }), /must be a function/],
    [() => game.state(), /game is missing/],
    [() => game.state({ game: 'chess' }), /connect4, push4/],
    [() => game.state({ game: 'connect4', moves: 4453 }), /moves must be a string/],
    [() => game.perft({ game: 'push4', depth: -1 }), /depth must be/],
    [() => game.bestMove({ game: 'connect4', ms: NaN }), /ms must be/],
    [() => game.bestMove({ game: 'connect4', moves: '1212121' }), /over/],
  ];
  for (const [call, message] of calls) assert.throws(call, { name: 'InputError', message });
});

test('an exhausted budget is a status where there is one, and otherwise a LimitError', () => {
  assert.equal(route.search(GRAPH, { maxExpansions: 1 }).status, 'limit');
  assert.throws(() => game.minimax({ game: 'push4', depth: 9, maxNodes: 1000 }), LimitError);
});

test('a callback that throws ends the call with its own error, however often', () => {
  const reason = new Error('enough');
  const onProgress = () => {
    throw reason;
  };
  for (let round = 0; round < 3000; round++) {
    const call = () => game.bestMove({ game: 'connect4', level: 'club', onProgress });
    assert.throws(call, (error) => error === reason);
  }
  assert.equal(route.search(GRAPH).cost, 0.3);
});

test('the referee keeps the moves before the first illegal one', () => {
  const { state, fault } = game.referee({ game: 'push4', moves: 'NC wd\nED WB' });
  assert.deepEqual(state.played, ['NC', 'WD']);
  assert.deepEqual(fault, {
    message: 'Move 3: ED is barred, because the last move used the letter D.',
    line: 2,
  });
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadEngine } from '../../dist/engine/index.mjs';

const { connect4, game } = await loadEngine();

const MIDDLE_GAME = '44444326555532';
/** Far too hard for any of the limits below. */
const OPENING = '1';

const refuses = (call, message) => assert.throws(call, { name: 'InputError', message });

test('a win is scored by the discs that it takes', () => {
  assert.equal(connect4.solve('4455', { book: false }).score, 18);
  assert.equal(connect4.solve('44553', { book: false }).score, -18);
});

test('the book answers the opening with no search', () => {
  assert.deepEqual(connect4.analyse('', { maxNodes: 1 }), [-2, -1, 0, 1, 0, -1, -2]);
  const searched = connect4.solve('12345671', { book: false });
  assert.deepEqual(connect4.solve('12345671'), { score: searched.score, nodes: 0 });
});

test('analyse, scoreColumn, bestMoves and solve agree', () => {
  const moves = `${MIDDLE_GAME}4`;
  const scores = connect4.analyse(moves);
  assert.equal(scores[3], null);
  assert.deepEqual(
    scores.map((_, column) => connect4.scoreColumn(moves, column)),
    scores,
  );
  const best = Math.max(...scores.filter((score) => score !== null));
  assert.equal(connect4.solve(moves).score, best);
  assert.deepEqual(
    connect4.bestMoves(moves),
    [...'1234567'].filter((_, column) => scores[column] === best),
  );
});

test('perfect play ends the game as the score foretold', () => {
  let moves = MIDDLE_GAME;
  const { score } = connect4.solve(moves);
  const result = () => game.state({ game: 'connect4', moves }).result;
  while (result() === null) moves += connect4.bestMoves(moves)[0];
  const winnersScore = 22 - Math.ceil(moves.length / 2);
  assert.equal({ x: winnersScore, o: -winnersScore, draw: 0 }[result()], score);
});

test('searches are remembered until clear', () => {
  connect4.clear();
  const cold = connect4.solve(MIDDLE_GAME);
  assert.ok(connect4.solve(MIDDLE_GAME).nodes < cold.nodes);
  connect4.clear();
  assert.deepEqual(connect4.solve(MIDDLE_GAME), cold);
});

test('a small table gives the same scores', async () => {
  const small = (await loadEngine()).connect4;
  small.configure({ megabytes: 1 });
  assert.deepEqual(small.analyse(MIDDLE_GAME), connect4.analyse(MIDDLE_GAME));
});

test('a limit throws, and leaves the solver usable', () => {
  for (const limit of [{ ms: 5 }, { maxNodes: 1000 }]) {
    assert.throws(() => connect4.solve(OPENING, { book: false, ...limit }), { name: 'LimitError' });
  }
  assert.equal(connect4.solve('4455', { book: false }).score, 18);
});

test('a long search reports progress, and ends if the callback throws', () => {
  const enough = new Error('enough');
  const steps = [];
  const onProgress = (progress) => {
    steps.push(progress.steps);
    // The search in progress must keep the table that it began with.
    connect4.configure({ megabytes: 2 });
    if (steps.length === 2) throw enough;
  };
  assert.throws(() => connect4.solve(OPENING, { book: false, onProgress }), enough);
  assert.ok(steps[1] > steps[0]);
});

test('bad input is refused with its cause', () => {
  refuses(() => connect4.solve('1212121'), /already over/);
  refuses(() => connect4.analyse('1111111'), /Move 7/);
  refuses(() => connect4.solve(4453), /moves/);
  refuses(() => connect4.scoreColumn('', 7), /column/);
  refuses(() => connect4.solve('', { book: 'yes' }), /book/);
  refuses(() => connect4.configure({ megabytes: 65 }), /megabytes/);
});

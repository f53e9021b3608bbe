// Runs in the browser, for suites/perfect-play.mjs, and makes the calls that the play page makes.

import { loadEngine } from '../../dist/engine/index.mjs';
import { seeded } from '../engine/random.mjs';

/** The opponent's chance of a random move, in tenths. Otherwise it plays a best one. */
const CARELESSNESS = [0, 1, 3, 10];

const merit = ({ value, endsIn }) => value - Math.sign(value) * (endsIn ?? 0);

/**
 * The player and the analyst are separate engines, so that neither profits from the other's table.
 * The analyst scores all seven columns, one after another, whenever the opponent is to move.
 */
function playGame({ player, analyst }, carelessness, random, waits) {
  player.connect4.clear();
  analyst.connect4.clear();
  const wait = (kind, action) => {
    const started = performance.now();
    const value = action();
    waits[kind].push(performance.now() - started);
    return value;
  };
  const playersMove = (position) => {
    const request = { ...position, ms: 60_000, seed: random.below(1e6) };
    return wait('A move', () => player.game.bestMove(request)).move;
  };
  const opponentsMove = (position, legal) => {
    const assess = (move) => merit(analyst.game.assess({ ...position, move }));
    const merits = wait('All seven columns', () => legal.map(assess));
    const isCareless = random.below(10) < carelessness;
    return random.pick(
      legal.filter((_, index) => isCareless || merits[index] === Math.max(...merits)),
    );
  };

  for (let moves = ''; ;) {
    const position = { game: 'connect4', moves };
    const { result, turn, legal } = player.game.state(position);
    if (result !== null) return { result, moves };
    moves += turn === 'x' ? playersMove(position) : opponentsMove(position, legal);
  }
}

export async function playGames(count) {
  const engines = { player: await loadEngine(), analyst: await loadEngine() };
  const random = seeded(1);
  const waits = { 'A move': [], 'All seven columns': [] };
  const games = Array.from({ length: count }, (_, game) =>
    playGame(engines, CARELESSNESS[game % CARELESSNESS.length], random, waits),
  );
  return { games, waits };
}

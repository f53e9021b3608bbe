import { figure, loadEngine, percentile, printTable, seededPicker, timed } from '../support.mjs';

export const summary = 'waits in Connect Four games that the solver begins, with its book';

export const flags = {
  'perfect-games': { type: 'string', default: '200', help: 'N  how many games' },
};

/** The opponent's chance of a random move, in tenths. Otherwise it plays a best one. */
const CARELESSNESS = [0, 1, 3, 10];
const TENTHS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/**
 * The player and the analyst are separate engines, so that neither profits from the other's table.
 * The analyst scores all seven columns, one after another, whenever the opponent is to move.
 */
function playGame({ player, analyst }, carelessness, pick, waits) {
  player.connect4.clear();
  analyst.connect4.clear();
  const wait = (kind, action) => {
    const { value, ms } = timed(action);
    waits[kind].push(ms);
    return value;
  };
  const opponentsMove = (moves, legal) => {
    const scores = wait('All seven columns', () => analyst.connect4.analyse(moves));
    const best = Math.max(...legal.map((move) => scores[move - 1]));
    const isCareless = pick(TENTHS) < carelessness;
    return pick(legal.filter((move) => isCareless || scores[move - 1] === best));
  };

  let moves = '';
  for (;;) {
    const { result, turn, legal } = player.game.state({ game: 'connect4', moves });
    if (result !== null) return { result, moves };
    if (turn === 'x') moves += pick(wait('A move', () => player.connect4.bestMoves(moves)));
    else moves += opponentsMove(moves, legal);
  }
}

export async function run(values) {
  const games = Number(values['perfect-games']);
  if (!Number.isInteger(games) || games < 1) throw new Error('--perfect-games takes a count.');
  const engines = { player: await loadEngine(), analyst: await loadEngine() };
  const pick = seededPicker(1);
  const waits = { 'A move': [], 'All seven columns': [] };
  const played = new Set();
  for (let game = 0; game < games; game++) {
    const carelessness = CARELESSNESS[game % CARELESSNESS.length];
    const { result, moves } = playGame(engines, carelessness, pick, waits);
    if (result !== 'x') throw new Error(`The solver failed to win ${moves}.`);
    played.add(moves);
  }

  console.log(`The solver won all ${games} games, of which ${played.size} were distinct.\n`);
  printTable(
    ['Wait', 'Count', 'Median', '95th percentile', '99th', 'Longest'],
    Object.entries(waits).map(([kind, times]) => [
      kind,
      times.length,
      ...[50, 95, 99, 100].map((percent) => `${figure(percentile(times, percent))} ms`),
    ]),
  );
}

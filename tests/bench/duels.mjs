import { figure, printTable } from './support.mjs';

const LONGEST_GAME = 400;

/** A player is a function of the moves so far and a seed. */
export const atLevel = (api, game, level, ms) => (moves, seed) =>
  api.bestMove({ game, moves, seed, level, ms }).move;

/** Wins, draws and losses of the first player, sides alternating. */
function duel(api, game, players, count) {
  const score = [0, 0, 0];
  for (let index = 0; index < count; index++) {
    let moves = '';
    let result = null;
    for (let ply = 0; result === null && ply < LONGEST_GAME; ply++) {
      moves += ` ${players[(index + ply) % 2](moves, index * LONGEST_GAME + ply)}`;
      result = api.state({ game, moves }).result;
    }
    if (result === null || result === 'draw') score[1]++;
    else score[result === 'xo'[index % 2] ? 0 : 2]++;
  }
  return score;
}

export function printDuels(api, game, players, count, pairings) {
  const rows = pairings.map(([first, second]) => {
    const [wins, draws, losses] = duel(api, game, [players[first], players[second]], count);
    return [first, second, wins, draws, losses, `${figure((100 * (wins + draws / 2)) / count)}%`];
  });
  printTable(['Player', 'Opponent', 'Wins', 'Draws', 'Losses', 'Score'], rows);
}

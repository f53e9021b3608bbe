import { figure, loadEngine, printTable, timed } from '../support.mjs';

export const summary = "the assignment's table, and the strength of Connect Four's heuristics";

const minimax = (depth, heuristic) => ({ kind: 'minimax', depth, heuristic });
const RANDOM = { kind: 'random' };
const TABLE = [
  [minimax(3, 'three_line'), RANDOM],
  [minimax(3, 'threats'), RANDOM],
  [minimax(5, 'three_line'), minimax(2, 'three_line')],
  [minimax(5, 'threats'), minimax(2, 'threats')],
  [minimax(5, 'threats'), minimax(5, 'three_line')],
];
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const nameOf = ({ kind, depth, heuristic }) => (depth ? `depth ${depth} ${heuristic}` : kind);
const share = ({ wins, draws, losses }) => (wins + draws / 2) / (wins + draws + losses);
const percent = (fraction) => `${(100 * fraction).toFixed(1)}%`;

function printAssignmentsTable(play) {
  let total = 0;
  const rows = TABLE.map((agents) => {
    const { value, ms } = timed(() => play(agents));
    total += ms;
    return [...agents.map(nameOf), value.wins, value.draws, value.losses, figure(ms)];
  });
  rows.push(['All five', '', '', '', '', figure(total)]);
  printTable(['Agent 1', 'Agent 2', 'Wins', 'Draws', 'Losses', 'ms'], rows);
}

function printThreatsOverSeeds(play) {
  const row = (title, options) => {
    const shares = SEEDS.map((seed) => share(play(TABLE.at(-1), { seed, ...options })));
    const mean = shares.reduce((sum, value) => sum + value) / shares.length;
    return [title, ...[mean, Math.min(...shares), Math.max(...shares)].map(percent)];
  };
  printTable(
    ['threats v three_line, depth 5', 'Mean of 10 seeds', 'Worst', 'Best'],
    [row('From the empty board', {}), row('After four random moves', { randomPlies: 4 })],
  );
}

function printLadder(game, play) {
  const ladder = [...game.trials().map((trial) => trial.name), 'threats'];
  const rows = ladder.map((heuristic, index) => {
    const against = (other) => percent(share(play([minimax(4, heuristic), minimax(4, other)])));
    const kept = game.grade({ heuristic, depth: 4 }).kept;
    const below = index > 0 ? against(ladder[index - 1]) : '';
    return [heuristic, below, against('three_line'), percent(kept)];
  });
  printTable(['At depth 4', 'v the one above', 'v three_line', 'Keeps the exact result'], rows);
}

export async function run() {
  const { game } = await loadEngine();
  const play = (agents, options) =>
    game.match({ game: 'connect4', agents, games: 1000, seed: 1, ...options });
  printAssignmentsTable(play);
  console.log();
  printThreatsOverSeeds(play);
  console.log();
  printLadder(game, play);
}

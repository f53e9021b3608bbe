import { figure, loadEngine, printTable, timed } from '../support.mjs';

export const summary = 'the speed of the Push Four engine, and the strength of each level';

export const flags = {
  'push4-games': { type: 'string', default: '40', help: 'N  games for each pairing' },
};

const POSITIONS = ['', 'NC WA', 'ND EC SB Wc', 'WD EC Nb SD EC NB WC WA WD Wc Wa ED'];
const LONGEST_GAME = 300;

function printDepthTen(push4) {
  const rows = POSITIONS.map((moves) => {
    const { value, ms } = timed(() => push4.analyse({ moves, depth: 10, ms: 60_000 }));
    return [moves || 'The empty board', value.depth, figure(value.nodes), figure(ms)];
  });
  printTable(['Position', 'Depth', 'Nodes', 'ms'], rows);
}

/** Wins, draws and losses of the first player. A player is a function of the moves and a seed. */
function duel(game, players, games) {
  const score = [0, 0, 0];
  for (let index = 0; index < games; index++) {
    let moves = '';
    let result = null;
    for (let ply = 0; result === null && ply < LONGEST_GAME; ply++) {
      moves += ` ${players[(index + ply) % 2](moves, index * LONGEST_GAME + ply)}`;
      result = game.state({ game: 'push4', moves }).result;
    }
    if (result === null || result === 'draw') score[1]++;
    else score[result === 'xo'[index % 2] ? 0 : 2]++;
  }
  return score;
}

function printDuels(game, games) {
  const level = (name, ms) => (moves, seed) =>
    game.bestMove({ game: 'push4', moves, seed, level: name, ms }).move;
  const agent = (heuristic) => (moves, seed) => {
    const agents = [{ kind: 'minimax', depth: 4, heuristic }, { kind: 'first' }];
    const oneMove = { game: 'push4', moves, seed, agents, games: 1, maxPlies: 1 };
    return game.matchReport(oneMove).records[0].moves;
  };
  const players = {
    beginner: level('beginner'),
    casual: level('casual'),
    club: level('club'),
    expert: level('expert'),
    'best, 100 ms': level('best', 100),
    'depth 4 threats': agent('threats'),
    'depth 4 three_line': agent('three_line'),
  };
  const rows = [
    ['casual', 'beginner'],
    ['club', 'casual'],
    ['expert', 'club'],
    ['best, 100 ms', 'expert'],
    ['best, 100 ms', 'depth 4 three_line'],
    ['depth 4 threats', 'depth 4 three_line'],
  ].map(([first, second]) => {
    const [wins, draws, losses] = duel(game, [players[first], players[second]], games);
    return [first, second, wins, draws, losses, `${figure((100 * (wins + draws / 2)) / games)}%`];
  });
  printTable(['Player', 'Opponent', 'Wins', 'Draws', 'Losses', 'Score'], rows);
}

export async function run(values) {
  const games = Number(values['push4-games']);
  if (!Number.isInteger(games) || games < 1) throw new Error('--push4-games takes a count.');
  const { game, push4 } = await loadEngine();
  printDepthTen(push4);
  console.log();
  printDuels(game, games);
}

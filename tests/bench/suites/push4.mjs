import { atLevel, printDuels } from '../duels.mjs';
import { figure, loadEngine, printTable, timed } from '../support.mjs';

export const summary = 'the speed of the Push Four engine, and its strength';

export const flags = {
  'push4-games': { type: 'string', default: '40', help: 'N  games for each pairing' },
};

const POSITIONS = ['', 'NC WA', 'ND EC SB Wc', 'WD EC Nb SD EC NB WC WA WD Wc Wa ED'];

function printDepthTen(push4) {
  const rows = POSITIONS.map((moves) => {
    const { value, ms } = timed(() => push4.analyse({ moves, depth: 10, ms: 60_000 }));
    return [moves || 'The empty board', value.depth, figure(value.nodes), figure(ms)];
  });
  printTable(['Position', 'Depth', 'Nodes', 'ms'], rows);
}

function printStrength(game, games) {
  const agent = (heuristic) => (moves, seed) => {
    const agents = [{ kind: 'minimax', depth: 4, heuristic }, { kind: 'first' }];
    const oneMove = { game: 'push4', moves, seed, agents, games: 1, maxPlies: 1 };
    return game.matchReport(oneMove).records[0].moves;
  };
  const players = {
    'best, 100 ms': atLevel(game, 'push4', 'best', 100),
    'depth 4 threats': agent('threats'),
    'depth 4 three_line': agent('three_line'),
  };
  printDuels(game, 'push4', players, games, [
    ['best, 100 ms', 'depth 4 three_line'],
    ['depth 4 threats', 'depth 4 three_line'],
  ]);
}

export async function run(values) {
  const games = Number(values['push4-games']);
  if (!Number.isInteger(games) || games < 1) throw new Error('--push4-games takes a count.');
  const { game, push4 } = await loadEngine();
  printDepthTen(push4);
  console.log();
  printStrength(game, games);
}

import { atLevel, printDuels } from '../duels.mjs';
import { loadEngine } from '../support.mjs';

export const summary = 'each level of both games against the one below';

export const flags = {
  'level-games': { type: 'string', default: '40', help: 'N  games a pairing' },
};

const LEVELS = ['beginner', 'casual', 'club', 'expert', 'best'];
/** Connect Four's gets the time to be perfect; Push Four's a tenth of what the page gives it. */
const MS_AT_BEST = { connect4: 60_000, push4: 100 };

export async function run(values) {
  const count = Number(values['level-games']);
  if (!Number.isInteger(count) || count < 1) throw new Error('--level-games takes a count.');
  const { game: api } = await loadEngine();
  for (const [game, ms] of Object.entries(MS_AT_BEST)) {
    const player = (level) => atLevel(api, game, level, level === 'best' ? ms : undefined);
    const players = Object.fromEntries(LEVELS.map((level) => [level, player(level)]));
    console.log(`${game}\n`);
    printDuels(
      api,
      game,
      players,
      count,
      LEVELS.slice(1).map((level, index) => [level, LEVELS[index]]),
    );
    console.log();
  }
}

import { quickEngine } from '../../shell/engine/pool';
import type { Game } from './use-game';

/** The moves that typed text adds to the board's position, as the engine spells them. */
export async function readMoves(game: Game, text: string): Promise<string[]> {
  const position = { ...game.position, moves: `${game.state.played.join(' ')} ${text}` };
  const { played } = await quickEngine.call('game.state', [position]);
  return played.slice(game.ply);
}

import type { Notation } from '../../ui/play/PlayFrame';
import { readMoves } from '../../ui/play/read-moves';
import type { Game } from '../../ui/play/use-game';

/** The engine counts columns from 1, so its messages would mislead someone who counts from 0. */
function readFromZero(game: Game, text: string): string[] {
  const column = text.trim();
  if (!/^[0-6]$/.test(column)) throw new Error('Type one column, from 0 to 6.');
  const move = String(Number(column) + 1);
  if (game.state.result !== null) throw new Error('The game is already over.');
  if (!game.state.legal.includes(move)) throw new Error(`Column ${column} is full.`);
  return [move];
}

export function notationFor(game: Game, firstLabel: number): Notation {
  const label = (move: string): string => String(Number(move) - 1 + firstLabel);
  return {
    label,
    describe: (move) => `column ${label(move)}`,
    example: label('4'),
    read: async (text) => (firstLabel === 0 ? readFromZero(game, text) : readMoves(game, text)),
  };
}

import type { GameState } from '#engine/game';
import type { Telling } from '../Explanation';
import { moverAt, nameOf, type Game } from './use-game';

function endingOf({ ending, played, result }: GameState): string {
  const mover = nameOf(moverAt(played.length - 1));
  switch (ending) {
    case 'four':
      return `${mover} has four in a line.`;
    case 'opponents-four':
      return `${mover}’s push completed only the opponent’s four, which loses.`;
    case 'both-fours':
      return `${mover}’s push gave both sides four, which ${result === 'draw' ? 'is a draw' : 'the chosen rule decides'}.`;
    case 'repetition':
      return 'The same position has come up for the third time.';
    default:
      return 'The board is full.';
  }
}

function headingOf(game: Game, isThinking: boolean): string {
  const { result, turn } = game.state;
  const humans = (['x', 'o'] as const).filter((player) => game.seatOf(player) === 'human');
  const you = humans.length === 1 ? humans[0] : null;
  if (result === 'draw') return 'A draw';
  if (result !== null)
    return result === you ? `${nameOf(result)} wins. Well played!` : `${nameOf(result)} wins`;
  if (isThinking) return `${nameOf(turn)} is thinking…`;
  return turn === you && game.isAtEnd ? `Your move, ${nameOf(turn)}` : `${nameOf(turn)} to move`;
}

/** `advice` follows the last move while the game goes on. */
export function statusOf(
  game: Game,
  isThinking: boolean,
  describe: (move: string) => string,
  advice: string,
): Telling {
  const { played, result } = game.state;
  const last = played.at(-1);
  const lastMove =
    last === undefined ? '' : `${nameOf(moverAt(played.length - 1))} played ${describe(last)}.`;
  return {
    heading: headingOf(game, isThinking),
    sentence: `${lastMove} ${result === null ? advice : endingOf(game.state)}`.trim(),
  };
}

import type { VNode } from 'preact';
import { Fault } from '../../shell/Fault';
import { hashForWork } from '../../shell/work/link';
import { Action } from './GameActions';
import type { Notation } from './PlayFrame';
import type { Coach } from './use-coach';
import { moverAt, type Game } from './use-game';
import { hintSentence, reviewSentence } from './verdicts';

interface Props {
  game: Game;
  coach: Coach;
  notation: Notation;
}

/** The hint if one is asked for, or else what the review says of the last move. */
export function CoachNote({ game, coach, notation: { describe } }: Props): VNode {
  const { hint, lastReview } = coach;
  const hinted = hint
    ? hintSentence(hint, game.state.turn, describe)
    : 'Looking for the best move…';
  const reviewed = lastReview && reviewSentence(lastReview, moverAt(game.ply - 1), describe);
  return (
    <>
      <p class="coach-note" role="status">
        {coach.isHinting ? hinted : reviewed}
      </p>
      <Fault error={coach.error} />
    </>
  );
}

/** Opens the game tree of the position before the last move. */
function treeHash(game: Game, notation: Notation): string {
  const moves = game.state.played.slice(0, -1).join(' ');
  const depth = game.variant.game === 'connect4' ? 4 : 2;
  const position = {
    ...game.variant,
    moves,
    depth,
    played: game.state.played.at(-1),
    heuristic: 'threats',
    ...(game.variant.game === 'connect4' && { firstColumn: notation.label('1') }),
  };
  return hashForWork('trees', { source: 'game', position, step: 'end' });
}

export function CoachActions({ game, coach, notation }: Props): VNode {
  const { result } = game.state;
  const hasBetter = coach.lastReview !== undefined && coach.lastReview.better.length > 0;
  return (
    <>
      {hasBetter && (
        <Action label="Try again from here" onClick={() => game.resume(game.ply - 1)} />
      )}
      {result === null && game.takesMoveByHand && (
        <button
          type="button"
          class="button small"
          aria-pressed={coach.isHinting}
          onClick={coach.toggleHint}
        >
          Hint
        </button>
      )}
      {result !== null && !game.work.review && !game.work.sideLine && (
        <Action label="Review the game" onClick={() => game.setReview(true)} />
      )}
      {game.ply > 0 && (
        <a class="button small" href={treeHash(game, notation)}>
          Why this move?
        </a>
      )}
    </>
  );
}

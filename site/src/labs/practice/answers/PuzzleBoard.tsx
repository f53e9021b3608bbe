import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameName, GameState } from '#engine/game';
import { quickEngine } from '../../../shell/engine/pool';
import { freshValue, useCall } from '../../../shell/engine/use-task';
import { ConnectFourBoard } from '../../../ui/boards/ConnectFourBoard';
import { PushFourBoard } from '../../../ui/boards/PushFourBoard';

interface Props {
  game: GameName;
  state: GameState;
  onMove: ((move: string) => void) | undefined;
}

export function PuzzleBoard({ game, state, onMove }: Props): VNode {
  const [previewed, setPreviewed] = useState<string | null>(null);
  const isPossible = previewed !== null && onMove !== undefined && state.legal.includes(previewed);
  const preview = useCall(
    quickEngine,
    'game.state',
    isPossible ? [{ game, moves: [...state.played, previewed].join(' ') }] : null,
  );
  if (game === 'connect4') return <ConnectFourBoard state={state} onMove={onMove} />;
  return (
    <PushFourBoard
      state={state}
      onMove={onMove}
      previewed={previewed}
      preview={freshValue(preview)}
      onPreview={setPreviewed}
    />
  );
}

import { BookOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { quickEngine } from '../../shell/engine/pool';
import { freshValue, useCall } from '../../shell/engine/use-task';
import { WaitingLab } from '../../shell/LabFrame';
import { useWork } from '../../shell/work/use-work';
import { barredReason, PushFourBoard } from '../../ui/boards/PushFourBoard';
import { Pane } from '../../ui/Pane';
import { PlayFrame } from '../../ui/play/PlayFrame';
import { readMoves } from '../../ui/play/read-moves';
import { positionOf, useGame, type Game } from '../../ui/play/use-game';
import { RulesPanel } from './RulesPanel';
import { PUSH_FOUR_WORK } from './work';

const OPENING_ADVICE =
  'Push a piece in with an arrow; its whole row or column shifts. Four in a line wins.';

export function PushFourLab(): VNode {
  const [work, update, handle] = useWork(PUSH_FOUR_WORK);
  const game = useGame({ game: 'push4', rules: work.rules }, work, update);
  if (!game) return <WaitingLab work={handle} />;

  return (
    <PlayFrame
      title="Push Four"
      game={game}
      update={update}
      handle={handle}
      notation={{
        label: String,
        describe: String,
        example: 'NC',
        read: (text) => readMoves(game, text),
      }}
      bestLevel="master"
      advice={barredReason(game.state) ?? OPENING_ADVICE}
      drawers={[
        {
          label: 'Rules',
          icon: <BookOpen />,
          content: <RulesPanel rules={work.rules} onChange={(rules) => update({ rules })} />,
        },
      ]}
    >
      <Pane class="board-pane">{() => <PlayedBoard game={game} />}</Pane>
    </PlayFrame>
  );
}

function PlayedBoard({ game }: { game: Game }): VNode {
  const { state } = game;
  const [previewed, setPreviewed] = useState<string | null>(null);
  const isPossible = previewed !== null && game.takesMoveByHand && state.legal.includes(previewed);
  const preview = useCall(
    quickEngine,
    'game.state',
    isPossible ? [positionOf(game.variant, [...state.played, previewed])] : null,
  );
  return (
    <PushFourBoard
      state={state}
      onMove={game.takesMoveByHand ? (move) => game.play(move) : undefined}
      previewed={previewed}
      preview={freshValue(preview)}
      onPreview={setPreviewed}
    />
  );
}

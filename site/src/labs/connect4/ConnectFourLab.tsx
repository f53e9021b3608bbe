import type { VNode } from 'preact';
import { WaitingLab } from '../../shell/LabFrame';
import { useWork } from '../../shell/work/use-work';
import { ConnectFourBoard } from '../../ui/boards/ConnectFourBoard';
import { Pane } from '../../ui/Pane';
import { PlayFrame } from '../../ui/play/PlayFrame';
import { readMoves } from '../../ui/play/read-moves';
import { useGame } from '../../ui/play/use-game';
import { useKeys } from '../../ui/use-keys';
import { CONNECT_FOUR_WORK } from './work';

export function ConnectFourLab(): VNode {
  const [work, update, handle] = useWork(CONNECT_FOUR_WORK);
  const game = useGame({ game: 'connect4' }, work, update);
  const firstLabel = Number(work.firstColumn);
  const label = (move: string): string => String(Number(move) - 1 + firstLabel);

  const playable = game?.takesMoveByHand ? game.state.legal : [];
  useKeys(Object.fromEntries(playable.map((move) => [label(move), () => game?.play(move)])));
  if (!game) return <WaitingLab work={handle} />;

  return (
    <PlayFrame
      title="Connect Four"
      game={game}
      update={update}
      handle={handle}
      notation={{
        label,
        describe: (move) => `column ${label(move)}`,
        example: '4',
        read: (text) => readMoves(game, text),
      }}
      bestLevel="perfect"
      advice={game.ply === 0 ? 'Drop a disc into a column. Four in a line wins.' : ''}
      drawers={[]}
    >
      <Pane class="board-pane">
        {() => (
          <ConnectFourBoard
            state={game.state}
            firstLabel={firstLabel}
            onMove={game.takesMoveByHand ? (move) => game.play(move) : undefined}
          />
        )}
      </Pane>
    </PlayFrame>
  );
}

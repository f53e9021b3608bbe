import { ClipboardList } from 'lucide-preact';
import type { VNode } from 'preact';
import { quickEngine } from '../../shell/engine/pool';
import { useCall } from '../../shell/engine/use-task';
import { WaitingLab } from '../../shell/LabFrame';
import { useWork, type Update, type WorkHandle } from '../../shell/work/use-work';
import { ColumnLabels } from '../../ui/boards/ColumnLabels';
import { ConnectFourBoard } from '../../ui/boards/ConnectFourBoard';
import { placeAt } from '../../ui/boards/Piece';
import { Pane } from '../../ui/Pane';
import { PlayFrame } from '../../ui/play/PlayFrame';
import { PositionPanel } from '../../ui/play/PositionPanel';
import { useCoach } from '../../ui/play/use-coach';
import { useGame, type Game } from '../../ui/play/use-game';
import { useKeys } from '../../ui/use-keys';
import { ColumnVerdicts, useColumnVerdicts, verdictWords } from './ColumnVerdicts';
import './connect4.css';
import { notationFor } from './notation';
import { CONNECT_FOUR_WORK, type ConnectFourWork } from './work';

interface Props {
  game: Game;
  work: ConnectFourWork;
  update: Update<ConnectFourWork>;
}

export function ConnectFourLab(): VNode {
  const [work, update, handle] = useWork(CONNECT_FOUR_WORK);
  const game = useGame({ game: 'connect4' }, work, update);
  return game ? (
    <Table game={game} work={work} update={update} handle={handle} />
  ) : (
    <WaitingLab work={handle} />
  );
}

function adviceFor({ work, ply }: Game): string {
  if (work.analysis)
    return 'Above each column is its result with perfect play, in moves of both sides.';
  return ply === 0 ? 'Drop a disc into a column. Four in a line wins.' : '';
}

function Table({ handle, ...props }: Props & { handle: WorkHandle }): VNode {
  const { game, work, update } = props;
  const firstLabel = Number(work.firstColumn);
  const notation = notationFor(game, firstLabel);
  const coach = useCoach(game);
  const { verdicts, error } = useColumnVerdicts(game);

  const playable = game.takesMoveByHand ? game.state.legal : [];
  useKeys(
    Object.fromEntries(playable.map((move) => [notation.label(move), () => game.play(move)])),
  );

  return (
    <PlayFrame
      title="Connect Four"
      game={game}
      coach={{ ...coach, error: coach.error ?? error }}
      update={update}
      handle={handle}
      notation={notation}
      bestLevel="perfect"
      advice={adviceFor(game)}
      drawers={[{ label: 'Position', icon: <ClipboardList />, content: <Position {...props} /> }]}
    >
      <Pane class="board-pane">
        {() => (
          <ConnectFourBoard
            state={game.state}
            firstLabel={firstLabel}
            suggested={coach.suggested}
            header={
              work.analysis ? (
                <ColumnVerdicts legal={game.state.legal} verdicts={verdicts} />
              ) : undefined
            }
            noteOn={(move) => verdictWords(verdicts[move])}
            onMove={game.takesMoveByHand ? (move) => game.play(move) : undefined}
          >
            {coach.hint?.threats.map((cell) => (
              <path
                key={placeAt(cell)}
                class="threat"
                transform={placeAt(cell)}
                d="M0-11V3M0 11v.1"
              />
            ))}
          </ConnectFourBoard>
        )}
      </Pane>
    </PlayFrame>
  );
}

function Position({ game, work, update }: Props): VNode {
  const moves = game.state.played.join('');
  const board = useCall(quickEngine, 'connect4.writeBoard', [moves]).value ?? '';
  return (
    <PositionPanel
      forms={{ 'Copy the moves': moves, 'Copy the board': board }}
      label="Load moves (always columns 1 to 7, as in 4453) or a text board"
      placeholder={board}
      load={async (text) =>
        game.load(Array.from(await quickEngine.call('connect4.readPosition', [text])))
      }
    >
      <ColumnLabels value={work.firstColumn} onChange={(firstColumn) => update({ firstColumn })} />
    </PositionPanel>
  );
}

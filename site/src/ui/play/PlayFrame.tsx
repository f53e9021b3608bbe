import { RotateCcw } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { LabFrame, type Drawer } from '../../shell/LabFrame';
import type { Update, WorkHandle } from '../../shell/work/use-work';
import { PieceIcon } from '../boards/Piece';
import { captionOf, Narration } from '../Explanation';
import { Select } from '../fields';
import { Timeline } from '../Timeline';
import { GameActions, SideLineNote } from './GameActions';
import { MoveEntry } from './MoveEntry';
import { MoveList } from './MoveList';
import './play.css';
import { statusOf } from './status';
import { useComputer } from './use-computer';
import { nameOf, type Game } from './use-game';
import type { PlayWork, Seat } from './work';

/** How one game's moves are written and read. */
export interface Notation {
  label: (move: string) => string;
  /** In a sentence. */
  describe: (move: string) => string;
  example: string;
  read: (text: string) => Promise<string[]>;
}

interface Props {
  title: string;
  game: Game;
  update: Update<PlayWork>;
  handle: WorkHandle;
  notation: Notation;
  bestLevel: string;
  /** What the side to move should know. */
  advice: string;
  drawers: Drawer[];
  /** The board. */
  children: ComponentChildren;
}

/** All of a play page but its board. */
export function PlayFrame(props: Props): VNode {
  const { game, update, notation } = props;
  const computer = useComputer(game);
  const status = statusOf(game, computer.isThinking, notation.describe, props.advice);
  const seats: Record<Seat, string> = {
    human: 'Human',
    beginner: 'Computer 1: beginner',
    casual: 'Computer 2: casual',
    club: 'Computer 3: club',
    expert: 'Computer 4: expert',
    best: `Computer 5: ${props.bestLevel}`,
  };

  return (
    <LabFrame
      title={props.title}
      work={props.handle}
      ready
      toolbar={
        <>
          {(['x', 'o'] as const).map((player) => (
            <Select
              key={player}
              label={`${nameOf(player)} is played by`}
              mark={<PieceIcon player={player} />}
              value={game.work[player]}
              choices={seats}
              onChange={(seat) => update({ [player]: seat })}
            />
          ))}
          <button type="button" class="button" onClick={() => game.start()}>
            <RotateCcw />
            New game
          </button>
        </>
      }
      drawers={props.drawers}
      aside={
        <>
          <SideLineNote game={game} />
          <Narration {...status}>
            <div class="row">
              <GameActions game={game} computer={computer} />
            </div>
          </Narration>
          <MoveList game={game} label={notation.label} />
          <MoveEntry game={game} example={notation.example} read={notation.read} />
        </>
      }
      timeline={
        <Timeline
          step={game.ply}
          last={game.moves.length}
          onSeek={(ply) => game.seek(ply)}
          unit="move"
          pace={1.4}
        />
      }
      caption={captionOf(statusOf(game, false, notation.describe, ''))}
      fileSuffix={`move-${game.ply}`}
    >
      {props.children}
    </LabFrame>
  );
}
